//! Looks through the user's files for a name that does not exist where it is used.

use super::blocks::Nesting;
use super::names::{is_foreign, unknown_name};
use super::tokens::{Token, TokenKind, beside, on_line, tokens};
use crate::project::{Diagnostic, Sources, built_in, closest, paths};

/// Gives a diagnostic about an unknown name better help, if its line or the files hold any.
pub fn trace_unknown_name(diagnostic: Diagnostic, sources: &Sources) -> Diagnostic {
    let (Some(name), Some(path)) = (unknown_name(&diagnostic.message), &diagnostic.file) else {
        return diagnostic;
    };
    let source = sources.text(path).unwrap_or_default();
    let tokens = tokens(&source);
    let line = on_line(&tokens, diagnostic.line.unwrap_or(0));
    let help = if name == "os" && line.iter().any(|token| token.text == "randomseed") {
        Some("Delete this line: chance is already seeded, differently for each game.".to_owned())
    } else {
        // In `local unpack = unpack`, the new local is not what was meant.
        let is_redeclared = line
            .windows(3)
            .any(|it| it[0].text == "local" && it[1].text == name && it[2].text == "=")
            && !line.iter().any(|token| token.text == "end");
        let local = out_of_reach(name, &tokens).filter(|_| !is_redeclared);
        local.or_else(|| in_another_file(name, path, sources))
    };
    match help {
        Some(help) => diagnostic.with_help(help),
        None => diagnostic,
    }
}

/// A guess at an unknown name, from the locals and parameters of its own file.
pub fn own_name_guess(message: &str, tokens: &[Token]) -> Option<String> {
    let name = unknown_name(message).filter(|name| !is_foreign(name))?;
    let meant = closest(name, declarations(tokens).iter().map(|(_, it)| it.text))?;
    (meant != name).then(|| format!("Did you mean `{meant}`?"))
}

/// Each name that follows `local`, `function` or `for`, with that word.
fn declarations<'a>(tokens: &[Token<'a>]) -> Vec<(&'a str, Token<'a>)> {
    let mut found = Vec::new();
    let mut word = None;
    for (index, &token) in tokens.iter().enumerate() {
        if token.kind == TokenKind::Name {
            let before = beside(tokens, index, -1);
            word = word.filter(|_| before.kind != TokenKind::Name);
            let is_local_function =
                before.text == "function" && beside(tokens, index, -2).text == "local";
            found.extend(
                word.map(|word| (if is_local_function { "local function" } else { word }, token)),
            );
        } else if token.is_any("local function for") {
            word = Some(token.text);
        } else if !token.is_any(", (") {
            word = None;
        }
    }
    found
}

fn out_of_reach(name: &str, tokens: &[Token]) -> Option<String> {
    let mut declared = declarations(tokens);
    declared
        .retain(|(word, it)| it.text == name && (word.starts_with("local") || !is_foreign(name)));
    let &(word, Token { line, .. }) = declared.first()?;
    let reach =
        format!("`{name}` of line {line} only exists below that line, and inside its own block.");
    let is_inside = Nesting::of(tokens)
        .blocks
        .iter()
        .any(|block| (block.opener.line..=block.last_line.unwrap_or(0)).contains(&line));
    Some(match word {
        "local" if is_inside => format!(
            "The local {reach} To share it, put `local {name}` at the top of the file, and take `local` off line {line}."
        ),
        "local" | "local function" => format!("The local {reach} Move it to the top of the file."),
        _ => format!("The {reach}"),
    })
}

fn in_another_file(name: &str, user: &str, sources: &Sources) -> Option<String> {
    let defines = |path: &String| {
        let source = sources.text(path).filter(|text| text.contains(name)).unwrap_or_default();
        let tokens = tokens(&source);
        tokens.iter().enumerate().any(|(index, token)| {
            let (before, after) = (beside(&tokens, index, -1), beside(&tokens, index, 1));
            let is_set = token.starts_line() && after.text == "="
                || before.is_any("function local") && !after.is_any(". :");
            token.text == name && token.indent == 0 && is_set
        })
    };
    let mut others = sources
        .paths()
        .into_iter()
        .filter(|it| it != user && paths::is_lua(it) && !built_in::owns(it));
    let path = others.find(defines).filter(|_| !is_foreign(name))?;
    let (file, stem) = (paths::file_name(&path), paths::stem(&path));
    let module =
        path.rsplit_once("lib/").map_or(stem, |(_, it)| paths::without_lua(it)).replace('/', ".");
    Some(format!(
        "`{name}` is in {file}, and each file has names of its own. To hand it over, end that file with: return {{ {name} = {name} }}\nThen start this one with: local {name} = require(\"{module}\").{name}"
    ))
}
