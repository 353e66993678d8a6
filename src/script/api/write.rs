//! Writing fields: in a hook that changes them, and at the top of a file it declares them.

use super::permission::only_at_the_top;
use super::{NOTHING, Native, Outcome, native};
use crate::project::Error;
use crate::script::handle::Handle;
use crate::script::input::removed;
use crate::script::program::Given;
use crate::script::state::{Lua, Mode, State, mistake, mistake_with_help};
use crate::script::values::{give_snake, give_thing};
use crate::script::words::Word;
use crate::vm::{FastNative, Item, Slot};
use crate::world::Owner;

pub struct WriteField;

impl FastNative<State> for WriteField {
    const NATIVE: &Native = &native("write_field", &["subject", "name", "value"], write_field);

    #[inline(always)]
    fn fast_path(lua: &mut Lua) -> Option<u8> {
        super::quick::write(lua).map(|()| 0)
    }
}

#[inline(always)]
fn write_field(lua: &mut Lua) -> Outcome {
    let Some(subject) = Handle::from_bits(lua.stack.handle(1)) else {
        return Err(lua.wrong(1, "a handle"));
    };
    let name = |lua: &Lua| lua.name(2).map_err(|_| lua.no_such_field(subject, 2));
    match (subject, subject.owner(), lua.running.mode) {
        (Handle::Snake(_) | Handle::Thing(_) | Handle::Game, _, Mode::Playing) => {
            write(lua, subject, 2, 3)?
        }
        (_, None, _) => {
            return Err(mistake_with_help(
                format!("a cell cannot be changed, so its `{}` cannot be set", name(lua)?),
                "Make another cell with at(x, y), for example at(0, cell.y).",
            ));
        }
        (_, Some(owner), Mode::Declaring) => {
            let name = name(lua)?;
            lua.declare_shared(owner, &name, 3)?;
        }
        (Handle::EverySnake | Handle::EveryThing, ..) => {
            return Err(only_at_the_top(&format!("{}.{}", lua.handle_text(subject), name(lua)?)));
        }
        _ => return Err(lua.forbidden(&name(lua)?)),
    }
    NOTHING
}

/// Sets a field of a snake, a thing or the game.
#[inline(always)]
pub fn write(lua: &mut Lua, subject: Handle, key: Slot, value: Slot) -> Result<(), Error> {
    let (owner, place) = match subject {
        Handle::Snake(id) => {
            (Owner::Snake, lua.world.index_of(id).ok_or_else(|| removed("snake"))?)
        }
        Handle::Thing(id) => {
            (Owner::Thing, lua.world.thing(id).map(|_| 0).ok_or_else(|| removed("thing"))?)
        }
        _ => (Owner::Game, 0),
    };
    let Some(symbol) = lua.stack.symbol(key) else { return Err(lua.no_such_field(subject, key)) };
    if let Some(field) = lua.declared_field(owner, symbol) {
        if matches!(lua.stack.item(value), Item::Number(number) if number.is_nan()) {
            return Err(mistake(format!(
                "`{}` cannot be set to {}",
                lua.stack.name_of(symbol),
                lua.describe(value)
            )));
        }
        return lua.store_field(subject, field, value);
    }
    let word = Word::of(symbol).map(|word| if word == Word::Color { Word::Colour } else { word });
    let given = match word {
        Some(word) if Word::writable(owner).contains(&word) => lua.given(word, value)?,
        Some(word) if Word::read_only(owner).contains(&word) => {
            return Err(read_only(subject, word));
        }
        _ => return Err(lua.no_such_field(subject, key)),
    };
    match (subject, given) {
        (Handle::Thing(id), given) => {
            if let Given::Cell(cell) = given {
                lua.allow_pile(cell)?;
            }
            give_thing(&mut lua.world, id, &given);
        }
        (_, Given::Speed(speed)) => lua.world.speed = speed,
        (_, Given::Direction(Some(direction))) => lua.world.snake_mut(place).direction = direction,
        (_, given) => give_snake(lua.world.snake_mut(place), &given),
    }
    Ok(())
}

#[cold]
fn read_only(subject: Handle, word: Word) -> Error {
    let help = match word {
        Word::Length => "Use grow(snake, n) or shrink(snake, n).",
        Word::Head | Word::Neck | Word::Tail | Word::Body => {
            "Use place(snake, cells), or return a cell from on_move."
        }
        Word::Alive | Word::Respawning => "Use kill(snake) or respawn(snake).",
        Word::Status => "Use win() or lose().",
        Word::Level => "Use next_level() or restart_level().",
        Word::Width | Word::Height => {
            "The size comes from the level: levels { { width = 30, height = 20 } }"
        }
        Word::Kind => "Use remove(thing), and spawn one of the other kind.",
        Word::Removed => "Use remove().",
        Word::Name | Word::Keys => "Give it where the player is declared: player { ... }",
        _ => "Keep a number of your own in a variable, or declare a field for it.",
    };
    mistake_with_help(
        format!("`{}` of {} can be read but not changed", word.text(), subject.noun()),
        help,
    )
}
