//! The window, and the loop that joins it to the app, the watcher and the clock.

mod background;
mod keyboard;
mod mouse;
#[cfg(target_os = "linux")]
mod patcher;
mod schedule;
mod services;

use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Instant;

use anyhow::{Context, anyhow};
use minifb::{ScaleMode, WindowOptions};

use super::answers::deliver;
use super::shutdown;
use super::watcher::Watcher;
use crate::app::{App, AppEvent, KeyInput};
use crate::project::is_control;
use crate::view::Screen;
use keyboard::KeyListener;
use mouse::MouseReader;
use schedule::{Schedule, Work};
use services::Services;

/// Fits a laptop's screen, and half of a projector's.
const FIRST_SIZE: (usize, usize) = (640, 720);

/// Runs `app` until the window is closed or the process is told to stop, and then saves what is
/// owed. The app must be reading the watcher's files.
pub fn show_in_window(app: &mut App, watcher: Watcher) -> anyhow::Result<()> {
    shutdown::listen()?;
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
    while window.system.is_open() && !services.wants_to_quit && !shutdown::is_requested() {
        let began = Instant::now();
        window.pump().into_iter().for_each(|input| app.handle(AppEvent::Key(input)));
        for mouse in window.mouse.events.drain(..) {
            schedule.stir(began);
            screen.mouse(mouse).into_iter().map(AppEvent::Command).for_each(|it| app.handle(it));
        }
        if watcher.poll(began) {
            app.handle(AppEvent::FilesChanged);
        }
        services.serve(app);
        app.advance(&|| opened.elapsed());
        deliver(services.exporter.limit_film(began), app);
        services.serve(app);

        let size = window.system.get_size();
        let work =
            schedule.next(began, app.revision(), size, screen.is_moving() || screen.is_stale());
        if work == Work::Draw {
            screen.draw(app, size.0, size.1);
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
        thread::sleep(schedule.turn(began).saturating_sub(began.elapsed()));
    }
    Ok(())
}

struct Window {
    system: minifb::Window,
    keys: Receiver<KeyInput>,
    mouse: MouseReader,
    has_focus: bool,
    game_title: String,
    #[cfg(target_os = "linux")]
    patcher: Option<patcher::Patcher>,
}

impl Window {
    fn open() -> anyhow::Result<Self> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        let mut system = minifb::Window::new("gridcoil", FIRST_SIZE.0, FIRST_SIZE.1, options)
            .map_err(|error| {
                anyhow!(
                    "a window cannot be opened, because {}. To play without one, use `gridcoil run`.",
                    why_not_opened(&error)
                )
            })?;
        // The loop keeps its own time.
        system.set_target_fps(0);
        let (sender, keys) = channel();
        system.set_input_callback(Box::new(KeyListener(sender)));
        Ok(Self {
            system,
            keys,
            mouse: MouseReader::default(),
            has_focus: false,
            game_title: String::new(),
            #[cfg(target_os = "linux")]
            patcher: patcher::Patcher::new(),
        })
    }

    fn pump(&mut self) -> Vec<KeyInput> {
        self.system.update();
        self.mouse.read(&self.system);
        let mut inputs: Vec<KeyInput> = self.keys.try_iter().collect();
        // On macOS, minifb's answer is wrong.
        let has_focus = cfg!(target_os = "macos") || self.system.is_active();
        if std::mem::replace(&mut self.has_focus, has_focus) && !has_focus {
            inputs.push(KeyInput::FocusLost);
        }
        inputs
    }

    fn name_after(&mut self, game_title: &str) {
        if self.game_title != game_title {
            self.game_title = game_title.to_owned();
            let plain: String = game_title.chars().filter(|&c| !is_control(c)).take(80).collect();
            self.system.set_title(format!("gridcoil - {plain}").trim_end_matches(" - "));
        }
    }

    /// Presents only what has changed, and says whether that could be done.
    #[cfg(target_os = "linux")]
    fn patch(&mut self, screen: &Screen) -> bool {
        let (pixels, width, _) = screen.frame();
        let patcher = self.patcher.as_mut().filter(|_| !pixels.is_empty());
        patcher.and_then(|patcher| patcher.patch(&self.system, pixels, width)).is_some()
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
                let presented = self.system.update_with_buffer(pixels, width, height);
                #[cfg(target_os = "linux")]
                if let Some(patcher) = &mut self.patcher {
                    patcher.remember(pixels, width);
                }
                self.mouse.read(&self.system);
                presented.context("the window cannot be drawn")
            }
        }
    }
}

fn why_not_opened(error: &minifb::Error) -> String {
    match error {
        minifb::Error::WindowCreate(why) if why.contains("XOpenDisplay") => {
            "there is no display".to_owned()
        }
        minifb::Error::WindowCreate(why) if why.starts_with("failed to load") => {
            "the libraries libX11 and libXcursor are not both installed".to_owned()
        }
        other => format!("the system refused ({other})"),
    }
}
