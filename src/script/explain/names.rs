//! Names that do not exist, and what was probably meant.

use super::runtime::library_with;
use super::wording::{advice, between};
use crate::grid::Direction;
use crate::project::{Diagnostic, choices, closest};
use crate::script::model::{ApiName, hook_names};
use crate::world::{Colour, Owner, SOUNDS};

const UNKNOWN: &str = "there is nothing called `";

/// `names` are the globals that the file can see.
pub fn unknown_global(name: &str, names: &[String]) -> Diagnostic {
    let guess = closest(name, names.iter().map(String::as_str));
    let mut owners = [Owner::Snake, Owner::Game, Owner::Thing].into_iter();
    let is_a_word_of_the_game = Colour::parse(name).is_some()
        || Direction::ALL.iter().any(|it| it.name() == name)
        || SOUNDS.contains(&name)
        || matches!(
            name,
            "stop" | "pass" | "arrows" | "wasd" | "ijkl" | "circle" | "square" | "star"
        );
    let help = if let Some(help) = foreign(name) {
        help.to_owned()
    } else if let Some(owner) = owners.find(|&owner| ApiName::is_field(owner, name)) {
        field_of(owner, name)
    } else if let Some(library) = library_with(name) {
        format!("It is in `{library}`, so write {library}.{name}.")
    } else if is_a_word_of_the_game {
        in_quotes(name)
    } else if let Some(meant) = guess {
        format!("Did you mean `{meant}`?")
    } else {
        format!(
            "Check its spelling. Text needs quotes, as in \"{name}\", and a variable or function of your own must be made first, at the top of the file."
        )
    };
    advice(format!("{UNKNOWN}{name}`"), help)
}

/// The name that a message from [`unknown_global`] is about.
pub fn unknown_name(message: &str) -> Option<&str> {
    between(message, UNKNOWN, "`")
}

/// Help for a field that is written with no owner.
pub fn field_of(owner: Owner, field: &str) -> String {
    let (noun, variable) = match owner {
        Owner::Game => ("the game", "game"),
        Owner::Snake => ("a snake", "snake"),
        Owner::Thing => ("a thing", "thing"),
    };
    format!("It belongs to {noun}, so write `{variable}.{field}`.")
}

pub fn in_quotes(word: &str) -> String {
    format!("It needs quotes: \"{word}\"")
}

pub fn is_foreign(name: &str) -> bool {
    foreign(name).is_some()
}

pub fn unknown_hook(name: &str) -> Diagnostic {
    let help = choices(name, "hooks", hook_names());
    advice(format!("`{name}` is not a hook, so it would never run"), help)
}

/// Help for a name that another language has, or that the sandbox leaves out.
fn foreign(name: &str) -> Option<&'static str> {
    Some(match name {
        "True" | "TRUE" => "Lua writes `true`, in small letters.",
        "False" | "FALSE" => "Lua writes `false`, in small letters.",
        "None" | "null" | "NULL" | "Nil" | "undefined" => "Lua's word for nothing is `nil`.",
        "len" => "The length of a list or of text is #list.",
        "range" => "Lua counts like this: for i = 1, 10 do ... end",
        "str" | "String" => "tostring(n) turns a value into text.",
        "int" | "float" | "parseInt" | "Number" => {
            "math.floor(n) rounds down, and tonumber(text) reads a number."
        }
        "console" => "print(...) writes to the terminal, and say(text) to the window.",
        "Math" => "Lua writes `math`, with a small m.",
        "self" | "this" => "A hook is handed its snake, as in: function on_eat(snake, thing)",
        "random" | "randint" => "math.random(1, 6) rolls a die, and pick(list) chooses an item.",
        "snake" => {
            "A hook such as on_eat(snake, thing) is handed its snake. Anywhere else, the first snake is game.snakes[1]."
        }
        "loadstring" => "Lua 5.4 calls it `load`.",
        "os" => {
            "A rule has no clock, so that a game can be replayed. game.tick counts time, and today() gives the date."
        }
        "continue" => "Lua has no `continue`: put what should be skipped inside an `if`.",
        "sleep" | "wait" | "time" | "setTimeout" => {
            "To do something later: after(ticks, function() ... end)"
        }
        "input" => "Keys arrive in a hook: function on_key(key)",
        "io" | "loadfile" | "dofile" | "debug" | "package" | "collectgarbage" | "open" => {
            "It is left out on purpose: a rule reaches no file, program or network."
        }
        _ => return None,
    })
}

pub fn rule_not_in_use<'a>(name: &str, rules: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    let known = choices(name, "rules in use", rules);
    let help = format!("{known} To add one, write use \"{name}\" at the top of the file.");
    advice(format!("this game has no rule called `{name}` to switch"), help)
}

pub fn unknown_colour(text: &str) -> Diagnostic {
    let help = match text.starts_with('#') {
        true => "After the # come six digits from 0 to f, as in \"#ff8800\".".to_owned(),
        false => choices(text, "colours", Colour::names()),
    };
    advice(format!("there is no colour called `{text}`"), help)
}
