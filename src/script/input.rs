//! Checked conversions of what scripts pass in. Each says what it expected and what it found.

use std::ops::RangeInclusive;

use super::handle::Handle;
use super::state::{Lua, mistake, mistake_with_help};
use super::words::symbol_direction;
use crate::grid::{Cell, Direction};
use crate::project::{Diagnostic, Error, choices, shortened};
use crate::vm::{Item, Slot};
use crate::world::{Colour, Datum, KindId, Text, ThingId};

/// Text for the screen is cut to this many characters.
const LONGEST_SHOWN: usize = 500;
const MOST_SPELLINGS: usize = 4096;

/// A value to convert: an argument of the running native, or else something called `name`.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub slot: Slot,
    name: Option<&'a str>,
}

impl From<Slot> for Input<'_> {
    #[inline]
    fn from(slot: Slot) -> Self {
        Self { slot, name: None }
    }
}

pub fn named(name: &str, slot: Slot) -> Input<'_> {
    Input { slot, name: Some(name) }
}

impl Lua<'_> {
    /// A value as a sentence would mention it.
    pub fn describe(&self, slot: Slot) -> String {
        match self.stack.item(slot) {
            Item::Nil => "nil (nothing)".to_owned(),
            Item::Boolean(flag) => flag.to_string(),
            Item::Integer(number) => format!("the number {number}"),
            Item::Number(number) if number.is_nan() => "NaN (not a number, as from 0/0)".to_owned(),
            Item::Number(number) if number.is_infinite() => "infinity (as from 1/0)".to_owned(),
            Item::Number(number) => format!("the number {number:?}"),
            Item::Text => {
                format!("the text {:?}", shortened(&self.stack.text(slot).unwrap_or_default(), 40))
            }
            Item::Handle(bits) => {
                Handle::from_bits(bits).map_or("a value", Handle::noun).to_owned()
            }
            Item::Table => "a table".to_owned(),
            Item::Function => "a function".to_owned(),
        }
    }

    #[cold]
    pub fn wrong<'a>(&self, input: impl Into<Input<'a>>, expected: &str) -> Error {
        let Input { slot, name } = input.into();
        let found = self.describe(slot);
        match (name, self.native) {
            (None, Some(native)) => {
                let parameter =
                    native.parameters.get(slot as usize - 1).unwrap_or(&"it").trim_end_matches('?');
                mistake_with_help(
                    format!(
                        "`{}` needs {expected} for `{parameter}`, but got {found}",
                        native.name
                    ),
                    format!(
                        "It is called like this: {}({})",
                        native.name,
                        native.parameters.join(", ")
                    ),
                )
            }
            (name, _) => {
                mistake(format!("`{}` must be {expected}, but got {found}", name.unwrap_or("this")))
            }
        }
    }

    /// `None` for a missing argument.
    #[inline(always)]
    pub fn optional<T>(
        &self,
        slot: Slot,
        convert: impl FnOnce(&Self, Slot) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        if self.stack.is_nil(slot) { Ok(None) } else { convert(self, slot).map(Some) }
    }

    #[inline(always)]
    pub fn whole<'a>(
        &self,
        input: impl Into<Input<'a>>,
        range: RangeInclusive<i64>,
    ) -> Result<i64, Error> {
        let input = input.into();
        match self.stack.item(input.slot) {
            Item::Integer(number) if range.contains(&number) => Ok(number),
            _ => self.unusual_whole(input, range),
        }
    }

    #[cold]
    fn unusual_whole(&self, input: Input, range: RangeInclusive<i64>) -> Result<i64, Error> {
        let number = match self.stack.item(input.slot) {
            Item::Integer(number) => number,
            Item::Number(number) if number.fract() == 0.0 => number as i64,
            Item::Number(number) if number.is_finite() => {
                let help = "`//` divides and gives a whole number, and math.floor rounds down.";
                return Err(self.wrong(input, "a whole number").with_help(help).into());
            }
            _ => return Err(self.wrong(input, "a whole number")),
        };
        if range.contains(&number) {
            return Ok(number);
        }
        Err(self.wrong(input, &format!("a whole number from {} to {}", range.start(), range.end())))
    }

    pub fn number<'a>(
        &self,
        input: impl Into<Input<'a>>,
        range: RangeInclusive<f64>,
    ) -> Result<f64, Error> {
        let input = input.into();
        match self.stack.item(input.slot) {
            Item::Integer(number) if range.contains(&(number as f64)) => Ok(number as f64),
            Item::Number(number) if range.contains(&number) => Ok(number),
            _ if *range.end() == f64::MAX => Err(self.wrong(input, "a number")),
            _ => {
                Err(self
                    .wrong(input, &format!("a number from {} to {}", range.start(), range.end())))
            }
        }
    }

    pub fn boolean<'a>(&self, input: impl Into<Input<'a>>) -> Result<bool, Error> {
        let input = input.into();
        match self.stack.item(input.slot) {
            Item::Boolean(flag) => Ok(flag),
            _ => Err(self.wrong(input, "true or false")),
        }
    }

    /// Text that names something, and so is neither empty nor very long.
    pub fn name<'a>(&self, input: impl Into<Input<'a>>) -> Result<String, Error> {
        let input = input.into();
        if self.stack.item(input.slot) != Item::Text {
            return Err(self.wrong(input, "a name in quotes"));
        }
        let fits = (1..=200).contains(&self.stack.length(input.slot));
        let name = fits.then(|| self.stack.text(input.slot)).flatten();
        name.ok_or_else(|| self.wrong(input, "a name of 1 to 200 characters"))
    }

    /// Text or a number, for the screen.
    pub fn words<'a>(&self, input: impl Into<Input<'a>>) -> Result<Text, Error> {
        let input = input.into();
        Ok(match self.stack.item(input.slot) {
            Item::Text => {
                self.charge(self.stack.length(input.slot) / 16)?;
                shortened(&self.stack.text(input.slot).unwrap_or_default(), LONGEST_SHOWN).into()
            }
            Item::Integer(number) => number.to_string().into(),
            Item::Number(number) => Datum::Number(number).to_string().into(),
            _ => return Err(self.wrong(input, "text in quotes, or a number")),
        })
    }

    /// The place in `names` of the one given. `noun` is what one of them is called.
    pub fn one_of<'a, 'n>(
        &self,
        input: impl Into<Input<'a>>,
        noun: &str,
        names: impl Iterator<Item = &'n str> + Clone,
    ) -> Result<usize, Error> {
        let input = input.into();
        let is_short =
            self.stack.item(input.slot) == Item::Text && self.stack.length(input.slot) <= 200;
        let Some(given) = is_short.then(|| self.stack.text(input.slot)).flatten() else {
            let help = choices("", &format!("{noun}s"), names);
            return Err(self
                .wrong(input, &format!("the name of a {noun}, in quotes"))
                .with_help(help)
                .into());
        };
        names.clone().position(|name| name == given).ok_or_else(|| {
            mistake_with_help(
                format!("there is no {noun} called `{given}`"),
                choices(&given, &format!("{noun}s"), names),
            )
        })
    }

    #[inline]
    pub fn direction<'a>(&self, input: impl Into<Input<'a>>) -> Result<Direction, Error> {
        let input = input.into();
        match self.stack.symbol(input.slot).and_then(symbol_direction) {
            Some(direction) => Ok(direction),
            None => Ok(Direction::ALL[self.one_of(
                input,
                "direction",
                Direction::ALL.map(Direction::name).into_iter(),
            )?]),
        }
    }

    #[inline]
    pub fn kind(&self, slot: Slot) -> Result<KindId, Error> {
        match self.stack.symbol(slot).and_then(|symbol| self.meaning(symbol).kind) {
            Some(kind) => Ok(kind),
            None => {
                let declared = self.world.kinds.iter().filter(|kind| kind.declared);
                self.one_of(slot, "kind", declared.map(|kind| &*kind.name))?;
                Err(self.wrong(slot, "the name of a kind"))
            }
        }
    }

    pub fn colour<'a>(&self, input: impl Into<Input<'a>>) -> Result<Colour, Error> {
        let input = input.into();
        let Ok(text) = self.name(input) else {
            return Err(self.wrong(input, "a colour in quotes, such as \"red\" or \"#ff8800\""));
        };
        Colour::parse(&text).ok_or_else(|| unknown_colour(&text).into())
    }

    /// A colour that may be read back, and should then be spelt as it was given.
    pub fn lasting_colour(&mut self, input: Input) -> Result<Colour, Error> {
        let colour = self.colour(input)?;
        if self.spellings.len() < MOST_SPELLINGS {
            let spelling = self.name(input)?.into();
            self.spellings.insert(colour, spelling);
        }
        Ok(colour)
    }

    #[inline(always)]
    pub fn cell<'a>(&self, input: impl Into<Input<'a>>) -> Result<Cell, Error> {
        let input = input.into();
        match Handle::from_bits(self.stack.handle(input.slot)) {
            Some(Handle::Cell(cell)) => Ok(cell),
            other => Err(self.not_a_cell(input, other)),
        }
    }

    #[cold]
    fn not_a_cell(&self, input: Input, found: Option<Handle>) -> Error {
        let help = match found {
            Some(Handle::Snake(_)) => "The cell where a snake's head is, is snake.head.",
            Some(Handle::Thing(_)) => "The cell where a thing is, is thing.cell.",
            _ if self.stack.is_nil(input.slot) => return self.wrong(input, "a cell"),
            _ => "A cell is made with at(x, y).",
        };
        self.wrong(input, "a cell").with_help(help).into()
    }

    #[inline]
    pub fn board_cell<'a>(&self, input: impl Into<Input<'a>>) -> Result<Cell, Error> {
        let (cell, size) = (self.cell(input)?, self.world.board.size());
        if size.contains(cell) {
            return Ok(cell);
        }
        Err(mistake_with_help(
            format!("a cell on the board is needed here, but {cell} is off the board"),
            format!(
                "x goes from 0 to {}, and y from 0 to {}. inside(cell) tells.",
                size.width - 1,
                size.height - 1
            ),
        ))
    }

    /// A list of at least one cell of the board.
    pub fn board_cells<'a>(&self, input: impl Into<Input<'a>>) -> Result<Vec<Cell>, Error> {
        let input = input.into();
        let count = if self.stack.item(input.slot) == Item::Table {
            self.stack.length(input.slot)
        } else {
            0
        };
        if count == 0 {
            return Err(self.wrong(input, "a list of at least one cell, such as { at(3, 4) },"));
        }
        self.charge(count.saturating_mul(4))?;
        let item = |index| {
            let slot = self.stack.get_index(input.slot, index as i64);
            let cell = self.board_cell(named("each item of the list", slot));
            self.stack.truncate(slot - 1);
            cell
        };
        (1..=count).map(item).collect()
    }

    /// The snake's place in the world.
    #[inline(always)]
    pub fn snake(&self, slot: Slot) -> Result<usize, Error> {
        match Handle::from_bits(self.stack.handle(slot)) {
            Some(Handle::Snake(id)) => self.world.index_of(id).ok_or_else(|| removed("snake")),
            _ => Err(self.wrong(slot, "a snake")),
        }
    }

    pub fn expect<'a>(
        &self,
        input: impl Into<Input<'a>>,
        item: Item,
        expected: &str,
    ) -> Result<(), Error> {
        let input = input.into();
        if self.stack.item(input.slot) == item { Ok(()) } else { Err(self.wrong(input, expected)) }
    }

    #[inline(always)]
    pub fn push_cell(&self, cell: Cell) {
        self.stack.push_handle(Handle::Cell(cell).bits());
    }

    #[inline]
    pub fn push_thing(&self, thing: ThingId) {
        self.stack.push_handle(Handle::Thing(thing).bits());
    }

    pub fn push_colour(&self, colour: Colour) {
        match self.spellings.get(&colour) {
            Some(spelling) => self.stack.push_text(spelling),
            None => self.stack.push_text(&colour.to_string()),
        }
    }
}

#[cold]
pub fn removed(noun: &str) -> Error {
    mistake_with_help(
        format!("this {noun} has been removed, so it cannot be used any more"),
        format!("{noun}.removed tells whether it has gone."),
    )
}

pub fn unknown_colour(text: &str) -> Diagnostic {
    let help = match text.starts_with('#') {
        true => "After the # come six digits from 0 to f, as in \"#ff8800\".".to_owned(),
        false => choices(text, "colours", Colour::names()),
    };
    Diagnostic::error(format!("there is no colour called `{text}`")).with_help(help)
}
