//! The window, and the loop that joins it to the app, the watcher and the clock.

mod background;
mod inbox;
mod layout;
#[cfg(any(target_os = "macos", test))]
mod mac_keys;
#[cfg(target_os = "linux")]
mod patcher;
mod reporter;
mod schedule;
mod services;
mod size;
/// Each gives a `System` that opens the window and takes its input, in place of minifb.
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11.rs")]
mod system;

use std::thread;
use std::time::Instant;

use anyhow::{Context, anyhow};
use minifb::{ScaleMode, WindowOptions};

use super::answers::deliver;
use super::watcher::Watcher;
use super::{fonts, shutdown};
use crate::app::{App, AppEvent, Device};
use crate::project::is_control;
use crate::view::{Mouse, Screen, borrow_fonts_from};
use inbox::Input;
use schedule::{Schedule, Work};
use services::Services;
use system::System;

/// Runs `app` until the window is closed or the process is told to stop, and then saves what is
/// owed. The app must be reading the watcher's files.
pub fn show_in_window(app: &mut App, watcher: Watcher) -> anyhow::Result<()> {
    shutdown::listen()?;
    borrow_fonts_from(fonts::find);
    let mut services = Services::open(app);
    let shown = show(app, watcher, &mut services);
    services.close(app);
    shown
}

fn show(app: &mut App, mut watcher: Watcher, services: &mut Services) -> anyhow::Result<()> {
    let mut window = Window::open()?;
    let mut screen = Screen::default();
    let mut schedule = Schedule::default();
    let opened = Instant::now();
    // Whether a key or a click has changed what the screen should show.
    let mut is_outdated = false;
    while window.minifb.is_open() && !services.wants_to_quit && !shutdown::is_requested() {
        let began = Instant::now();
        for input in window.pump() {
            schedule.note_activity(began);
            // A second key or click within one frame must find the screen that the first asked for.
            services.serve(app);
            if is_outdated && matches!(input, Input::Mouse(Mouse::Press(_))) {
                let (_, width, height) = screen.frame();
                screen.draw(app, width, height);
                is_outdated = false;
            }
            let revision = app.revision();
            hand_over(input, app, &mut screen);
            is_outdated |= app.revision() != revision;
        }
        let device = Device { pixel_ratio: window.system.pixel_ratio(), ..app.profile().device };
        if device != app.profile().device {
            app.handle(AppEvent::DeviceChanged(device));
        }
        if watcher.poll(began) {
            app.handle(AppEvent::FilesChanged);
        }
        services.serve(app);
        app.advance(&|| opened.elapsed());
        deliver(services.exporter.limit_film(began), app);
        services.serve(app);

        let size = window.minifb.get_size();
        let work =
            schedule.next(began, app.revision(), size, screen.is_moving() || screen.is_stale());
        if work == Work::Draw {
            screen.draw(app, size.0, size.1);
            is_outdated = false;
            deliver(services.exporter.take_frame(app, &mut screen, began), app);
            let lesson = app.workbench().and_then(|workbench| workbench.lesson_title());
            let game = app.session().map_or("", |game| &game.snapshot().title);
            window.name_after(lesson.unwrap_or(game));
        }
        let is_patched =
            work == Work::Draw && !schedule.is_repaint_due(began) && window.patch(&screen);
        if work != Work::Nothing && !is_patched {
            window.present(&screen)?;
            schedule.note_repaint(began);
        }
        thread::sleep(schedule.turn_length(began).saturating_sub(began.elapsed()));
    }
    Ok(())
}

fn hand_over(input: Input, app: &mut App, screen: &mut Screen) {
    match input {
        Input::Key(key) => app.handle(AppEvent::Key(key)),
        Input::Layout(places) => app.handle(AppEvent::LayoutChanged(places)),
        Input::Mouse(mouse) => {
            for command in screen.mouse(mouse) {
                app.handle(AppEvent::Command(command));
            }
        }
        #[cfg(target_os = "macos")]
        Input::Quit => app.handle(AppEvent::Command(crate::app::Command::Quit)),
    }
}

struct Window {
    system: System,
    minifb: minifb::Window,
    game_title: String,
    #[cfg(target_os = "linux")]
    patcher: Option<patcher::Patcher>,
}

impl Window {
    fn open() -> anyhow::Result<Self> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        let make = |(width, height)| {
            minifb::Window::new("gridcoil", width, height, options).map_err(why_not_opened)
        };
        let (mut minifb, system) = System::open(make).map_err(|why| {
            anyhow!(
                "a window cannot be opened, because {why}. To play without one, use `gridcoil run`."
            )
        })?;
        // The loop keeps its own time.
        minifb.set_target_fps(0);
        Ok(Self {
            system,
            minifb,
            game_title: String::new(),
            #[cfg(target_os = "linux")]
            patcher: patcher::Patcher::new(),
        })
    }

    fn pump(&mut self) -> Vec<Input> {
        self.minifb.update();
        self.system.take(&mut self.minifb)
    }

    fn name_after(&mut self, game_title: &str) {
        if self.game_title != game_title {
            self.game_title = game_title.to_owned();
            let plain: String = game_title.chars().filter(|&c| !is_control(c)).take(80).collect();
            self.minifb.set_title(format!("gridcoil - {plain}").trim_end_matches(" - "));
        }
    }

    /// Presents only what has changed, and says whether that could be done.
    #[cfg(target_os = "linux")]
    fn patch(&mut self, screen: &Screen) -> bool {
        let (pixels, width, _) = screen.frame();
        let patcher = self.patcher.as_mut().filter(|_| !pixels.is_empty());
        patcher.and_then(|patcher| patcher.patch(&self.minifb, pixels, width)).is_some()
    }

    #[cfg(not(target_os = "linux"))]
    fn patch(&mut self, _: &Screen) -> bool {
        false
    }

    fn present(&mut self, screen: &Screen) -> anyhow::Result<()> {
        match screen.frame() {
            // As when it is minimised.
            ([], ..) => Ok(()),
            (pixels, width, height) => {
                let presented = self.minifb.update_with_buffer(pixels, width, height);
                #[cfg(target_os = "linux")]
                if let Some(patcher) = &mut self.patcher {
                    patcher.remember(pixels, width);
                }
                presented.context("the window cannot be drawn")
            }
        }
    }
}

fn why_not_opened(error: minifb::Error) -> anyhow::Error {
    match error {
        minifb::Error::WindowCreate(why) if why.starts_with("failed to load") => {
            anyhow!("the library libXcursor is not installed")
        }
        other => anyhow!("the system refused ({other})"),
    }
}
