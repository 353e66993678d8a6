//! The list of best runs, and watching one.

use super::*;
use crate::app::runs::{RunList, RunsCommand};

fn after_games(scores: &[u64]) -> TestApp {
    let mut app = TestApp::with(SCORE_BY_TICKS);
    scores.iter().for_each(|points| app.score(*points));
    app
}

fn stored_runs(app: &mut TestApp) -> Vec<NewRun> {
    app.take(|it| if let Effect::StoreRun(new) = it { Some(*new.clone()) } else { None })
}

/// Answers as a host would, with the recording after it has been through `alter`.
fn read_run(app: &mut TestApp, stored: &[NewRun], alter: fn(&str) -> Result<String, String>) {
    let asked = app.take(|it| if let Effect::ReadRun(id) = it { Some(id.clone()) } else { None });
    for id in asked {
        let new = stored.iter().find(|new| new.run.id.as_ref() == Some(&id)).unwrap();
        app.reply(Reply::Run(id, alter(&new.recording)));
    }
}

fn watched(app: &TestApp) -> Option<(Phase, u64)> {
    let session = app.app.run_list().and_then(RunList::watched)?;
    Some((session.phase(), session.snapshot().tick))
}

#[test]
fn the_ten_best_are_listed_and_a_run_below_them_is_not_even_stored() {
    let mut app = after_games(&[3, 9, 2, 4, 4, 5, 6, 7, 8, 3, 10]);
    assert_eq!(app.listed_scores(), [10, 9, 8, 7, 6, 5, 4, 4, 3, 3]);
    assert_eq!(stored_runs(&mut app).len(), 11);
    app.score(3);
    assert_eq!(stored_runs(&mut app), []);
}

#[test]
fn a_game_that_is_left_is_listed_with_its_own_recording_and_date() {
    let mut app = after_games(&[]);
    app.tap("up");
    app.ticks(4);
    let recording = app.session().timeline().recording().to_text();
    app.tap("n");
    let [new] = &stored_runs(&mut app)[..] else { panic!() };
    assert_eq!((new.run.score, new.run.date.as_deref()), (4, Some("2026-01-01")));
    assert_eq!(new.recording, recording);
}

#[test]
fn a_game_that_was_counted_when_its_page_was_hidden_takes_one_place() {
    let mut app = after_games(&[]);
    app.tap("up");
    for _ in 0..2 {
        app.ticks(2);
        app.app.handle(AppEvent::Closing);
    }
    app.tap("n");
    assert_eq!((app.listed_scores(), stored_runs(&mut app).len()), (vec![4], 2));
}

#[test]
fn b_opens_the_list_on_the_last_run_and_escape_leads_back_a_step_at_a_time() {
    let mut app = after_games(&[5, 3]);
    let stored = stored_runs(&mut app);
    app.tap("b");
    assert_eq!(app.app.run_list().unwrap().chosen(), 1);
    app.tap("up enter");
    read_run(&mut app, &stored, |text| Ok(text.to_owned()));
    app.ticks(9);
    assert_eq!(watched(&app), Some((Phase::Over, 5)));
    app.tap("left");
    app.wait(1000);
    assert_eq!(watched(&app), Some((Phase::Paused, 4)));
    app.tap("escape");
    assert!(watched(&app).is_none() && app.app.run_list().is_some());
    app.tap("escape");
    assert!(app.app.run_list().is_none() && app.app.menu().is_none());
    assert_eq!((app.state(), app.listed_scores()), ((Phase::Over, 3), vec![5, 3]));
}

#[test]
fn a_game_in_progress_waits_behind_the_menu_whatever_is_pressed_while_a_run_is_watched() {
    let mut app = after_games(&[3]);
    let stored = stored_runs(&mut app);
    app.tap("n up");
    app.ticks(2);
    app.tap("escape");
    app.app.command(RunsCommand::Open(app.app.scores().category().clone()).into());
    app.tap("enter");
    read_run(&mut app, &stored, |text| Ok(text.to_owned()));
    app.ticks(1);
    app.tap("enter up x tab f3 f4 f8 home space");
    app.ticks(4);
    assert!(watched(&app).is_some() && app.app.panel().is_none() && app.app.console().is_none());
    app.tap("n escape escape");
    assert_eq!(app.state(), (Phase::Playing, 2));
    app.ticks(3);
    app.tap("x");
    app.ticks(1);
    assert!(app.standing().unwrap().is_new_best);
}

#[test]
fn a_damaged_or_missing_recording_is_explained_in_the_list() {
    let faults: [(fn(&str) -> _, _); 3] = [
        (|text| Ok(text[..200].to_owned()), "cut short"),
        (|text| Ok(text.replace("up", "down")), "altered or damaged"),
        (|_| Err("its recording has been deleted".to_owned()), "deleted"),
    ];
    let mut app = after_games(&[3]);
    let stored = stored_runs(&mut app);
    app.tap("b");
    for (alter, words) in faults {
        app.tap("enter");
        read_run(&mut app, &stored, alter);
        let note = app.app.run_list().unwrap().note().unwrap();
        assert!(note.starts_with("This run cannot be watched") && note.contains(words), "{note}");
    }
}

#[test]
fn a_recording_that_arrives_after_the_list_was_closed_is_not_played() {
    let mut app = after_games(&[3]);
    let stored = stored_runs(&mut app);
    app.tap("b enter escape b");
    read_run(&mut app, &stored, |text| Ok(text.to_owned()));
    assert_eq!(watched(&app), None);
}
