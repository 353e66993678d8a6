//! Applies a reload to the level that is being played.

use crate::level::Level;
use crate::project::Error;
use crate::script::model::{LevelEntry, Matching, Program};
use crate::script::runtime::{Lua, add_level_thing};
use crate::tick;

/// The text of each level's `build`, which helps to tell levels apart.
pub fn build_texts(lua: &Lua) -> Vec<String> {
    let text_of = |entry: &LevelEntry| {
        let build = lua.stack.push_ref(entry.build?);
        let written = lua.stack.definition(build);
        lua.stack.truncate(build - 1);
        let written = written?;
        let source = lua.sources.text(&written.file)?;
        let lines = source.lines().take(written.defined.1).skip(written.line.saturating_sub(1));
        Some(String::from_iter(lines.flat_map(str::split_whitespace)))
    };
    lua.program.levels.iter().map(|entry| text_of(entry).unwrap_or_default()).collect()
}

/// Finds the current level in the new list, and applies any edit of its map. If the level is gone
/// or has another size, a level begins afresh. Gives a sentence if an edit cannot show yet.
pub fn reload_level(
    lua: &mut Lua,
    old: &Program,
    old_builds: &[String],
) -> Result<Option<String>, Error> {
    let new = lua.program.clone();
    let builds = build_texts(lua);
    let current = lua.world.level;
    let before = &old.levels[current].level;
    let found = match lua.semantics.follows_edits_closely() {
        true => match_levels([old, &new], [old_builds, &builds]).new_of[current],
        false => nearest_namesake(&new, before, current),
    };
    lua.world.level = found.unwrap_or(current.min(new.levels.len() - 1));
    let after = &new.levels[lua.world.level].level;
    if found.is_none() || after.size != before.size {
        return tick::begin_level(lua, lua.world.level).map(|()| None);
    }
    edit_map(lua, before, after)?;
    tick::reseal(lua)?;
    let notice = "the change to this level's `build` will show when the level next begins";
    Ok((old_builds[current] != builds[lua.world.level]).then(|| notice.to_owned()))
}

fn nearest_namesake(new: &Program, level: &Level, current: usize) -> Option<usize> {
    let namesakes = new.levels.iter().enumerate().filter(|(_, it)| it.level.name == level.name);
    namesakes.map(|(index, _)| index).min_by_key(|index| index.abs_diff(current))
}

/// What a level is known by from one load to the next.
#[derive(PartialEq)]
struct Fingerprint<'a> {
    /// `None` if it is only the level's number, which an insertion changes.
    name: Option<&'a str>,
    /// The level without its name.
    map: Level,
    build: &'a str,
}

fn fingerprints<'a>(program: &'a Program, builds: &'a [String]) -> Vec<Fingerprint<'a>> {
    let levels = program.levels.iter().map(|entry| &*entry.level).zip(builds).zip(1..);
    let fingerprints = levels.map(|((level, build), number): (_, usize)| Fingerprint {
        name: Some(&*level.name).filter(|name| *name != number.to_string()),
        map: Level { name: "".into(), ..level.clone() },
        build,
    });
    fingerprints.collect()
}

fn match_levels(programs: [&Program; 2], builds: [&[String]; 2]) -> Matching {
    let [old, new] = [0, 1].map(|side| fingerprints(programs[side], builds[side]));
    let mut matching = Matching::new(old.len(), new.len());
    matching.join_ends(&old, &new);
    let names = [&old, &new].map(|list| Vec::from_iter(list.iter().map(|it| it.name)));
    matching.join_equal(&names[0], &names[1]);
    for (was, before) in old.iter().enumerate() {
        for (now, after) in new.iter().enumerate() {
            if matching.new_of[was].is_none()
                && before.map == after.map
                && before.build == after.build
            {
                matching.join(was, now);
            }
        }
    }

    // The rest were edited. Two that have different names of their own are different levels.
    let may_be = |was: usize, now: usize| old[was].name.is_none() || new[now].name.is_none();
    let free = |partners: &[Option<usize>]| {
        Vec::from_iter((0..partners.len()).filter(|&index| partners[index].is_none()))
    };
    let (gone, come) = (free(&matching.new_of), free(&matching.old_of));
    let mut pairs = Vec::new();
    if gone.len() == come.len() {
        pairs.extend(gone.into_iter().zip(come));
    } else {
        pairs.extend(gone.iter().flat_map(|&was| come.iter().map(move |&now| (was, now))));
        pairs.retain(|&(was, now)| old[was].map.size == new[now].map.size);
        pairs.sort_by_cached_key(|&(was, now)| {
            (difference(&old[was], &new[now]), was.abs_diff(now))
        });
    }
    for (was, now) in pairs.into_iter().filter(|&(was, now)| may_be(was, now)) {
        matching.join(was, now);
    }
    matching
}

/// Between two levels of one size. A sample of the cells is enough, and keeps large boards quick.
fn difference(a: &Fingerprint, b: &Fingerprint) -> usize {
    let walls = a.map.walls.iter().zip(b.map.walls.iter()).take(2500);
    walls.filter(|(a, b)| a != b).count() + usize::from(a.build != b.build)
}

fn edit_map(lua: &mut Lua, before: &Level, after: &Level) -> Result<(), Error> {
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
