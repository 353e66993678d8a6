//! Makes the world agree with a newly loaded program. For a new game the old program is empty, so
//! starting and reloading are one thing: whatever differs between the two is applied.

use std::rc::Rc;

use super::handle::Handle;
use super::load::allow_fields;
use super::program::{Declared, Given, Keys, Program};
use super::roles::Role;
use super::state::{Lua, Meaning, Store, THE_LEVEL};
use super::values::{give_kind, give_thing};
use crate::project::Error;
use crate::tick::RuleSet;
use crate::world::{Field, FieldId, Kind, Owner, Stream, Text, ThingId, Value};

/// The keys that something had and has, under a name that lasts from load to load.
struct Change<'a> {
    holder: Text,
    before: &'a Keys,
    after: &'a Keys,
}

impl Change<'_> {
    /// What the merge calls one of the keys.
    fn name_of(&self, key: &str) -> String {
        format!("{}.{key}", self.holder)
    }

    /// The edited keys that are not fields.
    fn own_keys(&self) -> impl Iterator<Item = &Given> {
        let is_edited = |name, given: &Given| {
            matches!(given, Given::Brain(Some(_))) || self.before.get(name) != Some(given)
        };
        self.after
            .iter()
            .filter(move |(name, given)| !given.is_field() && is_edited(*name, given))
            .map(|(_, given)| given)
    }
}

fn keys_of<'a>(list: &'a [Declared], name: &str) -> Option<&'a Keys> {
    list.iter().find(|declared| *declared.name == *name).map(|declared| &declared.keys)
}

impl Lua<'_> {
    /// Gives the rules that are new to the game.
    pub fn adopt(&mut self, program: Program) -> Result<RuleSet, Error> {
        let new = Rc::new(program);
        let old = std::mem::replace(&mut self.program, new.clone());
        let revived = self.adopt_fields(&new);
        self.adopt_rules(&old, &new);

        let game = Owner::Game as usize;
        let change =
            Change { holder: "game".into(), before: &old.shared[game], after: &new.shared[game] };
        if let Some(Given::Speed(speed)) = change.own_keys().next() {
            self.world.speed = *speed;
        }
        self.update_fields(&[Handle::Game], &change, &revived)?;
        self.adopt_kinds(&old, &new, &revived)?;
        self.adopt_players(&old, &new, &revived)?;

        let mut newcomers = RuleSet::default();
        let is_new = |name: &Text| !old.rules.iter().any(|rule| rule.name == *name);
        (0..new.rules.len())
            .filter(|&place| is_new(&new.rules[place].name))
            .for_each(|place| newcomers.insert(place));
        Ok(newcomers)
    }

    /// Brings the schema up to date, and lists the fields that had been gone and are back.
    fn adopt_fields(&mut self, new: &Program) -> Vec<(Owner, FieldId)> {
        self.meanings.fill(Meaning::default());
        self.leftovers
            .late_fields
            .retain(|_, rule| new.rules.iter().any(|present| present.name == *rule));
        let mut revived = Vec::new();
        for owner in [Owner::Game, Owner::Snake, Owner::Thing] {
            let schema = &mut self.world.schema[owner as usize];
            let were_declared: Vec<bool> =
                schema.iter_mut().map(|field| std::mem::take(&mut field.declared)).collect();
            let late =
                self.leftovers.late_fields.clone().into_iter().filter(|_| owner == Owner::Snake);
            for (name, rule) in late.chain(new.fields[owner as usize].clone()) {
                let field = self.declare_field(owner, name, rule);
                if were_declared.get(field) == Some(&false) {
                    revived.push((owner, field));
                }
            }
        }
        revived
    }

    fn declare_field(&mut self, owner: Owner, name: Text, rule: Text) -> FieldId {
        let (symbol, known) = (self.stack.intern(&name), self.field_named(owner, &name));
        let schema = &mut self.world.schema[owner as usize];
        let (field, declared) =
            (known.unwrap_or(schema.len()), Field { name, rule, declared: true });
        match schema.get_mut(field) {
            Some(earlier) => *earlier = declared,
            None => schema.push(declared),
        }
        self.meaning_mut(symbol).fields[owner as usize] = Some(field);
        field
    }

    /// For a key of `add_snake`, which like a key of `player` declares a field.
    pub fn declare_late_field(&mut self, name: Text) -> Result<FieldId, Error> {
        let schema = &self.world.schema[Owner::Snake as usize];
        if let Some(field) = schema.iter().position(|field| field.name == name && field.declared) {
            return Ok(field);
        }
        allow_fields(schema.len() + 1)?;
        let rule = self.running_rule_name();
        self.leftovers.late_fields.insert(name.clone(), rule.clone());
        Ok(self.declare_field(Owner::Snake, name, rule))
    }

    /// Follows each rule to its new place, and takes away what belonged to those that are gone.
    fn adopt_rules(&mut self, old: &Program, new: &Program) {
        for (place, rule) in new.rules.iter().enumerate() {
            self.stack.push_shelved(Store::Shelf, rule.globals);
            self.stack.store(Store::Globals as u8 + place as u8);
        }
        let moved = |place: usize| match old.rules.get(place) {
            Some(rule) => new.rules.iter().position(|present| present.name == rule.name),
            None => Some(THE_LEVEL),
        };
        let (stack, timers) = (self.stack, self.stack.stored(Store::Timers));
        self.timers.waiting.retain(|&(_, number), rule| {
            let place = moved(*rule).inspect(|&place| *rule = place);
            if place.is_none() {
                stack.push_nil();
                stack.set_index(timers, number);
            }
            place.is_some()
        });
        stack.truncate(timers - 1);
        for place in 0..self.world.snakes().len() {
            let id = self.world.snakes()[place].id;
            let role = &mut self.roles[id];
            let rule = match &role.player {
                Some(name) => {
                    new.players.iter().find(|player| player.name == *name).map(|player| player.rule)
                }
                None => moved(role.rule),
            };
            match rule {
                Some(rule) => role.rule = rule,
                None => self.world.remove_snake(place),
            }
        }
    }

    fn adopt_kinds(
        &mut self,
        old: &Program,
        new: &Program,
        revived: &[(Owner, FieldId)],
    ) -> Result<(), Error> {
        for kind in 0..self.world.kinds.len() {
            if keys_of(&new.kinds, &self.world.kinds[kind].name).is_none() {
                (self.world.kinds[kind].declared, self.world.kinds[kind].count) = (false, 0);
                self.world.thin_out(kind, 0);
            }
        }
        let no_keys = Keys::new();
        for Declared { name, keys, .. } in &new.kinds {
            let kind =
                self.world.kinds.iter().position(|kind| kind.name == *name).unwrap_or_else(|| {
                    let stream = Stream::new(self.world.seed, &format!("stock {name}"));
                    self.world.kinds.push(Kind::new(name.clone(), stream));
                    self.world.kinds.len() - 1
                });
            self.world.kinds[kind].declared = true;
            let symbol = self.stack.intern(name);
            self.meaning_mut(symbol).kind = Some(kind);

            let before = keys_of(&old.kinds, name).unwrap_or(&no_keys);
            let change = Change { holder: format!("kind {name}").into(), before, after: keys };
            let things: Vec<ThingId> = self
                .world
                .things()
                .filter(|thing| thing.kind == kind)
                .map(|thing| thing.id)
                .collect();
            self.update_fields(
                &things.iter().copied().map(Handle::Thing).collect::<Vec<_>>(),
                &change,
                revived,
            )?;
            for given in change.own_keys() {
                if let Given::Count(count) = *given
                    && count < self.world.kinds[kind].count
                {
                    self.world.thin_out(kind, count);
                }
                give_kind(&mut self.world.kinds[kind], given);
                things.iter().for_each(|&thing| give_thing(&mut self.world, thing, given));
            }
        }
        Ok(())
    }

    fn adopt_players(
        &mut self,
        old: &Program,
        new: &Program,
        revived: &[(Owner, FieldId)],
    ) -> Result<(), Error> {
        let every_snake = Owner::Snake as usize;
        for place in 0..self.world.snakes().len() {
            let id = self.world.snakes()[place].id;
            let (holder, before, after) = match &self.roles[id].player {
                Some(name) => (
                    format!("player {name}"),
                    keys_of(&old.players, name),
                    keys_of(&new.players, name),
                ),
                None => (
                    "every_snake".to_owned(),
                    Some(&old.shared[every_snake]),
                    Some(&new.shared[every_snake]),
                ),
            };
            let (Some(before), Some(after)) = (before, after) else { continue };
            let change = Change { holder: holder.into(), before, after };
            change.own_keys().for_each(|given| self.give(place, given));
            self.update_fields(&[Handle::Snake(id)], &change, revived)?;
        }
        for player in
            new.players.iter().filter(|player| keys_of(&old.players, &player.name).is_none())
        {
            let role =
                Role { player: Some(player.name.clone()), rule: player.rule, has_brain: false };
            self.make_snake(player.name.clone(), role, &player.keys)?;
        }
        Ok(())
    }

    /// The three-way merge, for the declared fields of `holders`.
    fn update_fields(
        &mut self,
        holders: &[Handle],
        change: &Change,
        revived: &[(Owner, FieldId)],
    ) -> Result<(), Error> {
        let Some(owner) = holders.first().and_then(|holder| holder.owner()) else { return Ok(()) };
        for (name, given) in change
            .before
            .iter()
            .filter(|(name, given)| given.is_field() && !change.after.contains_key(*name))
        {
            self.leftovers
                .first_values
                .insert((change.holder.clone(), name.clone()), given.clone());
            if let Given::KeptField(first) = given {
                let result = self.call_kit("set_field_aside", |lua| {
                    lua.stack.push_text(&change.name_of(name));
                    lua.stack.push_shelved(Store::OldShelf, *first);
                })?;
                self.stack.truncate(result - 1);
            }
            if let Some(field) = self
                .field_named(owner, name)
                .filter(|&field| self.world.schema[owner as usize][field].declared)
            {
                holders.iter().try_for_each(|&holder| self.set_field(holder, field, Value::Nil))?;
            }
        }
        for (name, given) in change.after.iter().filter(|(_, given)| given.is_field()) {
            let Some(field) = self.field_named(owner, name) else { continue };
            let can_return = revived.contains(&(owner, field))
                && match (
                    self.leftovers.first_values.get(&(change.holder.clone(), name.clone())),
                    given,
                ) {
                    (Some(Given::KeptField(_)), Given::KeptField(_)) => true,
                    (remembered, given) => remembered == Some(given),
                };
            for &holder in holders {
                let has_value =
                    self.fields_of(holder).is_some_and(|fields| *fields.get(field) != Value::Nil);
                match (change.before.get(name), given) {
                    (was, Given::KeptField(now))
                        if matches!(was, Some(Given::KeptField(_)))
                            || (can_return && has_value) =>
                    {
                        let merge =
                            if was.is_some() { "merge_field" } else { "merge_returning_field" };
                        let merged = self.call_kit(merge, |lua| {
                            match was {
                                Some(Given::KeptField(was)) => {
                                    _ = lua.stack.push_shelved(Store::OldShelf, *was)
                                }
                                _ => lua.stack.push_text(&change.name_of(name)),
                            }
                            lua.stack.push_shelved(Store::Shelf, *now);
                            lua.push_field(
                                holder,
                                lua.fields_of(holder).unwrap_or(&lua.world.fields),
                                field,
                            );
                            lua.stack.push_boolean(holder != Handle::Game);
                        })?;
                        self.store_field(holder, field, merged)?;
                        self.stack.truncate(merged - 1);
                    }
                    (Some(was), now) if was == now => {}
                    _ if can_return && has_value => {}
                    _ => self.start_field(holder, name, given)?,
                }
            }
        }
        Ok(())
    }
}
