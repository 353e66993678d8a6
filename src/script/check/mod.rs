//! Finds errors in the user's Lua by reading it, without waiting for the code to run.
//!
//! An error here refuses a save, so whatever might work is a warning at most.

mod expressions;
mod locals;
mod names;
mod parser;
mod purpose;
mod slips;
mod spelling;
mod statements;
mod survey;
mod syntax;
mod types;
mod vocabulary;
mod walk;

pub use locals::expose_locals;
pub use purpose::{Purpose, apparent_purpose, has_tests};

use crate::project::{Diagnostic, Error, Severity, built_in};
use crate::script::explain::{tested_names, trace_unknown_name};
use crate::script::model::Program;
use crate::script::runtime::Lua;
use vocabulary::Vocabulary;
use walk::{FileRole, Walk};

/// What is wrong with the user's files in a program that has loaded, in the order of their lines.
pub fn diagnostics(lua: &mut Lua, program: &Program) -> Result<Vec<Diagnostic>, Error> {
    if program.files.iter().all(|file| built_in::owns(&file.path)) {
        return Ok(Vec::new());
    }
    let mut vocabulary = Vocabulary::new(lua, program)?;
    let mut files = Vec::new();
    for path in program.files.iter().map(|file| file.path.as_str()) {
        let source = lua.sources.text(path).unwrap_or_default().to_string();
        // A built-in file matters only for what it may add or change during a game.
        let signs = ["add_snake", "hit(", "kill(", ".edible =", ".solid ="];
        if !built_in::owns(path) || signs.iter().any(|sign| source.contains(sign)) {
            files.push((path, source, role(program, path)));
        }
    }
    let found = parser::with_large_stack(|| {
        let mut parsed = Vec::new();
        let mut found = Vec::new();
        for (path, source, role) in &files {
            let tree = match parser::parse(source) {
                Ok(tree) => tree,
                Err(unchecked) => {
                    vocabulary.is_complete = false;
                    found.extend((*role != FileRole::Library).then(|| unchecked.in_file(path)));
                    continue;
                }
            };
            let survey = Walk::survey(&tree, &vocabulary);
            vocabulary.learn(&survey, built_in::owns(path));
            parsed.push((path, source, role, tree, survey));
        }
        for (path, source, role, tree, survey) in parsed {
            if !built_in::owns(path) {
                let walk = Walk::new(&vocabulary, &survey, *role);
                let tested = tested_names(source).into_iter().map(|(_, name)| name).collect();
                let diagnostics = Walk { tested, ..walk }.judge(&tree);
                found.extend(diagnostics.into_iter().map(|(span, it)| span.mark(it, path, source)));
                if syntax::is_blank(&tree) && !source.trim().is_empty() {
                    let idle = "this file has only comments, so it does nothing";
                    let help = "A line that starts with -- is a comment, which Lua skips.";
                    found.push(Diagnostic::stub_warning(idle).in_file(path).with_help(help));
                }
            }
        }
        found
    });
    Ok(found.into_iter().flatten().map(|it| trace_unknown_name(it, &lua.sources)).collect())
}

fn role(program: &Program, path: &str) -> FileRole {
    if program.rules.iter().any(|rule| rule.path == path) {
        FileRole::Rule
    } else if program.levels.iter().any(|level| level.origin.as_deref() == Some(path)) {
        FileRole::Level
    } else if is_in_lib(path) {
        FileRole::Library
    } else {
        FileRole::Module
    }
}

pub fn is_in_lib(path: &str) -> bool {
    path.split(['/', '\\']).any(|folder| folder == "lib")
}

pub fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.severity == Severity::Error
}
