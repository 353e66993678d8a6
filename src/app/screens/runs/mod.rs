//! One category's best runs. Each is watched in a session of its own, so the live game only waits.

mod command;

use crate::app::{
    BestRun, Bindings, Category, Command, Effect, KeyPress, Keystroke, Outbox, Response, Session,
};
use crate::timeline::Recording;
pub use command::RunsCommand;

/// On the end card, unless it has been given another job.
const KEY: &str = "b";

pub struct RunList {
    category: Category,
    chosen: usize,
    /// The id of the run whose recording the host is reading.
    awaited: Option<String>,
    watched: Option<Session>,
    /// Why the last run that was chosen cannot be watched.
    note: Option<String>,
}

impl RunList {
    pub fn open(category: Category, chosen: usize, outbox: &mut Outbox) -> Self {
        // Another window may have added to it.
        outbox.effects.push(Effect::FindRuns);
        Self { category, chosen, awaited: None, watched: None, note: None }
    }

    /// The key that opens the list once a game is over.
    pub fn key(bindings: &Bindings) -> Option<Keystroke> {
        Keystroke::named(KEY).filter(|key| bindings.all().all(|(bound, _)| bound != *key))
    }

    pub fn category(&self) -> &Category {
        &self.category
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    pub fn watched(&self) -> Option<&Session> {
        self.watched.as_ref()
    }

    pub fn watched_mut(&mut self) -> Option<&mut Session> {
        self.watched.as_mut()
    }

    /// Asks the host for the recording of one of the category's `runs`.
    pub fn ask_to_watch(&mut self, index: usize, runs: &[BestRun], outbox: &mut Outbox) {
        let Some(run) = runs.get(index) else { return };
        self.chosen = index;
        self.awaited = run.recording().map(str::to_owned);
        outbox.effects.extend(self.awaited.clone().map(Effect::ReadRun));
        let why = match run.id {
            None => "This score was set before runs were recorded.",
            Some(_) => "There was no room to keep this run's recording.",
        };
        self.note = self.awaited.is_none().then(|| why.to_owned());
    }

    /// Plays the recording, if it is still the one that is wanted.
    pub fn watch(&mut self, id: &str, read: Result<String, String>, outbox: &mut Outbox) {
        if self.awaited.take_if(|awaited| awaited == id).is_none() {
            return;
        }
        outbox.toasts.clear();
        let started = read.and_then(|text| {
            Recording::from_text(id, &text)
                .and_then(|recording| Session::watch_only(recording, outbox))
                .map_err(|error| error.message)
        });
        match started {
            Ok(session) => self.watched = Some(session),
            Err(why) => self.note = Some(format!("This run cannot be watched: {why}.")),
        }
    }

    /// Says whether a run was being watched.
    pub fn stop_watching(&mut self, outbox: &mut Outbox) -> bool {
        let was_watching = self.watched.take().is_some();
        if was_watching {
            outbox.toasts.clear();
        }
        was_watching
    }

    /// Carries out what is for the run being watched, and gives back what is for the app.
    pub fn intercept(&mut self, command: Command) -> Option<Command> {
        let Some(session) = &mut self.watched else { return Some(command) };
        match command {
            Command::Start | Command::GoOn => session.go_on(),
            Command::Pause => session.pause(),
            Command::Rewind(rewind) => session.rewind(rewind),
            Command::OpenMenu | Command::NewGame | Command::Stop => {
                return Some(RunsCommand::Back.into());
            }
            // These would reach the live game, out of sight.
            Command::Panel(_) | Command::Console | Command::OtherVersion => {}
            other => return Some(other),
        }
        None
    }

    /// `count` is how many runs are listed.
    pub fn press(&mut self, press: KeyPress, count: usize, bindings: &Bindings) -> Response {
        if let Some(session) = &self.watched {
            let command = session
                .watching_command(press.key)
                .or_else(|| bindings.command(press.key, Some(session.phase())));
            return match command.filter(|_| !press.is_repeat && press.zoom().is_none()) {
                None => Response::Ignored,
                command => Response::Used(command),
            };
        }
        let last = count.saturating_sub(1);
        let chosen = self.chosen.min(last);
        let back = Response::Used(Some(RunsCommand::Back.into()));
        self.chosen = match press.key.name().as_str() {
            "up" => chosen.saturating_sub(1),
            "down" => last.min(chosen + 1),
            "home" | "pageup" => 0,
            "end" | "pagedown" => last,
            _ if press.is_repeat => return Response::Ignored,
            "enter" | "space" if count > 0 => {
                return Response::Used(Some(RunsCommand::Watch(chosen).into()));
            }
            "enter" | "escape" => return back,
            _ if Some(press.key) == Self::key(bindings) => return back,
            _ => return Response::Ignored,
        };
        self.note = None;
        self.awaited = None;
        Response::Used(None)
    }
}
