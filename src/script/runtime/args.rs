//! Checked conversions of what scripts pass in. Each says what it expected and what it found.

use std::ops::RangeInclusive;

use super::natives::Native;
use super::state::Lua;
use crate::grid::{Cell, Direction};
use crate::project::{Error, choices, shortened};
use crate::script::explain::unknown_colour;
use crate::script::model::{Handle, error_with_help, plain_error, symbol_direction};
use crate::vm::{Item, Slot};
use crate::world::{Colour, Datum, KindId, Text};

/// Text for the screen is cut to this many characters.
const LONGEST_SHOWN: usize = 500;
const MAX_SPELLINGS: usize = 4096;

/// A value to convert: the slot of an argument of the running native, or else a [`Named`] value.
pub trait Argument: Copy {
    fn slot(self) -> Slot;

    fn name(&self) -> Option<&str> {
        None
    }
}

impl Argument for Slot {
    #[inline(always)]
    fn slot(self) -> Slot {
        self
    }
}

/// A value that messages call by a name, such as a key of a table.
#[derive(Clone, Copy)]
pub struct Named<'a>(pub &'a str, pub Slot);

impl Argument for Named<'_> {
    fn slot(self) -> Slot {
        self.1
    }

    fn name(&self) -> Option<&str> {
        Some(self.0)
    }
}

/// Pushes the value that `table` has for `key`.
pub fn key<'a>(lua: &Lua, table: Slot, key: &'a str) -> Named<'a> {
    Named(key, lua.stack.get(table, key))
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
        Item::Coroutine => "a coroutine".to_owned(),
    }
}

#[cold]
pub fn wrong_value(lua: &Lua, arg: impl Argument, expected: &str) -> Error {
    let found = describe(lua, arg.slot());
    let (None, Some(Native { name, parameters, .. })) = (arg.name(), lua.native) else {
        let name = arg.name().unwrap_or("this");
        return plain_error(format!("`{name}` must be {expected}, but got {found}"));
    };
    let parameter = parameters.get(arg.slot() as usize - 1).unwrap_or(&"it").trim_end_matches('?');
    let help = format!("It is called like this: {name}({})", parameters.join(", "));
    error_with_help(format!("`{name}` needs {expected} for `{parameter}`, but got {found}"), help)
}

/// `None` for a missing argument.
#[inline(always)]
pub fn optional<A: Argument, T>(
    lua: &Lua,
    arg: A,
    convert: impl FnOnce(&Lua, A) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    if lua.stack.is_nil(arg.slot()) { Ok(None) } else { convert(lua, arg).map(Some) }
}

#[inline(always)]
pub fn any_whole(lua: &Lua, arg: impl Argument) -> Result<i64, Error> {
    whole(lua, arg, i64::MIN..=i64::MAX)
}

/// For Lua's own functions, which also take text that spells a number.
#[inline]
pub fn library_whole(lua: &Lua, slot: Slot) -> Result<i64, Error> {
    if lua.stack.item(slot) == Item::Text && lua.semantics.has_ordinary_lua() {
        lua.charge(lua.stack.length(slot) / 8)?;
        if let Some(number) = lua.stack.to_integer(slot) {
            return Ok(number);
        }
    }
    any_whole(lua, slot)
}

#[inline(always)]
pub fn whole(lua: &Lua, arg: impl Argument, range: RangeInclusive<i64>) -> Result<i64, Error> {
    match lua.stack.item(arg.slot()) {
        Item::Integer(number) if range.contains(&number) => Ok(number),
        _ => unusual_whole(lua, arg, range),
    }
}

#[cold]
fn unusual_whole(lua: &Lua, arg: impl Argument, range: RangeInclusive<i64>) -> Result<i64, Error> {
    let number = match lua.stack.item(arg.slot()) {
        Item::Integer(number) => number,
        Item::Number(number) if number.fract() == 0.0 => number as i64,
        Item::Number(number) if number.is_finite() => {
            let help = "`//` divides and gives a whole number, and math.floor rounds down.";
            return Err(wrong_value(lua, arg, "a whole number").with_help(help).into());
        }
        _ => return Err(wrong_value(lua, arg, "a whole number")),
    };
    if range.contains(&number) {
        return Ok(number);
    }
    let (low, high) = range.into_inner();
    Err(wrong_value(lua, arg, &format!("a whole number from {low} to {high}")))
}

pub fn number(lua: &Lua, arg: impl Argument, range: RangeInclusive<f64>) -> Result<f64, Error> {
    let (low, high) = (range.start(), range.end());
    match lua.stack.item(arg.slot()) {
        Item::Integer(number) if range.contains(&(number as f64)) => Ok(number as f64),
        Item::Number(number) if range.contains(&number) => Ok(number),
        _ if *high == f64::MAX => Err(wrong_value(lua, arg, "a number")),
        _ => Err(wrong_value(lua, arg, &format!("a number from {low} to {high}"))),
    }
}

pub fn any_number(lua: &Lua, arg: impl Argument) -> Result<f64, Error> {
    number(lua, arg, f64::MIN..=f64::MAX)
}

pub fn boolean(lua: &Lua, arg: impl Argument) -> Result<bool, Error> {
    match lua.stack.item(arg.slot()) {
        Item::Boolean(flag) => Ok(flag),
        _ => Err(wrong_value(lua, arg, "true or false")),
    }
}

/// Text that names something, and so is neither empty nor very long.
pub fn name(lua: &Lua, arg: impl Argument) -> Result<String, Error> {
    if lua.stack.item(arg.slot()) != Item::Text {
        return Err(wrong_value(lua, arg, "a name in quotes"));
    }
    let fits = (1..=200).contains(&lua.stack.length(arg.slot()));
    let name = fits.then(|| lua.stack.text(arg.slot())).flatten();
    name.ok_or_else(|| wrong_value(lua, arg, "a name of 1 to 200 characters"))
}

/// Text or a number, for the screen.
pub fn display_text(lua: &Lua, arg: impl Argument) -> Result<Text, Error> {
    Ok(match lua.stack.item(arg.slot()) {
        Item::Text => {
            lua.charge(lua.stack.length(arg.slot()) / 16)?;
            shortened(&lua.stack.text(arg.slot()).unwrap_or_default(), LONGEST_SHOWN).into()
        }
        Item::Integer(number) => number.to_string().into(),
        Item::Number(number) => Datum::Number(number).to_string().into(),
        _ => return Err(wrong_value(lua, arg, "text in quotes, or a number")),
    })
}

/// The one of `options` whose name is given. `noun` is what one of them is called.
pub fn one_of<'n, T: Copy>(
    lua: &Lua,
    arg: impl Argument,
    noun: &str,
    options: &[T],
    name_of: impl Fn(T) -> &'n str,
) -> Result<T, Error> {
    let names = || options.iter().map(|&option| name_of(option));
    let help = |given: &str| choices(given, &format!("{noun}s"), names());
    let is_short = lua.stack.item(arg.slot()) == Item::Text && lua.stack.length(arg.slot()) <= 200;
    let Some(given) = is_short.then(|| lua.stack.text(arg.slot())).flatten() else {
        let error = wrong_value(lua, arg, &format!("the name of a {noun}, in quotes"));
        return Err(error.with_help(help("")).into());
    };
    match options.iter().find(|&&option| name_of(option) == given) {
        Some(&option) => Ok(option),
        None => bail!("there is no {noun} called `{given}`", help = help(&given)),
    }
}

#[inline]
pub fn direction(lua: &Lua, arg: impl Argument) -> Result<Direction, Error> {
    match lua.stack.symbol(arg.slot()).and_then(symbol_direction) {
        Some(direction) => Ok(direction),
        None => one_of(lua, arg, "direction", &Direction::ALL, Direction::name),
    }
}

#[inline]
pub fn kind(lua: &Lua, slot: Slot) -> Result<KindId, Error> {
    match lua.stack.symbol(slot).and_then(|symbol| lua.meaning(symbol).kind) {
        Some(kind) => Ok(kind),
        None => {
            let declared = Vec::from_iter(lua.world.kinds.iter().filter(|kind| kind.declared));
            one_of(lua, slot, "kind", &declared, |kind| &kind.name)?;
            Err(wrong_value(lua, slot, "the name of a kind"))
        }
    }
}

pub fn colour(lua: &Lua, arg: impl Argument) -> Result<Colour, Error> {
    let Ok(text) = name(lua, arg) else {
        return Err(wrong_value(lua, arg, "a colour in quotes, such as \"red\" or \"#ff8800\""));
    };
    Colour::parse(&text).ok_or_else(|| unknown_colour(&text).into())
}

/// A colour that may be read back, and should then be spelt as it was given.
pub fn colour_with_spelling(lua: &mut Lua, arg: impl Argument) -> Result<Colour, Error> {
    let colour = colour(lua, arg)?;
    if lua.spellings.len() < MAX_SPELLINGS {
        let spelling = name(lua, arg)?.into();
        lua.spellings.insert(colour, spelling);
    }
    Ok(colour)
}

#[inline(always)]
pub fn cell(lua: &Lua, arg: impl Argument) -> Result<Cell, Error> {
    match Handle::from_bits(lua.stack.handle(arg.slot())) {
        Some(Handle::Cell(cell)) => Ok(cell),
        other => Err(not_a_cell(lua, arg, other)),
    }
}

#[cold]
fn not_a_cell(lua: &Lua, arg: impl Argument, found: Option<Handle>) -> Error {
    let help = match found {
        Some(Handle::Snake(_)) => "The cell where a snake's head is, is snake.head.",
        Some(Handle::Thing(_)) => "The cell where a thing is, is thing.cell.",
        _ if lua.stack.is_nil(arg.slot()) => return wrong_value(lua, arg, "a cell"),
        _ => "A cell is made with at(x, y).",
    };
    wrong_value(lua, arg, "a cell").with_help(help).into()
}

#[inline]
pub fn board_cell(lua: &Lua, arg: impl Argument) -> Result<Cell, Error> {
    let cell = cell(lua, arg)?;
    let size = lua.world.board.size();
    if !size.contains(cell) {
        let (x, y) = (size.width - 1, size.height - 1);
        let help = format!("x goes from 0 to {x}, and y from 0 to {y}. inside(cell) tells.");
        bail!("a cell on the board is needed here, but {cell} is off the board", help = help);
    }
    Ok(cell)
}

/// 0 for anything but a table.
pub fn list_length(lua: &Lua, slot: Slot) -> usize {
    if lua.stack.item(slot) == Item::Table { lua.stack.length(slot) } else { 0 }
}

/// A list of at least one cell of the board.
pub fn board_cells(lua: &Lua, arg: impl Argument) -> Result<Vec<Cell>, Error> {
    let count = list_length(lua, arg.slot());
    if count == 0 {
        return Err(wrong_value(lua, arg, "a list of at least one cell, such as { at(3, 4) },"));
    }
    lua.charge(count.saturating_mul(4))?;
    let item = |index| {
        let slot = lua.stack.get_index(arg.slot(), index as i64);
        let cell = board_cell(lua, Named("each item of the list", slot));
        lua.stack.truncate(slot - 1);
        cell
    };
    (1..=count).map(item).collect()
}

/// The snake's index in the world.
#[inline(always)]
pub fn snake(lua: &Lua, slot: Slot) -> Result<usize, Error> {
    match Handle::from_bits(lua.stack.handle(slot)) {
        Some(Handle::Snake(id)) => lua.world.index_of(id).ok_or_else(|| removed("snake")),
        _ => Err(wrong_value(lua, slot, "a snake")),
    }
}

pub fn expect(lua: &Lua, arg: impl Argument, item: Item, expected: &str) -> Result<(), Error> {
    if lua.stack.item(arg.slot()) == item { Ok(()) } else { Err(wrong_value(lua, arg, expected)) }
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
    let Some(names) = names.into_iter().collect() else {
        bail!("everything between these {{ }} needs a name, as in `colour = \"red\"`");
    };
    Ok(names)
}

/// Fails if the table has a key that is not one of `allowed`.
pub fn only_keys(lua: &Lua, table: Slot, holder: &str, allowed: &[&str]) -> Result<(), Error> {
    match key_names(lua, table)?.iter().find(|key| !allowed.contains(&&***key)) {
        Some(key) => {
            bail!("{holder} has no key called `{key}`", help = choices(key, "keys", allowed))
        }
        None => Ok(()),
    }
}
