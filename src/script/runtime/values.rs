//! Checking, pushing and applying the values of the API's own keys, such as `colour` and `speed`.

use super::args::{self, named};
use super::fields::push_value;
use super::state::Lua;
use crate::grid::MAX_SIDE;
use crate::project::Error;
use crate::script::model::{ApiName, DeclaredValue, direction_symbol};
use crate::vm::{Item, Slot};
use crate::world::{Colour, KeySet, Kind, MAX_THINGS, Shape, Snake, ThingId, World};

/// The most segments that all the snakes may have between them.
pub const MAX_SEGMENTS: usize = 2_000_000;

/// Checks a value for one of the API's own fields or keys.
pub fn read_declared(lua: &mut Lua, api_name: ApiName, slot: Slot) -> Result<DeclaredValue, Error> {
    let input = named(api_name.text(), slot);
    let is_nil = lua.stack.is_nil(slot);
    Ok(match api_name {
        ApiName::Speed => DeclaredValue::Speed(args::number(lua, input, 0.01..=1000.0)?),
        ApiName::Colour | ApiName::Color => {
            DeclaredValue::Colour(args::colour_with_spelling(lua, input)?)
        }
        ApiName::Keys if is_nil => DeclaredValue::Keys(None),
        ApiName::Keys => {
            let names = KeySet::ALL.map(KeySet::name).into_iter();
            DeclaredValue::Keys(Some(KeySet::ALL[args::one_of(lua, input, "key set", names)?]))
        }
        ApiName::Brain if is_nil => DeclaredValue::Brain(None),
        ApiName::Brain => {
            args::expect(lua, input, Item::Function, "a function")?;
            DeclaredValue::Brain(Some(lua.stack.make_ref(slot)))
        }
        ApiName::Length => {
            DeclaredValue::Length(args::whole(lua, input, 1..=MAX_SEGMENTS as i64 / 2)? as usize)
        }
        ApiName::Direction => DeclaredValue::Direction(Some(args::direction(lua, input)?)),
        ApiName::Score => DeclaredValue::Score(args::whole(lua, input, -(1 << 53)..=1 << 53)?),
        ApiName::MoveEvery => {
            DeclaredValue::MoveEvery(args::whole(lua, input, 1..=1_000_000)? as u32)
        }
        ApiName::Shape => DeclaredValue::Shape(
            Shape::ALL[args::one_of(lua, input, "shape", Shape::ALL.iter().map(|shape| shape.1))?]
                .0,
        ),
        ApiName::Text if is_nil => DeclaredValue::Text(None),
        ApiName::Text => DeclaredValue::Text(Some(args::display_text(lua, input)?)),
        ApiName::Edible => DeclaredValue::Edible(args::boolean(lua, input)?),
        ApiName::Solid => DeclaredValue::Solid(args::boolean(lua, input)?),
        ApiName::Count => {
            DeclaredValue::Count(args::whole(lua, input, 0..=MAX_THINGS as i64)? as usize)
        }
        ApiName::KeepAway => {
            DeclaredValue::KeepAway(args::whole(lua, input, 0..=2 * i64::from(MAX_SIDE))? as i32)
        }
        ApiName::Cell => DeclaredValue::Cell(args::board_cell(lua, input)?),
        _ => bail!("`{}` cannot be set", api_name.text()),
    })
}

pub fn push_declared(lua: &Lua, value: &DeclaredValue) {
    let stack = lua.stack;
    match value {
        DeclaredValue::Speed(speed) if speed.fract() == 0.0 => stack.push_integer(*speed as i64),
        DeclaredValue::Speed(speed) => stack.push_number(*speed),
        DeclaredValue::Colour(colour) => push_colour(lua, *colour),
        DeclaredValue::Keys(Some(set)) => stack.push_text(set.name()),
        DeclaredValue::Brain(Some(value)) | DeclaredValue::RefField(value) => {
            _ = stack.push_ref(*value)
        }
        DeclaredValue::Length(number) | DeclaredValue::Count(number) => {
            stack.push_integer(*number as i64)
        }
        DeclaredValue::Direction(Some(direction)) => {
            stack.push_symbol(direction_symbol(*direction))
        }
        DeclaredValue::Score(number) => stack.push_integer(*number),
        DeclaredValue::MoveEvery(number) => stack.push_integer((*number).into()),
        DeclaredValue::KeepAway(number) => stack.push_integer((*number).into()),
        DeclaredValue::Shape(shape) => stack.push_text(Shape::ALL[*shape as usize].1),
        DeclaredValue::Text(Some(text)) => stack.push_text(text),
        DeclaredValue::Edible(flag) | DeclaredValue::Solid(flag) => stack.push_boolean(*flag),
        DeclaredValue::Cell(cell) => lua.push_cell(*cell),
        DeclaredValue::Field(value) => push_value(lua, value),
        DeclaredValue::Keys(None)
        | DeclaredValue::Brain(None)
        | DeclaredValue::Direction(None)
        | DeclaredValue::Text(None) => stack.push_nil(),
    }
}

/// Applies a key of a declaration. The length and direction are those of its next life.
pub fn apply_to_snake(snake: &mut Snake, value: &DeclaredValue) {
    match *value {
        DeclaredValue::Colour(colour) => snake.colour = colour,
        DeclaredValue::Keys(keys) => snake.keys = keys,
        DeclaredValue::Length(length) => snake.spawn_length = length,
        DeclaredValue::Direction(direction) => snake.facing = direction,
        DeclaredValue::Score(score) => snake.score = score,
        DeclaredValue::MoveEvery(ticks) => snake.move_every = ticks,
        _ => {}
    }
}

pub fn apply_to_kind(kind: &mut Kind, value: &DeclaredValue) {
    match value {
        DeclaredValue::Colour(colour) => kind.look.colour = *colour,
        DeclaredValue::Shape(shape) => kind.look.shape = *shape,
        DeclaredValue::Text(text) => kind.look.text = text.clone(),
        DeclaredValue::Edible(edible) => kind.edible = *edible,
        DeclaredValue::Solid(solid) => kind.solid = *solid,
        DeclaredValue::Count(count) => kind.count = *count,
        DeclaredValue::KeepAway(distance) => kind.keep_away = *distance,
        _ => {}
    }
}

pub fn apply_to_thing(world: &mut World, id: ThingId, value: &DeclaredValue) {
    match (value, world.thing_mut(id)) {
        (DeclaredValue::Colour(colour), Some(thing)) => thing.look.colour = *colour,
        (DeclaredValue::Shape(shape), Some(thing)) => thing.look.shape = *shape,
        (DeclaredValue::Text(text), Some(thing)) => thing.look.text = text.clone(),
        (DeclaredValue::Edible(edible), Some(thing)) => thing.edible = *edible,
        (DeclaredValue::Solid(solid), _) => world.set_solid(id, *solid),
        (DeclaredValue::Cell(cell), _) => world.move_thing(id, *cell),
        _ => {}
    }
}

pub fn push_colour(lua: &Lua, colour: Colour) {
    match lua.spellings.get(&colour) {
        Some(spelling) => lua.stack.push_text(spelling),
        None => lua.stack.push_text(&colour.to_string()),
    }
}
