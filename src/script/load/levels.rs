//! Finding levels, and reading those that are written in Lua.

use std::rc::Rc;

use super::files::{run_file, source_text, warn};
use super::lookup::{first_existing, search_folders};
use crate::grid::Size;
use crate::level::{self, Legend, Level, LevelError, Meaning};
use crate::project::built_in::{self, Shelf};
use crate::project::paths::{self, folder_of, join};
use crate::project::{Diagnostic, Entry, Error, choices};
use crate::script::explain::locate;
use crate::script::model::{LevelEntry, error_with_help, plain_error};
use crate::script::runtime::{Lua, NOTHING, Named, NativeResult, args, require_declaring};
use crate::vm::{Frame, Item, Slot};
use crate::world::Text;

const MAX_LEVELS: usize = 1000;
const MAX_KINDS_OF_A_SYMBOL: usize = 4;
/// In all the maps of one `levels`.
const MAX_DRAWN_THINGS: usize = 2_000_000;
/// A few short rows can stand for a large board, so a level is charged for its size.
const CELLS_PER_STEP: usize = 8;
const EXAMPLE: &str = "{ width = 20, height = 20 } or { map = [[ ... ]] }";

pub fn levels(lua: &mut Lua) -> NativeResult {
    require_declaring(lua)?;
    let count = args::list_length(lua, 1);
    if !(1..=MAX_LEVELS).contains(&count) {
        let help = "For example: levels { \"maze\", { width = 30, height = 20 } }. A size has its own { }.";
        let error = args::wrong_value(lua, 1, &format!("a list of 1 to {MAX_LEVELS} levels"));
        return Err(error.with_help(help).into());
    }
    if lua.pass()?.recipe.level.is_some() {
        return NOTHING;
    }
    let mut entries = Vec::new();
    let mut drawn_things = 0;
    for number in 1..=count {
        let slot = lua.stack.get_index(1, number as i64);
        let entry = match lua.stack.item(slot) {
            Item::Table => level_from_table(lua, slot, &number.to_string(), lua.stack.frames())?,
            _ => {
                let name = args::name(lua, Named("each level", slot))?;
                paths::confine(&name)?;
                find_level(lua, &name)?
            }
        };
        drawn_things += entry.level.things.len();
        if drawn_things > MAX_DRAWN_THINGS {
            bail!(
                "these levels have too many things on them: together they can have {MAX_DRAWN_THINGS}"
            );
        }
        entries.push(entry);
        lua.stack.truncate(slot - 1);
    }
    lua.draft()?.levels = Some(entries);
    NOTHING
}

/// The level that `--level` names.
pub fn load_named_level(lua: &mut Lua, word: &str) -> Result<LevelEntry, Error> {
    if matches!(lua.sources.read(word), Entry::File(_) | Entry::Picture(_) | Entry::Unreadable(_)) {
        return read_level(lua, word, Some(folder_of(word).to_owned()));
    }
    find_level(lua, word).map_err(|error| match error.file {
        None if word.contains('.') => {
            Diagnostic::error("there is no such file").in_file(word).into()
        }
        None => Diagnostic { is_usage: true, ..*error }.into(),
        Some(_) => error,
    })
}

fn find_level(lua: &mut Lua, name: &str) -> Result<LevelEntry, Error> {
    let mut folders = search_folders(lua, "levels")?;
    let pass = lua.pass()?;
    if pass.open_files.is_empty() {
        let roots = pass.guess.own.values().map(|path| folder_of(path).to_owned());
        folders.extend(roots.map(|root| (root.clone(), join(&root, "levels"))));
    }
    folders.push((String::new(), Shelf::Levels.folder()));
    let extensions = level::EXTENSIONS.into_iter().chain(["lua"]);
    let mut files: Vec<String> = extensions
        .flat_map(|end| [format!("{name}.{end}"), format!("{name}.{}", end.to_uppercase())])
        .collect();
    if name.contains('.') {
        files.insert(0, name.to_owned());
    }
    // A rule and its level may well share a name.
    let rules: Vec<String> = pass.guess.own.values().cloned().collect();
    for folder in folders {
        let mut found = files
            .iter()
            .filter_map(|file| first_existing(lua, std::slice::from_ref(&folder), file))
            .filter(|(_, path)| !rules.iter().any(|rule| paths::may_be_the_same(rule, path)));
        if let Some((root, path)) = found.next() {
            if let Some((_, hidden)) =
                found.find(|(_, other)| !paths::may_be_the_same(other, &path))
            {
                let message = format!("{hidden} is not used, because {path} has the same name");
                warn(lua, Diagnostic::warning(message).with_help("Rename one, or delete it."))?;
            }
            let root = (!built_in::owns(&path)).then_some(root);
            return read_level(lua, &path, root);
        }
    }
    let names = Shelf::Levels.contents().into_iter().map(|file| file.name);
    let built_in = choices(name, "built-in levels", names);
    let help = format!("{built_in} One of yours would be the file levels/{name}.txt.");
    Err(error_with_help(format!("there is no level called `{name}`"), help))
}

fn read_level(lua: &mut Lua, path: &str, root: Option<String>) -> Result<LevelEntry, Error> {
    let text = source_text(&lua.sources, path)?;
    if !paths::is_lua(path) {
        lua.charge(text.len())?;
        let level = level::parse(path, &text, &Legend::new())
            .map_err(|error| map_error(path, &text, 0, error))?;
        lua.charge((level.size.area() / CELLS_PER_STEP).saturating_sub(text.len()))?;
        let origin = Some(path.to_owned());
        return Ok(LevelEntry { level: Rc::new(level), origin, build: None });
    }
    let returned = run_file(lua, path, root, false)?.returned;
    let line =
        text.lines().position(|line| line.starts_with("return")).map_or(1, |index| index + 1);
    let frames = vec![Frame { file: path.to_owned(), line, defined: (0, 0), name: None }];
    let table = lua.stack.push_ref(returned);
    let entry = match lua.stack.item(table) {
        Item::Table => level_from_table(lua, table, paths::stem(path), frames.clone()),
        _ => Err(error_with_help(
            "a level's file must end by returning a table",
            format!("For example: return {EXAMPLE}"),
        )),
    };
    lua.stack.truncate(table - 1);
    entry.map_err(|error| locate(error, &frames, &lua.sources))
}

/// `frames` say where the table is written.
fn level_from_table(
    lua: &mut Lua,
    table: Slot,
    name: &str,
    frames: Vec<Frame>,
) -> Result<LevelEntry, Error> {
    args::only_keys(lua, table, "a level", &["name", "width", "height", "map", "legend", "build"])?;
    let stack = lua.stack;
    let key = |key| args::key(lua, table, key);
    let name = args::optional(lua, key("name"), args::name)?.unwrap_or(name.to_owned());
    let build = args::optional(lua, key("build"), |lua, build| {
        args::expect(lua, build, Item::Function, "a function").map(|()| stack.make_ref(build.1))
    })?;
    let side = |side| args::optional(lua, key(side), args::any_whole);
    let map = stack.get(table, "map");
    let origin = frames.first().map(|frame| frame.file.clone());
    let level = match (side("width")?, side("height")?, stack.is_nil(map)) {
        (Some(width), Some(height), true) => {
            Level::empty(name.into(), level::checked_size(width, height).map_err(plain_error)?)
        }
        (_, _, true) => {
            let help = format!("For example: {EXAMPLE}");
            bail!("a level needs both a `width` and a `height`, or else a `map`", help = help);
        }
        (width, height, false) => {
            let legend = read_legend(lua, stack.get(table, "legend"), &frames)?;
            let level = inline_map(lua, map, &legend, origin.as_deref())?;
            let Size { width: across, height: down } = level.size;
            let differs =
                |given: Option<i64>, drawn| given.is_some_and(|it| it != i64::from(drawn));
            if differs(width, across) || differs(height, down) {
                bail!(
                    "this `map` is {across} by {down}, which is not the size given beside it",
                    help = "A level with a map needs no width or height."
                );
            }
            Level { name: name.into(), ..level }
        }
    };
    lua.charge(level.size.area() / CELLS_PER_STEP)?;
    Ok(LevelEntry { level: Rc::new(level), origin, build })
}

fn inline_map(lua: &Lua, map: Slot, legend: &Legend, file: Option<&str>) -> Result<Level, Error> {
    let not_text = || args::wrong_value(lua, Named("map", map), "text between [[ and ]]");
    let text = lua.stack.text(map).ok_or_else(not_text)?;
    lua.charge(text.len())?;
    level::parse("map.lua", &text, legend).map_err(|error| {
        let source = file.and_then(|file| lua.sources.text(file)).unwrap_or_default();
        match (file, source.find(&text)) {
            (Some(file), Some(start)) if error.line.is_some() => {
                map_error(file, &source, start, error)
            }
            _ => plain_error(error.message),
        }
    })
}

fn read_legend(lua: &mut Lua, table: Slot, frames: &[Frame]) -> Result<Legend, Error> {
    let mut legend = Legend::new();
    if lua.stack.is_nil(table) {
        return Ok(legend);
    }
    args::expect(lua, Named("legend", table), Item::Table, "a table such as { o = \"rock\" }")?;
    for key in args::key_names(lua, table)? {
        let Ok(symbol) = key.parse() else {
            bail!("each key of a legend is one character, but `{key}` is longer");
        };
        let slot = lua.stack.get(table, &key);
        let meaning = match lua.stack.item(slot) {
            Item::Table => Meaning::Things(read_pile(lua, Named(&key, slot))?),
            _ => match args::name(lua, Named(&key, slot))?.as_str() {
                "wall" => Meaning::Wall,
                "floor" => Meaning::Floor,
                kind => Meaning::Things(vec![kind.into()]),
            },
        };
        if let Meaning::Things(kinds) = &meaning {
            kinds.iter().try_for_each(|kind| note_legend_kind(lua, kind, frames))?;
        }
        legend.insert(symbol, meaning);
        lua.stack.truncate(slot - 1);
    }
    Ok(legend)
}

/// The kinds of a symbol that stands for several things on one cell.
fn read_pile(lua: &Lua, list: Named) -> Result<Vec<Text>, Error> {
    let count = args::list_length(lua, list.1);
    if !(1..=MAX_KINDS_OF_A_SYMBOL).contains(&count) {
        let expected = format!("a name, or a list of 1 to {MAX_KINDS_OF_A_SYMBOL} kinds");
        let help = "For example: legend = { B = { \"goal\", \"box\" } }";
        return Err(args::wrong_value(lua, list, &expected).with_help(help).into());
    }
    let kind = |number: usize| {
        let slot = lua.stack.get_index(list.1, number as i64);
        let name = args::name(lua, Named("each kind in a legend", slot))?;
        if matches!(name.as_str(), "wall" | "floor") {
            bail!("a list in a legend holds only kinds, so `{name}` needs a symbol of its own");
        }
        Ok(name.into())
    };
    (1..=count).map(kind).collect()
}

/// Only the first mention of a kind is ever reported.
fn note_legend_kind(lua: &mut Lua, kind: &str, frames: &[Frame]) -> Result<(), Error> {
    let kinds = &mut lua.pass()?.legend_kinds;
    let known = kinds.iter().position(|(known, _)| **known == *kind);
    let searched = known.unwrap_or(kinds.len());
    if known.is_none() {
        kinds.push((kind.into(), frames.to_vec()));
    }
    lua.charge(searched)
}

/// For a map that begins at the byte `start` of its file's `source`.
pub fn map_error(path: &str, source: &str, start: usize, error: LevelError) -> Error {
    let diagnostic = Diagnostic::error(error.message).in_file(path);
    let Some(line) = error.line else { return diagnostic.into() };
    let before = &source[..start];
    let indent =
        if line == 1 { before.chars().rev().take_while(|&c| c != '\n').count() } else { 0 };
    let column = error.column.map(|column| column + indent);
    let line = line + before.matches('\n').count();
    let located = diagnostic.at_line(source, line, column.map(|column| column - 1..column));
    Diagnostic { column, ..located }.into()
}
