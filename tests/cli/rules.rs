use crate::folder::Folder;

#[test]
fn the_shipped_rules_pass_their_own_tests() {
    let folder = Folder::with(&[]);
    folder.copy_from_project("tests/rules");
    assert!(folder.succeed("test tests/rules").stdout.ends_with(" passed, 0 failed\n"));
}

#[test]
fn a_failed_test_says_what_happened_and_what_may_be_wrong() {
    let shows = "extra = [[function on_draw() show('N', 3) end]]";
    let needs_food = "extra = [[function on_tick() print(things()[1].age) end]]";
    for (keys, expectation, words) in [
        (
            "",
            "wait(2) expect(game.snakes[1].alive)",
            "tick 2. Green crashed or was killed: wall.\n        .oox#",
        ),
        (shows, "expect(game.shown.N, 3)", "in quotes"),
        ("", "expect(countdown, 3)", "reads a rule's variable with"),
        (needs_food, "wait(1)", "stock = true"),
    ] {
        let test =
            format!("test('a', function() start {{ board = 'oo>.#', {keys} }} {expectation} end)");
        let output = Folder::with(&[("a.lua", &test)]).gridcoil("test a.lua");
        assert!(output.status == 1 && output.stderr.contains(words), "{}", output.stderr);
    }
}
