use std::{fs, thread};

use super::*;
use crate::app::dialog::{DialogCommand, Topic};
use crate::app::tests::TestApp;
use crate::app::{AppEvent, Command, Effect};
use crate::host::files::writer::Writer;
use crate::project::Recipe;

const SAMPLE_SCORES: &str = include_str!("../../../../tests/samples/scores-1.json");
const SAMPLE_MEMORY: &str = include_str!("../../../../tests/samples/memory-1.json");
const SAMPLE_SETTINGS: &str = include_str!("../../../../tests/samples/settings-1.json");

fn open(folder: &Path) -> (TestApp, ProfileStore) {
    let mut app = TestApp::with("function on_tick() game.snakes[1].score = game.tick end");
    let mut store = ProfileStore::new(Ok(folder.to_owned()));
    store.load().into_iter().for_each(|reply| app.reply(reply));
    (app, store)
}

/// Closes the window, and does the writing that it asks for on the writer's thread. Gives what the
/// terminal was told.
fn close(app: &mut TestApp, store: ProfileStore) -> Vec<String> {
    let mut reports = Vec::new();
    app.app.handle(AppEvent::Closing);
    let writer = Writer::start(store);
    for effect in app.app.take_effects() {
        match effect {
            Effect::StoreScore { category, score } => {
                writer.add(move |it| it.add_score(category, score))
            }
            Effect::StorePreferences { before, after } => {
                writer.add(|store| store.change_preferences(before, after));
            }
            Effect::StoreMemory { game, kept } => writer.add(|store| store.keep(game, kept)),
            Effect::Report(text) => reports.push(text),
            _ => {}
        }
    }
    writer.finish().into_iter().for_each(|reply| app.reply(reply));
    [reports, app.reports()].concat()
}

/// Scores, mutes and closes the window.
fn play_in(folder: &Path) -> Vec<String> {
    let (mut app, store) = open(folder);
    app.tap("m up");
    app.ticks(3);
    close(&mut app, store)
}

fn json(path: PathBuf) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn a_score_and_a_preference_last_into_the_next_launch() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(play_in(&home.path().join("new")), [""; 0]);
    let (app, _) = open(&home.path().join("new"));
    assert_eq!(app.best_score(&app.session().version().recipe), Some(3));
    assert!(app.app.profile().preferences.is_muted);
}

#[test]
fn the_samples_of_version_1_are_understood_and_keys_that_are_not_survive() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("scores.json"), SAMPLE_SCORES).unwrap();
    fs::write(home.path().join("settings.json"), SAMPLE_SETTINGS).unwrap();
    let (mut app, store) = open(home.path());
    assert_eq!(app.best_score(&Recipe::default()), Some(42));
    let look = app.app.profile().appearance();
    assert_eq!((look.is_light, look.text_scale, look.reduced_motion), (true, 1.3, true));
    assert_eq!(app.app.profile().bindings().label(Command::Pause), "P");

    app.tap("t");
    app.ticks(2);
    app.app.command(DialogCommand::Open(Topic::Preferences).into());
    app.tap("end enter");
    close(&mut app, store);
    let [scores, settings] = [SCORES, PREFERENCES].map(|file| json(home.path().join(file.name)));
    assert_eq!((scores["best"].as_object().unwrap().len(), &scores["note"]), (2, &"kept".into()));
    assert_eq!((&settings["note"], &settings["keys"]["jump"]), (&"kept".into(), &"x".into()));
    assert_eq!(settings["keys"]["pause"], "space");
}

#[test]
fn windows_that_write_at_once_lose_no_score() {
    let home = tempfile::tempdir().unwrap();
    thread::scope(|scope| {
        for window in 0..6 {
            let folder = home.path();
            scope.spawn(move || {
                for game in 0..8 {
                    let scores =
                        [(format!("{window} {game}"), 1), ("all".into(), 100 - window - game)];
                    let batch = Batch { scores: scores.into(), ..Batch::default() };
                    batch.write(folder, &mut Vec::new()).unwrap();
                }
            });
        }
    });
    let best = &json(home.path().join("scores.json"))["best"];
    assert_eq!((best.as_object().unwrap().len(), &best["all"]), (49, &100.into()));
}

#[test]
fn an_option_is_stored_over_a_list_that_stands_where_the_games_options_should() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("settings.json");
    fs::write(&path, r#"{"version": 1, "options": {"classic": []}}"#).unwrap();
    let (app, mut store) = open(home.path());
    let before = app.app.profile().preferences.clone();
    let mut after = before.clone();
    after.options.get_mut("classic").unwrap().speed = Some(150);
    store.change_preferences(before, after);
    assert_eq!(json(path)["options"]["classic"]["speed"], 150);
}

#[test]
fn two_windows_keep_each_others_preferences_and_projector_mode_is_not_kept() {
    let home = tempfile::tempdir().unwrap();
    let windows = [open(home.path()), open(home.path())];
    for ((mut app, store), keys) in windows.into_iter().zip(["f10", "m f11 f9"]) {
        app.tap(keys);
        close(&mut app, store);
    }
    let (app, _) = open(home.path());
    let look = app.app.profile().appearance();
    assert_eq!((look.is_projector, look.is_light, look.text_scale), (false, false, 1.15));
    assert!(app.app.profile().preferences.is_muted);
}

#[test]
fn each_damaged_file_is_set_aside_under_a_name_of_its_own() {
    let home = tempfile::tempdir().unwrap();
    let damaged = ["", "{\"version\": 1, \"be", "[]", r#"{"version": 1, "best": 3, "keys": 3}"#];
    for (number, text) in (1..).zip(damaged) {
        for name in ["scores", "settings"] {
            fs::write(home.path().join(format!("{name}.json")), text).unwrap();
            let reports = play_in(home.path());
            let aside = format!("{name}.damaged-{number}.json");
            assert!(reports.len() == 1 && reports[0].ends_with(&aside), "{reports:?}");
            assert_eq!(fs::read_to_string(home.path().join(aside)).unwrap(), text);
        }
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched_and_mentioned_once() {
    let (home, text) = (tempfile::tempdir().unwrap(), r#"{"version": 2, "best": []}"#);
    fs::write(home.path().join("scores.json"), text).unwrap();
    let reports = play_in(home.path());
    assert!(reports.len() == 1 && reports[0].contains("newer gridcoil"), "{reports:?}");
    assert_eq!(fs::read_to_string(home.path().join("scores.json")).unwrap(), text);
}

#[test]
fn with_no_writable_folder_the_game_runs_and_says_so_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let reports = play_in(&file.path().join("home"));
    assert!(reports.len() == 1 && reports[0].contains("not being kept"), "{reports:?}");
}

#[test]
fn the_sample_memory_reaches_a_rule_and_is_added_to() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("memory.json");
    fs::write(&path, SAMPLE_MEMORY).unwrap();
    let rule = "local pet = remember('pet', {})
        function on_tick()
            print(pet.home, pet.toys[1], pet.weight)
            keep('best', remember('best', 0) + 1)
        end";
    let mut app = TestApp::launch(&["mine.lua"], &[("mine.lua", rule)], false).unwrap();
    let mut store = ProfileStore::new(Ok(folder.path().to_owned()));
    store.load().into_iter().for_each(|reply| app.reply(reply));
    app.tap("up");
    app.ticks(1);
    assert_eq!(close(&mut app, store), ["(3, 4)\tball\t0.1"]);
    assert_eq!(fs::read_to_string(path).unwrap(), SAMPLE_MEMORY.replace("12", "13"));
}

#[test]
fn a_full_memory_drops_the_game_that_has_kept_nothing_for_longest() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = ProfileStore::new(Ok(folder.path().to_owned()));
    for game in (0..17).chain([0, 17]) {
        let kept = Kept::from([("a.b".to_owned(), Some("1".repeat(60_000).into()))]);
        store.keep(game.to_string(), kept);
    }
    let games = memories_in(json(folder.path().join("memory.json")).as_object().unwrap());
    assert_eq!((games.len(), games.contains_key("0"), games.contains_key("1")), (17, true, false));
}
