//! Checking, pushing and applying the values of the API's own keys, such as `colour` and `speed`.

use super::args::{self, Named};
use super::fields::push_value;
use super::shapes::read_shape;
use super::state::Lua;
use crate::grid::MAX_SIDE;
use crate::project::Error;
use crate::script::model::{ApiName, DeclaredValue};
use crate::vm::{Item, Slot};
use crate::world::{Colour, KeySet, Kind, MAX_THINGS, Snake, ThingId, World};

/// The most segments that all the snakes may have between them.
pub const MAX_SEGMENTS: usize = 2_000_000;

/// Checks a value for one of the API's own fields or keys.
pub fn read_declared(lua: &mut Lua, api_name: ApiName, slot: Slot) -> Result<DeclaredValue, Error> {
    use DeclaredValue::*;
    let arg = Named(api_name.text(), slot);
    let is_nil = lua.stack.is_nil(slot);
    Ok(match api_name {
        ApiName::Speed => Speed(args::number(lua, arg, 0.01..=1000.0)?),
        ApiName::Colour | ApiName::Color => Colour(args::colour_with_spelling(lua, arg)?),
        ApiName::Keys if is_nil => Keys(None),
        ApiName::Keys => Keys(Some(args::one_of(lua, arg, "key set", &KeySet::ALL, KeySet::name)?)),
        ApiName::Brain if is_nil => Brain(None),
        ApiName::Brain => {
            args::expect(lua, arg, Item::Function, "a function")?;
            Brain(Some(lua.stack.make_ref(slot)))
        }
        ApiName::Length => Length(args::whole(lua, arg, 1..=MAX_SEGMENTS as i64 / 2)? as usize),
        ApiName::Direction => Direction(Some(args::direction(lua, arg)?)),
        ApiName::Score => Score(args::whole(lua, arg, -(1 << 53)..=1 << 53)?),
        ApiName::MoveEvery => MoveEvery(args::whole(lua, arg, 1..=1_000_000)? as u32),
        ApiName::Shape => Shape(read_shape(lua, arg)?),
        ApiName::Text if is_nil => Text(None),
        ApiName::Text => Text(Some(args::display_text(lua, arg)?)),
        ApiName::Edible => Edible(args::boolean(lua, arg)?),
        ApiName::Solid => Solid(args::boolean(lua, arg)?),
        ApiName::Count => Count(args::whole(lua, arg, 0..=MAX_THINGS as i64)? as usize),
        ApiName::KeepAway => KeepAway(args::whole(lua, arg, 0..=2 * i64::from(MAX_SIDE))? as i32),
        ApiName::Cell => Cell(args::board_cell(lua, arg)?),
        _ => bail!("`{}` cannot be set", api_name.text()),
    })
}

pub fn push_declared(lua: &Lua, value: &DeclaredValue) {
    use DeclaredValue::*;
    let stack = lua.stack;
    match value {
        Speed(speed) if speed.fract() == 0.0 => stack.push_integer(*speed as i64),
        Speed(speed) => stack.push_number(*speed),
        Colour(colour) => push_colour(lua, *colour),
        Keys(Some(set)) => stack.push_text(set.name()),
        Brain(Some(value)) | RefField(value) => _ = stack.push_ref(*value),
        Length(number) | Count(number) => stack.push_integer(*number as i64),
        Direction(Some(direction)) => lua.push_direction(*direction),
        Score(number) => stack.push_integer(*number),
        MoveEvery(number) => stack.push_integer((*number).into()),
        KeepAway(number) => stack.push_integer((*number).into()),
        Shape(shape) => stack.push_text(lua.shape_name(*shape)),
        Text(Some(text)) => stack.push_text(text),
        Edible(flag) | Solid(flag) => stack.push_boolean(*flag),
        Cell(cell) => lua.push_cell(*cell),
        Field(value) => push_value(lua, value),
        Keys(None) | Brain(None) | Direction(None) | Text(None) => stack.push_nil(),
    }
}

/// A declared length or direction is for the next life of the snake.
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
