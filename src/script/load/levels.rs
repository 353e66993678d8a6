//! Finding levels, and reading those that are written in Lua.

use std::rc::Rc;

use crate::level::{self, Legend, Level, LevelError, Meaning};
use crate::project::built_in::{self, Shelf};
use crate::project::paths::{self, folder_of, join};
use crate::project::{Diagnostic, Entry, Error, choices};
use crate::script::api::{NOTHING, Outcome};
use crate::script::explain::locate;
use crate::script::input::named;
use crate::script::program::LevelEntry;
use crate::script::state::{Lua, Store, mistake, mistake_with_help};
use crate::vm::{Frame, Item, Slot};

const MAX_LEVELS: usize = 1000;
/// In all the maps of one `levels`.
const MAX_DRAWN_THINGS: usize = 2_000_000;
/// A few short rows can stand for a large board, so a level is charged for its size.
const CELLS_PER_STEP: usize = 8;
const EXAMPLE: &str = "{ width = 20, height = 20 } or { map = [[ ... ]] }";

pub fn levels(lua: &mut Lua) -> Outcome {
    lua.declaring()?;
    let count = if lua.stack.item(1) == Item::Table { lua.stack.length(1) } else { 0 };
    if !(1..=MAX_LEVELS).contains(&count) {
        let help = "For example: levels { \"maze\", { width = 30, height = 20 } }. A size has its own { }.";
        return Err(lua
            .wrong(1, &format!("a list of 1 to {MAX_LEVELS} levels"))
            .with_help(help)
            .into());
    }
    if lua.loader()?.recipe.level.is_some() {
        return NOTHING;
    }
    let mut entries = Vec::new();
    let mut drawn_things = 0;
    for number in 1..=count {
        let slot = lua.stack.get_index(1, number as i64);
        let entry = match lua.stack.item(slot) {
            Item::Table => lua.level_from_table(slot, &number.to_string(), lua.stack.frames())?,
            _ => {
                let name = lua.name(named("each level", slot))?;
                paths::confine(&name)?;
                lua.find_level(&name)?
            }
        };
        drawn_things += entry.level.things.len();
        if drawn_things > MAX_DRAWN_THINGS {
            return Err(mistake(format!(
                "these levels have too many things on them: together they can have {MAX_DRAWN_THINGS}"
            )));
        }
        entries.push(entry);
        lua.stack.truncate(slot - 1);
    }
    lua.draft()?.levels = Some(entries);
    NOTHING
}

impl Lua<'_> {
    /// The level that `--level` names.
    pub(super) fn load_named_level(&mut self, word: &str) -> Result<LevelEntry, Error> {
        if matches!(self.sources.read(word), Entry::File(_) | Entry::Unreadable(_)) {
            return self.read_level(word, Some(folder_of(word).to_owned()));
        }
        self.find_level(word).map_err(|error| match error.file {
            None if word.contains('.') => {
                Diagnostic::error("there is no such file").in_file(word).into()
            }
            None => Diagnostic { is_usage: true, ..*error }.into(),
            Some(_) => error,
        })
    }

    fn find_level(&mut self, name: &str) -> Result<LevelEntry, Error> {
        let mut places = self.places("levels")?;
        let loader = self.loader()?;
        if loader.open_files.is_empty() {
            let folders = loader.guess.own.values().map(|path| folder_of(path).to_owned());
            places.extend(folders.map(|root| (root.clone(), join(&root, "levels"))));
        }
        places.push((String::new(), Shelf::Levels.folder()));
        let extensions = level::EXTENSIONS.into_iter().chain(["lua"]);
        let mut files: Vec<String> = extensions
            .flat_map(|end| [format!("{name}.{end}"), format!("{name}.{}", end.to_uppercase())])
            .collect();
        if name.contains('.') {
            files.insert(0, name.to_owned());
        }
        // A rule and its level may well share a name.
        let loader = self.loader()?;
        let rules: Vec<String> = loader.guess.own.values().cloned().collect();
        for place in places {
            let mut found = files
                .iter()
                .filter_map(|file| self.first_existing(std::slice::from_ref(&place), file))
                .filter(|(_, path)| !rules.iter().any(|rule| paths::may_be_the_same(rule, path)));
            if let Some((root, path)) = found.next() {
                if let Some((_, hidden)) =
                    found.find(|(_, other)| !paths::may_be_the_same(other, &path))
                {
                    let message = format!("{hidden} is not used, because {path} has the same name");
                    self.warn(Diagnostic::warning(message).with_help("Rename one, or delete it."))?;
                }
                let root = (!built_in::owns(&path)).then_some(root);
                return self.read_level(&path, root);
            }
        }
        let names = Shelf::Levels.contents().into_iter().map(|file| file.name);
        let help = format!(
            "{} One of yours would be the file levels/{name}.txt.",
            choices(name, "built-in levels", names)
        );
        Err(mistake_with_help(format!("there is no level called `{name}`"), help))
    }

    fn read_level(&mut self, path: &str, root: Option<String>) -> Result<LevelEntry, Error> {
        let text = self.source_text(path)?;
        if !paths::is_lua(path) {
            self.charge(text.len())?;
            let level = level::parse(path, &text, &Legend::new())
                .map_err(|error| map_error(path, &text, 0, error))?;
            self.charge((level.size.area() / CELLS_PER_STEP).saturating_sub(text.len()))?;
            return Ok(LevelEntry {
                level: Rc::new(level),
                origin: Some(path.to_owned()),
                build: None,
            });
        }
        let returned = self.run_file(path, root, false)?.returned;
        let line =
            text.lines().position(|line| line.starts_with("return")).map_or(1, |index| index + 1);
        let frames = vec![Frame { file: path.to_owned(), line, defined: (0, 0), name: None }];
        let table = self.stack.push_shelved(Store::Shelf, returned);
        let entry = match self.stack.item(table) {
            Item::Table => self.level_from_table(table, paths::stem(path), frames.clone()),
            _ => Err(mistake_with_help(
                "a level's file must end by returning a table",
                format!("For example: return {EXAMPLE}"),
            )),
        };
        self.stack.truncate(table - 1);
        entry.map_err(|error| locate(error, &frames, &self.sources))
    }

    /// `frames` say where the table is written.
    fn level_from_table(
        &mut self,
        table: Slot,
        name: &str,
        frames: Vec<Frame>,
    ) -> Result<LevelEntry, Error> {
        self.only_keys(table, "a level", &["name", "width", "height", "map", "legend", "build"])?;
        let stack = self.stack;
        let name = self
            .optional(stack.get(table, "name"), |lua, slot| lua.name(named("name", slot)))?
            .unwrap_or(name.to_owned());
        let build = self.optional(stack.get(table, "build"), |lua, slot| {
            lua.expect(named("build", slot), Item::Function, "a function")
                .map(|()| stack.shelve(slot))
        })?;
        let side = |key| {
            self.optional(stack.get(table, key), |lua, slot| {
                lua.whole(named(key, slot), i64::MIN..=i64::MAX)
            })
        };
        let (map, origin) =
            (stack.get(table, "map"), frames.first().map(|frame| frame.file.clone()));
        let level = match (side("width")?, side("height")?, stack.is_nil(map)) {
            (Some(width), Some(height), true) => {
                Level::empty(name.into(), level::checked_size(width, height).map_err(mistake)?)
            }
            (_, _, true) => {
                return Err(mistake_with_help(
                    "a level needs both a `width` and a `height`, or else a `map`",
                    format!("For example: {EXAMPLE}"),
                ));
            }
            (width, height, false) => {
                let legend = self.legend(stack.get(table, "legend"), &frames)?;
                let level = self.inline_map(map, &legend, origin.as_deref())?;
                let (drawn_width, drawn_height) =
                    (i64::from(level.size.width), i64::from(level.size.height));
                if width.is_some_and(|width| width != drawn_width)
                    || height.is_some_and(|height| height != drawn_height)
                {
                    let message = format!(
                        "this `map` is {drawn_width} by {drawn_height}, which is not the size given beside it"
                    );
                    return Err(mistake_with_help(
                        message,
                        "A level with a map needs no width or height.",
                    ));
                }
                Level { name: name.into(), ..level }
            }
        };
        self.charge(level.size.area() / CELLS_PER_STEP)?;
        Ok(LevelEntry { level: Rc::new(level), origin, build })
    }

    fn inline_map(&self, map: Slot, legend: &Legend, file: Option<&str>) -> Result<Level, Error> {
        let text = self
            .stack
            .text(map)
            .ok_or_else(|| self.wrong(named("map", map), "text between [[ and ]]"))?;
        self.charge(text.len())?;
        level::parse("map.lua", &text, legend).map_err(|error| {
            let source = file.and_then(|file| self.sources.text(file)).unwrap_or_default();
            match (file, source.find(&text)) {
                (Some(file), Some(start)) if error.line.is_some() => {
                    map_error(file, &source, start, error)
                }
                _ => mistake(error.message),
            }
        })
    }

    fn legend(&mut self, table: Slot, frames: &[Frame]) -> Result<Legend, Error> {
        let mut legend = Legend::new();
        if self.stack.is_nil(table) {
            return Ok(legend);
        }
        self.expect(named("legend", table), Item::Table, "a table such as { o = \"rock\" }")?;
        for key in self.key_names(table)? {
            let symbol = key.parse().map_err(|_| {
                mistake(format!("each key of a legend is one character, but `{key}` is longer"))
            })?;
            let slot = self.stack.get(table, &key);
            legend.insert(
                symbol,
                match self.name(named(&key, slot))?.as_str() {
                    "wall" => Meaning::Wall,
                    "floor" => Meaning::Floor,
                    kind => {
                        self.note_legend_kind(kind, frames)?;
                        Meaning::Thing(kind.into())
                    }
                },
            );
            self.stack.truncate(slot - 1);
        }
        Ok(legend)
    }

    /// Only the first mention of a kind is ever reported.
    fn note_legend_kind(&mut self, kind: &str, frames: &[Frame]) -> Result<(), Error> {
        let kinds = &mut self.loader()?.legend_kinds;
        let known = kinds.iter().position(|(known, _)| **known == *kind);
        let searched = known.unwrap_or(kinds.len());
        if known.is_none() {
            kinds.push((kind.into(), frames.to_vec()));
        }
        self.charge(searched)
    }
}

/// For a map that begins at the byte `start` of its file's `source`.
pub fn map_error(path: &str, source: &str, start: usize, error: LevelError) -> Error {
    let diagnostic = Diagnostic::error(error.message).in_file(path);
    let Some(line) = error.line else { return diagnostic.into() };
    let before = &source[..start];
    let indent =
        if line == 1 { before.chars().rev().take_while(|&c| c != '\n').count() } else { 0 };
    let column = error.column.map(|column| column + indent);
    let located = diagnostic.at_line(
        source,
        line + before.matches('\n').count(),
        column.map(|column| column - 1..column),
    );
    Diagnostic { column, ..located }.into()
}
