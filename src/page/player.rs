//! Joins the app to the page, as `host::window` joins it to a window, but a call at a time.

use std::rc::Rc;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::arrivals::Arrival;
use super::input::Input;
use super::pixels::{Patch, Pixels};
use super::pointer::{Finger, Gesture, PointerStep};
use super::services::{PageEffect, Services};
use super::status::StatusTracker;
use crate::app::menu::MenuCommand;
use crate::app::runs::RunsCommand;
use crate::app::workbench::WorkbenchCommand;
use crate::app::{
    App, AppEvent, Command, Device, KeyInput, Keystroke, OpenedMap, Phase, Reply, Restyle, Session,
};
use crate::grid::Direction;
use crate::host::{Disk, next_seed_and_date, open_level};
use crate::view::{Mouse, MouseButton, Screen};
use crate::world::KeySet;

/// How long finding the lines that ran may keep a frame waiting.
const SLICE: Duration = Duration::from_millis(8);

#[derive(Serialize)]
pub struct Frame {
    patch: Option<Patch>,
    status: Map<String, Value>,
    effects: Vec<PageEffect>,
    has_written: bool,
}

pub struct Player {
    app: App,
    /// While the level editor is `app`: the one to go back to.
    suspended: Option<App>,
    screen: Screen,
    services: Services,
    status: StatusTracker,
    finger: Finger,
    device: Device,
    shows_code: bool,
    /// It waits for the next frame, which reads the save that may mend the game.
    wants_to_play: bool,
    opened: Instant,
    /// The app's revision and the size in the last frame.
    drawn: Option<(u64, (usize, usize))>,
    pixels: Pixels,
}

impl Player {
    pub fn new() -> Self {
        let mut app = App::at_menu(Rc::new(Disk), next_seed_and_date(None, None)).in_a_page();
        let mut services = Services::new();
        services.load(&mut app);
        Self {
            app,
            suspended: None,
            screen: Screen::default(),
            services,
            status: StatusTracker::default(),
            finger: Finger::default(),
            device: Device::default(),
            shows_code: false,
            wants_to_play: false,
            opened: Instant::now(),
            drawn: None,
            pixels: Pixels::default(),
        }
    }

    /// The one with the game, even while a level is being painted.
    pub fn app(&self) -> &App {
        self.suspended.as_ref().unwrap_or(&self.app)
    }

    pub fn frame(&mut self, size: (usize, usize), pixel_ratio: f32) -> Frame {
        self.use_device(Device { pixel_ratio, ..self.device });
        let Self { app, screen, services, opened, .. } = self;
        let began = Instant::now();
        services.serve(app);
        app.advance(&|| opened.elapsed());
        if std::mem::take(&mut self.wants_to_play) {
            play(app);
        }
        let replies = services.exporter.limit_film(began);
        services.reply(replies, app);
        services.serve(app);

        let is_new = self.drawn.replace((app.revision(), size)) != Some((app.revision(), size));
        let mut area = [0..0, 0..0];
        if is_new || screen.is_stale() || screen.is_moving() && services.exporter.wants_film {
            screen.draw(app, size.0, size.1);
            let replies = services.exporter.take_frame(app, screen, began);
            services.reply(replies, app);
            area = [0..usize::MAX, 0..usize::MAX];
        } else if screen.is_moving() {
            area = screen.draw_motion(app);
        }
        let (frame, width, _) = screen.frame();
        let patch = self.pixels.update(frame, width, area);
        let app = self.suspended.as_ref().unwrap_or(&self.app);
        let deadline = Instant::now() + SLICE;
        let is_covered =
            self.shows_code && self.status.find_coverage(app, &|| Instant::now() < deadline);
        let status = (is_new || is_covered)
            .then(|| self.status.changes(app, self.suspended.is_some(), self.shows_code));
        Frame {
            patch,
            status: status.unwrap_or_default(),
            effects: std::mem::take(&mut self.services.effects),
            has_written: std::mem::take(&mut self.services.has_written),
        }
    }

    pub fn handle(&mut self, input: Input) -> anyhow::Result<()> {
        // A second key within one frame must find the screen that the first asked for.
        self.services.serve(&mut self.app);
        match input {
            Input::Key { name, is_down } => {
                self.use_device(Device { is_touched: false, ..self.device });
                if let Some(key) = Keystroke::named(&name) {
                    self.key(key, is_down);
                }
            }
            Input::Typed { text } => {
                for letter in text.chars().filter(|letter| !letter.is_control()) {
                    self.app.handle(AppEvent::Key(KeyInput::Typed(letter)));
                }
            }
            Input::FocusLost => self.app.handle(AppEvent::Key(KeyInput::FocusLost)),
            Input::Steer { player, direction, is_down } => self.steer(player, direction, is_down),
            Input::Pointer { step, x, y, is_finger: true, .. } => self.touch(step, (x, y)),
            Input::Pointer { step, x, y, is_right, .. } => {
                let button = if is_right { MouseButton::Right } else { MouseButton::Left };
                self.mouse(Mouse::Move(x, y));
                match step {
                    PointerStep::Down => self.mouse(Mouse::Press(button)),
                    PointerStep::Up => self.mouse(Mouse::Release(button)),
                    PointerStep::Move => {}
                }
            }
            Input::Wheel { notches } => self.mouse(Mouse::Wheel(notches)),
            Input::Touch { is_likely } => {
                self.use_device(Device { is_touched: is_likely, ..self.device });
            }
            Input::FilesChanged => self.app.handle(AppEvent::FilesChanged),
            Input::ProfileChanged => self.services.load(&mut self.app),
            Input::Hidden => {
                self.app.handle(AppEvent::Closing);
                self.services.serve(&mut self.app);
            }
            Input::Tested { run, reports } => {
                let app = self.suspended.as_mut().unwrap_or(&mut self.app);
                app.handle(AppEvent::Reply(Reply::Tested(run, reports)));
            }
            Input::CodeShown { is_shown } => {
                self.shows_code = is_shown;
                self.drawn = None;
            }

            Input::Learn => {
                self.command(Command::OpenMenu);
                self.command(MenuCommand::Learn.into());
            }
            Input::Make => self.command(Command::MakeGame),
            Input::EditCopy => self.command(Command::EditPlayed),
            Input::WorkIn { folder } => self.command(Command::WorkIn(folder)),
            Input::CloseFolder => self.command(Command::CloseFolder),
            Input::Play => self.wants_to_play = true,
            Input::Projector => self.command(Command::Restyle(Restyle::Projector)),
            Input::PreviousStep => self.command(WorkbenchCommand::PreviousStep.into()),
            Input::NextStep => self.command(WorkbenchCommand::NextStep.into()),
            Input::Hint => self.command(WorkbenchCommand::Hint.into()),
            Input::Inspect { test } => self.command(WorkbenchCommand::Inspect(test).into()),
            Input::HandIn { pupil } => self.command(Command::HandInAs(pupil)),
            Input::Paint { path, folder } => {
                let OpenedMap { path, draft, notice } = open_level(&path)?;
                self.command(Command::Pause);
                let seeds = next_seed_and_date(None, None);
                let editor = App::edit(Rc::new(Disk), (path, draft), vec![folder], seeds);
                self.suspended = Some(self.replace_app(editor.in_a_page()));
                self.services.reply(Vec::from_iter(notice.map(Reply::Note)), &mut self.app);
            }
            Input::EndPainting => self.end_painting(),
        }
        Ok(())
    }

    /// Says what it was, for the page to follow.
    pub fn open(&mut self, arrival: Arrival) -> anyhow::Result<Value> {
        self.services.has_written = true;
        Ok(match arrival {
            Arrival::Recording(recording) => {
                let seeds = next_seed_and_date(None, None);
                let replay = App::watch(*recording, Rc::new(Disk), &[], seeds)?;
                self.end_painting();
                self.replace_app(replay.in_a_page());
                json!({ "kind": "recording" })
            }
            Arrival::Folder(folder) => {
                self.command(Command::WorkIn(folder.clone()));
                json!({ "kind": "folder", "folder": folder })
            }
            Arrival::Added(paths) => {
                self.app.handle(AppEvent::FilesChanged);
                json!({ "kind": "added", "paths": paths })
            }
            Arrival::Class => json!({ "kind": "class" }),
        })
    }

    /// The page's own buttons are for the game, so they end any painting.
    fn command(&mut self, command: Command) {
        self.end_painting();
        close_runs(&mut self.app);
        self.app.command(command);
    }

    fn end_painting(&mut self) {
        if let Some(suspended) = self.suspended.take() {
            self.replace_app(suspended);
            self.app.handle(AppEvent::FilesChanged);
        }
    }

    /// Gives back the one that was in use, with all that it owed stored.
    fn replace_app(&mut self, mut app: App) -> App {
        self.app.handle(AppEvent::Closing);
        self.services.serve(&mut self.app);
        self.services.load(&mut app);
        app.handle(AppEvent::DeviceChanged(self.device));
        let is_projector = |app: &App| app.profile().appearance().is_projector;
        if is_projector(&app) != is_projector(&self.app) {
            app.command(Command::Restyle(Restyle::Projector));
        }
        self.screen = Screen::default();
        self.status.forget_coverage();
        self.drawn = None;
        std::mem::replace(&mut self.app, app)
    }

    fn use_device(&mut self, device: Device) {
        if std::mem::replace(&mut self.device, device) != device {
            self.app.handle(AppEvent::DeviceChanged(device));
        }
    }

    fn key(&mut self, key: Keystroke, is_down: bool) {
        let input = if is_down { KeyInput::Press(key) } else { KeyInput::Release(key) };
        self.app.handle(AppEvent::Key(input));
    }

    fn steer(&mut self, player: usize, direction: Direction, is_down: bool) {
        let Some(set) = KeySet::ALL.get(player) else { return };
        let key = self.app.profile().bindings().steering_key(*set, direction);
        self.key(key, is_down);
    }

    fn mouse(&mut self, mouse: Mouse) {
        self.screen.mouse(mouse).into_iter().for_each(|command| self.app.command(command));
    }

    fn touch(&mut self, step: PointerStep, at: (i32, i32)) {
        for gesture in self.finger.follow(step, at, &self.screen, self.device.pixel_ratio) {
            match gesture {
                Gesture::Mouse(mouse) => self.mouse(mouse),
                Gesture::Swipe(direction) if self.app.shows_the_game() => {
                    self.steer(0, direction, true);
                    self.steer(0, direction, false);
                }
                Gesture::Swipe(_) => {}
            }
        }
    }
}

fn close_runs(app: &mut App) {
    while app.run_list().is_some() {
        app.command(RunsCommand::Back.into());
    }
}

fn play(app: &mut App) {
    close_runs(app);
    if let Some(folder) = app.workbench().map(|workbench| workbench.folder().to_owned()) {
        app.command(Command::WorkIn(folder));
    }
    if app.workbench().is_some_and(|workbench| workbench.inspection().is_some()) {
        app.command(WorkbenchCommand::Back.into());
    }
    match app.session().map(Session::phase).filter(|_| app.shows_the_game()) {
        None | Some(Phase::Ready | Phase::Waiting) => {}
        Some(Phase::Over) => app.command(Command::NewGame),
        Some(_) => app.command(Command::GoOn),
    }
}
