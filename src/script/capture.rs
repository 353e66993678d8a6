//! Takes a picture of the game, with bounded copies of what lives in Lua.

use super::Fault;
use super::handle::Handle;
use super::state::{Lua, Store};
use super::suggest::shortened;
use super::vm::{Item, Slot};
use crate::world::{
    Datum, Fields, Owner, Picture, RuleVariables, SnakePicture, Text, ThingPicture, Value,
};

/// How much of one Lua value may be copied.
#[derive(Clone, Debug)]
pub struct Allowance {
    items: usize,
    depth: usize,
    characters: usize,
}

impl Allowance {
    /// About what fits on a few lines of the screen.
    pub const GLANCE: Self = Self { items: 24, depth: 3, characters: 100 };
    pub const WHOLE: Self = Self { items: 100_000, depth: 12, characters: 1 << 20 };
}

/// What a picture is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// The window: a glance at every field, and at the rules' variables.
    Inspector,
    /// Output for programs: fields in full, and no variables.
    Export,
}

impl Lua<'_> {
    pub fn picture(&mut self, detail: Detail) -> Picture {
        let variables = if detail == Detail::Inspector {
            self.variables().unwrap_or_default()
        } else {
            Vec::new()
        };
        let allowance =
            if detail == Detail::Inspector { Allowance::GLANCE } else { Allowance::WHOLE };
        let (world, program) = (&self.world, &self.program);
        let snakes =
            world.snakes().iter().filter(|snake| !snake.is_removed()).map(|snake| SnakePicture {
                id: snake.id,
                name: snake.name.clone(),
                keys: snake.keys,
                colour: snake.colour,
                alive: snake.is_alive(),
                cause: snake.cause.clone(),
                died_at: snake.died_at,
                direction: snake.direction,
                score: snake.score,
                body: snake.body().iter().copied().collect(),
                vacated: snake.vacated,
                move_every: snake.move_every,
                waited: snake.waited,
                fields: self.field_data(Handle::Snake(snake.id), &snake.fields, &allowance),
            });
        let things = world.things().map(|thing| ThingPicture {
            id: thing.id,
            kind: world.kinds[thing.kind].name.clone(),
            cell: thing.cell(),
            age: world.age(thing),
            look: thing.look.clone(),
            edible: thing.edible,
            solid: thing.is_solid(),
            fields: self.field_data(Handle::Thing(thing.id), &thing.fields, &allowance),
        });
        Picture {
            tick: world.tick,
            status: world.status,
            message: world.message.clone(),
            waiting: world.waiting.clone(),
            title: program.variant.title.as_str().into(),
            level: world.level + 1,
            level_count: program.levels.len(),
            level_name: program.levels[world.level].level.name.clone(),
            size: world.board.size(),
            speed: world.speed,
            walls: world.board.walls().clone(),
            snakes: snakes.collect(),
            things: things.collect(),
            drawing: world.drawing.clone(),
            events: world.events.clone(),
            keys_down: world.keys_down().collect(),
            fields: self.field_data(Handle::Game, &world.fields, &allowance),
            variables,
        }
    }

    /// The declared fields that are not nil.
    fn field_data(
        &self,
        holder: Handle,
        fields: &Fields,
        allowance: &Allowance,
    ) -> Vec<(Text, Datum)> {
        let schema = &self.world.schema[holder.owner().unwrap_or(Owner::Game) as usize];
        let present =
            fields.iter().filter(|&(field, value)| *value != Value::Nil && schema[field].declared);
        let copy = |(field, _)| {
            self.push_field(holder, fields, field);
            (schema[field].name.clone(), self.pop_datum(&mut allowance.clone()))
        };
        present.map(copy).collect()
    }

    fn variables(&mut self) -> Result<Vec<RuleVariables>, Fault> {
        let (stack, program) = (self.stack, self.program.clone());
        let mut all = Vec::new();
        for rule in &program.rules {
            let list = self.call_kit("variables", |_| {
                stack.stored(Store::Baseline);
                stack.push_text(&rule.path);
            })?;
            let count = self.whole(stack.get(list, "n"), 0..=i64::MAX)?.min(2000);
            let variable = |index| {
                let name = stack.text(stack.get_index(list, index)).unwrap_or_default();
                stack.truncate(list);
                stack.get_index(list, index + 1);
                (Text::from(name), self.pop_datum(&mut Allowance::GLANCE.clone()))
            };
            let mut variables: Vec<_> = (1..count).step_by(2).map(variable).collect();
            variables.sort_by(|a, b| a.0.cmp(&b.0));
            stack.truncate(list - 1);
            if !variables.is_empty() {
                all.push(RuleVariables { rule: rule.name.clone(), variables });
            }
        }
        Ok(all)
    }

    fn pop_datum(&self, allowance: &mut Allowance) -> Datum {
        let slot = self.stack.top();
        let datum = self.datum(slot, allowance);
        self.stack.truncate(slot - 1);
        datum
    }

    pub fn datum(&self, slot: Slot, allowance: &mut Allowance) -> Datum {
        match self.stack.item(slot) {
            Item::Nil => Datum::Nil,
            Item::Boolean(flag) => Datum::Boolean(flag),
            Item::Integer(number) => Datum::Integer(number),
            Item::Number(number) => Datum::Number(number),
            Item::Text if self.stack.length(slot) > allowance.characters * 100 => {
                described("a long text")
            }
            Item::Text => Datum::Text(
                shortened(&self.stack.text(slot).unwrap_or_default(), allowance.characters).into(),
            ),
            Item::Handle(bits) => match Handle::from_bits(bits) {
                Some(Handle::Cell(cell)) => Datum::Cell(cell),
                handle => {
                    described(&handle.map(|handle| self.handle_text(handle)).unwrap_or_default())
                }
            },
            Item::Function => described("function"),
            Item::Table if allowance.depth == 0 => described("{…}"),
            Item::Table => {
                allowance.depth -= 1;
                let datum = if self.stack.length(slot) > 0 {
                    self.list(slot, allowance)
                } else {
                    self.record(slot, allowance)
                };
                allowance.depth += 1;
                datum
            }
        }
    }

    fn list(&self, table: Slot, allowance: &mut Allowance) -> Datum {
        let (length, mut items) = (self.stack.length(table), Vec::new());
        while items.len() < length && allowance.items > 0 {
            allowance.items -= 1;
            self.stack.get_index(table, items.len() as i64 + 1);
            items.push(self.pop_datum(allowance));
        }
        if items.len() < length {
            items.push(described(&format!("… {length} in all")));
        }
        Datum::List(items.into())
    }

    /// All of its keys or none, since which would come first depends on Lua's hash order.
    fn record(&self, table: Slot, allowance: &mut Allowance) -> Datum {
        let (stack, mut names) = (self.stack, Vec::new());
        let values = stack.push_table();
        let listed = stack.for_each(table, |key, value| {
            let name = match self.datum(key, &mut Allowance { depth: 0, ..Allowance::GLANCE }) {
                _ if names.len() >= allowance.items
                    || matches!(stack.item(key), Item::Table | Item::Function) =>
                {
                    return Err(());
                }
                Datum::Text(name) => name,
                other => other.to_string().into(),
            };
            names.push((name, stack.handle(key), names.len() as i64 + 1));
            stack.push_copy(value);
            stack.set_index(values, names.len() as i64);
            Ok(())
        });
        let datum = listed.map_or(described("{…}"), |()| {
            allowance.items -= names.len();
            names.sort();
            let entry = |(name, _, index)| {
                stack.get_index(values, index);
                (name, self.pop_datum(allowance))
            };
            Datum::Record(names.into_iter().map(entry).collect())
        });
        stack.truncate(values - 1);
        datum
    }
}

fn described(words: &str) -> Datum {
    Datum::Described(words.into())
}
