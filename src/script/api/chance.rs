//! Chance. Each rule draws from a stream of its own.

use crate::grid::Cell;
use crate::project::Error;
use crate::script::load::prepare_draw;
use crate::script::model::error_with_help;
use crate::script::runtime::{Lua, Mode, NOTHING, Native, NativeResult, ONE, State, args, native};
use crate::vm::Item;
use crate::world::{Stream, Text};

pub const NATIVES: &[Native] =
    &[native("pick", &["list"], pick), native("shuffle", &["list"], shuffle)];

pub const MATH: &[Native] = &[
    native("math.random", &["low?", "high?"], random),
    native("math.randomseed", &["seed?"], randomseed),
];

fn running_stream<'a>(lua: &'a mut Lua) -> Result<&'a mut Stream, Error> {
    if lua.running.mode == Mode::Declaring && lua.semantics.follows_edits_closely() {
        prepare_draw(lua);
    }
    let name = lua.running_rule_name();
    let State { world, running, load_pass, chance, .. } = &mut **lua;
    match (running.mode, load_pass.as_mut().and_then(|pass| pass.stream())) {
        (Mode::AnsweringEdge, _) => Err(error_with_help(
            "`on_edge` cannot use chance, because it must give the same answer whenever it is asked",
            "To send a snake somewhere at random, return a cell from on_move.",
        )),
        (Mode::Declaring, Some(stream)) => Ok(stream),
        (Mode::Drawing, _) => {
            let label = || format!("draw {name} {}", world.tick);
            Ok(chance.drawing.get_or_insert_with(|| Stream::new(world.seed, &label())))
        }
        _ => {
            let start = |name: &Text| Stream::new(world.seed, &format!("rule {name}"));
            Ok(chance.streams.entry(name).or_insert_with_key(start))
        }
    }
}

pub fn random_free_cell(lua: &mut Lua, keep_away: i32) -> Result<Option<Cell>, Error> {
    let near_heads =
        (keep_away as usize).saturating_pow(2).saturating_mul(lua.world.snakes().len());
    lua.charge(30 + near_heads.min(lua.world.board.size().area()))?;
    let mut stream = running_stream(lua)?.clone();
    let cell = lua.world.free_cell(&mut stream, keep_away);
    *running_stream(lua)? = stream;
    Ok(cell)
}

fn random(lua: &mut Lua) -> NativeResult {
    let (low, high) = match lua.stack.top() {
        0 => {
            let fraction = running_stream(lua)?.fraction();
            lua.stack.push_number(fraction);
            return ONE;
        }
        1 => match args::library_whole(lua, 1)? {
            0 if lua.semantics.has_ordinary_lua() => (i64::MIN, i64::MAX),
            high => (1, high),
        },
        _ => (args::library_whole(lua, 1)?, args::library_whole(lua, 2)?),
    };
    if low > high {
        bail!(
            "`math.random` has nothing to choose from: there is no whole number from {low} up to {high}",
            help = "math.random(6) gives 1 to 6, and math.random(3, 5) gives 3 to 5."
        );
    }
    let drawn = running_stream(lua)?.up_to(high.abs_diff(low));
    lua.stack.push_integer(low.wrapping_add_unsigned(drawn));
    ONE
}

/// Does nothing without a number, where the stock function would seed from the clock.
fn randomseed(lua: &mut Lua) -> NativeResult {
    let is_text = lua.stack.item(1) == Item::Text && lua.semantics.has_ordinary_lua();
    let seed = match is_text {
        true => Some(args::library_whole(lua, 1)? as f64),
        false => args::optional(lua, 1, args::any_number)?,
    };
    if let Some(seed) = seed {
        *running_stream(lua)? = Stream::new(seed.to_bits(), "randomseed");
    }
    NOTHING
}

/// Nil from an empty list, so that `pick(safe_directions(me))` is a whole brain.
fn pick(lua: &mut Lua) -> NativeResult {
    args::expect(lua, 1, Item::Table, "a list such as { \"a\", \"b\" }")?;
    let length = lua.stack.length(1);
    let index = running_stream(lua)?.index(length.max(1));
    lua.stack.get_index(1, index as i64 + 1);
    ONE
}

/// Fisher-Yates. It also returns the list.
fn shuffle(lua: &mut Lua) -> NativeResult {
    args::expect(lua, 1, Item::Table, "a list such as { \"a\", \"b\" }")?;
    let stack = lua.stack;
    let length = lua.stack.length(1);
    lua.charge(length.saturating_mul(6))?;
    let stream = running_stream(lua)?;
    for last in (2..=length as i64).rev() {
        let other = stream.index(last as usize) as i64 + 1;
        stack.get_index(1, last);
        stack.get_index(1, other);
        stack.set_index(1, last);
        stack.set_index(1, other);
    }
    stack.push_copy(1);
    ONE
}
