//! Names that do not exist, and what was probably meant.

use super::tokens::{Token, TokenKind};
use super::wording::{advice, between};
use crate::project::{Diagnostic, choices, closest};
use crate::script::model::hook_names;
use crate::world::Colour;

const UNKNOWN: &str = "there is nothing called `";

/// `names` are the globals that the file can see.
pub fn unknown_global(name: &str, names: &[String]) -> Diagnostic {
    let guess = || closest(name, names.iter().map(String::as_str));
    let help = foreign(name).map(str::to_owned).unwrap_or_else(|| match guess() {
        Some(meant) => format!("Did you mean `{meant}`?"),
        None => choices(name, "names", names),
    });
    advice(format!("{UNKNOWN}{name}`"), help)
}

pub fn unknown_hook(name: &str) -> Diagnostic {
    advice(
        format!("`{name}` is not a hook, so it would never run"),
        choices(name, "hooks", hook_names()),
    )
}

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
        "abs" | "min" | "max" | "floor" | "sqrt" => "Put `math.` in front of it.",
        "continue" => "Lua has no `continue`: put what should be skipped inside an `if`.",
        "sleep" | "wait" | "time" | "setTimeout" => {
            "To do something later: after(ticks, function() ... end)"
        }
        "input" => "Keys arrive in a hook: function on_key(key)",
        "os" | "io" | "load" | "loadfile" | "loadstring" | "dofile" | "debug" | "package"
        | "coroutine" | "collectgarbage" | "open" => {
            "It is left out on purpose: a rule reaches no file, program or network."
        }
        _ => return None,
    })
}

/// Better help for an unknown name, from the locals and parameters of its own file.
pub fn own_name_help(message: &str, tokens: &[Token]) -> Option<String> {
    let name = between(message, UNKNOWN, "`").filter(|name| foreign(name).is_none())?;
    let (mut locals, mut is_declaring) = (Vec::new(), false);
    for token in tokens {
        if token.kind == TokenKind::Name && is_declaring {
            locals.push(*token);
        } else {
            is_declaring =
                token.is_any("local function for") || (is_declaring && token.is_any(", ("));
        }
        is_declaring &= !(token.starts_line() && token.kind == TokenKind::Name);
    }
    if let Some(local) = locals.iter().find(|local| local.text == name) {
        return Some(format!(
            "The `{name}` of line {} only exists below that line, and inside its own block.",
            local.line
        ));
    }
    closest(name, locals.iter().map(|local| local.text))
        .map(|meant| format!("Did you mean `{meant}`?"))
}

pub fn unknown_colour(text: &str) -> Diagnostic {
    let help = match text.starts_with('#') {
        true => "After the # come six digits from 0 to f, as in \"#ff8800\".".to_owned(),
        false => choices(text, "colours", Colour::names()),
    };
    Diagnostic::error(format!("there is no colour called `{text}`")).with_help(help)
}
