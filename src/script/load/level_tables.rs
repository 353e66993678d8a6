//! Reads a level that is written as a Lua table: a size, or a map with its legend.

use std::rc::Rc;

use crate::grid::Size;
use crate::level::{self, Legend, Level, LevelError, Meaning};
use crate::project::{Diagnostic, Error};
use crate::script::model::{LevelEntry, plain_error};
use crate::script::runtime::{Lua, Named, args};
use crate::vm::{Frame, Item, Slot};
use crate::world::Text;

const MAX_KINDS_OF_A_SYMBOL: usize = 4;
/// A few short rows can stand for a large board, so a level is charged for its size.
pub const CELLS_PER_STEP: usize = 8;
pub const EXAMPLE: &str = "{ width = 20, height = 20 } or { map = [[ ... ]] }";

/// `frames` say where the table is written.
pub fn level_from_table(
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
