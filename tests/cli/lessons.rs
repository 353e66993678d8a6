//! Lessons as folders: making, proving and testing them.

use crate::folder::Folder;

const UNIT: [&str; 8] =
    ["numbers", "if", "loops", "functions", "wrapping", "state", "fairness", "bots"];

const OWN_LESSON: [(&str, &str); 5] = [
    ("own/task.md", "# Halves\n\n## Write `half`\n"),
    ("own/half.lua", "local LIMIT = 3\nlocal function half(n)\nend\n"),
    ("own/support/stage.lua", "game.speed = 2"),
    ("own/answer/half.lua", "local LIMIT = 3\nlocal function half(n)\n  return n // 2\nend\n"),
    (
        "own/tests/half.lua",
        "test('the stage is set', function() start {} expect(game.speed, 2) expect(variable 'LIMIT', 3) end)
         test('half of 8', function() hint 'Use //.' start {} expect(call('half', 8), 4) end)",
    ),
];

#[test]
fn each_lesson_of_the_unit_is_proved_and_draws_no_warning() {
    let folder = Folder::with(&[]);
    let listed = folder.succeed("list").stdout;
    let listed = listed.split("Lessons\n").nth(1).unwrap().lines();
    assert!(listed.filter_map(|line| line.split_whitespace().next()).eq(UNIT));
    for name in UNIT {
        folder.succeed(&format!("new {name} --lesson {name} --answer"));
        let said = folder.succeed(&format!("check {name}")).stdout;
        assert!(
            said.contains("the answer passes every test") && said.contains(" 0 warnings"),
            "{said}"
        );
    }
}

#[test]
fn a_pupils_copy_has_no_answer_and_begins_with_a_tick_and_some_crosses() {
    let folder = Folder::with(&[]);
    for name in UNIT {
        folder.succeed(&format!("new {name} --lesson {name}"));
        assert!(
            folder.path(name).join("task.md").exists()
                && !folder.path(name).join("answer").exists()
        );
        let marks = folder.gridcoil(&format!("test {name}")).stdout;
        assert!(marks.contains("  ok  ") && marks.matches("  FAIL  ").count() >= 2, "{marks}");
    }
}

#[test]
fn lessons_1_to_4_on_a_command_line_are_still_the_same_four() {
    let folder = Folder::with(&[]);
    for (file, number) in ["edges", "goo_and_lives", "fair", "my_bot"].iter().zip(1..) {
        folder.succeed(&format!("new l{number} --lesson {number}"));
        assert!(folder.path(&format!("l{number}/{file}.lua")).exists());
    }
    let unknown = folder.gridcoil("new l5 --lesson 5");
    assert!(
        unknown.status == 2 && unknown.stderr.contains("numbers, if, loops"),
        "{}",
        unknown.stderr
    );
}

#[test]
fn a_teachers_own_lesson_is_proved_with_no_warning_about_its_stubs() {
    let folder = Folder::with(&OWN_LESSON);
    let said = folder.succeed("check own").stdout;
    assert!(
        said.contains("the answer passes every test") && said.contains(" 0 warnings"),
        "{said}"
    );
    let tested = folder.gridcoil("test own");
    assert!(
        tested.stdout.contains("1 passed, 1 failed") && tested.stderr.contains("hint: Use //.")
    );
    std::fs::remove_file(folder.path("own/task.md")).unwrap();
    assert!(folder.gridcoil("check own/half.lua").stderr.contains("`half` is never called"));
}

#[test]
fn check_refuses_a_lesson_whose_answer_fails_or_whose_starter_passes() {
    let folder = Folder::with(&OWN_LESSON);
    folder.write("own/half.lua", OWN_LESSON[3].1);
    folder.write("own/answer/half.lua", OWN_LESSON[1].1);
    let checked = folder.gridcoil("check own");
    assert_eq!(checked.status, 1);
    assert!(
        checked.stderr.contains("the answer fails the test \"half of 8\""),
        "{}",
        checked.stderr
    );
    assert!(checked.stderr.contains("the starter passes every test"), "{}", checked.stderr);
}

#[test]
fn a_lesson_is_said_to_be_proved_whatever_was_checked_before_it() {
    let folder = Folder::with(&OWN_LESSON);
    folder.write("empty/notes.md", "");
    let said = folder.succeed("check empty own").stdout;
    assert!(said.contains("own: the answer passes every test"), "{said}");
}

#[test]
fn a_copy_of_a_lesson_or_of_a_game_keeps_its_tests() {
    let folder = Folder::with(&OWN_LESSON);
    folder.succeed("new pupil --from own");
    assert!(!folder.path("pupil/answer").exists());
    assert!(folder.gridcoil("test pupil").stdout.contains("1 passed, 1 failed"));
    folder.succeed("new garden");
    folder.succeed("new again --from garden");
    assert_eq!(
        folder.succeed("test again").stdout,
        folder.succeed("test garden").stdout.replace("garden", "again")
    );
}

#[test]
fn a_forbidden_rule_passes_nothing() {
    let folder = Folder::with(&[]);
    folder.succeed("new edges --lesson wrapping");
    folder.write("edges/edges.lua", "use 'wrap'");
    let tested = folder.gridcoil("test edges");
    assert!(tested.stdout.contains("0 passed, 5 failed"), "{}", tested.stdout);
    assert!(tested.stderr.contains("must be done without the built-in `wrap`"));
}

#[test]
fn print_in_on_edge_logs_only_the_edges_that_a_snake_touches() {
    let rule = "function on_edge(cell) print(cell) return at(0, cell.y) end";
    let ran = Folder::with(&[("mine.lua", rule)]).gridcoil("run mine.lua --ticks 12");
    assert_eq!(ran.stderr, "(20, 10)\n");
}

#[test]
fn goo_that_is_removed_only_at_exactly_0_fails_a_test() {
    let folder = Folder::with(&[]);
    folder.succeed("new goo --lesson state --answer");
    let answer = folder.read("goo/answer/goo_and_lives.lua");
    folder.write("goo/goo_and_lives.lua", answer.replace("<= 0", "== 0"));
    assert!(folder.gridcoil("test goo").stdout.contains("6 passed, 1 failed"));
}
