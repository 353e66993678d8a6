//! What one load of the rules declared.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::draws::FileDraws;
use super::handle::DECLARERS;
use crate::grid::{Cell, Direction};
use crate::level::Level;
use crate::project::{Diagnostic, Error, Medals, RuleSummary, Variant};
use crate::world::{Colour, KeySet, Senses, Shape, Sprites, Text, Value};

const MAX_FIELDS: usize = 250;

/// A Lua table or function that the host holds: its index in the list that each load makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LuaRef(pub i64);

/// A checked value for one key of a declaration, or for one of the API's own fields.
#[derive(Clone, Debug, PartialEq)]
pub enum DeclaredValue {
    Speed(f64),
    Colour(Colour),
    Keys(Option<KeySet>),
    Brain(Option<LuaRef>),
    Length(usize),
    Direction(Option<Direction>),
    Score(i64),
    MoveEvery(u32),
    Shape(Shape),
    Text(Option<Text>),
    Edible(bool),
    Solid(bool),
    Count(usize),
    KeepAway(i32),
    Cell(Cell),
    /// The first value of a declared field.
    Field(Value),
    /// The same, where that is a table or function.
    RefField(LuaRef),
}

impl DeclaredValue {
    pub fn is_field(&self) -> bool {
        matches!(self, Self::Field(_) | Self::RefField(_))
    }
}

/// The keys of a declaration, by name.
pub type Keys = BTreeMap<Text, DeclaredValue>;

/// A kind or a player.
#[derive(Clone, Debug)]
pub struct Declaration {
    pub name: Text,
    /// The index of the rule that gave it its brain, or else first declared it.
    pub rule: usize,
    pub keys: Keys,
}

impl Declaration {
    pub fn find<'a>(list: &'a [Self], name: &str) -> Option<&'a Self> {
        list.iter().find(|declared| *declared.name == *name)
    }
}

#[derive(Clone, Debug)]
pub struct LevelEntry {
    pub level: Rc<Level>,
    /// The file that it is written in.
    pub origin: Option<String>,
    pub build: Option<LuaRef>,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub name: Text,
    pub path: String,
    pub is_built_in: bool,
    /// Its own part of [`Program::senses`].
    pub senses: Senses,
    pub globals: LuaRef,
}

/// A rule, module or level that has been run.
#[derive(Clone, Debug)]
pub struct LoadedFile {
    pub path: String,
    pub globals: LuaRef,
    pub returned: LuaRef,
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    pub variant: Variant,
    pub medals: Medals,
    /// In running order. Those that are switched off are only in `summaries`.
    pub rules: Vec<Rule>,
    pub summaries: Vec<RuleSummary>,
    pub files: Vec<LoadedFile>,
    /// `game`, `every_snake` and `every_thing`, by owner. Like the keys of kinds and players,
    /// these are complete: the defaults are filled in.
    pub shared: [Keys; 3],
    pub kinds: Vec<Declaration>,
    pub sprites: Rc<Sprites>,
    pub players: Vec<Declaration>,
    /// For each owner, the names of its fields and the rule that declared each.
    pub fields: [BTreeMap<Text, Text>; 3],
    pub levels: Vec<LevelEntry>,
    pub senses: Rc<Senses>,
    /// A file of the user's may have a use for W, A, S or D that no key hint tells of.
    pub listens_for_wasd: bool,
    /// The cells of the largest level, which any tick might begin.
    pub largest_area: usize,
    /// The rule and brain that steer the keyboard snakes, or that are asked in the arena.
    pub autopilot: Option<(usize, LuaRef)>,
    /// By path, also of files that only earlier loads ran.
    pub draws: BTreeMap<String, Rc<FileDraws>>,
    pub warnings: Vec<Diagnostic>,
    /// What is wrong with the command line, such as a file named on it that is gone.
    pub launch_errors: Vec<Diagnostic>,
}

impl Program {
    pub fn rule_index(&self, name: &str) -> Option<usize> {
        self.rules.iter().position(|rule| *rule.name == *name)
    }

    /// Every table and function that the host holds, by a name that survives a reload.
    pub fn refs(&self) -> Vec<(String, LuaRef)> {
        let shared = DECLARERS.map(str::to_owned).into_iter().zip(&self.shared);
        let kinds = self.kinds.iter().map(|it| (format!("kind {}", it.name), &it.keys));
        let players = self.players.iter().map(|it| (format!("player {}", it.name), &it.keys));
        let mut found = Vec::new();
        for (holder, keys) in shared.chain(kinds).chain(players) {
            for (name, value) in keys {
                if let DeclaredValue::RefField(value) | DeclaredValue::Brain(Some(value)) = value {
                    found.push((format!("{holder}.{name}"), *value));
                }
            }
        }
        for entry in &self.levels {
            found.extend(entry.build.map(|build| (format!("level {}", entry.level.name), build)));
        }
        found.extend(self.files.iter().map(|file| (format!("file {}", file.path), file.returned)));
        found
    }
}

/// Fails if `count` fields are too many for one owner.
pub fn allow_fields(count: usize) -> Result<(), Error> {
    if count > MAX_FIELDS {
        bail!("there are too many fields: the game, a snake or a thing can have {MAX_FIELDS}");
    }
    Ok(())
}
