//! The functions that are called at the top of a file.

use super::{levels, settings};
use crate::project::{Diagnostic, Error, Variant, choices, closest, paths};
use crate::script::api::{NOTHING, Native, ONE, Outcome, native};
use crate::script::explain::locate;
use crate::script::input::named;
use crate::script::program::{Given, Keys};
use crate::script::state::{Lua, Store, mistake, mistake_with_help};
use crate::script::words::Word;
use crate::vm::{Item, Slot};
use crate::world::{MAX_SNAKES, Owner, Stream, Text, Value};

const MAX_KINDS: usize = 1000;
pub const MAX_FIELDS: usize = 250;

pub const NATIVES: &[Native] = &[
    native("variant", &["keys"], variant),
    native("use", &["name", "settings?"], use_rule),
    native("require", &["name"], require),
    native("bot", &["name"], bot),
    native("setting", &["name", "default", "min?", "max?"], settings::setting),
    native("kind", &["keys"], kind),
    native("player", &["keys"], player),
    native("levels", &["list"], levels::levels),
];

impl Lua<'_> {
    /// `game.NAME = value` and its like.
    pub fn declare_shared(&mut self, owner: Owner, name: &str, value: Slot) -> Result<(), Error> {
        let (name, given) = self.declared_key(owner, name, value)?;
        let keys = &mut self.draft()?.shared[owner as usize];
        allow_fields(keys.len() + usize::from(!keys.contains_key(&name)))?;
        keys.insert(name, given);
        Ok(())
    }

    fn declared_key(
        &mut self,
        owner: Owner,
        name: &str,
        value: Slot,
    ) -> Result<(Text, Given), Error> {
        self.charge(100)?;
        let word = Word::named(name);
        if let Some(word) = word.filter(|word| Word::declarable(owner).contains(word)) {
            return Ok((word.text().into(), self.given(word, value)?));
        }
        let own = || Word::declarable(owner).iter().map(|word| word.text());
        if word.is_some_and(|word| {
            Word::read_only(owner).contains(&word) || Word::writable(owner).contains(&word)
        }) {
            let message = format!(
                "this makes a new field `{name}`, which hides gridcoil's own `{name}` and does not change it"
            );
            self.warn(Diagnostic::warning(message).with_help("Give the field another name."))?;
        } else if let Some(meant) = closest(name, own()).filter(|meant| {
            strsim::osa_distance(&name.to_lowercase(), meant) <= 1 && name.len() > 3
        }) {
            let message = format!("this makes a new field `{name}`, and does not set `{meant}`");
            self.warn(Diagnostic::warning(message).with_help(format!("Did you mean `{meant}`?")))?;
        }
        let given = match self.value(value) {
            Value::Kept => Given::KeptField(self.stack.shelve(value)),
            Value::Number(number) if number.is_nan() => {
                return Err(self.wrong(named(name, value), "a real value"));
            }
            value => Given::Field(value),
        };
        Ok((name.into(), given))
    }

    /// Notes a warning about the line that is running.
    pub(super) fn warn(&mut self, warning: Diagnostic) -> Result<(), Error> {
        let warning = *locate(warning.into(), &self.stack.frames(), &self.sources);
        let warnings = &mut self.loader()?.warnings;
        if !warnings.contains(&warning) && warnings.len() < 100 {
            warnings.push(warning);
        }
        Ok(())
    }

    /// The table of a `kind` or `player`: its name, and its other keys.
    fn declared_keys(
        &mut self,
        owner: Owner,
        example: &str,
    ) -> Result<(Option<Text>, Keys), Error> {
        self.declaring()?;
        self.expect(1, Item::Table, &format!("a table such as {example}"))?;
        let (mut name, mut keys) = (None, Keys::new());
        for key in self.key_names(1)? {
            let slot = self.stack.get(1, &key);
            if *key == *"name" {
                name = Some(self.name(named("name", slot))?.into());
            } else {
                keys.extend([self.declared_key(owner, &key, slot)?]);
                allow_fields(keys.len())?;
            }
            self.stack.truncate(slot - 1);
        }
        Ok((name, keys))
    }

    /// Fails if the table has a key that is not one of `allowed`.
    pub(super) fn only_keys(
        &self,
        table: Slot,
        holder: &str,
        allowed: &[&str],
    ) -> Result<(), Error> {
        match self.key_names(table)?.iter().find(|key| !allowed.contains(&&***key)) {
            Some(key) => Err(mistake_with_help(
                format!("{holder} has no key called `{key}`"),
                choices(key, "keys", allowed),
            )),
            None => Ok(()),
        }
    }
}

pub fn allow_fields(count: usize) -> Result<(), Error> {
    if count > MAX_FIELDS {
        return Err(mistake(format!(
            "there are too many fields: the game, a snake or a thing can have {MAX_FIELDS}"
        )));
    }
    Ok(())
}

fn variant(lua: &mut Lua) -> Outcome {
    lua.declaring()?;
    lua.expect(1, Item::Table, "a table such as { title = \"My game\" }")?;
    lua.only_keys(1, "a variant", &["title", "about", "seed"])?;
    let words = |key| lua.optional(lua.stack.get(1, key), |lua, slot| lua.words(named(key, slot)));
    let (title, about) = (words("title")?, words("about")?);
    let seed = lua.optional(lua.stack.get(1, "seed"), |lua, slot| match lua.stack.item(slot) {
        Item::Text => Ok(Stream::new(0, &lua.name(named("seed", slot))?).bits()),
        _ => Ok(lua.whole(named("seed", slot), i64::MIN..=i64::MAX)? as u64),
    })?;
    let draft = lua.draft()?;
    let title = title.unwrap_or(draft.name.clone()).to_string();
    draft.variant = Some(Variant { title, about: about.unwrap_or_default().to_string(), seed });
    lua.note_variant()?;
    NOTHING
}

fn use_rule(lua: &mut Lua) -> Outcome {
    lua.declaring()?;
    let name = lua.name(1)?;
    paths::confine(&name)?;
    lua.stack.truncate(lua.stack.top().min(2));
    let rule = lua.find_rule(&name)?;
    let given = lua.note_used_settings(&rule.name, 2)?;
    let place = lua.load_rule(&rule)?;
    let uses = &mut lua.draft()?.uses;
    if !uses.iter().any(|used| **used == rule.name) {
        uses.push(rule.name.as_str().into());
    }
    lua.push_settings(place, &given)?;
    ONE
}

/// A bot's brain, without the bot joining the game.
fn bot(lua: &mut Lua) -> Outcome {
    lua.declaring()?;
    let name = lua.name(1)?;
    paths::confine(&name)?;
    let place = lua.find_rule(&name).and_then(|rule| lua.load_rule(&rule))?;
    let think = lua.loader()?.drafts[place].think;
    let think = think.ok_or_else(|| {
        mistake(format!("`{name}` is not a bot, because it has no function `think`"))
    })?;
    lua.stack.push_shelved(Store::Shelf, think);
    ONE
}

fn require(lua: &mut Lua) -> Outcome {
    lua.declaring()?;
    let name = lua.name(1)?;
    let module = lua.load_module(&name)?;
    lua.stack.push_shelved(Store::Shelf, module);
    ONE
}

fn kind(lua: &mut Lua) -> Outcome {
    let example = "{ name = \"plum\", colour = \"purple\" }";
    let (name, keys) = lua.declared_keys(Owner::Thing, example)?;
    let name = name.ok_or_else(|| {
        mistake_with_help("a `kind` needs a name", format!("For example: kind {example}"))
    })?;
    let kinds = &mut lua.draft()?.kinds;
    if kinds.len() == MAX_KINDS {
        return Err(mistake(format!("there are too many kinds: a rule can declare {MAX_KINDS}")));
    }
    kinds.push((name, keys));
    NOTHING
}

fn player(lua: &mut Lua) -> Outcome {
    let declared = lua.declared_keys(Owner::Snake, "{ name = \"Blue\", keys = \"wasd\" }")?;
    let players = &mut lua.draft()?.players;
    if players.len() == MAX_SNAKES {
        return Err(mistake(format!("there are too many players: a game can have {MAX_SNAKES}")));
    }
    players.push(declared);
    NOTHING
}
