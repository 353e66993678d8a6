use std::fs;

use crate::folder::Folder;

const MINE: &str = "function on_tick() print('café ' .. game.tick) end";

fn recorded() -> (Folder, String) {
    let folder = Folder::with(&[("mine.lua", MINE)]);
    let run = folder.gridcoil("run wrap mine.lua --autopilot --ticks 40 --json --record a.coil");
    assert_eq!(run.json()["tick"], 40);
    fs::remove_file(folder.path("mine.lua")).unwrap();
    (folder, run.stdout)
}

#[test]
fn a_replay_prints_what_the_run_did_whatever_is_now_on_the_disk() {
    let folder = Folder::with(&[("mine.lua", MINE)]);
    let run = folder
        .gridcoil("run wrap mine.lua --seed 7 --moves ..U..L..D........R.. --trace --record a");
    folder.write("mine.lua", "error('not the recorded one')");
    let replay = folder.gridcoil("replay a --trace");
    assert_eq!(run.stdout.lines().count(), 21);
    assert_eq!((replay.status, replay.stdout, replay.stderr), (0, run.stdout, run.stderr));
}

#[test]
fn a_run_that_fails_is_recorded_up_to_its_last_good_tick() {
    let rule = "function on_tick() if game.tick == 5 then error('no') end end";
    let folder = Folder::with(&[("mine.lua", rule)]);
    let run = folder.gridcoil("run mine.lua --json --record a.coil");
    let replay = folder.gridcoil("replay a.coil --json");
    assert_eq!((run.status, replay.status), (1, 0));
    assert_eq!(replay.json()["tick"], 4);
    assert_eq!(replay.stdout, run.stdout);
}

#[test]
fn a_recording_survives_windows_and_may_be_bigger_than_any_rule() {
    let (folder, json) = recorded();
    let text = folder.read("a.coil").replace('\n', "\r\n");
    folder.write("a.coil", format!("\u{feff}{text}{}", " ".repeat(17 << 20)));
    assert_eq!(folder.gridcoil("replay a.coil --json").stdout, json);
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_the_reason() {
    let (folder, _) = recorded();
    let text = folder.read("a.coil");
    folder.write("cut", &text.as_bytes()[..text.len() / 2]);
    folder.write("altered", text.replace("café", "cake"));
    folder.write("zeroed", text.replace("café", "\0\0\0"));
    folder.write("foreign", b"\x89PNG\r\n\0\0");
    for (file, reason) in [
        ("cut", "cut short"),
        ("altered", "altered"),
        ("zeroed", "damaged"),
        ("foreign", "not a gridcoil recording"),
        (".", "not a gridcoil recording"),
        ("absent", "no such recording"),
    ] {
        for flag in ["", "--json"] {
            let done = folder.gridcoil(&format!("replay {file} {flag}"));
            assert_eq!((done.status, done.stdout.as_str()), (1, ""));
            assert!(done.stderr.contains(file) && done.stderr.contains(reason), "{}", done.stderr);
        }
    }
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_game() {
    let folder = Folder::with(&[("mine.lua", MINE)]);
    for line in
        ["run mine.lua --record no/a", "play --record no/a", "play --record .", "run --gif no/a"]
    {
        let done = folder.gridcoil(line);
        assert_eq!((done.status, done.stdout.as_str(), done.stderr.lines().count()), (1, "", 1));
        assert!(done.stderr.contains("cannot be written"), "{}", done.stderr);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "other systems always have a display")]
fn a_window_that_cannot_open_leaves_an_older_recording_alone() {
    let older = "gridcoil recording 1\nolder";
    let folder = Folder::with(&[("a.coil", older)]);
    let done = folder.gridcoil("play --record a.coil");
    assert!(done.status == 1 && done.stderr.contains("no display"), "{}", done.stderr);
    assert_eq!(folder.read("a.coil"), older);
}

#[test]
fn with_no_file_it_is_the_last_game_that_is_replayed() {
    let (folder, json) = recorded();
    assert!(folder.gridcoil("replay --json").stderr.contains("no game has been kept yet"));
    folder.write("home/last.coil", fs::read(folder.path("a.coil")).unwrap());
    assert_eq!(folder.gridcoil("replay --json").stdout, json);
}

#[test]
fn further_rules_must_exist_and_need_the_window() {
    let (folder, _) = recorded();
    assert_eq!(folder.gridcoil("replay a.coil lives --json").status, 2);
    let done = folder.gridcoil("replay a.coil absent.lua");
    assert!(done.status != 0 && done.stderr.contains("absent.lua"), "{}", done.stderr);
}

#[test]
fn a_gif_has_a_frame_for_each_tick_at_the_games_own_speed() {
    let rule = "function on_tick() game.speed = 5 end";
    let folder = Folder::with(&[("mine.lua", rule)]);
    folder.gridcoil("run mine.lua --moves .U. --gif run.gif --record a.coil");
    folder.gridcoil("replay a.coil --gif replay.gif");
    let file = fs::read(folder.path("run.gif")).unwrap();
    assert!(file == fs::read(folder.path("replay.gif")).unwrap());
    let frames = gif::Decoder::new(&file[..]).unwrap().into_iter();
    assert_eq!(Vec::from_iter(frames.map(|frame| frame.unwrap().delay)), [13, 20, 20, 150]);
}
