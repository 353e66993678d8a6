//! Checked conversions of what scripts pass in. Each says what it expected and what it found.

use std::ops::RangeInclusive;

use super::state::Lua;
use crate::grid::{Cell, Direction};
use crate::project::{Error, choices, shortened};
use crate::script::explain::unknown_colour;
use crate::script::model::{Handle, error_with_help, plain_error, symbol_direction};
use crate::vm::{Item, Slot};
use crate::world::{Colour, Datum, KindId, Text};

/// Text for the screen is cut to this many characters.
const LONGEST_SHOWN: usize = 500;
const MOST_SPELLINGS: usize = 4096;

/// A value to convert: an argument of the running native, or else something called `name`.
#[derive(Clone, Copy)]
pub struct Argument<'a> {
    pub slot: Slot,
    name: Option<&'a str>,
}

impl From<Slot> for Argument<'_> {
    #[inline]
    fn from(slot: Slot) -> Self {
        Self { slot, name: None }
    }
}

pub fn named(name: &str, slot: Slot) -> Argument<'_> {
    Argument { slot, name: Some(name) }
}

/// A value as a sentence would mention it.
pub fn describe(lua: &Lua, slot: Slot) -> String {
    match lua.stack.item(slot) {
        Item::Nil => "nil (nothing)".to_owned(),
        Item::Boolean(flag) => flag.to_string(),
        Item::Integer(number) => format!("the number {number}"),
        Item::Number(number) if number.is_nan() => "NaN (not a number, as from 0/0)".to_owned(),
        Item::Number(number) if number.is_infinite() => "infinity (as from 1/0)".to_owned(),
        Item::Number(number) => format!("the number {number:?}"),
        Item::Text => {
            format!("the text {:?}", shortened(&lua.stack.text(slot).unwrap_or_default(), 40))
        }
        Item::Handle(bits) => Handle::from_bits(bits).map_or("a value", Handle::noun).to_owned(),
        Item::Table => "a table".to_owned(),
        Item::Function => "a function".to_owned(),
    }
}

#[cold]
pub fn wrong_value<'a>(lua: &Lua, input: impl Into<Argument<'a>>, expected: &str) -> Error {
    let Argument { slot, name } = input.into();
    let found = describe(lua, slot);
    match (name, lua.native) {
        (None, Some(native)) => {
            let parameter =
                native.parameters.get(slot as usize - 1).unwrap_or(&"it").trim_end_matches('?');
            error_with_help(
                format!("`{}` needs {expected} for `{parameter}`, but got {found}", native.name),
                format!(
                    "It is called like this: {}({})",
                    native.name,
                    native.parameters.join(", ")
                ),
            )
        }
        (name, _) => {
            plain_error(format!("`{}` must be {expected}, but got {found}", name.unwrap_or("this")))
        }
    }
}

/// `None` for a missing argument.
#[inline(always)]
pub fn optional<T>(
    lua: &Lua,
    slot: Slot,
    convert: impl FnOnce(&Lua, Slot) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    if lua.stack.is_nil(slot) { Ok(None) } else { convert(lua, slot).map(Some) }
}

#[inline(always)]
pub fn whole<'a>(
    lua: &Lua,
    input: impl Into<Argument<'a>>,
    range: RangeInclusive<i64>,
) -> Result<i64, Error> {
    let input = input.into();
    match lua.stack.item(input.slot) {
        Item::Integer(number) if range.contains(&number) => Ok(number),
        _ => unusual_whole(lua, input, range),
    }
}

#[cold]
fn unusual_whole(lua: &Lua, input: Argument, range: RangeInclusive<i64>) -> Result<i64, Error> {
    let number = match lua.stack.item(input.slot) {
        Item::Integer(number) => number,
        Item::Number(number) if number.fract() == 0.0 => number as i64,
        Item::Number(number) if number.is_finite() => {
            let help = "`//` divides and gives a whole number, and math.floor rounds down.";
            return Err(wrong_value(lua, input, "a whole number").with_help(help).into());
        }
        _ => return Err(wrong_value(lua, input, "a whole number")),
    };
    if range.contains(&number) {
        return Ok(number);
    }
    Err(wrong_value(
        lua,
        input,
        &format!("a whole number from {} to {}", range.start(), range.end()),
    ))
}

pub fn number<'a>(
    lua: &Lua,
    input: impl Into<Argument<'a>>,
    range: RangeInclusive<f64>,
) -> Result<f64, Error> {
    let input = input.into();
    match lua.stack.item(input.slot) {
        Item::Integer(number) if range.contains(&(number as f64)) => Ok(number as f64),
        Item::Number(number) if range.contains(&number) => Ok(number),
        _ if *range.end() == f64::MAX => Err(wrong_value(lua, input, "a number")),
        _ => Err(wrong_value(
            lua,
            input,
            &format!("a number from {} to {}", range.start(), range.end()),
        )),
    }
}

pub fn boolean<'a>(lua: &Lua, input: impl Into<Argument<'a>>) -> Result<bool, Error> {
    let input = input.into();
    match lua.stack.item(input.slot) {
        Item::Boolean(flag) => Ok(flag),
        _ => Err(wrong_value(lua, input, "true or false")),
    }
}

/// Text that names something, and so is neither empty nor very long.
pub fn name<'a>(lua: &Lua, input: impl Into<Argument<'a>>) -> Result<String, Error> {
    let input = input.into();
    if lua.stack.item(input.slot) != Item::Text {
        return Err(wrong_value(lua, input, "a name in quotes"));
    }
    let fits = (1..=200).contains(&lua.stack.length(input.slot));
    let name = fits.then(|| lua.stack.text(input.slot)).flatten();
    name.ok_or_else(|| wrong_value(lua, input, "a name of 1 to 200 characters"))
}

/// Text or a number, for the screen.
pub fn display_text<'a>(lua: &Lua, input: impl Into<Argument<'a>>) -> Result<Text, Error> {
    let input = input.into();
    Ok(match lua.stack.item(input.slot) {
        Item::Text => {
            lua.charge(lua.stack.length(input.slot) / 16)?;
            shortened(&lua.stack.text(input.slot).unwrap_or_default(), LONGEST_SHOWN).into()
        }
        Item::Integer(number) => number.to_string().into(),
        Item::Number(number) => Datum::Number(number).to_string().into(),
        _ => return Err(wrong_value(lua, input, "text in quotes, or a number")),
    })
}

/// The place in `names` of the one given. `noun` is what one of them is called.
pub fn one_of<'a, 'n>(
    lua: &Lua,
    input: impl Into<Argument<'a>>,
    noun: &str,
    names: impl Iterator<Item = &'n str> + Clone,
) -> Result<usize, Error> {
    let input = input.into();
    let is_short = lua.stack.item(input.slot) == Item::Text && lua.stack.length(input.slot) <= 200;
    let Some(given) = is_short.then(|| lua.stack.text(input.slot)).flatten() else {
        let help = choices("", &format!("{noun}s"), names);
        return Err(wrong_value(lua, input, &format!("the name of a {noun}, in quotes"))
            .with_help(help)
            .into());
    };
    names.clone().position(|name| name == given).ok_or_else(|| {
        error_with_help(
            format!("there is no {noun} called `{given}`"),
            choices(&given, &format!("{noun}s"), names),
        )
    })
}

#[inline]
pub fn direction<'a>(lua: &Lua, input: impl Into<Argument<'a>>) -> Result<Direction, Error> {
    let input = input.into();
    match lua.stack.symbol(input.slot).and_then(symbol_direction) {
        Some(direction) => Ok(direction),
        None => Ok(Direction::ALL
            [one_of(lua, input, "direction", Direction::ALL.map(Direction::name).into_iter())?]),
    }
}

#[inline]
pub fn kind(lua: &Lua, slot: Slot) -> Result<KindId, Error> {
    match lua.stack.symbol(slot).and_then(|symbol| lua.meaning(symbol).kind) {
        Some(kind) => Ok(kind),
        None => {
            let declared = lua.world.kinds.iter().filter(|kind| kind.declared);
            one_of(lua, slot, "kind", declared.map(|kind| &*kind.name))?;
            Err(wrong_value(lua, slot, "the name of a kind"))
        }
    }
}

pub fn colour<'a>(lua: &Lua, input: impl Into<Argument<'a>>) -> Result<Colour, Error> {
    let input = input.into();
    let Ok(text) = name(lua, input) else {
        return Err(wrong_value(lua, input, "a colour in quotes, such as \"red\" or \"#ff8800\""));
    };
    Colour::parse(&text).ok_or_else(|| unknown_colour(&text).into())
}

/// A colour that may be read back, and should then be spelt as it was given.
pub fn colour_with_spelling(lua: &mut Lua, input: Argument) -> Result<Colour, Error> {
    let colour = colour(lua, input)?;
    if lua.spellings.len() < MOST_SPELLINGS {
        let spelling = name(lua, input)?.into();
        lua.spellings.insert(colour, spelling);
    }
    Ok(colour)
}

#[inline(always)]
pub fn cell<'a>(lua: &Lua, input: impl Into<Argument<'a>>) -> Result<Cell, Error> {
    let input = input.into();
    match Handle::from_bits(lua.stack.handle(input.slot)) {
        Some(Handle::Cell(cell)) => Ok(cell),
        other => Err(not_a_cell(lua, input, other)),
    }
}

#[cold]
fn not_a_cell(lua: &Lua, input: Argument, found: Option<Handle>) -> Error {
    let help = match found {
        Some(Handle::Snake(_)) => "The cell where a snake's head is, is snake.head.",
        Some(Handle::Thing(_)) => "The cell where a thing is, is thing.cell.",
        _ if lua.stack.is_nil(input.slot) => return wrong_value(lua, input, "a cell"),
        _ => "A cell is made with at(x, y).",
    };
    wrong_value(lua, input, "a cell").with_help(help).into()
}

#[inline]
pub fn board_cell<'a>(lua: &Lua, input: impl Into<Argument<'a>>) -> Result<Cell, Error> {
    let (cell, size) = (cell(lua, input)?, lua.world.board.size());
    if size.contains(cell) {
        return Ok(cell);
    }
    Err(error_with_help(
        format!("a cell on the board is needed here, but {cell} is off the board"),
        format!(
            "x goes from 0 to {}, and y from 0 to {}. inside(cell) tells.",
            size.width - 1,
            size.height - 1
        ),
    ))
}

/// A list of at least one cell of the board.
pub fn board_cells<'a>(lua: &Lua, input: impl Into<Argument<'a>>) -> Result<Vec<Cell>, Error> {
    let input = input.into();
    let count =
        if lua.stack.item(input.slot) == Item::Table { lua.stack.length(input.slot) } else { 0 };
    if count == 0 {
        return Err(wrong_value(lua, input, "a list of at least one cell, such as { at(3, 4) },"));
    }
    lua.charge(count.saturating_mul(4))?;
    let item = |index| {
        let slot = lua.stack.get_index(input.slot, index as i64);
        let cell = board_cell(lua, named("each item of the list", slot));
        lua.stack.truncate(slot - 1);
        cell
    };
    (1..=count).map(item).collect()
}

/// The snake's place in the world.
#[inline(always)]
pub fn snake(lua: &Lua, slot: Slot) -> Result<usize, Error> {
    match Handle::from_bits(lua.stack.handle(slot)) {
        Some(Handle::Snake(id)) => lua.world.index_of(id).ok_or_else(|| removed("snake")),
        _ => Err(wrong_value(lua, slot, "a snake")),
    }
}

pub fn expect<'a>(
    lua: &Lua,
    input: impl Into<Argument<'a>>,
    item: Item,
    expected: &str,
) -> Result<(), Error> {
    let input = input.into();
    if lua.stack.item(input.slot) == item { Ok(()) } else { Err(wrong_value(lua, input, expected)) }
}

#[cold]
pub fn removed(noun: &str) -> Error {
    error_with_help(
        format!("this {noun} has been removed, so it cannot be used any more"),
        format!("{noun}.removed tells whether it has gone."),
    )
}

/// The names in a table of the form `{ name = value }`, in order.
pub fn key_names(lua: &Lua, table: Slot) -> Result<Vec<Text>, Error> {
    let mut names = Vec::new();
    lua.stack.for_each(table, |key, _| {
        lua.charge(10)?;
        names.push(name(lua, key).ok().map(Text::from));
        Ok::<_, Error>(())
    })?;
    names.sort();
    let names: Option<Vec<Text>> = names.into_iter().collect();
    names.ok_or_else(|| {
        plain_error("everything between these { } needs a name, as in `colour = \"red\"`")
    })
}

/// Fails if the table has a key that is not one of `allowed`.
pub fn only_keys(lua: &Lua, table: Slot, holder: &str, allowed: &[&str]) -> Result<(), Error> {
    match key_names(lua, table)?.iter().find(|key| !allowed.contains(&&***key)) {
        Some(key) => Err(error_with_help(
            format!("{holder} has no key called `{key}`"),
            choices(key, "keys", allowed),
        )),
        None => Ok(()),
    }
}
