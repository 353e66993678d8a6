//! The API as lines of the dialog, read from the file that describes it to editors.

use std::sync::LazyLock;

use super::DialogLine;
use crate::project::built_in;

static ALL: LazyLock<Vec<DialogLine>> = LazyLock::new(|| {
    let files = built_in::scripts_under("editor");
    files.into_iter().find(|(name, _)| name == "rules.lua").map_or(Vec::new(), |it| read(&it.1))
});

/// The entries that mention `wanted`, under their headings. There is always at least one line.
pub fn lines(wanted: &str) -> Vec<DialogLine> {
    let wanted = wanted.trim().to_lowercase();
    let mentions = |line: &&DialogLine| {
        [&line.label, &line.value].iter().any(|text| text.to_lowercase().contains(&wanted))
    };
    let mut lines = Vec::new();
    for section in ALL.chunk_by(|_, next| !next.is_heading) {
        let mut found = section[1..].iter().filter(mentions).peekable();
        lines.extend(found.peek().map(|_| section[0].clone()));
        lines.extend(found.cloned());
    }
    if lines.is_empty() {
        lines.push(DialogLine::heading("Nothing found"));
        lines.push(DialogLine::plain(wanted, "Backspace takes letters away."));
    }
    lines
}

/// Functions first, then fields, then names, which is the reverse of the file's order.
fn read(stubs: &str) -> Vec<DialogLine> {
    let mut functions = vec![DialogLine::heading("Always there")];
    let mut fields = Vec::new();
    let mut names = vec![DialogLine::heading("Names")];
    let mut about: Vec<&str> = Vec::new();
    let mut owner = String::new();
    let mut parameters = String::new();
    for line in stubs.lines().skip_while(|line| !line.is_empty()) {
        let (tag, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (name, details) = rest.split_once(' ').unwrap_or((rest, ""));
        match tag {
            "" => (about, parameters) = Default::default(),
            "--" => functions.push(DialogLine::heading(rest.split('.').next().unwrap_or(rest))),
            "---@type" => parameters = parameters_of(rest).unwrap_or_default(),
            _ if rest == "= nil" => {
                functions.push(DialogLine::plain(format!("{tag}{parameters}"), about.join(" ")));
            }
            "function" => {
                let call = rest.trim_end_matches(" end");
                functions.push(DialogLine::plain(call, about.join(" ")));
            }
            "---@class" => {
                let (heading, prefix) = match name.strip_suffix("Keys") {
                    Some(of) => (format!("Keys of {} {{ }}", of.to_lowercase()), String::new()),
                    None => (format!("{name} fields"), name.to_lowercase() + "."),
                };
                fields.push(DialogLine::heading(heading));
                owner = prefix;
            }
            "---@field" if !name.starts_with('[') => {
                let label = format!("{owner}{}", name.trim_end_matches('?'));
                fields.push(DialogLine::plain(label, field_in_words(details)));
            }
            "---@alias" if details.starts_with('"') => {
                names.push(DialogLine::plain(name, details.replace('|', ", ")));
            }
            _ if tag.starts_with("---@") => {}
            _ => about.extend(line.strip_prefix("---")),
        }
    }
    [functions, fields, names].concat()
}

/// `fun(snake: Snake, to: Cell): Cell` as `(snake, to)`.
fn parameters_of(lua_type: &str) -> Option<String> {
    let lua_type = if lua_type.starts_with("Brain") { "fun(me)" } else { lua_type };
    let (list, _) = lua_type.split_once("fun(")?.1.split_once(')')?;
    let names = list.split(", ").filter_map(|parameter| parameter.split(':').next());
    Some(format!("({})", Vec::from_iter(names).join(", ")))
}

/// `integer In cells` as `In cells · integer`.
fn field_in_words(details: &str) -> String {
    let is_prose = |(at, _): &(usize, &str)| {
        details[at + 1..].starts_with(|it: char| it.is_uppercase() || it == '(')
            && !details[..*at].ends_with([',', ':'])
    };
    match details.match_indices(' ').find(is_prose) {
        Some((at, _)) => format!("{} · {}", &details[at + 1..], &details[..at]),
        None => details.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_function_of_the_stubs_is_listed_with_what_it_does() {
        let stubs = include_str!("../../../../scripts/editor/rules.lua");
        let lines = lines("");
        for call in
            stubs.lines().filter_map(|it| it.strip_prefix("function ")?.strip_suffix(" end"))
        {
            assert!(lines.iter().any(|it| it.label == call && !it.value.is_empty()), "{call}");
        }
        for label in ["on_move(snake, to)", "think(me)", "snake.length", "Shape"] {
            assert!(lines.iter().any(|line| line.label == label), "{label}");
        }
    }
}
