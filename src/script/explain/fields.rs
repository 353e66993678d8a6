//! Fields that do not exist or cannot be set, and what to write instead.

use super::wording::advice;
use crate::project::{Diagnostic, choices, closest};
use crate::script::model::{ApiName, DECLARERS};
use crate::vm;
use crate::world::Owner;

/// Words that people try for a key, and the key.
#[rustfmt::skip]
const OTHER_WORDS: &[(Owner, &str, &str)] = &[
    (Owner::Thing, "eatable eat can_eat is_edible is_food", "edible"),
    (Owner::Thing, "amount number quantity num how_many total", "count"),
    (Owner::Thing, "score value worth", "points"),
    (Owner::Thing, "grow grows", "growth"),
    (Owner::Thing, "deadly blocking blocks wall obstacle is_solid hard", "solid"),
    (Owner::Thing, "image sprite icon picture", "shape"),
    (Owner::Thing, "label letter symbol emoji", "text"),
    (Owner::Snake, "size len start_length", "length"),
    (Owner::Snake, "controls control keyboard", "keys"),
    (Owner::Snake, "dir facing heading", "direction"),
    (Owner::Snake, "points", "score"),
    (Owner::Snake, "ai bot think", "brain"),
];

/// Help for a word that means one of the API's keys.
pub fn other_word_for(owner: Owner, word: &str) -> Option<String> {
    if owner == Owner::Snake && matches!(word, "speed" | "velocity") {
        return Some("A snake's pace is `move_every`, the ticks between its moves, so 2 is slower. The whole game's is `game.speed`.".to_owned());
    }
    let (.., key) = OTHER_WORDS
        .iter()
        .find(|(of, words, _)| *of == owner && words.split(' ').any(|it| it == word))?;
    Some(format!("Did you mean `{key}`?"))
}

/// Help for a field that is one step further in, or that belongs to something else.
fn found_elsewhere(owner: Option<Owner>, field: &str, names: &[&str]) -> Option<String> {
    let has = |owner| ApiName::is_field(owner, field);
    let meant = match (owner, field) {
        (Some(Owner::Snake), "x" | "y") => format!("snake.head.{field}"),
        (Some(Owner::Snake), "cell" | "position" | "pos") => "snake.head".to_owned(),
        (Some(Owner::Snake), "cells" | "segments") => "snake.body".to_owned(),
        (Some(Owner::Snake), "dead") => "not snake.alive".to_owned(),
        (Some(Owner::Thing), "x" | "y") => format!("thing.cell.{field}"),
        (Some(Owner::Thing), "position" | "pos") => "thing.cell".to_owned(),
        (Some(Owner::Thing), "name" | "type") => "thing.kind".to_owned(),
        (Some(Owner::Game), "snake" | "player") => "game.snakes[1]".to_owned(),
        (Some(Owner::Game), "time" | "ticks") => "game.tick".to_owned(),
        (Some(Owner::Game), _) if has(Owner::Snake) => format!("game.snakes[1].{field}"),
        (Some(Owner::Snake), _) if has(Owner::Game) && field != "speed" => format!("game.{field}"),
        (None, "x" | "y") if names.contains(&"cause") => format!("crash.cell.{field}"),
        (None, "kind") if names.contains(&"cause") => "crash.thing.kind".to_owned(),
        _ => return None,
    };
    Some(format!("Did you mean `{meant}`?"))
}

/// `noun` is what lacks the field, and `names` are the fields that it has.
pub fn unknown_field(noun: &str, owner: Option<Owner>, field: &str, names: &[&str]) -> Diagnostic {
    let is_field = |help: &String| help.split('`').nth(1).is_some_and(|key| names.contains(&key));
    let help = found_elsewhere(owner, field, names)
        .or_else(|| other_word_for(owner?, field).filter(is_field))
        .or_else(|| {
            closest(field, names.iter().copied()).map(|it| format!("Did you mean `{it}`?"))
        });
    // Declaring the field is offered last, since it would hide any of those slips.
    let help = help.unwrap_or_else(|| {
        let declare = owner.map(|owner| {
            let declarer = DECLARERS[owner as usize];
            format!(" To add one, write `{declarer}.{field} = 0` at the top of the file.")
        });
        choices(field, "fields", names) + &declare.unwrap_or_default()
    });
    advice(format!("{noun} has no field called `{field}`"), help)
}

/// For `snake:grow()` and its like, if `name` is one of `functions` and takes a `noun` first.
pub fn function_as_field(
    noun: &str,
    name: &str,
    functions: &[&vm::Native<impl vm::Host>],
) -> Option<Diagnostic> {
    let it = noun.trim_start_matches("a ");
    let native = functions.iter().find(|native| native.name == name)?;
    native.parameters.first().filter(|first| **first == it)?;
    let help = format!("Write {name}({it}) and not {it}:{name}() or {it}.{name}().");
    Some(advice(format!("`{name}` is a function, not a field of {noun}"), help))
}

pub fn cell_is_fixed(field: &str) -> Diagnostic {
    advice(
        format!("a cell cannot be changed, so its `{field}` cannot be set"),
        "Make another cell with at(x, y), for example at(0, cell.y). To move a snake there, return it from on_move; to move a thing, set thing.cell.",
    )
}

/// `noun` is what has the field.
pub fn read_only_field(noun: &str, field: ApiName) -> Diagnostic {
    let help = match field {
        ApiName::Length => "Use grow(snake, n) or shrink(snake, n).",
        ApiName::Head | ApiName::Neck | ApiName::Tail | ApiName::Body => {
            "Use place(snake, cells), or return a cell from on_move."
        }
        ApiName::Alive | ApiName::Respawning => "Use kill(snake) or respawn(snake).",
        ApiName::Status => "Use win() or lose().",
        ApiName::Level => "Use next_level(), go_to_level(n) or restart_level().",
        ApiName::Width | ApiName::Height => {
            "The size comes from the level: levels { { width = 30, height = 20 } }"
        }
        ApiName::Kind => "Use remove(thing), and spawn one of the other kind.",
        ApiName::Removed => "Use remove().",
        ApiName::Name | ApiName::Keys => "Give it where the player is declared: player { ... }",
        _ => "Keep a number of your own in a variable, or declare a field for it.",
    };
    advice(format!("`{}` of {noun} can be read but not changed", field.text()), help)
}
