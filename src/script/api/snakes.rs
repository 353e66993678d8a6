//! Verbs for snakes.

use super::{NOTHING, Native, ONE, Outcome, maybe, native};
use crate::project::Error;
use crate::script::handle::Handle;
use crate::script::input::named;
use crate::script::load::snake_colour;
use crate::script::program::{Given, Keys};
use crate::script::roles::Role;
use crate::script::state::{Lua, Store, mistake};
use crate::script::values::{MAX_SEGMENTS, give_snake};
use crate::script::words::Word;
use crate::vm::{Item, Slot};
use crate::world::{Cause, MAX_SNAKES, Owner, Pending, Snake, Text};

const MOST: i64 = MAX_SEGMENTS as i64;

pub const NATIVES: &[Native] = &[
    native("snakes", &[], |lua| lua.looking().and_then(|()| lua.push_snakes(Snake::is_alive))),
    native("segment", &["snake", "n"], segment),
    native("grow", &["snake", "n?"], |lua| resize(lua, 1)),
    native("shrink", &["snake", "n?"], |lua| resize(lua, -1)),
    native("add_segment", &["snake", "cell"], add_segment),
    native("place", &["snake", "cells", "direction?"], place),
    native("hit", &["snake", "cause"], hit),
    native("kill", &["snake", "cause?"], kill),
    native("respawn", &["snake"], respawn),
    native("add_snake", &["keys"], add_snake),
];

impl Lua<'_> {
    #[inline]
    pub fn push_snakes(&self, wanted: impl Fn(&Snake) -> bool) -> Outcome {
        let snakes = self.world.snakes();
        self.charge(snakes.len())?;
        let wanted = snakes.iter().filter(|snake| wanted(snake));
        self.stack.push_list(snakes.len(), wanted, |snake| {
            self.stack.push_handle(Handle::Snake(snake.id).bits())
        });
        ONE
    }

    /// Adds a snake with these keys, which waits to be placed. Gives its place.
    pub fn make_snake(&mut self, name: Text, role: Role, keys: &Keys) -> Result<usize, Error> {
        if self.world.snakes().len() >= MAX_SNAKES {
            return Err(mistake(format!(
                "there are too many snakes: a game can have {MAX_SNAKES}"
            )));
        }
        let taken: Vec<_> = self.world.snakes().iter().map(|snake| snake.colour).collect();
        let colour = snake_colour(taken.len(), &taken);
        let place = self.world.add_snake(name, colour);
        let id = self.world.snakes()[place].id;
        self.roles.add(id, role);
        keys.values().for_each(|given| self.give(place, given));
        self.start_fields(Handle::Snake(id), keys)?;
        self.allow_segments(0)?;
        Ok(place)
    }

    /// Applies one key of a declaration to a snake, unless it is a field.
    pub fn give(&mut self, place: usize, given: &Given) {
        give_snake(self.world.snake_mut(place), given);
        if let Given::Brain(_) = given {
            self.push_given(given);
            self.set_brain(place, self.stack.top());
            self.stack.truncate(self.stack.top() - 1);
        }
    }

    fn set_brain(&mut self, place: usize, brain: Slot) {
        let (stack, id) = (self.stack, self.world.snakes()[place].id);
        self.roles[id].has_brain = !stack.is_nil(brain);
        let brains = stack.stored(Store::Brains);
        stack.push_copy(brain);
        stack.set_index(brains, i64::from(id.0) + 1);
        stack.truncate(brains - 1);
    }
}

/// `snake.body[n]` without the copy of the whole body.
fn segment(lua: &mut Lua) -> Outcome {
    lua.looking()?;
    let body = lua.world.snakes()[lua.snake(1)?].body();
    let number = lua.whole(2, i64::MIN..=i64::MAX)?;
    let index = usize::try_from(number).ok().and_then(|number| number.checked_sub(1));
    maybe(lua, index.and_then(|index| body.get(index).copied()), Lua::push_cell)
}

fn resize(lua: &mut Lua, sign: i64) -> Outcome {
    lua.changing()?;
    let place = lua.snake(1)?;
    let change = sign * lua.optional(2, |lua, slot| lua.whole(slot, -MOST..=MOST))?.unwrap_or(1);
    lua.note_attribution(if change < 0 { "shrank" } else { "grew" }, Some(place));
    if change > 0 {
        lua.allow_segments(change as usize)?;
        lua.world.grow(place, change as usize);
    } else {
        lua.world.shrink(place, -change as usize);
    }
    NOTHING
}

fn add_segment(lua: &mut Lua) -> Outcome {
    lua.changing()?;
    let (place, cell) = (lua.snake(1)?, lua.board_cell(2)?);
    lua.allow_segments(1)?;
    lua.world.add_segment(place, cell);
    NOTHING
}

fn place(lua: &mut Lua) -> Outcome {
    lua.changing()?;
    let (place, cells) = (lua.snake(1)?, lua.board_cells(2)?);
    let direction = lua.optional(3, |lua, slot| lua.direction(slot))?;
    lua.allow_segments(cells.len().saturating_sub(lua.world.snakes()[place].length()))?;
    lua.world.set_body(place, &cells);
    let snake = lua.world.snake_mut(place);
    snake.direction = direction.unwrap_or(snake.direction);
    NOTHING
}

fn hit(lua: &mut Lua) -> Outcome {
    lua.changing()?;
    let (place, cause) = (lua.snake(1)?, lua.name(2)?);
    lua.charge(200)?;
    lua.note_attribution("hit", Some(place));
    lua.world.hit(place, Cause::Named(cause.into()));
    NOTHING
}

fn kill(lua: &mut Lua) -> Outcome {
    lua.changing()?;
    let (place, cause) = (lua.snake(1)?, lua.optional(2, |lua, slot| lua.name(slot))?);
    let head = lua.world.snakes()[place].head();
    lua.note_attribution("killed", Some(place));
    lua.world.kill(place, Cause::Named(cause.as_deref().unwrap_or("killed").into()), head);
    NOTHING
}

fn respawn(lua: &mut Lua) -> Outcome {
    lua.changing()?;
    let place = lua.snake(1)?;
    lua.note_attribution("respawned", Some(place));
    let snake = lua.world.snake_mut(place);
    snake.respawning = !snake.is_removed();
    NOTHING
}

/// With no `cells`, the snake is placed like a player when the tick settles.
fn add_snake(lua: &mut Lua) -> Outcome {
    lua.changing()?;
    lua.expect(1, Item::Table, "a table such as { cells = { at(3, 4) } }")?;
    lua.stack.truncate(1);
    lua.charge(400)?;
    let stack = lua.stack;
    let name = lua.optional(stack.get(1, "name"), |lua, slot| lua.name(named("name", slot)))?;
    let cells =
        lua.optional(stack.get(1, "cells"), |lua, slot| lua.board_cells(named("cells", slot)))?;
    let name = name.unwrap_or_else(|| format!("Snake {}", lua.world.snakes().len() + 1));
    let role = Role { player: None, rule: lua.running.rule, has_brain: false };
    let place =
        lua.make_snake(name.into(), role, &lua.program.clone().shared[Owner::Snake as usize])?;
    let handle = Handle::Snake(lua.world.snakes()[place].id);
    for key in lua.key_names(1)?.into_iter().filter(|key| !matches!(&**key, "name" | "cells")) {
        let slot = stack.get(1, &key);
        match Word::named(&key).filter(|word| Word::declarable(Owner::Snake).contains(word)) {
            Some(Word::Brain) => {
                lua.expect(named("brain", slot), Item::Function, "a function")?;
                lua.set_brain(place, slot);
            }
            Some(word) => {
                let given = lua.given(word, slot)?;
                lua.give(place, &given);
            }
            None => {
                let field = lua.declare_late_field(key)?;
                lua.store_field(handle, field, slot)?;
            }
        }
        stack.truncate(slot - 1);
    }
    lua.allow_segments(cells.as_ref().map_or(0, Vec::len))?;
    if let Some(cells) = cells {
        let snake = lua.world.snake_mut(place);
        let away_from_neck = cells.get(1).and_then(|neck| neck.direction_to(cells[0]));
        let direction = snake.facing.take().or(away_from_neck).unwrap_or(snake.direction);
        lua.world.spawn_snake(place, &cells, direction);
        lua.world.pending.push_back(Pending::Spawned(place));
    }
    stack.push_handle(handle.bits());
    ONE
}
