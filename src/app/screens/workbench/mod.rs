//! The workbench: what stands beside a game whose folder is being worked in. It opens the files and
//! hands them in, and for a lesson it has the task and the tests.

mod command;
mod hand_in;
mod inspection;
mod keys;
mod results;
mod scroll;
mod sketched;
mod steps;

use std::rc::Rc;
use std::time::Duration;

pub use command::WorkbenchCommand;
pub use hand_in::{HandInForm, HandInStage};
pub use inspection::Inspection;
pub use results::Results;
pub use scroll::Scroll;
pub use steps::Steps;

use crate::app::live::RecordingRevision;
use crate::app::{Command, Effect, LiveGame, Outbox, Preferences, Session, TestRun};
use crate::classroom::{GameFolder, HandIn, Task, TestReport};
use crate::project::{Entry, Files, Sources, paths};

pub struct Workbench {
    /// False if the host shows the task, the tests and the buttons itself.
    pub has_pane: bool,
    files: Rc<dyn Files>,
    folder: String,
    /// The name of the rule to open.
    file: Option<String>,
    /// Only a lesson has them.
    steps: Option<Steps>,
    results: Results,
    inspection: Option<Inspection>,
    form: Option<HandInForm>,
    why_not_opened: Option<String>,
    is_folded: bool,
    focus: Option<WorkbenchCommand>,
    /// Until the recording differs from this, it is of a game from before the folder was opened.
    revision_at_start: Option<RecordingRevision>,
}

impl Workbench {
    pub fn new(files: Rc<dyn Files>, folder: &str, live: &LiveGame, outbox: &mut Outbox) -> Self {
        let mut workbench = Self {
            has_pane: true,
            files,
            folder: folder.to_owned(),
            file: None,
            steps: None,
            results: Results::default(),
            inspection: None,
            form: None,
            why_not_opened: None,
            is_folded: false,
            focus: None,
            revision_at_start: live.recording_revision(),
        };
        workbench.read_save(outbox);
        workbench
    }

    pub fn folder(&self) -> &str {
        &self.folder
    }

    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    pub fn lesson_title(&self) -> Option<&str> {
        let title = self.steps.as_ref()?.title();
        Some(if title.is_empty() { self.folder_name() } else { title })
    }

    /// `None` unless it is a lesson.
    pub fn steps(&self) -> Option<&Steps> {
        self.steps.as_ref()
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    pub fn inspection(&self) -> Option<&Inspection> {
        self.inspection.as_ref()
    }

    pub fn form(&self) -> Option<&HandInForm> {
        self.form.as_ref()
    }

    pub fn is_folded(&self) -> bool {
        self.is_folded
    }

    /// It has a path to be followed by hand, so it stays until there has been a save.
    pub fn why_not_opened(&self) -> Option<&str> {
        self.why_not_opened.as_deref()
    }

    pub fn note_not_opened(&mut self, why: String) {
        self.why_not_opened = Some(why);
    }

    /// Reads the folder again, and has a lesson's tests run.
    pub fn read_save(&mut self, outbox: &mut Outbox) {
        let sources = Sources::new(self.files.clone());
        self.why_not_opened = None;
        self.file = main_rule(&self.folder, &sources);
        let task = sources.text(&paths::join(&self.folder, paths::TASK_FILE));
        match (task.map(|text| Task::read(&text)), &mut self.steps) {
            (Some(task), Some(steps)) => steps.replace_task(task),
            (Some(task), None) => self.steps = Some(Steps::new(task)),
            (None, Some(_)) => {}
            (None, None) => return,
        }
        // Only what has been read is watched.
        let tests = paths::join(&self.folder, paths::TESTS_FOLDER);
        for name in rules_in(&tests, &sources) {
            sources.read(&paths::join(&tests, &name));
        }
        let run = TestRun { folder: self.folder.clone(), number: self.results.begin_run() };
        outbox.effects.push(Effect::RunTests(run));
    }

    /// Gives a sound to play if more tests pass than did before.
    pub fn note_tested(
        &mut self,
        run: &TestRun,
        reports: Vec<TestReport>,
        live: &LiveGame,
        outbox: &mut Outbox,
    ) -> Option<&'static str> {
        if run.folder != self.folder {
            return None;
        }
        let passed = self.results.passed();
        let earlier = self.results.end_run(run.number, reports)?;
        outbox.report(format_args!("tests: {}", self.results.summary()));
        if let Some(old) = self.inspection.take() {
            let same = self.results.reports().iter().position(|it| it.name == old.name());
            self.inspection = same.and_then(|index| self.inspect(index, live));
        }
        self.keep_focus_on_a_button();
        let has_gained = !earlier.is_empty() && self.results.passed() > passed;
        has_gained.then(|| if self.results.all_pass() { "win" } else { "coin" })
    }

    pub fn note_handed_in(&mut self, written: Result<String, String>, outbox: &mut Outbox) {
        let words = match &written {
            Ok(zip) => format!("the file to hand in is {zip}"),
            Err(why) => format!("the file to hand in was not made: {why}"),
        };
        match (self.form.as_mut().filter(|form| form.stage == HandInStage::Writing), written) {
            (Some(form), Ok(zip)) => {
                outbox.report(format_args!("note: {words}"));
                form.stage = HandInStage::Written(zip);
            }
            (Some(form), Err(why)) => form.stage = HandInStage::Asking(Some(why)),
            (None, Ok(_)) => outbox.note(&words),
            (None, Err(_)) => outbox.warn(&words),
        }
        self.keep_focus_on_a_button();
    }

    /// Asks for a pause if it hides the game.
    pub fn command(
        &mut self,
        command: WorkbenchCommand,
        live: &LiveGame,
        preferences: &mut Preferences,
        outbox: &mut Outbox,
    ) -> Option<Command> {
        self.carry_out(command, live, preferences, outbox);
        self.keep_focus_on_a_button();
        self.has_the_keys().then_some(Command::Pause)
    }

    /// Says whether there is anything new to show.
    pub fn advance(
        &mut self,
        session: Option<&Session>,
        elapsed: Duration,
        clock: &dyn Fn() -> Duration,
    ) -> bool {
        let gives_way = self.focus.take_if(|_| session.is_some_and(Session::needs_the_keys));
        self.inspection.as_mut().is_some_and(|it| it.advance(elapsed, clock)) || gives_way.is_some()
    }

    fn carry_out(
        &mut self,
        command: WorkbenchCommand,
        live: &LiveGame,
        preferences: &mut Preferences,
        outbox: &mut Outbox,
    ) -> Option<()> {
        use WorkbenchCommand::*;
        let mut open = |path: &str| outbox.effects.push(Effect::Open(path.to_owned()));
        match command {
            OpenFile => match &self.file {
                Some(file) => open(&paths::join(&self.folder, file)),
                None => open(&self.folder),
            },
            OpenFolder => open(&self.folder),
            Fold => self.is_folded ^= true,

            PreviousStep => self.steps.as_mut()?.turn(-1),
            NextStep => self.steps.as_mut()?.turn(1),
            Hint => self.steps.as_mut()?.give_hint(),
            ScrollTask(lines) => self.steps.as_mut()?.scroll_by(lines),
            ScrollReason(lines) => self.inspection.as_mut()?.scroll.by(lines),

            Inspect(index) if self.inspection.as_ref().is_some_and(|it| it.index == index) => {
                self.inspection = None;
            }
            Inspect(index) => self.inspection = self.inspect(index, live),
            Watch => self.inspection.as_mut()?.watch_or_pause(),
            Seek(tick) => self.inspection.as_mut()?.seek(tick),

            HandIn => {
                self.form = Some(HandInForm::new(&preferences.pupil_name));
                self.focus = None;
            }
            Pack => self.pack(live, preferences, outbox)?,
            OpenFolderOfZip => {
                if let HandInStage::Written(zip) = &self.form.as_ref()?.stage {
                    open(paths::folder_of(zip));
                }
            }
            Back if self.form.is_some() => {
                self.form = None;
                self.focus = None;
            }
            Back if self.inspection.is_some() => {
                let index = self.inspection.take()?.index;
                self.focus = self.focus.and(Some(Inspect(index)));
            }
            Back => self.focus = None,
        }
        Some(())
    }

    fn inspect(&self, index: usize, live: &LiveGame) -> Option<Inspection> {
        let report = self.results.reports().get(index)?;
        Some(Inspection::new(index, &report.name, report.failure.as_ref()?, live.session()))
    }

    fn pack(
        &mut self,
        live: &LiveGame,
        preferences: &mut Preferences,
        outbox: &mut Outbox,
    ) -> Option<()> {
        let form = self.form.as_mut().filter(|form| form.can_pack())?;
        form.stage = HandInStage::Writing;
        let pupil = form.name().to_owned();
        self.hand_in_as(&pupil, live, preferences, outbox);
        Some(())
    }

    /// For once the pupil's name is known, from the form or from the host.
    pub fn hand_in_as(
        &self,
        pupil: &str,
        live: &LiveGame,
        preferences: &mut Preferences,
        outbox: &mut Outbox,
    ) {
        let label = HandIn::new(pupil, self.lesson_title().unwrap_or(self.folder_name()));
        preferences.pupil_name = label.pupil.clone();
        let last_game =
            live.recording().filter(|_| live.recording_revision() != self.revision_at_start);
        let last_game = last_game.map(|recording| recording.to_text());
        outbox.effects.push(Effect::HandIn { label, folder: self.folder.clone(), last_game });
    }

    fn folder_name(&self) -> &str {
        paths::file_name(self.folder.trim_end_matches(['/', '\\']))
    }

    fn keep_focus_on_a_button(&mut self) {
        if self.focus.is_some_and(|focus| !self.offers(focus)) {
            let is_of_a_step = self.focus == Some(WorkbenchCommand::Hint);
            let next =
                Some(WorkbenchCommand::NextStep).filter(|it| is_of_a_step && self.offers(*it));
            self.focus = next;
            if next.is_none() {
                self.move_focus(0);
            }
        }
    }
}

fn rules_in(folder: &str, sources: &Sources) -> Vec<String> {
    let Entry::Folder(names) = sources.read(folder) else { return Vec::new() };
    names.into_iter().filter(|name| paths::is_lua(name)).collect()
}

/// The starter's own rule, or else the variant, or else the first.
fn main_rule(folder: &str, sources: &Sources) -> Option<String> {
    let is_variant = |name: &str| {
        let text = sources.text(&paths::join(folder, name)).unwrap_or_default();
        text.lines().any(|line| line.starts_with("variant"))
    };
    let rules = rules_in(folder, sources).into_iter();
    rules.min_by_key(|name| (name != GameFolder::FIRST_RULE, !is_variant(name)))
}
