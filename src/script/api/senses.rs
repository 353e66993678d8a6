//! Tunes, the keys that a rule asks for, and games that wait for each key.

use std::sync::Arc;

use crate::project::Error;
use crate::script::model::error_with_help;
use crate::script::runtime::{
    Lua, Mode, NOTHING, Native, NativeResult, args, native, require_declaring, require_playing,
};
use crate::vm::Item;
use crate::world::{Key, Text, Tune};

const MAX_TUNES: usize = 100;
const DEFAULT_BEATS_A_SECOND: f64 = 8.0;
const LONGEST_HINT: usize = 30;

pub const NATIVES: &[Native] = &[
    native("tune", &["keys"], tune),
    native("key_hint", &["key", "text"], key_hint),
    native("tick_on_key", &["on"], tick_on_key),
];

fn tune(lua: &mut Lua) -> NativeResult {
    require_declaring(lua)?;
    args::expect(lua, 1, Item::Table, "a table such as { name = \"yum\", notes = \"C4 E4 G4\" }")?;
    args::only_keys(lua, 1, "a tune", &["name", "notes", "speed"])?;
    let name = args::name(lua, args::key(lua, 1, "name"))?;
    let notes = args::key(lua, 1, "notes");
    args::expect(lua, notes, Item::Text, "text such as \"C4 E4 G4\"")?;
    lua.charge(100 + lua.stack.length(notes.1))?;
    let notes = lua.stack.text(notes.1).unwrap_or_default();
    let speed = args::key(lua, 1, "speed");
    let speed = args::optional(lua, speed, |lua, speed| args::number(lua, speed, 0.5..=60.0))?;
    let help = "A note is a letter from A to G, perhaps # or b, and an octave from 1 to 8, as in \
        \"C4 F#4 Bb3\". A - holds the note before it, and a . is a rest.";
    let tune = Tune::parse(name, &notes, speed.unwrap_or(DEFAULT_BEATS_A_SECOND))
        .map_err(|problem| error_with_help(problem, help))?;
    let senses = &mut lua.draft()?.senses;
    senses.add_tune(Arc::new(tune));
    if senses.tunes.len() > MAX_TUNES {
        bail!("there are too many tunes: a rule can declare {MAX_TUNES}");
    }
    NOTHING
}

fn key_hint(lua: &mut Lua) -> NativeResult {
    let key = args::one_of(lua, 1, "key", &Vec::from_iter(Key::all()), Key::name)?;
    if lua.running.mode == Mode::Declaring {
        let text = hint_text(lua)?;
        lua.draft()?.senses.add_key_hint(key, text);
        return NOTHING;
    }
    require_playing(lua)?;
    let is_withdrawn = lua.stack.item(2) == Item::Boolean(false);
    let text = (!is_withdrawn).then(|| hint_text(lua)).transpose()?;
    lua.charge(40 + lua.sense_changes.key_hints.len())?;
    let rule = running_rule(lua);
    let changes = &mut lua.sense_changes.key_hints;
    changes.retain(|(by, hinted, _)| (by, *hinted) != (&rule, key));
    changes.push((rule, key, text));
    NOTHING
}

fn hint_text(lua: &mut Lua) -> Result<Text, Error> {
    let text = args::display_text(lua, 2)?;
    if !(1..=LONGEST_HINT).contains(&text.chars().count()) {
        return Err(args::wrong_value(lua, 2, &format!("1 to {LONGEST_HINT} characters")));
    }
    Ok(text)
}

fn tick_on_key(lua: &mut Lua) -> NativeResult {
    let is_on = args::boolean(lua, 1)?;
    if lua.running.mode == Mode::Declaring {
        lua.draft()?.senses.ticks_on_key = Some(is_on);
    } else {
        require_playing(lua)?;
        lua.sense_changes.ticks_on_key = Some((running_rule(lua), is_on));
    }
    NOTHING
}

/// `None` in a level's `build` and at the console.
fn running_rule(lua: &Lua) -> Option<Text> {
    lua.program.rules.get(lua.running.rule).map(|rule| rule.name.clone())
}
