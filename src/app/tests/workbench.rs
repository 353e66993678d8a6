use super::*;
use crate::app::workbench::WorkbenchCommand::*;
use crate::app::workbench::{HandInStage, Workbench, WorkbenchCommand};
use crate::classroom::{GameFolder, HandIn, Lesson, TestReport};

const FOLDER: &str = "lessons/mine";
const NUMBERS: &str = "lessons/mine/numbers.lua";
const WRAPPING: usize = 4;
const BOTS: usize = 7;

impl TestApp {
    /// Opens a lesson of the unit from the menu, and does all that the host would.
    pub fn in_lesson(index: usize) -> Self {
        let mut app = Self::at_menu(&[]);
        app.write_lesson(index);
        app.reply(Reply::LessonCopied(Ok(FOLDER.to_owned())));
        app.run_tests(index);
        app
    }

    pub fn click(&mut self, command: WorkbenchCommand) {
        self.app.command(command.into());
    }

    fn write_lesson(&mut self, index: usize) {
        let copy = GameFolder::of_tree("mine", &Lesson::built_in()[index].pupils_copy());
        copy.files
            .iter()
            .for_each(|(name, text)| self.files.write(&format!("{FOLDER}/{name}"), text));
    }

    fn workbench(&self) -> &Workbench {
        self.app.workbench().expect("a folder is being worked in")
    }

    fn test_runs(&mut self) -> Vec<TestRun> {
        self.take(|it| if let Effect::RunTests(run) = it { Some(run.clone()) } else { None })
    }

    fn test_reports(&self, index: usize) -> Vec<TestReport> {
        let mut lesson = Lesson::built_in().remove(index);
        let sources = Sources::new(self.files.clone());
        for rule in lesson.work().files.into_keys() {
            lesson.files.insert(&rule, &*sources.text(&format!("{FOLDER}/{rule}")).unwrap());
        }
        lesson.run_tests()
    }

    fn run_tests(&mut self, index: usize) {
        let run = self.test_runs().pop().expect("a run was asked for");
        self.reply(Reply::Tested(run, self.test_reports(index)));
    }

    fn replace_in(&mut self, path: &str, old: &str, new: &str) {
        let text = Sources::new(self.files.clone()).text(path).unwrap();
        self.save(path, &text.replace(old, new));
    }

    fn hand_ins(&mut self) -> Vec<(HandIn, bool)> {
        self.take(|effect| match effect {
            Effect::HandIn { label, last_game, .. } => Some((label.clone(), last_game.is_some())),
            _ => None,
        })
    }

    fn opened(&mut self) -> Vec<String> {
        self.take(|it| if let Effect::Open(path) = it { Some(path.clone()) } else { None })
    }

    fn lessons_copied(&mut self) -> Vec<LessonSource> {
        self.take(|it| if let Effect::CopyLesson(it) = it { Some(it.clone()) } else { None })
    }
}

fn offer(copy: Option<&str>) -> Reply {
    let source = Some(LessonSource::Unit(0));
    let copy = copy.map(str::to_owned);
    Reply::Lessons(vec![LessonOffer { title: "One".into(), summary: "".into(), source, copy }])
}

#[test]
fn learn_copies_a_lesson_once_and_then_reopens_it_unless_asked_for_a_new_copy() {
    let mut app = TestApp::at_menu(&[]);
    app.write_lesson(0);
    app.tap("up up enter");
    app.reply(offer(None));
    app.tap("enter");
    assert_eq!(app.lessons_copied(), [LessonSource::Unit(0)]);

    app.reply(offer(Some(FOLDER)));
    app.tap("right enter");
    assert_eq!(app.lessons_copied().len(), 1);
    app.tap("enter");
    assert_eq!(app.lessons_copied(), []);
    assert_eq!(app.workbench().lesson_title(), Some("Change a number"));
    assert!(app.app.menu().is_none());
}

#[test]
fn a_lesson_that_was_left_broken_opens_so_that_it_can_be_mended() {
    let mut app = TestApp::with("");
    app.write_lesson(0);
    app.replace_in(NUMBERS, "count = 1,", "count = 1");
    app.tap("escape");
    app.app.command(Command::WorkIn(FOLDER.to_owned()));
    assert!(app.app.session().is_none() && app.app.live().load_error().is_some());
    app.click(OpenFile);
    assert_eq!(app.opened(), [NUMBERS]);
    app.reply(Reply::NotOpened("It is at…".to_owned()));
    app.jump(60_000);
    assert_eq!(app.workbench().why_not_opened(), Some("It is at…"));
    app.tap("escape escape");
    app.replace_in(NUMBERS, "count = 1", "count = 1,");
    assert!(app.app.menu().is_none() && app.snapshot().size.width == 10);
}

#[test]
fn a_save_turns_a_cross_to_a_tick_and_an_overtaken_run_changes_nothing() {
    let mut app = TestApp::in_lesson(0);
    assert_eq!(app.workbench().results().summary(), "1 of 5 tests pass");
    app.replace_in(NUMBERS, "count = 1", "count = 2");
    let (early_run, early_reports) = (app.test_runs().remove(0), app.test_reports(0));
    app.replace_in(NUMBERS, "count = 2", "count = 4");
    assert!(app.workbench().results().is_running());
    app.run_tests(0);
    app.reply(Reply::Tested(early_run, early_reports));
    assert_eq!(app.workbench().results().summary(), "2 of 5 tests pass");
    assert_eq!(app.sounds(), ["coin"]);
}

#[test]
fn hints_come_one_at_a_time_and_each_step_keeps_its_own() {
    let mut app = TestApp::in_lesson(0);
    let hints_after = |app: &mut TestApp, command| {
        app.click(command);
        app.workbench().steps().unwrap().hints().len()
    };
    let clicks = [NextStep, Hint, Hint, NextStep, Hint, Hint, PreviousStep];
    assert_eq!(clicks.map(|it| hints_after(&mut app, it)), [0, 1, 1, 0, 1, 2, 1]);
}

#[test]
fn a_cross_shows_both_boards_and_is_watched_while_the_pupil_s_game_waits_whole() {
    let mut app = TestApp::in_lesson(WRAPPING);
    app.tap("up");
    app.ticks(2);
    let own_game = app.snapshot().clone();
    app.click(Inspect(1));
    app.wait(100);
    let shown = |app: &TestApp| {
        let inspection = app.workbench().inspection().unwrap();
        assert!(inspection.expected().is_some());
        (inspection.game().unwrap().snapshot().tick, inspection.differences().is_empty())
    };
    assert_eq!(shown(&app), (1, false));
    app.tap("space");
    app.wait(100);
    assert_eq!(shown(&app), (0, true));
    app.wait(3000);
    assert_eq!(shown(&app), (1, false));

    app.tap("escape");
    assert!(app.workbench().inspection().is_none() && app.app.menu().is_none());
    assert!(Rc::ptr_eq(app.snapshot(), &own_game) && app.session().phase() == Phase::Paused);
}

#[test]
fn a_cross_for_a_crash_opens_just_before_it_and_is_watched_from_the_start() {
    let mut app = TestApp::in_lesson(BOTS);
    let game =
        |app: &TestApp| app.workbench().inspection().unwrap().game().unwrap().snapshot().clone();
    app.click(Inspect(2));
    app.wait(200);
    assert!(game(&app).snakes.iter().all(|snake| snake.alive) && game(&app).tick > 0);
    app.click(Watch);
    app.wait(100);
    assert_eq!(game(&app).tick, 0);
}

#[test]
fn a_cross_that_is_being_read_closes_when_a_save_mends_it() {
    let mut app = TestApp::in_lesson(0);
    app.click(Inspect(1));
    for (old, new, is_open) in [("speed = 2", "speed = 3", true), ("speed = 3", "speed = 5", false)]
    {
        app.replace_in(NUMBERS, old, new);
        app.run_tests(0);
        assert_eq!(app.workbench().inspection().is_some(), is_open, "{new}");
    }
}

#[test]
fn handing_in_needs_a_name_and_offers_it_again_until_another_is_typed() {
    let mut app = TestApp::in_lesson(0);
    app.click(HandIn);
    app.tap("enter m");
    assert!(app.hand_ins().is_empty() && !app.app.profile().preferences.is_muted);
    app.type_text("Zoë Leee");
    app.tap("backspace enter");
    assert_eq!(app.hand_ins(), [(HandIn::new("Zoë Lee", "Change a number"), false)]);
    app.reply(Reply::HandedIn(Ok("out/Zoë.zip".to_owned())));
    app.click(OpenFolderOfZip);
    assert_eq!(app.opened(), ["out"]);

    app.tap("escape up");
    app.ticks(8);
    for (typed, pupil) in [("", "Zoë Lee"), ("Bo", "Bo")] {
        app.click(HandIn);
        app.type_text(typed);
        app.click(Pack);
        assert_eq!(app.hand_ins(), [(HandIn::new(pupil, "Change a number"), true)]);
        assert_eq!(app.app.profile().preferences.pupil_name, pupil);
    }
    app.reply(Reply::HandedIn(Err("the disk is full".to_owned())));
    let stage = app.workbench().form().unwrap().stage();
    assert_eq!(*stage, HandInStage::Asking(Some("the disk is full".to_owned())));
}

#[test]
fn another_game_s_recording_is_never_handed_in() {
    let mut app = TestApp::with("");
    app.tap("up");
    app.ticks(2);
    app.write_lesson(0);
    app.app.command(Command::WorkIn(FOLDER.to_owned()));
    app.click(HandIn);
    app.type_text("Bo");
    app.click(Pack);
    assert!(!app.hand_ins()[0].1);
}

#[test]
fn the_keys_alone_reach_the_file_the_steps_and_a_cross() {
    let mut app = TestApp::in_lesson(0);
    app.press("shift");
    app.tap("tab");
    app.release("shift");
    app.tap("enter pagedown");
    assert_eq!(app.opened(), [NUMBERS]);
    assert_eq!(app.workbench().steps().unwrap().index(), 1);
    app.tap("left enter");
    assert_eq!(app.workbench().inspection().unwrap().index(), 4);
    app.tap("escape escape up");
    assert_eq!(app.session().phase(), Phase::Playing);
}

#[test]
fn make_writes_a_game_with_one_file_to_open_and_no_task() {
    let mut app = TestApp::at_menu(&[]);
    app.tap("up up right enter");
    let made = app.take(|it| if let Effect::WriteCopy(it) = it { Some(it.clone()) } else { None });
    made[0].files.iter().for_each(|(name, text)| app.files.write(&format!("new/{name}"), text));
    app.reply(Reply::Copied(Ok("new".to_owned())));
    app.click(OpenFile);
    app.click(OpenFolder);
    assert_eq!(app.opened(), ["new/my_rules.lua", "new"]);
    assert!(app.workbench().steps().is_none() && app.test_runs().is_empty());
}

#[test]
fn a_lesson_named_on_the_command_line_is_worked_in_where_it_is() {
    let files = [("maze/task.md", "# A maze\n## One"), ("maze/maze.lua", "")];
    let mut app = TestApp::launch(&["maze"], &files, false).unwrap();
    assert_eq!(app.workbench().lesson_title(), Some("A maze"));
    assert_eq!(&*app.snapshot().title, "A maze");
    assert_eq!(app.test_runs()[0].folder, "maze");
}

#[test]
fn f1_in_a_lesson_lists_the_api_and_typing_narrows_it() {
    let mut app = TestApp::in_lesson(0);
    app.tap("f1 end m");
    app.type_text("fill");
    let lines = app.app.dialog().unwrap().lines(app.app.profile());
    assert!(lines.len() < 9 && lines.iter().any(|line| line.label.starts_with("fill(cell")));
    assert!(!app.app.profile().preferences.is_muted);
    app.type_text("zzz");
    app.tap("down up f1");
    assert!(app.app.dialog().is_none());
}

#[test]
fn tab_opens_the_panel_on_the_log_once_something_has_been_printed() {
    let mut app = TestApp::with("function on_tick() print('hello') end");
    app.tap("tab");
    assert_eq!(app.app.any_panel().page(), PanelPage::Rules);
    app.tap("tab up");
    app.ticks(1);
    app.tap("tab");
    assert_eq!(app.app.any_panel().page(), PanelPage::Log);
}
