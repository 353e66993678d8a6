use std::{fs, thread};

use super::*;
use crate::app::tests::{SCORE_BY_TICKS, TestApp};
use crate::app::{BestRun, Effect, RunLists};
use crate::project::Recipe;

const SAMPLE: &str = include_str!("../../../../tests/samples/runs-1.json");
/// As it was written by a gridcoil that had no lists of runs.
const OLD_SCORES: &str = include_str!("../../../../tests/samples/scores-1-three-mixes.json");
const CLASSIC: &str = "classic, food, no_reverse";

struct TestWindow(TestApp, ProfileStore);

impl TestWindow {
    fn open(mut app: TestApp, home: &Path) -> Self {
        let mut store = ProfileStore::new(Ok(home.to_owned()));
        store.load().into_iter().for_each(|reply| app.reply(reply));
        Self(app, store)
    }

    fn serve(&mut self) {
        let Self(app, store) = self;
        for effect in app.app.take_effects() {
            let replies = match effect {
                Effect::StoreScore { category, score } => store.add_score(category, score),
                Effect::StoreRun(new) => store.add_run(*new),
                Effect::FindRuns => store.find_runs(),
                Effect::ReadRun(id) => vec![store.read_run(id)],
                _ => Vec::new(),
            };
            replies.into_iter().for_each(|reply| app.reply(reply));
        }
    }

    /// The score at the end of the run that `keys` choose, or the reason why it is not shown.
    fn watch(&mut self, keys: &str) -> Result<i64, String> {
        self.0.app.command(self.0.app.command_for_runs().unwrap());
        self.serve();
        self.0.tap(&format!("{keys} enter"));
        self.serve();
        self.0.ticks(20);
        let list = self.0.app.run_list().unwrap();
        let score = list.watched().map(|run| run.snapshot().snakes[0].score);
        let outcome = score.ok_or_else(|| list.note().unwrap().to_owned());
        self.0.tap(if outcome.is_ok() { "escape escape" } else { "escape" });
        outcome
    }
}

fn scorer(home: &Path, scores: &[u64]) -> TestWindow {
    let mut window = TestWindow::open(TestApp::with(SCORE_BY_TICKS), home);
    scores.iter().for_each(|points| window.0.score(*points));
    window.serve();
    window
}

fn run_of(category: &str, score: i64, bytes: usize) -> NewRun {
    let id = Some(format!("{:08x}{score:08x}", category.bytes().map(u32::from).sum::<u32>()));
    NewRun {
        category: category.to_owned(),
        run: BestRun { score, id, bytes, ..BestRun::default() },
        recording: "x".repeat(bytes),
        replaces: None,
        earlier_best: None,
    }
}

fn add(home: &Path, new: &NewRun, bounds: Bounds) -> RunLists {
    add_run(home, new, bounds, &mut Vec::new()).unwrap()
}

fn recordings(home: &Path) -> Vec<PathBuf> {
    fs::read_dir(home.join("runs")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn runs_can_be_watched_in_the_next_launch_and_in_a_window_that_was_already_open() {
    let home = tempfile::tempdir().unwrap();
    let mut other = scorer(home.path(), &[4]);
    scorer(home.path(), &[3, 6]);
    assert_eq!(other.watch("home"), Ok(6));
    let mut next = scorer(home.path(), &[]);
    assert_eq!((next.0.listed_scores(), next.watch("end")), (vec![6, 4, 3], Ok(3)));
}

#[test]
fn scores_from_before_there_were_runs_open_whole_and_are_listed_with_no_recording() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("scores.json"), OLD_SCORES).unwrap();
    let own = [("mine.lua", "function on_tick() game.snakes[1].score = 31 lose() end\n")];
    let mut window =
        TestWindow::open(TestApp::launch(&["mine.lua"], &own, false).unwrap(), home.path());
    let mixed = Recipe {
        rules: vec!["classic".into(), "wrap".into()],
        level: Some("box".into()),
        settings: [("food.count".into(), "30".into())].into(),
        ..Recipe::default()
    };
    let built_in = [Recipe::default(), mixed].map(|recipe| window.0.best_score(&recipe));
    assert_eq!((built_in, window.0.listed_scores()), ([Some(1), Some(2)], vec![31]));
    assert_eq!(window.watch("home").unwrap_err(), "This score was set before runs were recorded.");
    assert_eq!(fs::read_to_string(home.path().join("scores.json")).unwrap(), OLD_SCORES);
}

#[test]
fn an_old_best_stays_in_the_list_once_it_is_beaten() {
    let home = tempfile::tempdir().unwrap();
    let category = scorer(home.path(), &[]).0.app.scores().category().name.clone();
    ProfileStore::new(Ok(home.path().to_owned())).add_score(category, 5);
    scorer(home.path(), &[3, 7]);
    assert_eq!(scorer(home.path(), &[]).0.listed_scores(), [7, 5, 3]);
}

#[test]
fn the_sample_is_understood_and_keys_that_are_not_survive() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("runs.json"), SAMPLE).unwrap();
    let lists = add(home.path(), &run_of(CLASSIC, 20, 5), Bounds::USUAL);
    let runs = Vec::from_iter(lists[CLASSIC].iter().map(|run| (run.score, run.date.as_deref())));
    assert_eq!(runs, [(42, None), (20, None), (17, Some("2027-03-09"))]);
    let text = fs::read_to_string(home.path().join("runs.json")).unwrap();
    assert_eq!(text.matches("\"note\": \"kept\"").count(), 2);
}

#[test]
fn windows_that_write_at_once_keep_the_ten_best_and_just_their_recordings() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    thread::scope(|scope| {
        for window in 0..4 {
            let games = (0..6).map(move |game| run_of("all", 4 * game + window, 9));
            scope.spawn(move || games.for_each(|new| drop(add(home, &new, Bounds::USUAL))));
        }
    });
    let runs = &lists_in(&RUNS.load(home, &mut Vec::new()).unwrap())["all"];
    assert!(runs.iter().map(|run| run.score).eq((14..24).rev()), "{runs:?}");
    assert!(runs.iter().all(|run| read_run(home, run.recording().unwrap()).is_ok()));
    assert_eq!(recordings(home).len(), 10);
}

#[test]
fn a_full_store_drops_the_lowest_recordings_but_not_their_scores_and_then_the_oldest_category() {
    let home = tempfile::tempdir().unwrap();
    let bounds = Bounds { categories: 2, bytes: 300 };
    let kept_after = |category, score, bytes| {
        let lists = add(home.path(), &run_of(category, score, bytes), bounds);
        let mark = |run: &BestRun| format!("{}{}", run.score, run.recording().map_or("", |_| "*"));
        let marks = Vec::from_iter(lists.values().flatten().map(mark)).join(" ");
        assert_eq!(recordings(home.path()).len(), marks.matches('*').count());
        marks
    };
    kept_after("a", 9, 100);
    kept_after("a", 8, 100);
    assert_eq!(kept_after("a", 7, 100), "9* 8* 7*");
    assert_eq!(kept_after("b", 5, 100), "9* 8* 7 5*");
    assert_eq!(kept_after("b", 4, 100), "9* 8 7 5* 4*");
    assert_eq!(kept_after("b", 6, 101), "9* 8 7 6 5* 4*");
    assert_eq!(kept_after("c", 1, 100), "6 5* 4* 1*");
}

#[test]
fn a_deleted_recording_is_said_to_be_and_its_score_stays() {
    let home = tempfile::tempdir().unwrap();
    let mut window = scorer(home.path(), &[3]);
    fs::remove_dir_all(home.path().join("runs")).unwrap();
    let note = window.watch("home").unwrap_err();
    assert_eq!(note, "This run cannot be watched: its recording has been deleted.");
    assert_eq!(window.0.listed_scores(), [3]);
}

#[test]
fn a_list_whose_id_is_a_path_is_set_aside_and_only_stray_recordings_are_deleted() {
    let home = tempfile::tempdir().unwrap();
    scorer(home.path(), &[3]);
    fs::write(home.path().join("runs/mine.coil"), "").unwrap();
    fs::write(home.path().join("runs.json"), SAMPLE.replace("5f0c2a9be4d1c377", "../last"))
        .unwrap();
    assert_eq!(scorer(home.path(), &[4]).0.listed_scores(), [4, 3]);
    assert!(home.path().join("runs.damaged-1.json").exists());
    assert!(home.path().join("runs/mine.coil").exists() && recordings(home.path()).len() == 2);
}

#[test]
fn with_no_writable_folder_a_run_can_still_be_watched() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(scorer(&file.path().join("home"), &[3, 5]).watch("end"), Ok(3));
}
