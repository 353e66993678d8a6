//! Moving values between Lua and the world: declared fields, and the API's own writable ones.

use super::handle::Handle;
use super::input::named;
use super::program::{Given, Keys};
use super::state::{Lua, Store, mistake, mistake_with_help};
use super::words::{Word, direction_symbol};
use crate::grid::MAX_SIDE;
use crate::project::Error;
use crate::vm::{Item, Slot};
use crate::world::{
    FieldId, Fields, KeySet, Kind, MAX_THING_FIELD_BYTES, MAX_THINGS, Owner, Shape, Snake, Text,
    ThingId, Value, World,
};

/// The most segments that all the snakes may have between them.
pub const MAX_SEGMENTS: usize = 2_000_000;
/// Longer text in a field stays in Lua, where it counts towards the memory limit.
const LONGEST_FIELD_TEXT: usize = 100;

impl Lua<'_> {
    #[inline(always)]
    pub fn value(&self, slot: Slot) -> Value {
        match self.stack.item(slot) {
            Item::Nil => Value::Nil,
            Item::Boolean(flag) => Value::Boolean(flag),
            Item::Integer(number) => Value::Integer(number),
            Item::Number(number) => Value::Number(number),
            Item::Text if self.stack.length(slot) <= LONGEST_FIELD_TEXT => {
                let text = self.stack.bytes(slot).and_then(|bytes| String::from_utf8(bytes).ok());
                text.map_or(Value::Kept, |text| Value::Text(text.into()))
            }
            Item::Handle(bits) => match Handle::from_bits(bits) {
                Some(Handle::Cell(cell)) => Value::Cell(cell),
                Some(Handle::Snake(id)) => Value::Snake(id),
                Some(Handle::Thing(id)) => Value::Thing(id),
                _ => Value::Kept,
            },
            _ => Value::Kept,
        }
    }

    /// Pushes nil for a kept value, which only its owner can find.
    #[inline(always)]
    pub fn push_value(&self, value: &Value) {
        match value {
            Value::Nil | Value::Kept => self.stack.push_nil(),
            Value::Boolean(flag) => self.stack.push_boolean(*flag),
            Value::Integer(number) => self.stack.push_integer(*number),
            Value::Number(number) => self.stack.push_number(*number),
            Value::Text(text) => self.stack.push_text(text),
            Value::Cell(cell) => self.push_cell(*cell),
            Value::Snake(id) => self.stack.push_handle(Handle::Snake(*id).bits()),
            Value::Thing(id) => self.push_thing(*id),
        }
    }

    /// Pushes one of `holder`'s `fields`.
    #[inline(always)]
    pub fn push_field(&self, holder: Handle, fields: &Fields, field: FieldId) {
        match fields.get(field) {
            Value::Kept => {
                let own = self.push_kept(holder);
                self.stack.get_index(own, field as i64);
                self.stack.keep_only_top(own);
            }
            value => self.push_value(value),
        }
    }

    /// Pushes the table of `holder`'s kept values.
    fn push_kept(&self, holder: Handle) -> Slot {
        let (stack, key) = (self.stack, holder.bits() as i64);
        let all = stack.stored(Store::Kept);
        if stack.is_nil(stack.get_index(all, key)) {
            stack.push_copy(stack.push_table());
            stack.set_index(all, key);
        }
        stack.keep_only_top(all)
    }

    pub fn fields_of(&self, holder: Handle) -> Option<&Fields> {
        match holder {
            Handle::Snake(id) => Some(&self.world.snakes()[self.world.index_of(id)?].fields),
            Handle::Thing(id) => Some(self.world.recent_thing(id)?.fields()),
            _ => Some(&self.world.fields),
        }
    }

    #[inline(always)]
    pub fn set_field(&mut self, holder: Handle, field: FieldId, value: Value) -> Result<(), Error> {
        let world = &mut self.world;
        match holder {
            Handle::Snake(id) => {
                if let Some(place) = world.index_of(id) {
                    world.snake_mut(place).fields.set(field, value);
                }
            }
            Handle::Thing(id) => {
                if !world.set_thing_field(id, field, value) {
                    return Err(too_much_in_fields());
                }
            }
            _ => world.fields.set(field, value),
        }
        Ok(())
    }

    /// Sets a field to the value in `slot`.
    #[inline(always)]
    pub fn store_field(&mut self, holder: Handle, field: FieldId, slot: Slot) -> Result<(), Error> {
        let value = self.value(slot);
        if matches!(value, Value::Kept) {
            let own = self.push_kept(holder);
            self.stack.push_copy(slot);
            self.stack.set_index(own, field as i64);
            self.stack.truncate(own - 1);
        }
        self.set_field(holder, field, value)
    }

    /// Gives a field its first value, if `given` is one. Snakes and things get their own tables.
    pub fn start_field(&mut self, holder: Handle, name: &str, given: &Given) -> Result<(), Error> {
        let field = holder
            .owner()
            .filter(|_| given.is_field())
            .and_then(|owner| self.find_field(owner, name));
        match (field, given) {
            (Some(field), Given::Field(value)) => self.set_field(holder, field, value.clone())?,
            (Some(field), Given::KeptField(shelved)) => {
                let slot = match holder {
                    Handle::Game => self.stack.push_shelved(Store::Shelf, *shelved),
                    _ => self.call_kit("deep_copy", |lua| {
                        _ = lua.stack.push_shelved(Store::Shelf, *shelved)
                    })?,
                };
                self.store_field(holder, field, slot)?;
                self.stack.truncate(slot - 1);
            }
            _ => {}
        }
        Ok(())
    }

    /// As `field_named`, but without a search if the field is declared.
    fn find_field(&self, owner: Owner, name: &str) -> Option<FieldId> {
        let symbol = self.stack.find_symbol(name)?;
        self.meaning(symbol).fields[owner as usize].or_else(|| self.field_named(owner, name))
    }

    pub fn start_fields(&mut self, holder: Handle, keys: &Keys) -> Result<(), Error> {
        keys.iter()
            .filter(|(_, given)| given.is_field())
            .try_for_each(|(name, given)| self.start_field(holder, name, given))
    }

    /// Checks a value for one of the API's own fields or keys.
    pub fn given(&mut self, word: Word, slot: Slot) -> Result<Given, Error> {
        let input = named(word.text(), slot);
        let is_nil = self.stack.is_nil(slot);
        Ok(match word {
            Word::Speed => Given::Speed(self.number(input, 0.01..=1000.0)?),
            Word::Colour | Word::Color => Given::Colour(self.lasting_colour(input)?),
            Word::Keys if is_nil => Given::Keys(None),
            Word::Keys => {
                let names = KeySet::ALL.map(KeySet::name).into_iter();
                Given::Keys(Some(KeySet::ALL[self.one_of(input, "key set", names)?]))
            }
            Word::Brain if is_nil => Given::Brain(None),
            Word::Brain => {
                self.expect(input, Item::Function, "a function")?;
                Given::Brain(Some(self.stack.shelve(slot)))
            }
            Word::Length => Given::Length(self.whole(input, 1..=MAX_SEGMENTS as i64 / 2)? as usize),
            Word::Direction => Given::Direction(Some(self.direction(input)?)),
            Word::Score => Given::Score(self.whole(input, -(1 << 53)..=1 << 53)?),
            Word::MoveEvery => Given::MoveEvery(self.whole(input, 1..=1_000_000)? as u32),
            Word::Shape => Given::Shape(
                Shape::ALL[self.one_of(input, "shape", Shape::ALL.iter().map(|shape| shape.1))?].0,
            ),
            Word::Text if is_nil => Given::Text(None),
            Word::Text => Given::Text(Some(self.words(input)?)),
            Word::Edible => Given::Edible(self.boolean(input)?),
            Word::Solid => Given::Solid(self.boolean(input)?),
            Word::Count => Given::Count(self.whole(input, 0..=MAX_THINGS as i64)? as usize),
            Word::KeepAway => {
                Given::KeepAway(self.whole(input, 0..=2 * i64::from(MAX_SIDE))? as i32)
            }
            Word::Cell => Given::Cell(self.board_cell(input)?),
            _ => return Err(mistake(format!("`{}` cannot be set", word.text()))),
        })
    }

    pub fn push_given(&self, given: &Given) {
        let stack = self.stack;
        match given {
            Given::Speed(speed) if speed.fract() == 0.0 => stack.push_integer(*speed as i64),
            Given::Speed(speed) => stack.push_number(*speed),
            Given::Colour(colour) => self.push_colour(*colour),
            Given::Keys(Some(set)) => stack.push_text(set.name()),
            Given::Brain(Some(value)) | Given::KeptField(value) => {
                _ = stack.push_shelved(Store::Shelf, *value)
            }
            Given::Length(number) | Given::Count(number) => stack.push_integer(*number as i64),
            Given::Direction(Some(direction)) => stack.push_symbol(direction_symbol(*direction)),
            Given::Score(number) => stack.push_integer(*number),
            Given::MoveEvery(number) => stack.push_integer((*number).into()),
            Given::KeepAway(number) => stack.push_integer((*number).into()),
            Given::Shape(shape) => stack.push_text(Shape::ALL[*shape as usize].1),
            Given::Text(Some(text)) => stack.push_text(text),
            Given::Edible(flag) | Given::Solid(flag) => stack.push_boolean(*flag),
            Given::Cell(cell) => self.push_cell(*cell),
            Given::Field(value) => self.push_value(value),
            Given::Keys(None) | Given::Brain(None) | Given::Direction(None) | Given::Text(None) => {
                stack.push_nil()
            }
        }
    }

    /// The names in a table of the form `{ name = value }`, in order.
    pub fn key_names(&self, table: Slot) -> Result<Vec<Text>, Error> {
        let mut names = Vec::new();
        self.stack.for_each(table, |key, _| {
            self.charge(10)?;
            names.push(self.name(key).ok().map(Text::from));
            Ok::<_, Error>(())
        })?;
        names.sort();
        let names: Option<Vec<Text>> = names.into_iter().collect();
        names.ok_or_else(|| {
            mistake("everything between these { } needs a name, as in `colour = \"red\"`")
        })
    }

    /// Fails if `more` segments would be too many.
    pub fn allow_segments(&self, more: usize) -> Result<(), Error> {
        let now: usize =
            self.world.snakes().iter().map(|snake| snake.length().max(snake.spawn_length)).sum();
        if now + more > MAX_SEGMENTS {
            return Err(mistake(format!(
                "the snakes would be too long: together they can have {MAX_SEGMENTS} segments"
            )));
        }
        self.charge(more + self.world.snakes().len())
    }
}

#[cold]
fn too_much_in_fields() -> Error {
    mistake_with_help(
        format!(
            "the things' fields hold too much: together they can take {} MB",
            MAX_THING_FIELD_BYTES >> 20
        ),
        "Make fewer things, or declare fewer fields for them.",
    )
}

/// Applies a key of a declaration. The length and direction are those of its next life.
pub fn give_snake(snake: &mut Snake, given: &Given) {
    match *given {
        Given::Colour(colour) => snake.colour = colour,
        Given::Keys(keys) => snake.keys = keys,
        Given::Length(length) => snake.spawn_length = length,
        Given::Direction(direction) => snake.facing = direction,
        Given::Score(score) => snake.score = score,
        Given::MoveEvery(ticks) => snake.move_every = ticks,
        _ => {}
    }
}

pub fn give_kind(kind: &mut Kind, given: &Given) {
    match given {
        Given::Colour(colour) => kind.look.colour = *colour,
        Given::Shape(shape) => kind.look.shape = *shape,
        Given::Text(text) => kind.look.text = text.clone(),
        Given::Edible(edible) => kind.edible = *edible,
        Given::Solid(solid) => kind.solid = *solid,
        Given::Count(count) => kind.count = *count,
        Given::KeepAway(distance) => kind.keep_away = *distance,
        _ => {}
    }
}

pub fn give_thing(world: &mut World, id: ThingId, given: &Given) {
    match (given, world.thing_mut(id)) {
        (Given::Colour(colour), Some(thing)) => thing.look.colour = *colour,
        (Given::Shape(shape), Some(thing)) => thing.look.shape = *shape,
        (Given::Text(text), Some(thing)) => thing.look.text = text.clone(),
        (Given::Edible(edible), Some(thing)) => thing.edible = *edible,
        (Given::Solid(solid), _) => world.set_solid(id, *solid),
        (Given::Cell(cell), _) => world.move_thing(id, *cell),
        _ => {}
    }
}
