//! Takes a snapshot of the game, with bounded copies of what lives in Lua.

use super::copier::{Copier, Limits, described};
use super::handle::Handle;
use super::state::{Lua, Store};
use crate::project::{Error, shortened};
use crate::vm::Slot;
use crate::world::{
    Datum, FieldId, Fields, Owner, RuleVariables, SnakeSnapshot, Snapshot, Text, ThingSnapshot,
    Value,
};

/// Of one rule.
const MOST_VARIABLES: usize = 1000;
const LONGEST_NAME: usize = 200;

/// What a snapshot is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// The window: a glance at every field, and at the rules' variables.
    Inspector,
    /// Output for programs: fields in full, and no variables.
    Export,
}

impl Lua<'_> {
    /// Copies the game's fields, the snakes', the variables and then the things', so that if there
    /// is too much it is the things' that are cut.
    pub fn snapshot(&mut self, detail: Detail) -> Snapshot {
        let limits = if detail == Detail::Inspector { Limits::GLANCE } else { Limits::WHOLE };
        let copier = &mut Copier::new(self.stack, limits);
        let fields = self.field_data(Handle::Game, &self.world.fields, copier);
        let snakes = self.snake_snapshots(copier);
        let variables = match detail {
            Detail::Inspector => self.variables(copier).unwrap_or_default(),
            Detail::Export => Vec::new(),
        };
        let things = self.thing_snapshots(copier);
        let (world, program) = (&self.world, &self.program);
        Snapshot {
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
            snakes,
            things,
            drawing: world.drawing.clone(),
            events: world.events.clone(),
            keys_down: world.keys_down().collect(),
            fields,
            variables,
        }
    }

    fn snake_snapshots(&self, copier: &mut Copier) -> Vec<SnakeSnapshot> {
        let world = &self.world;
        let snakes =
            world.snakes().iter().filter(|snake| !snake.is_removed()).map(|snake| SnakeSnapshot {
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
                fields: self.field_data(Handle::Snake(snake.id), &snake.fields, copier),
            });
        snakes.collect()
    }

    fn thing_snapshots(&self, copier: &mut Copier) -> Vec<ThingSnapshot> {
        let world = &self.world;
        let things = world.things().map(|thing| ThingSnapshot {
            id: thing.id,
            kind: world.kinds[thing.kind].name.clone(),
            cell: thing.cell(),
            age: world.age(thing),
            look: thing.look.clone(),
            edible: thing.edible,
            solid: thing.is_solid(),
            fields: self.field_data(Handle::Thing(thing.id), thing.fields(), copier),
        });
        things.collect()
    }

    /// The declared fields that are not nil.
    fn field_data(
        &self,
        holder: Handle,
        fields: &Fields,
        copier: &mut Copier,
    ) -> Vec<(Text, Datum)> {
        let schema = &self.world.schema[holder.owner().unwrap_or(Owner::Game) as usize];
        let present =
            fields.iter().filter(|&(field, value)| *value != Value::Nil && schema[field].declared);
        let copy = |(field, value): (FieldId, &Value)| {
            let datum = match value {
                // Short text is shared with the world, and so costs nothing.
                Value::Text(text) => Datum::Text(text.clone()),
                _ => {
                    self.push_field(holder, fields, field);
                    self.pop_copy(copier)
                }
            };
            (schema[field].name.clone(), datum)
        };
        present.map(copy).collect()
    }

    fn variables(&mut self, copier: &mut Copier) -> Result<Vec<RuleVariables>, Error> {
        let (stack, program) = (self.stack, self.program.clone());
        let mut all = Vec::new();
        for rule in &program.rules {
            let list = self.call_kit("variables", |_| {
                stack.stored(Store::Baseline);
                stack.push_text(&rule.path);
            })?;
            let count = self.whole(stack.get(list, "n"), 0..=i64::MAX)? as usize / 2;
            let mut variables = Vec::new();
            for (name, index) in self.first_names(list, count, copier) {
                stack.get_index(list, index + 1);
                let name = shortened(&String::from_utf8_lossy(&name), LONGEST_NAME);
                variables.push((name.into(), self.pop_copy(copier)));
            }
            if variables.len() < count {
                variables.push(("…".into(), described(&format!("{count} in all"))));
            }
            stack.truncate(list - 1);
            if !variables.is_empty() {
                all.push(RuleVariables { rule: rule.name.clone(), variables });
            }
        }
        Ok(all)
    }

    /// The first names in alphabetical order, each with its index, from a `list` of `count` names
    /// and values in turn. The list is in hash order, so either all of it is read or none.
    fn first_names(&self, list: Slot, count: usize, copier: &mut Copier) -> Vec<(Vec<u8>, i64)> {
        let stack = self.stack;
        let indices = || (1..2 * count as i64).step_by(2);
        let top = stack.top();
        let push_name = |index| {
            stack.truncate(top);
            stack.get_index(list, index)
        };
        let mut names = Vec::new();
        if copier.pay_for_keys(count)
            && copier.pay_for_text(indices().map(|index| stack.length(push_name(index))).sum())
        {
            let name = |index| (stack.bytes(push_name(index)).unwrap_or_default(), index);
            names.extend(indices().map(name));
        }
        stack.truncate(top);
        names.sort();
        names.truncate(MOST_VARIABLES);
        names
    }

    fn pop_copy(&self, copier: &mut Copier) -> Datum {
        let slot = self.stack.top();
        let datum = copier.copy(self, slot);
        self.stack.truncate(slot - 1);
        datum
    }
}
