//! Holds the editor's stubs, the reference pages and the real API to each other, both ways.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::functions;
use crate::classroom::Suite;
use crate::grid::Direction;
use crate::project::MemoryFiles;
use crate::script::model::{ApiName, CRASH_FIELDS, hook_names};
use crate::test_support::TestGame;
use crate::world::{Key, KeySet, Owner, SOUNDS, Shape};

const STUB: &str = include_str!("../../../scripts/editor/rules.lua");
const PAGE: &str = include_str!("../../../docs/api.md");
const TEST_STUB: &str = include_str!("../../../scripts/editor/tests.lua");
const TEST_PAGE: &str = include_str!("../../../docs/checking.md");

/// The globals that any Lua has, which the editor knows by itself.
const LUAS_OWN: &str = "_G _VERSION assert coroutine error getmetatable ipairs load math next pairs pcall print rawequal \
    rawget rawlen rawset select setmetatable string table tonumber tostring type utf8 xpcall";
const LIST_GLOBALS: &str = "for name in pairs(_G) do print(name) end";

type Names = BTreeSet<String>;

fn set<T: ToString>(items: impl IntoIterator<Item = T>) -> Names {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text.split_once(start).unwrap_or_else(|| panic!("no {start}")).1;
    rest.split_once(end).map_or(rest, |(inside, _)| inside)
}

fn code(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// Each `name(parameters)` that stands outside brackets in a page's tables.
fn documented(page: &str, column: usize) -> Names {
    let cells = page.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").nth(column));
    set(cells.flat_map(code).filter(|code| code.ends_with(')')))
}

/// Each function of a stub as `name(parameter, optional?)`.
fn stubbed(stub: &str) -> Names {
    set(stub.split("\n\n").filter_map(|entry| {
        let name = entry.lines().last()?.strip_prefix("function ")?.split('(').next()?;
        let annotated =
            entry.lines().filter_map(|line| line.strip_prefix("---@param ")?.split(' ').next());
        let parameters = annotated.collect::<Vec<_>>().join(", ");
        assert!(
            entry.trim_end().ends_with(&format!("({}) end", parameters.replace('?', ""))),
            "{entry}"
        );
        assert!(entry.starts_with("---") && !entry.starts_with("---@"), "{name} has no help");
        Some(format!("{name}({parameters})"))
    }))
}

/// The fields of a class, and whether each is said to be read only.
fn stubbed_fields(class: &str) -> Vec<(&'static str, bool)> {
    let lines = between(STUB, &format!("---@class {class}\n"), "\n\n").lines();
    let fields = lines.map(|line| {
        (between(line, "@field ", " ").trim_end_matches('?'), line.ends_with("(read only)"))
    });
    fields.filter(|(name, _)| *name != "[string]").collect()
}

fn names_of(signatures: &Names) -> Names {
    set(signatures.iter().filter_map(|signature| signature.split('(').next()))
}

fn words(words: &[ApiName]) -> Names {
    set(words.iter().map(|word| word.text()))
}

#[test]
fn the_functions_and_their_parameters_agree() {
    let real = functions().filter(|(name, _)| *name != "next");
    let real = set(real.map(|(name, parameters)| format!("{name}({})", parameters.join(", "))));
    assert_eq!(stubbed(STUB), real);
    let declarations = documented(between(PAGE, "## At the top", "## Hooks"), 0);
    assert_eq!(&declarations | &documented(between(PAGE, "## Functions", "## Names"), 1), real);
}

#[test]
fn a_rule_has_no_global_that_the_stub_lacks() {
    let globals = &set(TestGame::printed_by(LIST_GLOBALS)) - &set(LUAS_OWN.split_whitespace());
    let values = set(STUB.lines().filter_map(|line| line.strip_suffix(" = nil")));
    let hooks = set(hook_names().chain(["think"]));
    assert_eq!(&names_of(&stubbed(STUB)) | &(&values - &hooks), globals);
}

#[test]
fn the_hooks_and_their_parameters_agree() {
    let hooks = set(STUB.split("---@type fun(").skip(1).map(|entry| {
        let typed = between(entry, "", ")").split(", ");
        let parameters: Vec<_> = typed.filter_map(|it| it.split(':').next()).collect();
        format!("{}({})", between(entry, "\n", " = nil"), parameters.join(", "))
    }));
    assert_eq!(names_of(&hooks), set(hook_names().chain(["think"])));
    assert_eq!(documented(between(PAGE, "## Hooks", "## Fields"), 0), hooks);
}

#[test]
fn the_fields_agree() {
    let row = |object: &str, column| {
        let cells =
            between(between(PAGE, "## Fields", "## Functions"), &format!("| {object} | "), "\n");
        set(code(cells.split('|').nth(column).unwrap()))
    };
    let owners = [
        (Owner::Game, "Game", "`game`"),
        (Owner::Snake, "Snake", "snake"),
        (Owner::Thing, "Thing", "thing"),
    ];
    for (owner, class, object) in owners {
        for (column, real) in
            [ApiName::read_only(owner), ApiName::writable(owner)].into_iter().enumerate()
        {
            let fields = stubbed_fields(class).into_iter().filter(|field| field.1 == (column == 0));
            assert_eq!(
                (set(fields.map(|field| field.0)), row(object, column)),
                (words(real), words(real))
            );
        }
    }
    for (class, real) in [("Cell", set(["x", "y"])), ("Crash", set(CRASH_FIELDS))] {
        assert_eq!(set(stubbed_fields(class).iter().map(|field| field.0)), real);
        assert_eq!(row(&class.to_lowercase(), 0), real);
    }
}

#[test]
fn every_field_in_the_stub_can_really_be_read() {
    let objects = [
        ("Game", "game"),
        ("Snake", "snake"),
        ("Thing", "things()[1]"),
        ("Crash", "crash"),
        ("Cell", "crash.cell"),
    ];
    let reads = objects.iter().flat_map(|(class, object)| {
        stubbed_fields(class)
            .into_iter()
            .map(move |(field, _)| format!("print({object}.{field})\n"))
    });
    let reads: Vec<String> = reads.collect();
    let rule = format!(
        "function on_level() spawn('food') hit(game.snakes[1], 'test') end\nfunction on_crash(snake, crash)\n{}end",
        reads.concat()
    );
    assert_eq!(TestGame::printed_by(&rule).len(), reads.len());
}

#[test]
fn the_keys_of_declarations_agree() {
    for (owner, class, function) in
        [(Owner::Thing, "KindKeys", "kind"), (Owner::Snake, "PlayerKeys", "player")]
    {
        let real = &words(ApiName::declarable(owner)) | &set(["name"]);
        assert_eq!(set(stubbed_fields(class).iter().map(|field| field.0)), real);
        assert_eq!(set(code(between(PAGE, &format!("| `{function}(keys)` | "), "\n"))), real);
    }
}

#[test]
fn the_names_of_directions_keys_shapes_and_sounds_agree() {
    let lists = [
        ("Direction", "`directions`", set(Direction::ALL.map(Direction::name))),
        ("KeySet", "Key sets", set(KeySet::ALL.map(KeySet::name))),
        ("Key", "Keys", set(Key::all().map(Key::name))),
        ("Shape", "Shapes", set(Shape::ALL.map(|(_, name)| name))),
        ("Sound", "Sounds", set(SOUNDS)),
    ];
    let spelt_out = |names: &str| match names.split_once(" to ") {
        Some((first, last)) => set(first.parse::<char>().unwrap()..=last.parse().unwrap()),
        None => set([names]),
    };
    for (alias, heading, real) in lists {
        let aliased = between(STUB, &format!("---@alias {alias} "), "\n").split('|');
        assert_eq!(set(aliased.map(|name| name.trim_matches('"'))), real);
        let listed = between(PAGE, &format!("| {heading} | "), " |").split(", ");
        assert_eq!(set(listed.flat_map(spelt_out)), real);
    }
}

#[test]
fn the_functions_of_a_test_file_agree() {
    let files = Rc::new(MemoryFiles::default());
    files.write("a.lua", &format!("test('lists', function() {LIST_GLOBALS} end)"));
    let verdicts = Suite { path: "a.lua".into(), rules: Vec::new() }.run(files).unwrap();
    let real = &set(&verdicts[0].printed) - &set(TestGame::printed_by(LIST_GLOBALS));
    assert_eq!(names_of(&stubbed(TEST_STUB)), real);
    let page = documented(between(TEST_PAGE, "## Functions", "\n\n`game`"), 0);
    assert_eq!(&page - &stubbed(STUB), stubbed(TEST_STUB));
}
