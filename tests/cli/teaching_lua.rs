//! Pupils read and copy the shipped Lua and the examples in the docs, so both keep a plain layout.

use std::fs;
use std::path::{Path, PathBuf};

const MAX_COLUMNS: usize = 100;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_under(path: &Path, extension: &str) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => {
            entries.flat_map(|entry| files_under(&entry.unwrap().path(), extension)).collect()
        }
        Err(_) if path.extension().is_some_and(|it| it == extension) => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

/// The line without its comment and without what is in double quotes.
fn code_of(line: &str) -> String {
    let unquoted: String = line.split('"').step_by(2).collect();
    unquoted.split("--").next().unwrap_or_default().to_owned()
}

/// What makes a line hard for a beginner to read, if anything does.
fn flaw_in(line: &str) -> Option<&'static str> {
    let code = code_of(line);
    let words: Vec<&str> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let words: Vec<&str> = words.into_iter().filter(|word| !word.is_empty()).collect();
    let opens_a_block = |word: &&str| ["then", "do", "else", "repeat"].contains(word);
    let goes_on_after_opening = words.iter().rev().skip(1).any(opens_a_block);
    let ends_after_code = words.iter().skip(1).any(|word| *word == "end");
    if line.chars().count() > MAX_COLUMNS {
        Some("is too long")
    } else if code.contains(';') {
        Some("has a `;`")
    } else if goes_on_after_opening || ends_after_code {
        Some("has a block on one line")
    } else {
        None
    }
}

/// Each line comes with its index in the file.
fn flaws<'a>(path: &Path, lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<String> {
    lines
        .filter_map(|(index, line)| {
            flaw_in(line).map(|flaw| format!("{}:{} {flaw}", path.display(), index + 1))
        })
        .collect()
}

#[test]
fn the_shipped_lua_has_one_short_statement_a_line() {
    let mut files = files_under(&root().join("scripts"), "lua");
    files.extend(files_under(&root().join("levels"), "lua"));
    // These describe the API to an editor, and nobody copies them.
    files.retain(|path| !path.starts_with(root().join("scripts/editor")));
    assert!(files.len() > 50);

    let mut found = Vec::new();
    for path in files {
        let text = fs::read_to_string(&path).unwrap();
        found.extend(flaws(&path, text.lines().enumerate()));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn the_examples_in_the_docs_have_one_short_statement_a_line() {
    let mut pages = files_under(&root().join("docs"), "md");
    pages.push(root().join("README.md"));

    let mut found = Vec::new();
    for path in pages {
        let text = fs::read_to_string(&path).unwrap();
        let mut is_lua = false;
        let examples = text.lines().enumerate().filter(|(_, line)| {
            if line.starts_with("```") {
                is_lua = line.starts_with("```lua");
            }
            is_lua
        });
        found.extend(flaws(&path, examples));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn dense_lines_are_told_from_plain_ones() {
    let too_long = format!("-- {}", "x".repeat(MAX_COLUMNS));
    let dense = [
        "if a then return end",
        "elseif a then b()",
        "else b()",
        "for i = 1, 2 do b(i) end",
        "after(1, function() b() end)",
        "a(); b()",
        &too_long,
    ];
    for line in dense {
        assert!(flaw_in(line).is_some(), "{line}");
    }
    for line in ["if a then -- then; the end", "end)", "else", "say(\"the end; do go\")"] {
        assert_eq!(flaw_in(line), None, "{line}");
    }
}
