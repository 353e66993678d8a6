//! The functions that are called at the top of a file.

use super::files::{find_rule, load_rule, note_variant, warn};
use super::levels;
use super::medals;
use super::modules;
use super::settings::{self, note_used_settings, push_settings};
use super::sprites;
use crate::project::{Diagnostic, Error, Variant, closest, paths};
use crate::script::model::{ApiName, DeclaredValue, Keys, allow_fields};
use crate::script::runtime::{
    Lua, NOTHING, Named, Native, NativeResult, ONE, args, native, read_declared, read_value,
    require_declaring,
};
use crate::vm::{Item, Slot};
use crate::world::{MAX_SNAKES, Owner, Stream, Text, Value};

const MAX_KINDS: usize = 1000;

pub const DECLARATIONS: &[Native] = &[
    native("variant", &["keys"], variant),
    native("use", &["name", "settings?"], use_rule),
    native("require", &["name"], modules::require),
    native("bot", &["name"], bot),
    native("setting", &["name", "default", "min?", "max?"], settings::setting),
    native("kind", &["keys"], kind),
    native("sprite", &["keys"], sprites::sprite),
    native("player", &["keys"], player),
    native("medal_scores", &["list"], medals::medal_scores),
    native("levels", &["list"], levels::levels),
];

/// `game.NAME = value` and its like.
pub fn declare_shared(lua: &mut Lua, owner: Owner, name: &str, value: Slot) -> Result<(), Error> {
    let (name, value) = declared_key(lua, owner, Named(name, value))?;
    let keys = &mut lua.draft()?.shared[owner as usize];
    allow_fields(keys.len() + usize::from(!keys.contains_key(&name)))?;
    keys.insert(name, value);
    Ok(())
}

/// Checks one key of a declaration, and gives it under its usual spelling.
fn declared_key(lua: &mut Lua, owner: Owner, key: Named) -> Result<(Text, DeclaredValue), Error> {
    let Named(name, value) = key;
    lua.charge(100)?;
    if let Some(api_name) = ApiName::declarable_named(owner, name) {
        return Ok((api_name.text().into(), read_declared(lua, api_name, value)?));
    }
    let own = || ApiName::declarable(owner).iter().map(|api_name| api_name.text());
    if ApiName::named(name).is_some_and(|it| ApiName::fields(owner).any(|field| field == it)) {
        let message = format!(
            "this makes a new field `{name}`, which hides gridcoil's own `{name}` and does not change it"
        );
        warn(lua, Diagnostic::warning(message).with_help("Give the field another name."))?;
    } else if let Some(meant) = closest(name, own())
        .filter(|meant| strsim::osa_distance(&name.to_lowercase(), meant) <= 1 && name.len() > 3)
    {
        let message = format!("this makes a new field `{name}`, and does not set `{meant}`");
        warn(lua, Diagnostic::warning(message).with_help(format!("Did you mean `{meant}`?")))?;
    }
    let value = match read_value(lua, value) {
        Value::InLua => DeclaredValue::RefField(lua.stack.make_ref(value)),
        Value::Number(number) if number.is_nan() => {
            return Err(args::wrong_value(lua, key, "a real value"));
        }
        value => DeclaredValue::Field(value),
    };
    Ok((name.into(), value))
}

/// The table of a `kind` or `player`: its name, and its other keys.
fn declared_keys(
    lua: &mut Lua,
    owner: Owner,
    example: &str,
) -> Result<(Option<Text>, Keys), Error> {
    require_declaring(lua)?;
    args::expect(lua, 1, Item::Table, &format!("a table such as {example}"))?;
    let mut name = None;
    let mut keys = Keys::new();
    for key in args::key_names(lua, 1)? {
        let slot = lua.stack.get(1, &key);
        if *key == *"name" {
            name = Some(args::name(lua, Named("name", slot))?.into());
        } else {
            keys.extend([declared_key(lua, owner, Named(&key, slot))?]);
            allow_fields(keys.len())?;
        }
        lua.stack.truncate(slot - 1);
    }
    Ok((name, keys))
}

fn variant(lua: &mut Lua) -> NativeResult {
    require_declaring(lua)?;
    args::expect(lua, 1, Item::Table, "a table such as { title = \"My game\" }")?;
    args::only_keys(lua, 1, "a variant", &["title", "about", "seed"])?;
    let text = |key| args::optional(lua, args::key(lua, 1, key), args::display_text);
    let (title, about) = (text("title")?, text("about")?);
    let seed = args::key(lua, 1, "seed");
    let seed = match lua.stack.item(seed.1) {
        Item::Nil => None,
        Item::Text => Some(Stream::new(0, &args::name(lua, seed)?).bits()),
        _ => Some(args::any_whole(lua, seed)? as u64),
    };
    let draft = lua.draft()?;
    let title = title.unwrap_or(draft.name.clone()).to_string();
    let about = about.unwrap_or_default().to_string();
    draft.variant = Some(Variant { title, about, seed });
    note_variant(lua)?;
    NOTHING
}

fn use_rule(lua: &mut Lua) -> NativeResult {
    require_declaring(lua)?;
    let name = args::name(lua, 1)?;
    paths::confine(&name)?;
    lua.stack.truncate(lua.stack.top().min(2));
    let rule = find_rule(lua, &name)?;
    let setting_names = note_used_settings(lua, &rule.name, 2)?;
    let index = load_rule(lua, &rule)?;
    let uses = &mut lua.draft()?.uses;
    if !uses.iter().any(|used| **used == rule.name) {
        uses.push(rule.name.as_str().into());
    }
    push_settings(lua, index, &setting_names)?;
    ONE
}

/// A bot's brain, without the bot joining the game.
fn bot(lua: &mut Lua) -> NativeResult {
    require_declaring(lua)?;
    let name = args::name(lua, 1)?;
    paths::confine(&name)?;
    let index = find_rule(lua, &name).and_then(|rule| load_rule(lua, &rule))?;
    let Some(think) = lua.pass()?.drafts[index].think else {
        bail!("`{name}` is not a bot, because it has no function `think`");
    };
    lua.stack.push_ref(think);
    ONE
}

fn kind(lua: &mut Lua) -> NativeResult {
    let example = "{ name = \"plum\", colour = \"purple\" }";
    let (name, keys) = declared_keys(lua, Owner::Thing, example)?;
    let Some(name) = name else {
        bail!("a `kind` needs a name", help = format!("For example: kind {example}"));
    };
    let kinds = &mut lua.draft()?.kinds;
    if kinds.len() == MAX_KINDS {
        bail!("there are too many kinds: a rule can declare {MAX_KINDS}");
    }
    kinds.push((name, keys));
    NOTHING
}

fn player(lua: &mut Lua) -> NativeResult {
    let declared = declared_keys(lua, Owner::Snake, "{ name = \"Blue\", keys = \"wasd\" }")?;
    let players = &mut lua.draft()?.players;
    if players.len() == MAX_SNAKES {
        bail!("there are too many players: a game can have {MAX_SNAKES}");
    }
    players.push(declared);
    NOTHING
}
