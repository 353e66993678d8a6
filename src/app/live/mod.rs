//! The live game: a session, and the files and the recipe that its rules come from.

mod adjusting;
pub mod changes;
pub mod loader;
mod memories;
pub mod recipe_change;
mod recorded;
mod remembering;
mod saves;

use std::rc::Rc;
use std::time::Duration;

use super::{Outbox, Session};
use crate::project::{Diagnostic, Error, Files, Recipe, SeedAndDate, Sources};
use crate::script::RulesVersion;
use crate::timeline::Recording;
use changes::Changes;
use loader::RulesLoader;
use memories::Memories;
use recorded::RecordedFiles;

/// Differs whenever the recording of the last game played would.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RecordingRevision {
    game_number: u64,
    of_timeline: u64,
}

pub struct LiveGame {
    loader: RulesLoader,
    /// Gives the seed and date of each new game.
    pub next_seed_and_date: Box<dyn FnMut() -> SeedAndDate>,
    /// `None` until the rules have loaded once.
    session: Option<Session>,
    /// Rises whenever the session is replaced.
    game_number: u64,
    /// The last game in which a tick was played, of those that have been replaced.
    last_played: Option<(RecordingRevision, Recording)>,
    /// Why the files, as they now are, are not the rules that run.
    load_error: Option<Error>,
    /// Those of the latest rules that were accepted.
    warnings: Vec<Diagnostic>,
    edits: Edits,
    memories: Memories,
}

/// What is remembered of saves and sliders, until another game is chosen.
#[derive(Default)]
struct Edits {
    /// The files as the game had them before the last save that it accepted.
    earlier: Option<Sources>,
    is_earlier_running: bool,
    changes: Option<Changes>,
    /// A recipe that is waiting to be applied, and how long until a slider's may be.
    pending: Option<Recipe>,
    cooldown: Duration,
}

impl LiveGame {
    pub fn new(loader: RulesLoader, next_seed_and_date: Box<dyn FnMut() -> SeedAndDate>) -> Self {
        Self {
            loader,
            next_seed_and_date,
            session: None,
            game_number: 0,
            last_played: None,
            load_error: None,
            warnings: Vec::new(),
            edits: Edits::default(),
            memories: Memories::default(),
        }
    }

    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.session.as_mut()
    }

    pub fn game_number(&self) -> u64 {
        self.game_number
    }

    pub fn load_error(&self) -> Option<&Diagnostic> {
        self.load_error.as_deref()
    }

    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// `None` until a tick has been played. Watching a recording plays none.
    pub fn recording_revision(&self) -> Option<RecordingRevision> {
        self.own_revision().or(self.last_played.as_ref().map(|(revision, _)| *revision))
    }

    /// The game that is showing, unless that has yet to begin and there was one before it.
    pub fn recording(&self) -> Option<Recording> {
        let timeline = self.session()?.timeline();
        match &self.last_played {
            Some((_, recording)) if timeline.last_tick() == 0 => Some(recording.clone()),
            _ => Some(timeline.recording()),
        }
    }

    /// `None` unless that game is showing, or is the last that was played before it.
    pub fn recording_of(&self, game_number: u64) -> Option<Recording> {
        if game_number == self.game_number {
            return Some(self.session()?.timeline().recording());
        }
        let (revision, recording) = self.last_played.as_ref()?;
        (revision.game_number == game_number).then(|| recording.clone())
    }

    /// Plays the files as they are, or failing that the rules that last worked.
    pub fn new_game(&mut self, outbox: &mut Outbox) {
        let identity = self.loader.game_identity();
        let seed_and_date = self.seed_and_date_for(identity.as_ref());
        let loaded = self.loader.load(&seed_and_date);
        match loaded.and_then(|version| {
            self.start(version, seed_and_date.clone(), identity.clone(), outbox)
        }) {
            Ok(()) => self.accept(outbox),
            Err(error) => {
                self.reject(error, outbox);
                if let Some(version) = self.session().map(|session| session.version().clone()) {
                    // If these cannot start either, the game stays, with the reason beside it.
                    self.start(version, seed_and_date, identity, outbox).ok();
                }
            }
        }
    }

    /// Plays other rules. The game in progress is given up only once the new one has started.
    pub fn switch_to(&mut self, loader: RulesLoader, outbox: &mut Outbox) -> Result<(), Error> {
        let identity = loader.game_identity();
        let seed_and_date = self.seed_and_date_for(identity.as_ref());
        let version = loader.load(&seed_and_date)?;
        if let Some(error) = version.launch_errors.first() {
            return Err(error.clone().into());
        }
        self.start(version, seed_and_date, identity, outbox)?;
        self.loader = loader;
        self.edits = Edits::default();
        self.accept(outbox);
        Ok(())
    }

    /// Gives up the game in progress for rules that do not load yet.
    pub fn await_mending(&mut self, loader: RulesLoader, outbox: &mut Outbox) {
        self.replace_session(None);
        self.loader = loader;
        self.edits = Edits::default();
        self.warnings.clear();
        self.new_game(outbox);
    }

    /// Plays `recording` from its start. Only the `further` rules are read from `own`.
    pub fn watch(
        &mut self,
        recording: Recording,
        own: Rc<dyn Files>,
        further: &[String],
        outbox: &mut Outbox,
    ) -> Result<(), Error> {
        let session = Session::watch(recording, outbox)?;
        let mut recipe = session.version().recipe.clone();
        for rule in further {
            if !recipe.rules.contains(rule) {
                recipe.rules.push(rule.clone());
            }
        }
        let recorded = session.version().sources.clone();
        let files = RecordedFiles { recorded, further: further.to_vec(), own };
        self.loader = RulesLoader::new(Rc::new(files), recipe);
        if let Ok(version) = self.loader.load(session.seed_and_date()) {
            let known = &session.version().launch_errors;
            if let Some(error) = version.launch_errors.iter().find(|new| !known.contains(new)) {
                return Err(error.clone().into());
            }
        }
        self.replace_session(Some(session));
        if !further.is_empty() {
            self.apply_rules(outbox);
        }
        Ok(())
    }

    /// Leaves no game, and no rules to reload on a save.
    pub fn end(&mut self, files: Rc<dyn Files>) {
        self.replace_session(None);
        self.load_error = None;
        self.loader = RulesLoader::new(files, Recipe::default());
    }

    /// An error in the command line cannot be mended while the window shows, as one in a file can.
    pub fn check_usage(&mut self) -> Result<(), Error> {
        self.load_error.take_if(|error| error.is_usage).map_or(Ok(()), Err)
    }

    fn own_revision(&self) -> Option<RecordingRevision> {
        let timeline = self.session()?.timeline();
        let revision =
            RecordingRevision { game_number: self.game_number, of_timeline: timeline.revision() };
        (timeline.has_played() && timeline.last_tick() > 0).then_some(revision)
    }

    fn replace_session(&mut self, session: Option<Session>) {
        if let Some(revision) = self.own_revision() {
            self.last_played = self.recording().map(|recording| (revision, recording));
        }
        self.gather_kept();
        self.memories.begin_game(None);
        self.game_number += 1;
        self.session = session;
    }

    fn start(
        &mut self,
        version: Rc<RulesVersion>,
        seed_and_date: SeedAndDate,
        identity: Option<String>,
        outbox: &mut Outbox,
    ) -> Result<(), Error> {
        let earlier_toasts = std::mem::take(&mut outbox.toasts);
        let started = Session::start(version, seed_and_date, outbox);
        self.replace_session(Some(started.inspect_err(|_| outbox.toasts = earlier_toasts)?));
        self.memories.begin_game(identity);
        Ok(())
    }

    /// Brings the game up to date with the loader, and returns the notices that come of it.
    fn apply_rules(&mut self, outbox: &mut Outbox) -> Vec<String> {
        if self.session.is_none() {
            self.new_game(outbox);
            return Vec::new();
        }
        self.edit(outbox).map_err(|error| self.reject(error, outbox)).unwrap_or_default()
    }

    /// As [`Self::apply_rules`], for a game that has started, leaving an error to the caller.
    fn edit(&mut self, outbox: &mut Outbox) -> Result<Vec<String>, Error> {
        let Some(session) = &mut self.session else { return Ok(Vec::new()) };
        let applied = session.edit(self.loader.load(session.seed_and_date())?, outbox)?;
        self.accept(outbox);
        Ok(applied.notices)
    }

    fn accept(&mut self, outbox: &mut Outbox) {
        let Some(version) = self.session.as_ref().map(Session::version) else { return };
        self.load_error = None;
        // The running recipe has lost any slider whose default was edited.
        self.loader.set_recipe(version.recipe.clone());
        for warning in &version.warnings {
            // Lines are not compared, since typing above a warning moves it.
            let mut known = self.warnings.iter();
            if !known.any(|old| old.file == warning.file && old.message == warning.message) {
                outbox.report(warning);
            }
        }
        self.warnings = version.warnings.clone();
    }

    fn reject(&mut self, error: Error, outbox: &mut Outbox) {
        if self.load_error.as_ref() != Some(&error) {
            outbox.report(&error);
        }
        self.load_error = Some(error);
    }
}
