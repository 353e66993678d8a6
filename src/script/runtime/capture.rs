//! Takes a snapshot of the game, with bounded copies of what lives in Lua.

use super::args;
use super::copier::{Copier, CopyLimits, described};
use super::fields::push_field;
use super::registry::Registry;
use super::senses::{is_wasd_spare, senses_now, ticks_on_key};
use super::state::{Lua, State};
use crate::project::{Error, shortened};
use crate::script::model::Handle;
use crate::tick::Hook;
use crate::vm::Slot;
use crate::world::{
    Datum, FieldId, Fields, Owner, RuleVariables, SnakeSnapshot, Snapshot, Text, ThingSnapshot,
    Value,
};

/// Of one rule.
const MAX_VARIABLES: usize = 1000;
const LONGEST_NAME: usize = 200;

/// What a snapshot is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// The window: a glance at every field, and at the rules' variables.
    Inspector,
    /// Output for programs: fields in full, and no variables.
    Export,
}

/// Copies the game's fields, the snakes', the variables and then the things', so that if there
/// is too much it is the things' that are cut.
pub fn take_snapshot(lua: &mut Lua, detail: Detail) -> Snapshot {
    let limits = if detail == Detail::Inspector { CopyLimits::GLANCE } else { CopyLimits::WHOLE };
    let copier = &mut Copier::new(lua.stack, limits);
    let fields = field_data(lua, Handle::Game, &lua.world.fields, copier);
    let snakes = snake_snapshots(lua, copier);
    let variables = match detail {
        Detail::Inspector => rule_variables(lua, copier).unwrap_or_default(),
        Detail::Export => Vec::new(),
    };
    let things = thing_snapshots(lua, copier);
    let senses = senses_now(lua);
    let State { world, program, .. } = &**lua;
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
        edges: (!lua.listeners[Hook::Edge as usize].is_empty())
            .then(|| world.surveyed_edges.clone()),
        snakes,
        things,
        drawing: world.drawing.clone(),
        sprites: program.sprites.clone(),
        events: world.events.clone(),
        keys_down: world.keys_down().collect(),
        is_wasd_spare: is_wasd_spare(lua, &senses),
        senses,
        ticks_on_key: ticks_on_key(lua),
        hears_clicks: lua.semantics.hears_clicks()
            && !lua.listeners[Hook::Click as usize].is_empty(),
        taken_over: world.taken_over.clone(),
        fields,
        variables,
        hooked_hints: lua
            .sense_changes
            .key_hints
            .iter()
            .filter_map(|(rule, key, _)| Some((rule.clone()?, *key)))
            .collect(),
        silent_rules: lua.switches.silent.keys().cloned().collect(),
    }
}

fn snake_snapshots(lua: &Lua, copier: &mut Copier) -> Vec<SnakeSnapshot> {
    let world = &lua.world;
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
            fields: field_data(lua, Handle::Snake(snake.id), &snake.fields, copier),
        });
    snakes.collect()
}

fn thing_snapshots(lua: &Lua, copier: &mut Copier) -> Vec<ThingSnapshot> {
    let world = &lua.world;
    let things = world.things().map(|thing| ThingSnapshot {
        id: thing.id,
        kind: world.kinds[thing.kind].name.clone(),
        cell: thing.cell(),
        age: world.age(thing),
        look: thing.look.clone(),
        edible: thing.edible,
        solid: thing.is_solid(),
        fields: field_data(lua, Handle::Thing(thing.id), thing.fields(), copier),
    });
    things.collect()
}

/// The declared fields that are not nil.
fn field_data(
    lua: &Lua,
    holder: Handle,
    fields: &Fields,
    copier: &mut Copier,
) -> Vec<(Text, Datum)> {
    let schema = &lua.world.schema[holder.owner().unwrap_or(Owner::Game) as usize];
    let present =
        fields.iter().filter(|&(field, value)| *value != Value::Nil && schema[field].declared);
    let copy = |(field, value): (FieldId, &Value)| {
        let datum = match value {
            // Short text is shared with the world, and so costs nothing.
            Value::Text(text) => Datum::Text(text.clone()),
            _ => {
                push_field(lua, holder, fields, field);
                pop_copy(lua, copier)
            }
        };
        (schema[field].name.clone(), datum)
    };
    present.map(copy).collect()
}

fn rule_variables(lua: &mut Lua, copier: &mut Copier) -> Result<Vec<RuleVariables>, Error> {
    let stack = lua.stack;
    let program = lua.program.clone();
    let mut all = Vec::new();
    for rule in &program.rules {
        let list = lua.call_prelude("variables", |_| {
            stack.push_stored(Registry::Baseline);
            stack.push_text(&rule.path);
        })?;
        let count = args::whole(lua, stack.get(list, "n"), 0..=i64::MAX)? as usize / 2;
        let mut variables = Vec::new();
        for (name, index) in first_names(lua, list, count, copier) {
            stack.get_index(list, index + 1);
            let name = shortened(&String::from_utf8_lossy(&name), LONGEST_NAME);
            variables.push((name.into(), pop_copy(lua, copier)));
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
fn first_names(lua: &Lua, list: Slot, count: usize, copier: &mut Copier) -> Vec<(Vec<u8>, i64)> {
    let stack = lua.stack;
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
    names.truncate(MAX_VARIABLES);
    names
}

fn pop_copy(lua: &Lua, copier: &mut Copier) -> Datum {
    let slot = lua.stack.top();
    let datum = copier.copy(lua, slot);
    lua.stack.truncate(slot - 1);
    datum
}
