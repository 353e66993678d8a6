//! Makes the world agree with a newly loaded program, by applying whatever differs from the old
//! one. For a new game the old program is empty, so starting a game uses this too.

use std::rc::Rc;

use crate::project::Error;
use crate::script::model::{
    Declaration, DeclaredValue, Handle, Keys, OWNERS, Program, SnakeOrigin,
};
use crate::script::runtime::{
    Lua, Registry, SymbolMeaning, THE_LEVEL, apply_to_kind, apply_to_thing, configure_snake,
    declare_field, make_snake, push_field, set_field, start_field, store_field,
};
use crate::tick::RuleSet;
use crate::world::{FieldId, Fields, Kind, Owner, Stream, Text, ThingId, Value};

/// The keys of one declaration before and after a load. `holder` is its name in both.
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
        let own = self.after.iter().filter(|(_, value)| !value.is_field());
        own.filter(move |(name, value)| is_edited(*name, value)).map(|(_, value)| value)
    }
}

fn keys_of<'a>(list: &'a [Declaration], name: &str) -> Option<&'a Keys> {
    Declaration::find(list, name).map(|declared| &declared.keys)
}

/// Fields that an earlier load declared, the last one did not, and this one does again.
type Revived = [(Owner, FieldId)];

/// Applies `program`, and gives the rules that are new to the game.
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
    for (index, rule) in new.rules.iter().enumerate() {
        if old.rule_index(&rule.name).is_none() {
            newcomers.insert(index);
        }
    }
    Ok(newcomers)
}

/// Brings the schema up to date, and lists the fields that had been gone and are back.
fn adopt_fields(lua: &mut Lua, new: &Program) -> Vec<(Owner, FieldId)> {
    lua.meanings.fill(SymbolMeaning::default());
    lua.leftovers.late_fields.retain(|_, rule| new.rule_index(rule).is_some());
    let mut revived = Vec::new();
    for owner in OWNERS {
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

/// Gives timers and snakes their rules' new indices, and removes those whose rules are gone.
fn adopt_rules(lua: &mut Lua, old: &Program, new: &Program) {
    for (index, rule) in new.rules.iter().enumerate() {
        lua.stack.push_ref(rule.globals);
        lua.stack.store(Registry::Globals as u8 + index as u8);
    }
    let moved = |index: usize| match old.rules.get(index) {
        Some(rule) => new.rule_index(&rule.name),
        None => Some(THE_LEVEL),
    };
    let stack = lua.stack;
    lua.timers.waiting.retain(|&(_, number), rule| {
        let index = moved(*rule);
        match index {
            Some(index) => *rule = index,
            None => stack.set_stored_item(Registry::Timers, number, None),
        }
        index.is_some()
    });
    for index in 0..lua.world.snakes().len() {
        let id = lua.world.snakes()[index].id;
        let origin = &mut lua.origins[id];
        let rule = match &origin.player {
            Some(name) => Declaration::find(&new.players, name).map(|player| player.rule),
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
    revived: &Revived,
) -> Result<(), Error> {
    for kind in 0..lua.world.kinds.len() {
        if keys_of(&new.kinds, &lua.world.kinds[kind].name).is_none() {
            lua.world.kinds[kind].declared = false;
            lua.world.kinds[kind].count = 0;
            lua.world.thin_out(kind, 0);
        }
    }
    let no_keys = Keys::new();
    for Declaration { name, keys, .. } in &new.kinds {
        let known = lua.world.kinds.iter().position(|kind| kind.name == *name);
        let kind = known.unwrap_or_else(|| {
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
        let handles = Vec::from_iter(things.iter().copied().map(Handle::Thing));
        update_fields(lua, &handles, &change, revived)?;
        for value in change.own_keys() {
            if let DeclaredValue::Count(count) = *value
                && count < lua.world.kinds[kind].count
            {
                lua.world.thin_out(kind, count);
            }
            apply_to_kind(&mut lua.world.kinds[kind], value);
            for &thing in &things {
                apply_to_thing(&mut lua.world, thing, value);
            }
        }
    }
    Ok(())
}

fn adopt_players(
    lua: &mut Lua,
    old: &Program,
    new: &Program,
    revived: &Revived,
) -> Result<(), Error> {
    for index in 0..lua.world.snakes().len() {
        let id = lua.world.snakes()[index].id;
        let player = lua.origins[id].player.as_deref();
        let holder = player.map_or("every_snake".to_owned(), |name| format!("player {name}"));
        let keys = [old, new].map(|program| match player {
            Some(name) => keys_of(&program.players, name),
            None => Some(&program.shared[Owner::Snake as usize]),
        });
        let [Some(before), Some(after)] = keys else { continue };
        let change = Change { holder: holder.into(), before, after };
        for value in change.own_keys() {
            configure_snake(lua, index, value);
        }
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

/// The three-way merge, for the declared fields of `holders`: a field whose first value was edited
/// starts again from the new one, and any other goes on with the value that it has.
fn update_fields(
    lua: &mut Lua,
    holders: &[Handle],
    change: &Change,
    revived: &Revived,
) -> Result<(), Error> {
    use DeclaredValue::RefField;
    let Some(owner) = holders.first().and_then(|holder| holder.owner()) else { return Ok(()) };
    for (name, first) in change.before {
        if !first.is_field() || change.after.contains_key(name) {
            continue;
        }
        lua.leftovers.first_values.insert((change.holder.clone(), name.clone()), first.clone());
        if let RefField(first) = first {
            let result = lua.call_prelude("set_field_aside", |lua| {
                lua.stack.push_text(&change.name_of(name));
                lua.stack.push_old_ref(*first);
            })?;
            lua.stack.truncate(result - 1);
        }
        let schema = &lua.world.schema[owner as usize];
        if let Some(field) = lua.field_named(owner, name).filter(|&field| schema[field].declared) {
            holders.iter().try_for_each(|&holder| set_field(lua, holder, field, Value::Nil))?;
        }
    }
    for (name, first) in change.after.iter().filter(|(_, first)| first.is_field()) {
        let Some(field) = lua.field_named(owner, name) else { continue };
        let was = change.before.get(name);
        let remembered = lua.leftovers.first_values.get(&(change.holder.clone(), name.clone()));
        let is_alike = matches!((remembered, first), (Some(RefField(_)), RefField(_)))
            || remembered == Some(first);
        let can_return = is_alike && revived.contains(&(owner, field));
        for &holder in holders {
            let has_value = |fields: &Fields| *fields.get(field) != Value::Nil;
            let returns = can_return && lua.fields_of(holder).is_some_and(has_value);
            if let RefField(now) = first
                && (returns || matches!(was, Some(RefField(_))))
            {
                let merge = if was.is_some() { "merge_field" } else { "merge_returning_field" };
                let merged = lua.call_prelude(merge, |lua| {
                    match was {
                        Some(RefField(was)) => _ = lua.stack.push_old_ref(*was),
                        _ => lua.stack.push_text(&change.name_of(name)),
                    }
                    lua.stack.push_ref(*now);
                    let fields = lua.fields_of(holder).unwrap_or(&lua.world.fields);
                    push_field(lua, holder, fields, field);
                    lua.stack.push_boolean(holder != Handle::Game);
                })?;
                store_field(lua, holder, field, merged)?;
                lua.stack.truncate(merged - 1);
            } else if was != Some(first) && !returns {
                start_field(lua, holder, name, first)?;
            }
        }
    }
    Ok(())
}
