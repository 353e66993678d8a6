//! What snapshots and tests copy out of Lua has a total bound, and says where it was cut.

use std::rc::Rc;

use crate::classroom::{Suite, Verdict};
use crate::project::MemoryFiles;
use crate::test_support::TestGame;
use crate::world::{Datum, Snapshot, Text};

fn exported(game: &TestGame) -> Snapshot {
    game.timeline.recording().play().unwrap().snapshot()
}

fn datum<'a>(fields: &'a [(Text, Datum)], name: &str) -> &'a Datum {
    &fields.iter().find(|(known, _)| **known == *name).unwrap().1
}

fn field(fields: &[(Text, Datum)], name: &str) -> String {
    datum(fields, name).to_string()
}

fn items(datum: &Datum) -> &[Datum] {
    let Datum::List(items) = datum else { panic!("{datum} is not a list") };
    items
}

fn variables(snapshot: &Snapshot) -> &[(Text, Datum)] {
    &snapshot.variables.iter().find(|it| *it.rule == *"mine").unwrap().variables
}

/// `count` things whose field `shared` holds the one value that `setup` calls so.
fn sharing(count: usize, setup: &str) -> String {
    format!(
        "use('food', {{ count = 0 }}) levels {{ {{ width = 120, height = 120 }} }}
        kind {{ name = 'pellet', shared = false, worth = 7, word = 'seven' }}
        game.list, every_snake.bag, variable = {{ 1, 2 }}, {{ coins = 3 }}, {{ 4 }}
        function on_start()
          {setup}
          for _ = 1, {count} do spawn('pellet', nil, {{ shared = shared }}) end
        end"
    )
}

fn verdicts(rule: &str, tests: &str) -> Vec<Verdict> {
    let files = Rc::new(MemoryFiles::default());
    files.write("mine.lua", rule);
    files.write("test.lua", tests);
    Suite { path: "test.lua".to_owned(), rules: vec!["mine.lua".to_owned()] }.run(files).unwrap()
}

#[test]
fn things_that_share_a_table_are_copied_until_the_total_is_spent() {
    let list = |length| format!("local shared = {{}} for i = 1, {length} do shared[i] = i end");
    let glance = TestGame::of(&sharing(10_100, &list(20))).snapshot().clone();
    let export = exported(&TestGame::of(&sharing(30, &list(50_000))));
    for (snapshot, whole_copies, length) in [(glance, 9999, 20), (export, 19, 50_000)] {
        let last_item =
            |fields: &[(Text, Datum)]| items(datum(fields, "shared")).last().cloned().unwrap();
        let things = snapshot.things.iter();
        let whole = things.take_while(|it| last_item(&it.fields) == Datum::Integer(length));
        assert_eq!(whole.count(), whole_copies);

        let last = &snapshot.things.last().unwrap().fields;
        assert_eq!(field(last, "shared"), format!("{{ … {length} in all }}"));
        assert_eq!([field(last, "worth"), field(last, "word")], ["7", "\"seven\""]);
        assert_eq!(field(&snapshot.fields, "list"), "{ 1, 2 }");
        assert_eq!(field(&snapshot.snakes[0].fields, "bag"), "{ coins = 3 }");
    }
}

#[test]
fn variables_are_copied_before_things() {
    let game = TestGame::of(&sharing(10_100, "local shared = { ('x'):rep(20):byte(1, -1) }"));
    assert_eq!(field(variables(game.snapshot()), "variable"), "{ 4 }");
}

#[test]
fn a_text_that_is_shared_is_copied_until_the_total_is_spent() {
    let rule =
        "local text = ('x'):rep(1e6) game.texts = {} for i = 1, 1e4 do game.texts[i] = text end";
    let snapshot = exported(&TestGame::of(rule));
    let texts = items(&snapshot.fields[0].1);
    assert_eq!(texts.iter().filter(|text| matches!(text, Datum::Text(_))).count(), 33);
    assert_eq!(texts[9999].to_string(), "… a text of 1000000 bytes");
}

#[test]
fn long_keys_count_as_text() {
    let setup =
        "local shared = { [('k'):rep(100)] = 1 } shared = { shared, shared, shared, shared }
        shared = { shared, shared, shared, shared } shared = { shared, shared, shared, shared }";
    let snapshot = exported(&TestGame::of(&sharing(6000, setup)));
    let has_key = |index: usize| field(&snapshot.things[index].fields, "shared").contains("kkk");
    assert_eq!([has_key(5242), has_key(5243)], [true, false]);
}

#[test]
fn records_that_are_scanned_and_given_up_on_count_towards_the_total() {
    let with_large_records = |count| {
        format!(
            "use('food', {{ count = 0 }}) levels {{ {{ width = 200, height = 200 }} }}
            kind {{ name = 'pellet', record = false }}
            function on_start()
              for _ = 1, {count} do
                local record = {{}}
                for key = 2, 26 do record[-key] = true end
                spawn('pellet', nil, {{ record = record }})
              end
              spawn('pellet', nil, {{ record = {{ small = 1 }} }})
            end"
        )
    };
    for (count, last) in [(15_000, "{ small = 1 }"), (15_500, "{…}")] {
        let game = TestGame::of(&with_large_records(count));
        assert_eq!(field(&game.snapshot().things[count].fields, "record"), last);
    }
}

#[test]
fn a_record_that_many_things_share_is_scanned_once() {
    let setup = "local shared = {} for key = 1, 100001 do shared[-key] = true end
        after(0, function() spawn('pellet', nil, { shared = { small = 1 } }) end)";
    let mut game = TestGame::of(&sharing(100, setup));
    let recording = game.wait(1).timeline.recording();
    let mut playback = recording.play().unwrap();
    playback.step().unwrap();
    let things = playback.snapshot().things;
    assert_eq!(field(&things[0].fields, "shared"), "{…}");
    assert_eq!(field(&things[100].fields, "shared"), "{ small = 1 }");
}

#[test]
fn keys_that_are_shown_alike_come_in_a_fixed_order() {
    let rule = "game.record = { [0] = 'number', ['0'] = 'text' }
        for i = 1, 9 do game.record[('k'):rep(100) .. i] = i end";
    let game = TestGame::of(rule);
    let Datum::Record(entries) = &game.snapshot().fields[0].1 else { panic!("not a record") };
    let values: Vec<String> = entries.iter().map(|(_, value)| value.to_string()).collect();
    assert_eq!(values.join(" "), "\"text\" \"number\" 1 2 3 4 5 6 7 8 9");
}

#[test]
fn of_very_many_variables_the_first_by_name_are_shown() {
    let source: String = (1000..2500).map(|number| format!("v{number} = {number}\n")).collect();
    let game = TestGame::of(&source);
    let shown: Vec<String> =
        variables(game.snapshot()).iter().map(|(name, value)| format!("{name} {value}")).collect();
    assert_eq!(shown[0], "v1000 1000");
    assert_eq!(shown[999..], ["v1999 1999", "… 1500 in all"]);
}

#[test]
fn a_test_can_read_a_game_whose_things_point_into_a_graph() {
    let graph = "local shared = { links = {} } for i = 1, 5 do shared.links[i] = shared end";
    let test = "test('reads', function() start {} expect(#things('pellet'), 2300) end)";
    assert_eq!(verdicts(&sharing(2300, graph), test)[0].failure, None);
}

#[test]
fn a_test_is_given_only_the_topmost_of_many_fills() {
    let rule = "function on_draw()
          for _ = 1, 2000 do fill(at(0, 0), 'red', 20, 20) end
          fill(at(1, 1), '#0000ff')
        end";
    let test = "test('reads', function() start {} expect(game.fills[at(1, 1)], '#0000ff') end)";
    assert_eq!(verdicts(rule, test)[0].failure, None);
}

#[test]
fn a_game_too_large_for_a_test_to_read_fails_that_test_on_its_line() {
    let rule = "levels { { width = 800, height = 800 } }
        function on_draw() fill(at(0, 0), 'red', 800, 800) end";
    let tests = "test('reads', function()\n start {}\n expect(game.tick, 0)\n end)
        test('next', function() end)";
    let verdicts = verdicts(rule, tests);
    let error = verdicts[0].failure.as_ref().unwrap();
    assert_eq!(
        error.in_brief(),
        "test.lua:3: this game is too large for a test to read: it takes over 64 MB"
    );
    assert_eq!(verdicts[1].failure, None);
}
