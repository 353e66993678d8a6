//! Brings a running game up to date with new sources.

use super::api::install_merge;
use super::program::{Given, Keys, Program};
use super::state::{Lua, Store};
use crate::level::Level;
use crate::project::{Error, Recipe};
use crate::tick::{self, RuleSet};
use crate::world::Owner;

impl Lua<'_> {
    /// Notes the variables of the load that has just run, and pushes that note.
    pub fn push_baseline(&mut self, program: &Program) -> Result<(), Error> {
        let before = self.stack.memory();
        self.call_kit("baseline", |lua| {
            let (stack, files) = (lua.stack, lua.stack.push_table());
            for file in &program.files {
                let entry = stack.push_table();
                stack.push_shelved(Store::Shelf, file.globals);
                stack.set(entry, "globals");
                stack.push_text(&lua.sources.text(&file.path).unwrap_or_default());
                stack.set(entry, "text");
                stack.set(files, &file.path);
            }
            let declared = stack.push_table();
            for (name, value) in program.shelved() {
                stack.push_shelved(Store::Shelf, value);
                stack.set(declared, &name);
            }
        })?;
        self.baseline_bytes = self.stack.memory().saturating_sub(before);
        Ok(())
    }

    /// The first half of a reload, which runs no hooks: loads, merges and adopts. Gives the rules
    /// that are new, and sentences about edits that cannot show yet.
    pub fn merge_in(
        &mut self,
        program: Program,
        mends: bool,
    ) -> Result<(RuleSet, Vec<String>), Error> {
        let (stack, top) = (self.stack, self.stack.top());
        install_merge(self)?;
        self.push_baseline(&program)?;
        self.call_kit("begin_merge", |_| {
            stack.stored(Store::Baseline);
            stack.push_copy(top + 1);
        })?;
        stack.truncate(top + 1);
        stack.store(Store::Baseline as u8);

        let mut notices = unseen_edits(&self.program, &program);
        let newcomers = self.adopt(program)?;
        let running_state = [Store::Timers, Store::Brains, Store::Kept, Store::Shelf];
        let found = self.call_kit("end_merge", |_| {
            stack.push_boolean(mends);
            running_state.into_iter().for_each(|store| _ = stack.stored(store))
        })?;
        notices.extend(
            (1..=stack.length(found))
                .filter_map(|index| stack.text(stack.get_index(found, index as i64))),
        );
        stack.truncate(top);
        stack.push_nil();
        stack.store(Store::OldShelf as u8);
        self.find_listeners();
        Ok((newcomers, notices))
    }

    /// Loads a recipe beside the running rules.
    pub fn load_again(&mut self, recipe: &Recipe, seed: u64) -> Result<Program, Error> {
        self.stack.stored(Store::Shelf);
        self.stack.store(Store::OldShelf as u8);
        self.load(recipe, seed)
    }

    /// Follows the current level by name into the new list, and applies any edit of its map.
    pub fn follow_level(&mut self, old: &Program) -> Result<(), Error> {
        let (new, current) = (self.program.clone(), self.world.level);
        let before = &old.levels[current].level;
        let namesakes =
            new.levels.iter().enumerate().filter(|(_, entry)| entry.level.name == before.name);
        let followed =
            namesakes.map(|(place, _)| place).min_by_key(|place| place.abs_diff(current));
        self.world.level = followed.unwrap_or(current.min(new.levels.len() - 1));
        let after = &new.levels[self.world.level].level;
        if followed.is_none() || after.size != before.size {
            return tick::begin_level(self, self.world.level);
        }
        self.edit_map(before, after)?;
        tick::reseal(self)
    }

    fn edit_map(&mut self, before: &Level, after: &Level) -> Result<(), Error> {
        for (cell, (was_wall, is_wall)) in
            after.size.cells().zip(before.walls.iter().zip(after.walls.iter()))
        {
            if was_wall != is_wall && !(*is_wall && self.world.board.has_snake(cell)) {
                self.world.set_wall(cell, *is_wall);
            }
        }
        if before.things == after.things {
            return Ok(());
        }
        self.charge(before.things.len() * after.things.len() / 4)?;
        for gone in before.things.iter().filter(|thing| !after.things.contains(thing)) {
            let found = self
                .world
                .things_at(gone.cell)
                .find(|&(_, kind)| self.world.kinds[kind].name == gone.kind);
            found.into_iter().for_each(|(thing, _)| self.world.remove_thing(thing));
        }
        for added in after.things.iter().filter(|thing| !before.things.contains(thing)) {
            if !self.world.board.has_snake(added.cell) {
                self.add_level_thing(added)?;
            }
        }
        Ok(())
    }
}

/// Sentences about edited declarations that have no effect at once.
fn unseen_edits(old: &Program, new: &Program) -> Vec<String> {
    let mut notices = Vec::new();
    for rule in &new.summaries {
        let before = old
            .summaries
            .iter()
            .filter(|earlier| earlier.name == rule.name)
            .flat_map(|earlier| &earlier.settings);
        for (was, now) in before
            .filter_map(|was| Some((was, rule.settings.iter().find(|now| now.name == was.name)?)))
        {
            if was.default != now.default && now.value != now.default {
                let name = format!("{}.{}", rule.name, now.name);
                notices.push(format!(
                    "{name} stays at {}, because `use` or --set overrides its default",
                    now.value
                ));
            }
        }
    }
    let start = |keys: &Keys| -> [Option<Given>; 2] {
        ["length", "direction"].map(|key| keys.get(key).cloned())
    };
    let is_edited = |player: &super::program::Declared| {
        old.players.iter().any(|earlier| {
            earlier.name == player.name && start(&earlier.keys) != start(&player.keys)
        })
    };
    let every_snake = Owner::Snake as usize;
    if start(&old.shared[every_snake]) != start(&new.shared[every_snake])
        || new.players.iter().any(is_edited)
    {
        notices.push("the new length or direction will show at a snake's next life".to_owned());
    }
    notices
}
