//! Runs the top level of every file that a recipe leads to, and gathers what they declare.
//!
//! Some things are known only afterwards: whether any rule is a variant, and which `use` has the
//! last word on a setting. So a load starts from a guess, and runs again if that proves wrong.

mod combine;
mod declare;
mod files;
mod levels;
mod settings;

use std::collections::BTreeMap;

pub use combine::snake_colour;
pub use declare::{NATIVES, allow_fields};
pub use files::not_a_rule;
pub use levels::map_error;

use super::program::{Given, Keys, LevelEntry, LoadedFile, Program, Shelved};
use super::state::{Lua, Mode, Running, Store, mistake};
use crate::project::{Diagnostic, Error, Recipe, Setting, SettingValue, Variant};
use crate::vm::Frame;
use crate::world::{Owner, Stream, Text};

const MOST_PASSES: usize = 12;
const DEFAULT_VARIANT: &str = "classic";
const AUTOPILOT: &str = "careful";

/// What a pass must know before it starts.
#[derive(Clone, Default)]
struct Guess {
    has_variant: bool,
    /// The variant's own seed.
    seed: Option<u64>,
    /// What `use` gives each `RULE.NAME`, and where it says so.
    used: BTreeMap<String, (SettingValue, Option<Frame>)>,
    /// The user's rules by name. They replace the built-in ones everywhere.
    own: BTreeMap<String, String>,
}

/// What one rule declared.
#[derive(Default)]
struct Draft {
    name: Text,
    path: String,
    globals: Option<Shelved>,
    uses: Vec<Text>,
    settings: Vec<Setting>,
    variant: Option<Variant>,
    /// `game`, `every_snake` and `every_thing`, by owner.
    shared: [Keys; 3],
    kinds: Vec<(Text, Keys)>,
    /// A player with no name is given one later.
    players: Vec<(Option<Text>, Keys)>,
    levels: Option<Vec<LevelEntry>>,
    think: Option<Shelved>,
}

/// A file whose top level is running.
struct OpenFile {
    path: String,
    /// The game's folder, which `use`, `require` and `levels` stay inside.
    root: Option<String>,
    is_rule: bool,
    /// The same in every load, so that chance at the top of a file is never taken for an edit.
    stream: Stream,
}

pub struct Loader {
    recipe: Recipe,
    seed: u64,
    guess: Guess,
    /// The `use` settings of this pass.
    used: BTreeMap<String, (SettingValue, Option<Frame>)>,
    /// The guess has been corrected, and this pass is void.
    must_restart: bool,
    /// Folders named on the command line.
    folders: Vec<String>,
    open_files: Vec<OpenFile>,
    open_drafts: Vec<Draft>,
    /// Those that have finished loading.
    drafts: Vec<Draft>,
    files: Vec<LoadedFile>,
    /// The kinds that Lua levels' legends name, to be checked once all are declared.
    legend_kinds: Vec<(Text, Vec<Frame>)>,
    warnings: Vec<Diagnostic>,
    complaints: Vec<Diagnostic>,
}

impl Loader {
    fn new(recipe: &Recipe, seed: u64, guess: Guess) -> Self {
        Self {
            recipe: recipe.clone(),
            seed: guess.seed.unwrap_or(seed),
            guess,
            used: BTreeMap::new(),
            must_restart: false,
            folders: Vec::new(),
            open_files: Vec::new(),
            open_drafts: Vec::new(),
            drafts: Vec::new(),
            files: Vec::new(),
            legend_kinds: Vec::new(),
            warnings: Vec::new(),
            complaints: Vec::new(),
        }
    }

    pub fn stream(&mut self) -> Option<&mut Stream> {
        self.open_files.last_mut().map(|file| &mut file.stream)
    }

    pub fn is_in_a_rule_file(&self) -> bool {
        self.open_files.last().is_some_and(|file| file.is_rule)
    }

    /// The first value that a shared field has so far.
    pub fn declared(&self, owner: Owner, name: &str) -> Option<Given> {
        let drafts = self.drafts.iter().chain(self.open_drafts.iter().rev());
        let found =
            drafts.filter_map(|draft| draft.shared[owner as usize].get(name)).next_back().cloned();
        found.or_else(|| combine::defaults(owner).remove(name))
    }

    /// Abandons this pass, once the guess has been put right.
    fn restart(&mut self) -> Error {
        self.must_restart = true;
        mistake("the rules keep changing their minds about which rules and settings they use")
    }
}

impl Lua<'_> {
    fn loader(&mut self) -> Result<&mut Loader, Error> {
        self.loader.as_deref_mut().ok_or_else(|| mistake("this works only at the top of a file"))
    }

    /// The declarations of the rule whose top level is running.
    fn draft(&mut self) -> Result<&mut Draft, Error> {
        self.loader()?
            .open_drafts
            .last_mut()
            .ok_or_else(|| mistake("only a rule can declare this, not a level"))
    }

    /// Loads the rules onto a new shelf. The world and the running rules are left alone.
    pub fn load(&mut self, recipe: &Recipe, seed: u64) -> Result<Program, Error> {
        self.running = Running { mode: Mode::Declaring, rule: 0 };
        let (mut guess, printed, top) =
            (Guess::default(), self.printed.lines.len(), self.stack.top());
        for pass in 1.. {
            self.printed.lines.truncate(printed);
            self.stack.push_table();
            self.stack.store(Store::Shelf as u8);
            self.loader = Some(Box::new(Loader::new(recipe, seed, guess)));
            let result = self.load_once();
            self.stack.truncate(top);
            let loader = self.loader.take().ok_or_else(|| mistake("the load was lost"))?;
            if !loader.must_restart || pass == MOST_PASSES {
                return result;
            }
            guess = loader.guess;
        }
        unreachable!("the last pass returns")
    }

    fn load_once(&mut self) -> Result<Program, Error> {
        let mut named = self.find_named_rules()?;
        let loader = self.loader()?;
        if !loader.guess.has_variant && !named.iter().any(|rule| rule.name == DEFAULT_VARIANT) {
            named.insert(0, self.find_rule(DEFAULT_VARIANT)?);
        }
        for rule in &named {
            self.load_rule(rule)?;
        }
        let roots: Vec<Text> = named.iter().map(|rule| rule.name.as_str().into()).collect();
        let level = self.loader()?.recipe.level.clone();
        let level = level.map(|level| self.load_named_level(&level)).transpose()?;
        let Recipe { contestant, autopilot, .. } = self.loader()?.recipe.clone();
        let pilot = match contestant {
            Some(bot) => Some(self.find_contestant(&bot)),
            None => autopilot.then(|| self.find_rule(AUTOPILOT)).transpose()?,
        };
        let autopilot = pilot.map(|rule| self.load_rule(&rule)).transpose()?;
        self.confirm_guess()?;
        self.combine(&roots, level, autopilot)
    }

    fn confirm_guess(&mut self) -> Result<(), Error> {
        let loader = self.loader()?;
        let seed = loader
            .drafts
            .iter()
            .rev()
            .find_map(|draft| draft.variant.as_ref())
            .and_then(|variant| variant.seed);
        let mut is_right = loader.settings_are_settled();
        if loader.guess.seed.is_none() && seed.is_some() {
            (loader.guess.seed, is_right) = (seed, false);
        }
        loader.guess.used = loader.used.clone();
        if is_right { Ok(()) } else { Err(loader.restart()) }
    }
}
