//! Makes the world agree with a newly loaded program. For a new game the old program is empty, so
//! starting and reloading are one thing: whatever differs between the two is applied.

use std::rc::Rc;

use crate::project::Error;
use crate::script::model::{Declaration, DeclaredValue, Handle, Keys, Program, SnakeOrigin};
use crate::script::runtime::{
    Lua, Registry, SymbolMeaning, THE_LEVEL, apply_to_kind, apply_to_thing, configure_snake,
    declare_field, make_snake, push_field, set_field, start_field, store_field,
};
use crate::tick::RuleSet;
use crate::world::{FieldId, Kind, Owner, Stream, Text, ThingId, Value};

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
    fn own_keys(&self) -> impl Iterator<Item = &DeclaredValue> {
        let is_edited = |name, value: &DeclaredValue| {
            matches!(value, DeclaredValue::Brain(Some(_))) || self.before.get(name) != Some(value)
        };
        self.after
            .iter()
            .filter(move |(name, value)| !value.is_field() && is_edited(*name, value))
            .map(|(_, value)| value)
    }
}

fn keys_of<'a>(list: &'a [Declaration], name: &str) -> Option<&'a Keys> {
    list.iter().find(|declared| *declared.name == *name).map(|declared| &declared.keys)
}

/// Gives the rules that are new to the game.
pub fn adopt(lua: &mut Lua, program: Program) -> Result<RuleSet, Error> {
    let new = Rc::new(program);
    let old = std::mem::replace(&mut lua.program, new.clone());
    let revived = adopt_fields(lua, &new);
    adopt_rules(lua, &old, &new);

    let game = Owner::Game as usize;
    let change =
        Change { holder: "game".into(), before: &old.shared[game], after: &new.shared[game] };
    if let Some(DeclaredValue::Speed(speed)) = change.own_keys().next() {
        lua.world.speed = *speed;
    }
    update_fields(lua, &[Handle::Game], &change, &revived)?;
    adopt_kinds(lua, &old, &new, &revived)?;
    adopt_players(lua, &old, &new, &revived)?;

    let mut newcomers = RuleSet::default();
    let is_new = |name: &Text| !old.rules.iter().any(|rule| rule.name == *name);
    (0..new.rules.len())
        .filter(|&index| is_new(&new.rules[index].name))
        .for_each(|index| newcomers.insert(index));
    Ok(newcomers)
}

/// Brings the schema up to date, and lists the fields that had been gone and are back.
fn adopt_fields(lua: &mut Lua, new: &Program) -> Vec<(Owner, FieldId)> {
    lua.meanings.fill(SymbolMeaning::default());
    lua.leftovers
        .late_fields
        .retain(|_, rule| new.rules.iter().any(|present| present.name == *rule));
    let mut revived = Vec::new();
    for owner in [Owner::Game, Owner::Snake, Owner::Thing] {
        let schema = &mut lua.world.schema[owner as usize];
        let were_declared: Vec<bool> =
            schema.iter_mut().map(|field| std::mem::take(&mut field.declared)).collect();
        let late = lua.leftovers.late_fields.clone().into_iter().filter(|_| owner == Owner::Snake);
        for (name, rule) in late.chain(new.fields[owner as usize].clone()) {
            let field = declare_field(lua, owner, name, rule);
            if were_declared.get(field) == Some(&false) {
                revived.push((owner, field));
            }
        }
    }
    revived
}

/// Follows each rule to its new place, and takes away what belonged to those that are gone.
fn adopt_rules(lua: &mut Lua, old: &Program, new: &Program) {
    for (index, rule) in new.rules.iter().enumerate() {
        lua.stack.push_ref(rule.globals);
        lua.stack.store(Registry::Globals as u8 + index as u8);
    }
    let moved = |index: usize| match old.rules.get(index) {
        Some(rule) => new.rules.iter().position(|present| present.name == rule.name),
        None => Some(THE_LEVEL),
    };
    let (stack, timers) = (lua.stack, lua.stack.push_stored(Registry::Timers));
    lua.timers.waiting.retain(|&(_, number), rule| {
        let index = moved(*rule).inspect(|&index| *rule = index);
        if index.is_none() {
            stack.push_nil();
            stack.set_index(timers, number);
        }
        index.is_some()
    });
    stack.truncate(timers - 1);
    for index in 0..lua.world.snakes().len() {
        let id = lua.world.snakes()[index].id;
        let origin = &mut lua.origins[id];
        let rule = match &origin.player {
            Some(name) => {
                new.players.iter().find(|player| player.name == *name).map(|player| player.rule)
            }
            None => moved(origin.rule),
        };
        match rule {
            Some(rule) => origin.rule = rule,
            None => lua.world.remove_snake(index),
        }
    }
}

fn adopt_kinds(
    lua: &mut Lua,
    old: &Program,
    new: &Program,
    revived: &[(Owner, FieldId)],
) -> Result<(), Error> {
    for kind in 0..lua.world.kinds.len() {
        if keys_of(&new.kinds, &lua.world.kinds[kind].name).is_none() {
            (lua.world.kinds[kind].declared, lua.world.kinds[kind].count) = (false, 0);
            lua.world.thin_out(kind, 0);
        }
    }
    let no_keys = Keys::new();
    for Declaration { name, keys, .. } in &new.kinds {
        let kind =
            lua.world.kinds.iter().position(|kind| kind.name == *name).unwrap_or_else(|| {
                let stream = Stream::new(lua.world.seed, &format!("stock {name}"));
                lua.world.kinds.push(Kind::new(name.clone(), stream));
                lua.world.kinds.len() - 1
            });
        lua.world.kinds[kind].declared = true;
        let symbol = lua.stack.intern(name);
        lua.meaning_mut(symbol).kind = Some(kind);

        let before = keys_of(&old.kinds, name).unwrap_or(&no_keys);
        let change = Change { holder: format!("kind {name}").into(), before, after: keys };
        let things: Vec<ThingId> =
            lua.world.things().filter(|thing| thing.kind == kind).map(|thing| thing.id).collect();
        update_fields(
            lua,
            &things.iter().copied().map(Handle::Thing).collect::<Vec<_>>(),
            &change,
            revived,
        )?;
        for value in change.own_keys() {
            if let DeclaredValue::Count(count) = *value
                && count < lua.world.kinds[kind].count
            {
                lua.world.thin_out(kind, count);
            }
            apply_to_kind(&mut lua.world.kinds[kind], value);
            things.iter().for_each(|&thing| apply_to_thing(&mut lua.world, thing, value));
        }
    }
    Ok(())
}

fn adopt_players(
    lua: &mut Lua,
    old: &Program,
    new: &Program,
    revived: &[(Owner, FieldId)],
) -> Result<(), Error> {
    let every_snake = Owner::Snake as usize;
    for index in 0..lua.world.snakes().len() {
        let id = lua.world.snakes()[index].id;
        let (holder, before, after) = match &lua.origins[id].player {
            Some(name) => {
                (format!("player {name}"), keys_of(&old.players, name), keys_of(&new.players, name))
            }
            None => (
                "every_snake".to_owned(),
                Some(&old.shared[every_snake]),
                Some(&new.shared[every_snake]),
            ),
        };
        let (Some(before), Some(after)) = (before, after) else { continue };
        let change = Change { holder: holder.into(), before, after };
        change.own_keys().for_each(|value| configure_snake(lua, index, value));
        update_fields(lua, &[Handle::Snake(id)], &change, revived)?;
    }
    for player in new.players.iter().filter(|player| keys_of(&old.players, &player.name).is_none())
    {
        let origin =
            SnakeOrigin { player: Some(player.name.clone()), rule: player.rule, has_brain: false };
        make_snake(lua, player.name.clone(), origin, &player.keys)?;
    }
    Ok(())
}

/// The three-way merge, for the declared fields of `holders`.
fn update_fields(
    lua: &mut Lua,
    holders: &[Handle],
    change: &Change,
    revived: &[(Owner, FieldId)],
) -> Result<(), Error> {
    let Some(owner) = holders.first().and_then(|holder| holder.owner()) else { return Ok(()) };
    for (name, value) in change
        .before
        .iter()
        .filter(|(name, value)| value.is_field() && !change.after.contains_key(*name))
    {
        lua.leftovers.first_values.insert((change.holder.clone(), name.clone()), value.clone());
        if let DeclaredValue::RefField(first) = value {
            let result = lua.call_prelude("set_field_aside", |lua| {
                lua.stack.push_text(&change.name_of(name));
                lua.stack.push_old_ref(*first);
            })?;
            lua.stack.truncate(result - 1);
        }
        if let Some(field) = lua
            .field_named(owner, name)
            .filter(|&field| lua.world.schema[owner as usize][field].declared)
        {
            holders.iter().try_for_each(|&holder| set_field(lua, holder, field, Value::Nil))?;
        }
    }
    for (name, value) in change.after.iter().filter(|(_, value)| value.is_field()) {
        let Some(field) = lua.field_named(owner, name) else { continue };
        let can_return = revived.contains(&(owner, field))
            && match (lua.leftovers.first_values.get(&(change.holder.clone(), name.clone())), value)
            {
                (Some(DeclaredValue::RefField(_)), DeclaredValue::RefField(_)) => true,
                (remembered, value) => remembered == Some(value),
            };
        for &holder in holders {
            let has_value =
                lua.fields_of(holder).is_some_and(|fields| *fields.get(field) != Value::Nil);
            match (change.before.get(name), value) {
                (was, DeclaredValue::RefField(now))
                    if matches!(was, Some(DeclaredValue::RefField(_)))
                        || (can_return && has_value) =>
                {
                    let merge = if was.is_some() { "merge_field" } else { "merge_returning_field" };
                    let merged = lua.call_prelude(merge, |lua| {
                        match was {
                            Some(DeclaredValue::RefField(was)) => _ = lua.stack.push_old_ref(*was),
                            _ => lua.stack.push_text(&change.name_of(name)),
                        }
                        lua.stack.push_ref(*now);
                        push_field(
                            lua,
                            holder,
                            lua.fields_of(holder).unwrap_or(&lua.world.fields),
                            field,
                        );
                        lua.stack.push_boolean(holder != Handle::Game);
                    })?;
                    store_field(lua, holder, field, merged)?;
                    lua.stack.truncate(merged - 1);
                }
                (Some(was), now) if was == now => {}
                _ if can_return && has_value => {}
                _ => start_field(lua, holder, name, value)?,
            }
        }
    }
    Ok(())
}
