use super::{Block, HandIn, Lesson, Span, SpanStyle, Task};
use crate::project::{FileTree, Quota};
use crate::timeline::Recording;

fn span(text: &str, style: SpanStyle) -> Span {
    Span { text: text.to_owned(), style }
}

fn paragraph(text: &str) -> Block {
    Block::Paragraph(vec![span(text, SpanStyle::Plain)])
}

fn lesson(rule: &str, tests: &str) -> Lesson {
    let mut files = FileTree::default();
    files.insert("zipped/task.md", "Do it.");
    files.insert("zipped/mine.lua", rule);
    files.insert("zipped/tests/a.lua", tests);
    Lesson::find("own", &files).unwrap()
}

#[test]
fn a_task_has_a_title_steps_and_hints_and_its_html_stays_text() {
    let task = Task::read(
        "# Goo\n\nAbout\ngoo.\n\n## One\n\n1. Type `x` **now**\n\n> Think.\n\n> ```\n> x = 1\n> ```\n\n## Two\n\nA <b>tag",
    );
    assert_eq!((&*task.title, &*task.summary), ("Goo", "About goo."));
    let [one, two] = &task.steps[..] else { panic!("{task:?}") };
    let item = [
        ("Type ", SpanStyle::Plain),
        ("x", SpanStyle::Code),
        (" ", SpanStyle::Plain),
        ("now", SpanStyle::Bold),
    ];
    let item = Block::Item("1.".into(), item.map(|(text, style)| span(text, style)).into());
    assert_eq!(one.blocks, [paragraph("About goo."), item]);
    assert_eq!(one.hints, [[paragraph("Think.")], [Block::Code("x = 1".into())]]);
    assert_eq!((&*two.title, &two.blocks[..]), ("Two", &[paragraph("A <b>tag")][..]));
}

#[test]
fn a_task_with_no_headings_is_one_step_under_its_folders_name() {
    let task = lesson("", "").task;
    assert_eq!((&*task.title, task.steps.len()), ("own", 1));
}

#[test]
fn a_failed_test_has_its_hint_both_boards_and_a_game_to_watch() {
    let tests = "test('wraps', function() hint 'Use %.' start { board = '.o>' } wait(1) expect_board '>.o' end)";
    let failure = lesson("", tests).run_tests().remove(0).failure.unwrap();
    assert_eq!(failure.hint.as_deref(), Some("Use %."));
    assert_eq!(
        (failure.expected_board.unwrap(), failure.actual_board.unwrap()),
        (">.o\n".into(), ".ox\n".into())
    );
    assert!(failure.recording.unwrap().starts_with("gridcoil recording"));
}

#[test]
fn a_rule_with_an_error_gets_its_own_message_and_no_hint() {
    let tests = "forbid 'wrap' test('a', function() hint 'Use %.' start {} wait(1) end)";
    for rule in ["if x = 1 then end", "function on_tick() grow(3) end", "use 'wrap'"] {
        assert_eq!(lesson(rule, tests).run_tests().remove(0).failure.unwrap().hint, None, "{rule}");
    }
}

#[test]
fn a_test_passes_values_of_every_kind_to_a_local_or_a_global_function() {
    let rule = "local calls = 0
        local function count(list, cell, text, half) calls = calls + 1 return { #list, cell, text, half } end
        function nothing() end";
    let tests = r#"test('calls', function()
        start {}
        expect(call('count', { 7, 8 }, at(1, 2), 'a"\n', 0.5), { 2, at(1, 2), 'a"\n', 0.5 })
        expect(call('nothing'), nil)
        expect(variable('calls'), 1)
      end)
      test('missing', function() start {} call('cuont') end)"#;
    let reports = lesson(rule, tests).run_tests();
    assert_eq!(reports[0].failure, None);
    let error = &reports[1].failure.as_ref().unwrap().error;
    assert_eq!(error.in_brief(), "tests/a.lua:7: there is nothing called `cuont`");
}

#[test]
fn a_rule_forbidden_inside_one_test_is_allowed_in_the_next() {
    let tests =
        "test('a', function() forbid 'wrap' start {} end) test('b', function() start {} end)";
    let passed = lesson("use 'wrap'", tests).run_tests().into_iter().map(|it| it.failure.is_none());
    assert!(passed.eq([false, true]));
}

#[test]
fn work_cannot_replace_a_lessons_tests_or_support_rules() {
    let lesson = &Lesson::built_in()[0];
    let mut work = FileTree::default();
    for path in ["tests/numbers.lua", "support/stage.lua", "task.md", "other.lua"] {
        work.insert(path, "-- mine");
    }
    let marked = lesson.with_work(&work);
    let rules = marked.work().files.into_keys().filter(|path| !path.contains('/'));
    assert_eq!(Vec::from_iter(rules), ["other.lua"]);
    assert_eq!(
        marked.files.filter(|path| path != "other.lua"),
        lesson.pupils_copy().filter(|path| path != "numbers.lua")
    );
}

#[test]
fn a_hand_in_holds_the_name_and_the_work() {
    let hand_in = HandIn::new(" Zoë O'Neil/7b ", "Is it fair?");
    let work = Lesson::built_in()[0].work();
    let files =
        FileTree::from_zip(&hand_in.pack(&work, Some("a game")), &mut { Quota::GAME }).unwrap();
    assert_eq!(hand_in.file_name(), "Zoë O'Neil 7b - Is it fair.zip");
    assert_eq!(HandIn::unpack(&files), Some((hand_in, work)));
}

#[test]
fn a_hand_in_of_version_1_still_unpacks_and_passes_its_lesson() {
    let zip = include_bytes!("../../../tests/samples/hand-in-1.zip");
    let files = FileTree::from_zip(zip, &mut { Quota::GAME }).unwrap();
    let (label, work) = HandIn::unpack(&files).unwrap();
    assert_eq!((&*label.pupil, &*label.title), ("Ann Lee", "Change a number"));
    assert_eq!(Vec::from_iter(work.files.keys()), ["numbers.lua"]);
    let reports = Lesson::built_in()[0].with_work(&work).run_tests();
    assert!(reports.iter().all(|report| report.failure.is_none()), "{reports:?}");
    let game = Recording::from_text("", &files.text("last-game.coil").unwrap()).unwrap();
    assert!(game.play().unwrap().step().unwrap());
}
