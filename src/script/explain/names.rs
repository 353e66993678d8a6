//! Names that do not exist, and what was probably meant.

use super::tokens::{Token, TokenKind};
use super::wording::{advice, between};
use crate::project::{Diagnostic, choices, closest};
use crate::script::model::{DECLARERS, hook_names};
use crate::vm;
use crate::world::{Colour, Owner};

const UNKNOWN: &str = "there is nothing called `";

/// `names` are the globals that the file can see.
pub fn unknown_global(name: &str, names: &[String]) -> Diagnostic {
    let help = match (foreign(name), closest(name, names.iter().map(String::as_str))) {
        (Some(help), _) => help.to_owned(),
        (None, Some(meant)) => format!("Did you mean `{meant}`?"),
        (None, None) => choices(name, "names", names),
    };
    advice(format!("{UNKNOWN}{name}`"), help)
}

pub fn unknown_hook(name: &str) -> Diagnostic {
    let help = choices(name, "hooks", hook_names());
    advice(format!("`{name}` is not a hook, so it would never run"), help)
}

/// `noun` is what lacks the field, and `names` are the fields that it has.
pub fn unknown_field(noun: &str, owner: Option<Owner>, field: &str, names: &[&str]) -> Diagnostic {
    let mut help = choices(field, "fields", names);
    if let Some(owner) = owner {
        let declarer = DECLARERS[owner as usize];
        help += &format!(" To add one, write `{declarer}.{field} = 0` at the top of the file.");
    }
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
    let mut locals = Vec::new();
    let mut is_declaring = false;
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
