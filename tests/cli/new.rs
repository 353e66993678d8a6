use std::fs;

use crate::folder::Folder;

#[track_caller]
fn assert_ready(folder: &Folder, game: &str) {
    for command in ["check", "test", "run --autopilot --ticks 50"] {
        let output = folder.gridcoil(&format!("{command} {game}"));
        assert!(
            output.status == 0 && output.stderr.is_empty(),
            "{command} {game}: {}",
            output.stderr
        );
    }
    assert!(folder.path(game).join(".luarc.json").exists());
    assert!(folder.path(game).join(".gridcoil/rules.lua").exists());
}

#[test]
fn a_new_folder_plays_and_passes_its_test_whatever_it_is_called() {
    let folder = Folder::with(&[]);
    for name in ["my_game", "wrap", "deep/Zoë's_\u{201c}best\u{201d}"] {
        folder.succeed(&format!("new {name}"));
        assert_ready(&folder, name);
    }
    let rule = folder.read("wrap/my_rules.lua");
    assert!(rule.contains("title = \"Wrap\""));
}

#[test]
fn a_folder_made_from_a_variant_plays_the_same_game() {
    let folder = Folder::with(&[]);
    for variant in [
        "classic", "box", "goo", "orchard", "jungle", "daily", "campaign", "survival", "cycles",
        "pantry", "tumble",
    ] {
        folder.gridcoil(&format!("new my_{variant} --from {variant}"));
        assert_ready(&folder, &format!("my_{variant}"));
        let snakes = |game: &str| {
            folder.gridcoil(&format!("run {game} --autopilot --ticks 60 --json")).json()["snakes"]
                .take()
        };
        assert_eq!(snakes(&format!("my_{variant}")), snakes(variant), "{variant}");
    }
}

#[test]
fn nothing_is_ever_written_over() {
    let folder = Folder::with(&[("game/my_rules.lua", "-- mine"), ("notes", "mine")]);
    for name in ["game", "notes", "game --from goo", "game --lesson 1"] {
        let output = folder.gridcoil(&format!("new {name}"));
        assert!(output.status == 2 && output.stderr.contains("already there"), "{}", output.stderr);
    }
    assert_eq!(folder.read("game/my_rules.lua"), "-- mine");
    assert_eq!(fs::read_dir(folder.path("game")).unwrap().count(), 1);
}

#[test]
fn an_unknown_variant_makes_no_folder() {
    let folder = Folder::with(&[]);
    let output = folder.gridcoil("new game --from goop");
    assert!(output.status == 2 && output.stderr.contains("`goo`"), "{}", output.stderr);
    assert!(!folder.path("game").exists());
}
