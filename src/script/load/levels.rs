//! `levels` and `--level`: finds the file that a name stands for, and reads it.

use std::rc::Rc;

use super::files::{RunAs, run_file, source_text, warn};
use super::level_tables::{CELLS_PER_STEP, EXAMPLE, level_from_table, map_error};
use super::lookup::{first_existing, is_file, search_folders};
use crate::level::{self, Legend};
use crate::project::built_in::{self, Shelf};
use crate::project::paths::{self, folder_of, join};
use crate::project::{Diagnostic, Error, choices};
use crate::script::explain::locate;
use crate::script::model::{LevelEntry, error_with_help};
use crate::script::runtime::{Lua, NOTHING, Named, NativeResult, args, require_declaring};
use crate::vm::{Frame, Item};

const MAX_LEVELS: usize = 1000;
/// In all the maps of one `levels`.
const MAX_DRAWN_THINGS: usize = 2_000_000;

pub fn levels(lua: &mut Lua) -> NativeResult {
    require_declaring(lua)?;
    let count = args::list_length(lua, 1);
    if !(1..=MAX_LEVELS).contains(&count) {
        let help = "For example: levels { \"maze\", { width = 30, height = 20 } }. A size has its own { }.";
        let error = args::wrong_value(lua, 1, &format!("a list of 1 to {MAX_LEVELS} levels"));
        return Err(error.with_help(help).into());
    }
    if lua.pass()?.recipe.level.is_some() {
        return NOTHING;
    }
    let mut entries = Vec::new();
    let mut drawn_things = 0;
    for number in 1..=count {
        let slot = lua.stack.get_index(1, number as i64);
        let entry = match lua.stack.item(slot) {
            Item::Table => level_from_table(lua, slot, &number.to_string(), lua.stack.frames())?,
            _ => {
                let name = args::name(lua, Named("each level", slot))?;
                paths::confine(&name)?;
                find_level(lua, &name)?
            }
        };
        drawn_things += entry.level.things.len();
        if drawn_things > MAX_DRAWN_THINGS {
            bail!(
                "these levels have too many things on them: together they can have {MAX_DRAWN_THINGS}"
            );
        }
        entries.push(entry);
        lua.stack.truncate(slot - 1);
    }
    lua.draft()?.levels = Some(entries);
    NOTHING
}

/// The level that `--level` names.
pub fn load_named_level(lua: &mut Lua, word: &str) -> Result<LevelEntry, Error> {
    if is_file(lua, word) {
        return read_level(lua, word, Some(folder_of(word).to_owned()));
    }
    find_level(lua, word).map_err(|error| match error.file {
        None if word.contains('.') => {
            Diagnostic::error("there is no such file").in_file(word).into()
        }
        None => Diagnostic { is_usage: true, ..*error }.into(),
        Some(_) => error,
    })
}

fn find_level(lua: &mut Lua, name: &str) -> Result<LevelEntry, Error> {
    let mut folders = search_folders(lua, "levels")?;
    let pass = lua.pass()?;
    if pass.open_files.is_empty() {
        let roots = pass.guess.own.values().map(|path| folder_of(path).to_owned());
        folders.extend(roots.map(|root| (root.clone(), join(&root, "levels"))));
    }
    folders.push((String::new(), Shelf::Levels.folder()));
    let extensions = level::EXTENSIONS.into_iter().chain(["lua"]);
    let mut files: Vec<String> = extensions
        .flat_map(|end| [format!("{name}.{end}"), format!("{name}.{}", end.to_uppercase())])
        .collect();
    if name.contains('.') {
        files.insert(0, name.to_owned());
    }
    // A rule and its level may well share a name.
    let rules: Vec<String> = pass.guess.own.values().cloned().collect();
    for folder in folders {
        let mut found = files
            .iter()
            .filter_map(|file| first_existing(lua, std::slice::from_ref(&folder), file))
            .filter(|(_, path)| !rules.iter().any(|rule| paths::may_be_the_same(rule, path)));
        if let Some((root, path)) = found.next() {
            if let Some((_, hidden)) =
                found.find(|(_, other)| !paths::may_be_the_same(other, &path))
            {
                let message = format!("{hidden} is not used, because {path} has the same name");
                warn(lua, Diagnostic::warning(message).with_help("Rename one, or delete it."))?;
            }
            let root = (!built_in::owns(&path)).then_some(root);
            return read_level(lua, &path, root);
        }
    }
    let names = Shelf::Levels.contents().into_iter().map(|file| file.name);
    let built_in = choices(name, "built-in levels", names);
    let help = format!("{built_in} One of yours would be the file levels/{name}.txt.");
    Err(error_with_help(format!("there is no level called `{name}`"), help))
}

fn read_level(lua: &mut Lua, path: &str, root: Option<String>) -> Result<LevelEntry, Error> {
    let text = source_text(&lua.sources, path)?;
    if !paths::is_lua(path) {
        lua.charge(text.len())?;
        let level = level::parse(path, &text, &Legend::new())
            .map_err(|error| map_error(path, &text, 0, error))?;
        lua.charge((level.size.area() / CELLS_PER_STEP).saturating_sub(text.len()))?;
        let origin = Some(path.to_owned());
        return Ok(LevelEntry { level: Rc::new(level), origin, build: None });
    }
    let returned = run_file(lua, path, root, RunAs::Level)?.returned;
    let line =
        text.lines().position(|line| line.starts_with("return")).map_or(1, |index| index + 1);
    let frames = vec![Frame { file: path.to_owned(), line, defined: (0, 0), name: None }];
    let table = lua.stack.push_ref(returned);
    let entry = match lua.stack.item(table) {
        Item::Table => level_from_table(lua, table, paths::stem(path), frames.clone()),
        _ => Err(error_with_help(
            "a level's file must end by returning a table",
            format!("For example: return {EXAMPLE}"),
        )),
    };
    lua.stack.truncate(table - 1);
    entry.map_err(|error| locate(error, &frames, &lua.sources))
}
