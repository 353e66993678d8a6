//! Applies a reload to the level that is being played.

use crate::level::Level;
use crate::project::Error;
use crate::script::model::Program;
use crate::script::runtime::{Lua, add_level_thing};
use crate::tick;

/// Finds the current level by name in the new list, and applies any edit of its map. If the level
/// is gone or has another size, a level begins afresh.
pub fn reload_level(lua: &mut Lua, old: &Program) -> Result<(), Error> {
    let new = lua.program.clone();
    let current = lua.world.level;
    let before = &old.levels[current].level;
    let namesakes =
        new.levels.iter().enumerate().filter(|(_, entry)| entry.level.name == before.name);
    let namesake = namesakes.map(|(index, _)| index).min_by_key(|index| index.abs_diff(current));
    lua.world.level = namesake.unwrap_or(current.min(new.levels.len() - 1));
    let after = &new.levels[lua.world.level].level;
    if namesake.is_none() || after.size != before.size {
        return tick::begin_level(lua, lua.world.level);
    }
    edit_map(lua, before, after)?;
    tick::reseal(lua)
}

pub fn edit_map(lua: &mut Lua, before: &Level, after: &Level) -> Result<(), Error> {
    let walls = before.walls.iter().zip(after.walls.iter());
    for (cell, (was_wall, is_wall)) in after.size.cells().zip(walls) {
        if was_wall != is_wall && !(*is_wall && lua.world.board.has_snake(cell)) {
            lua.world.set_wall(cell, *is_wall);
        }
    }
    if before.things == after.things {
        return Ok(());
    }
    lua.charge(before.things.len() * after.things.len() / 4)?;
    for gone in before.things.iter().filter(|thing| !after.things.contains(thing)) {
        let is_it = |&(_, kind): &(_, usize)| lua.world.kinds[kind].name == gone.kind;
        let found = lua.world.things_at(gone.cell).find(is_it);
        if let Some((thing, _)) = found {
            lua.world.remove_thing(thing);
        }
    }
    for added in after.things.iter().filter(|thing| !before.things.contains(thing)) {
        if !lua.world.board.has_snake(added.cell) {
            add_level_thing(lua, added)?;
        }
    }
    Ok(())
}
