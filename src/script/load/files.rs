//! Runs the top level of a rule, a module or a level.

use super::lookup::Located;
use super::newer_functions::{hide_newer_functions, lend_newer_functions};
use crate::project::built_in;
use crate::project::paths::{self, join, stem};
use crate::project::{Diagnostic, Entry, Error, PICTURE_IS_NOT_TEXT, Sources};
use crate::script::explain::locate;
use crate::script::model::{DeclaredValue, LoadedFile, OpenFile, RuleDraft};
use crate::script::runtime::Lua;
use crate::tick::RuleSet;
use crate::vm::Item;
use crate::world::{Stream, Text};

/// The variant of a game whose rules declare none.
pub const DEFAULT_VARIANT: &str = "classic";

const MAX_SOURCE: usize = 4 << 20;
const MAX_FILES: usize = 1000;
const MAX_OPEN_FILES: usize = 40;
const MAX_WARNINGS: usize = 100;

pub enum RunAs<'a> {
    Rule,
    Level,
    /// With the name that it was required by.
    Module(&'a str),
}

/// Runs a rule, unless that has been done. Gives its index among the drafts.
pub fn load_rule(lua: &mut Lua, rule: &Located) -> Result<usize, Error> {
    let pass = lua.pass()?;
    if let Some(index) = pass.drafts.iter().position(|draft| *draft.name == rule.name) {
        return Ok(index);
    }
    if pass.drafts.len() + pass.open_drafts.len() >= RuleSet::CAPACITY {
        bail!("there are too many rules: a game can have {}", RuleSet::CAPACITY);
    }
    pass.open_drafts.push(RuleDraft {
        name: rule.name.as_str().into(),
        path: rule.path.clone(),
        ..RuleDraft::default()
    });
    let ran = run_file(lua, &rule.path, rule.root.clone(), RunAs::Rule)
        .and_then(|file| note_globals(lua, &file));
    let pass = lua.pass()?;
    let draft = pass.open_drafts.pop();
    if let Err(mut error) = ran {
        error.rule.get_or_insert_with(|| rule.name.clone());
        return Err(error);
    }
    pass.drafts.extend(draft);
    Ok(pass.drafts.len() - 1)
}

/// A `think` makes the file a bot, unless the file has already given it to a player.
fn note_globals(lua: &mut Lua, file: &LoadedFile) -> Result<(), Error> {
    let stack = lua.stack;
    let top = lua.stack.top();
    let think = stack.get(stack.push_ref(file.globals), "think");
    let draft = lua.draft()?;
    let is_think = |value: &DeclaredValue| match value {
        DeclaredValue::Brain(Some(brain)) => stack.are_identical(think, stack.push_ref(*brain)),
        _ => false,
    };
    let is_given = draft.players.iter().any(|(_, keys)| keys.get("brain").is_some_and(is_think));
    draft.think = (stack.item(think) == Item::Function && !is_given).then(|| stack.make_ref(think));
    draft.globals = Some(file.globals);
    stack.truncate(top);
    Ok(())
}

/// `classic` is loaded only if no rule declares a variant, so finding one restarts the pass.
pub fn note_variant(lua: &mut Lua) -> Result<(), Error> {
    let name = lua.draft()?.name.clone();
    let pass = lua.pass()?;
    if *name != *DEFAULT_VARIANT && !std::mem::replace(&mut pass.guess.has_variant, true) {
        return Err(pass.restart());
    }
    Ok(())
}

pub fn source_text(sources: &Sources, path: &str) -> Result<Text, Error> {
    let problem = match sources.read(path) {
        Entry::File(text) => return Ok(text),
        Entry::Unreadable(reason) => format!("this file cannot be read: {reason}"),
        Entry::Picture(_) => format!("this file cannot be read: {PICTURE_IS_NOT_TEXT}"),
        Entry::Folder(_) => "this is a folder, where a file is needed".to_owned(),
        Entry::Missing => "there is no such file".to_owned(),
    };
    Err(Diagnostic::error(problem).in_file(path).into())
}

/// Runs a file's top level in globals of its own. No file runs twice in a load, so one that is
/// both a rule and a module has one set of variables.
pub fn run_file(
    lua: &mut Lua,
    path: &str,
    root: Option<String>,
    run_as: RunAs,
) -> Result<LoadedFile, Error> {
    let pass = lua.pass()?;
    if let Some(file) = pass.files.iter().find(|file| file.path == path) {
        return Ok(file.clone());
    }
    if let Some(first) = pass.open_files.iter().position(|open| open.path == path) {
        let circle: Vec<&str> =
            pass.open_files[first..].iter().map(|open| paths::file_name(&open.path)).collect();
        let help = "Take out one `use` or `require`. A file of yours replaces the built-in rule of the same name.";
        let chain = format!("{} → {}", circle.join(" → "), circle[0]);
        bail!("these files need each other in a cycle: {chain}", help = help);
    }
    if pass.files.len() >= MAX_FILES || pass.open_files.len() >= MAX_OPEN_FILES {
        bail!("there are too many files, or too many that each need another");
    }
    let stream = Stream::new(pass.seed, &format!("load {}", stem(path)));
    let source = source_text(&lua.sources, path)?;
    if source.len() > MAX_SOURCE {
        let error = Diagnostic::error("this file is too large: a Lua file can have 4 MB");
        return Err(error.in_file(path).into());
    }
    let is_a_library = root.as_ref().is_some_and(|root| path.starts_with(&join(root, "lib/")));
    let globals = lua.call_prelude("environment", |lua| {
        lua.stack.push_text(path);
        lua.stack.push_boolean(is_a_library);
    })?;
    if built_in::owns(path) && !lua.semantics.has_newer_functions() {
        lend_newer_functions(lua, &source, globals);
    }
    hide_newer_functions(lua, &source, globals);
    let is_rule = matches!(run_as, RunAs::Rule);
    let module = if let RunAs::Module(name) = run_as { Some(name) } else { None };
    lua.pass()?.open_files.push(OpenFile { path: path.to_owned(), root, is_rule, stream });
    let returned = lua.run_source(path, &source, globals, module);
    lua.pass()?.open_files.pop();
    let file = LoadedFile {
        path: path.to_owned(),
        returned: lua.stack.make_ref(returned?),
        globals: lua.stack.make_ref(globals),
    };
    lua.stack.truncate(globals - 1);
    if source.trim().is_empty() && !built_in::owns(path) {
        let warning = Diagnostic::stub_warning("this file is empty, so it does nothing");
        lua.pass()?.warnings.push(warning.in_file(path).with_help("Has it been saved?"));
    }
    lua.pass()?.files.push(file.clone());
    Ok(file)
}

/// Notes a warning about the line that is running.
pub fn warn(lua: &mut Lua, warning: Diagnostic) -> Result<(), Error> {
    let warning = *locate(warning.into(), &lua.stack.frames(), &lua.sources);
    let warnings = &mut lua.pass()?.warnings;
    if !warnings.contains(&warning) && warnings.len() < MAX_WARNINGS {
        warnings.push(warning);
    }
    Ok(())
}
