//! Plain words for the errors that Lua raises while code runs.

use super::tokens::{Token, TokenKind};
use super::wording::{advice, between};
use crate::project::{Diagnostic, closest};

const MAKE_THE_LIST: &str = "Check that the list was made first: list = {}";
const LIBRARIES: [(&str, &str); 3] = [
    ("math", "abs ceil cos floor fmod huge log max min pi random sin sqrt tointeger"),
    ("table", "concat insert move pack remove sort unpack"),
    ("string", "byte char find format gmatch gsub len lower match rep reverse sub upper"),
];

/// Part of one of Lua's messages, with `|` between alternatives; then our message, and the help.
#[rustfmt::skip]
const REWORDINGS: [(&str, &str, &str); 7] = [
    ("no integer representation",
        "a whole number is needed here, but this one has a fraction", "math.floor rounds down."),
    ("stack overflow",
        "functions call each other here without end", "Give them a case in which they stop."),
    ("index is nil|index is NaN",
        "the key between `[` and `]` has no value", "Check that it was set first."),
    ("for 'concat'", "`table.concat` can only join text and numbers",
        "Use tostring on the other items first."),
    ("malformed pattern|unfinished capture", "this search pattern is not complete",
        "Put `%` before a sign such as ( or [ to look for the sign itself."),
    ("to 'format'", "`string.format` does not know one of these `%` codes",
        "Use %d, %s or %.1f, and %% for the sign itself."),
    ("arguments to 'insert'",
        "`table.insert` needs a list and an item", "Like this: table.insert(list, item)"),
];

/// `line` is the code that failed. A rule's own message, as from `error("text")`, stays as it is.
pub fn reword(message: &str, line: &[Token]) -> Diagnostic {
    let has = |words| message.contains(words);
    if let Some(attempt) = message.strip_prefix("attempt to ") {
        return failed_attempt(attempt, line);
    }
    if message.starts_with("bad argument #") {
        return bad_argument(message);
    }
    match message {
        "" => advice(
            "`error` stopped the rule, but was given no text to show",
            "Like this: error(\"no room left\")",
        ),
        "assertion failed!" => Diagnostic::error("what `assert` checks here is not true"),
        "'for' step is zero" => {
            advice("a `for` cannot count in steps of 0", "Its third number is the step.")
        }
        _ if has("'for' ") => {
            let found = between(message, "got ", ")").map_or("something else", noun);
            advice(
                format!("a `for` counts with numbers, but got {found}"),
                "To go through a list: for i = 1, #list do",
            )
        }
        _ => match REWORDINGS.iter().find(|(signs, ..)| signs.split('|').any(has)) {
            Some(&(_, message, help)) => advice(message, help),
            None => Diagnostic::error(message),
        },
    }
}

pub fn needs_ipairs() -> Diagnostic {
    advice(
        "a `for` needs `ipairs` to go through a list",
        "Like this: for _, item in ipairs(list) do",
    )
}

fn noun(type_name: &str) -> &'static str {
    match type_name.trim_start_matches("light ") {
        "nil" | "no value" => "nil (nothing)",
        "number" => "a number",
        "string" => "text",
        "boolean" => "true or false",
        "table" => "a table",
        "function" => "a function",
        "userdata" => "a cell, snake or thing",
        _ => "another sort of value",
    }
}

fn failed_attempt(attempt: &str, line: &[Token]) -> Diagnostic {
    let type_name = between(attempt, " a ", " value").unwrap_or_default();
    let name = between(attempt, " '", "')").filter(|name| !matches!(*name, "?" | "integer index"));
    let subject = name.map_or("a value here".to_owned(), |name| format!("`{name}`"));
    let is = |problem: &str| format!("{subject} is {}, so {problem}", noun(type_name));
    let owner =
        line.windows(3).find(|w| Some(w[2].text) == name && w[1].is_any(". :")).map(|w| w[0].text);
    let hint = |usual: &str| match name {
        _ if type_name == "function" => {
            "To use a function's answer, call it with ( ) after its name.".to_owned()
        }
        _ if type_name != "nil" => usual.to_owned(),
        Some("length" | "size" | "len") => {
            format!("The length of a list or of text is #{}.", owner.unwrap_or("list"))
        }
        _ if line.windows(3).any(|w| w[0].text == "[" && w[1].text == "0" && w[2].text == "]") => {
            "Lists start at 1 in Lua, so `[0]` holds nothing: the first item is [1].".to_owned()
        }
        _ if attempt.starts_with("index") => {
            "Check its spelling. A search such as `path` or `nearest` gives nil when it finds \
             nothing, and `if x then` tests for that."
                .to_owned()
        }
        _ => "Check its spelling, and that it has a value by now. `if x then` tests for one."
            .to_owned(),
    };
    let so = |problem, usual_help| advice(is(problem), hint(usual_help));
    let words: Vec<&str> = attempt.split(' ').collect();
    match words[..] {
        ["index", ..] if name.is_none() && line.iter().any(|token| token.text == "ipairs") => {
            advice(format!("`ipairs` needs a list, but got {}", noun(type_name)), MAKE_THE_LIST)
        }
        ["index", ..] => {
            so("it has no fields or items", "Only a table, cell, snake or thing has fields.")
        }
        ["call", ..]
            if attempt.contains("for iterator")
                || (name.is_none() && line.iter().any(|t| t.text == "in")) =>
        {
            needs_ipairs()
        }
        ["call", ..] => {
            let help =
                name.filter(|_| type_name == "nil").and_then(|name| missing_function(owner, name));
            let help = help.unwrap_or_else(|| hint("Only a function takes ( ) after it."));
            advice(is("it cannot be called"), help)
        }
        ["compare", "two", type_name, ..] => advice(
            format!("`<` and `>` cannot compare {0} with {0}", noun(type_name)),
            hint("They compare two numbers, or two texts."),
        ),
        ["compare", ..] => {
            let (a, b) = attempt["compare".len()..].trim().split_once(" with ").unwrap_or_default();
            let wants_length = line.iter().any(|token| token.is_any("length size"));
            let help = if wants_length && attempt.contains("nil") {
                "The length of a list is #list."
            } else if attempt.contains("boolean")
                && line.iter().filter(|it| it.is_any("< > <= >=")).count() > 1
            {
                "Lua compares only two values at a time. Join two comparisons with `and`: 0 < x and x < 5"
            } else {
                "Both sides must be numbers. tonumber turns text into one."
            };
            advice(format!("`<` and `>` cannot compare {} with {}", noun(a), noun(b)), help)
        }
        ["concatenate", ..] => {
            so("`..` cannot join it to text", "tostring turns any value into text.")
        }
        ["get", "length", ..] => so("`#` cannot count it", "`#` counts a list or text."),
        ["perform", "'n//0'" | "'n%%0'" | "'n%0'"] | ["divide", ..] => {
            advice("this divides by zero", "Check that the number after `//` or `%` is not 0.")
        }
        ["perform", "bitwise", ..] => advice(
            is("`&`, `|` and `~` cannot work on it"),
            "For conditions, Lua writes `and`, `or` and `not`.",
        ),
        ["add", ..] if attempt.contains("'string'") => advice(
            "`+` adds numbers, but here it is given text",
            "Join text with two dots: \"score \" .. n",
        ),
        ["perform", ..] => {
            let has_text =
                line.iter().any(|token| token.kind == TokenKind::Text) && type_name == "string";
            let usual = if has_text { "Join text with `..`." } else { "Arithmetic needs numbers." };
            so("you cannot do arithmetic with it", usual)
        }
        [_, "a", .., "with", "a", _] => advice(
            "you cannot do arithmetic with text",
            "tonumber turns text such as \"3\" into a number.",
        ),
        _ => Diagnostic::error(format!("attempt to {attempt}")),
    }
}

/// The library that has a function of this name.
pub fn library_with(name: &str) -> Option<&'static str> {
    let has = |names: &str| names.split(' ').any(|it| it == name);
    // These are more often a variable that was never made.
    let is_everyday = has("move match find byte char rep sub log huge pack reverse");
    LIBRARIES.into_iter().find(|(_, names)| has(names) && !is_everyday).map(|(library, _)| library)
}

fn missing_function(owner: Option<&str>, name: &str) -> Option<String> {
    lua_idiom(name).or_else(|| {
        let (library, names) =
            LIBRARIES.into_iter().find(|(library, _)| Some(*library) == owner)?;
        Some(match closest(name, names.split(' ')) {
            Some(meant) => format!("Did you mean `{library}.{meant}`?"),
            None => format!("`{library}` has: {}.", names.replace(' ', ", ")),
        })
    })
}

/// Help for a function that another language's library has.
pub fn lua_idiom(name: &str) -> Option<String> {
    let instead = match name {
        "push" | "append" | "add" => "table.insert(list, item)",
        "pop" => "table.remove(list)",
        "join" => "table.concat(list, \", \")",
        "round" => "math.floor(n + 0.5)",
        "pow" => "a ^ b",
        "randint" => "math.random(low, high)",
        "length" | "size" | "getn" => "#list",
        _ => return None,
    };
    Some(format!("Lua writes this as {instead}."))
}

fn bad_argument(message: &str) -> Diagnostic {
    let function = between(message, "to '", "'").unwrap_or("?");
    let position = between(message, "#", " ").unwrap_or("1");
    let reason = message.split_once(" (").map_or("", |(_, reason)| reason.trim_end_matches(')'));
    if matches!(function, "for iterator" | "ipairs") {
        return advice(
            "`ipairs` needs a list, but got something else, such as nil (nothing)",
            MAKE_THE_LIST,
        );
    }
    let function =
        if function == "?" { "this function".to_owned() } else { format!("`{function}`") };
    Diagnostic::error(match reason.split_once(" expected") {
        Some(("value", _)) => format!("{function} needs a value between its brackets"),
        Some((wanted, found)) => {
            let found = found.strip_prefix(", got ").unwrap_or("nil");
            format!(
                "{function} needs {} as value {position}, but got {}",
                noun(wanted),
                noun(found)
            )
        }
        None if reason.contains("integer") => {
            format!("{function} needs a whole number as value {position}, but got a fraction")
        }
        None if reason.contains("position") => {
            format!("{function} was given a place that is not in the list, which starts at 1")
        }
        None => format!("{function} cannot use value {position}: {reason}"),
    })
}
