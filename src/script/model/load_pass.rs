//! What a load has gathered so far, while the top levels of its files are running.

use std::collections::BTreeMap;

use super::defaults::default_keys;
use super::draws::DrawsSoFar;
use super::errors::plain_error;
use super::program::{DeclaredValue, Keys, LevelEntry, LoadedFile, LuaRef};
use crate::project::{
    Diagnostic, Error, Medals, Recipe, RuleSummary, Setting, SettingValue, Variant, choices,
};
use crate::vm::Frame;
use crate::world::{Owner, Senses, Sprites, Stream, Text};

/// What a pass needs at its start but learns only by its end. If it was wrong, another pass runs.
#[derive(Clone, Default)]
pub struct Guess {
    pub has_variant: bool,
    /// The variant's own seed.
    pub seed: Option<u64>,
    /// What `use` gives each `RULE.NAME`, and where it says so.
    pub used: BTreeMap<String, (SettingValue, Option<Frame>)>,
    /// The user's rules by name. They replace the built-in ones everywhere.
    pub own: BTreeMap<String, String>,
}

/// What one rule declared.
#[derive(Default)]
pub struct RuleDraft {
    pub name: Text,
    pub path: String,
    pub globals: Option<LuaRef>,
    pub uses: Vec<Text>,
    pub settings: Vec<Setting>,
    pub variant: Option<Variant>,
    /// `game`, `every_snake` and `every_thing`, by owner.
    pub shared: [Keys; 3],
    pub kinds: Vec<(Text, Keys)>,
    pub sprites: Sprites,
    /// A player with no name is given one later.
    pub players: Vec<(Option<Text>, Keys)>,
    pub levels: Option<Vec<LevelEntry>>,
    pub senses: Senses,
    /// Rules that this one cannot be played with, each with the reason.
    pub clashes: Vec<(Text, Text)>,
    pub needs_rival: bool,
    pub medals: Option<Medals>,
    pub think: Option<LuaRef>,
}

/// A file whose top level is running.
pub struct OpenFile {
    pub path: String,
    /// The game's folder, which `use`, `require` and `levels` stay inside.
    pub root: Option<String>,
    pub is_rule: bool,
    /// The same in every load, so that chance at the top of a file is never taken for an edit.
    pub stream: Stream,
}

#[derive(Default)]
pub struct LoadPass {
    pub recipe: Recipe,
    pub seed: u64,
    pub guess: Guess,
    /// The `use` settings of this pass.
    pub used: BTreeMap<String, (SettingValue, Option<Frame>)>,
    /// The guess has been corrected, and this pass is void.
    pub must_restart: bool,
    /// Folders named on the command line.
    pub folders: Vec<String>,
    pub open_files: Vec<OpenFile>,
    pub open_drafts: Vec<RuleDraft>,
    /// Those that have finished loading.
    pub drafts: Vec<RuleDraft>,
    pub files: Vec<LoadedFile>,
    /// Of every rule so far, even one that is switched off.
    pub sprites: Sprites,
    /// The bytes and the pixels of each file that a sprite has named, by its path.
    pub picture_files: BTreeMap<String, (usize, usize)>,
    /// The kinds that Lua levels' legends name, to be checked once all are declared.
    pub legend_kinds: Vec<(Text, Vec<Frame>)>,
    /// By the path of the file that drew.
    pub draws: BTreeMap<String, DrawsSoFar>,
    pub warnings: Vec<Diagnostic>,
    pub launch_errors: Vec<Diagnostic>,
}

impl LoadPass {
    pub fn new(recipe: &Recipe, seed: u64, guess: Guess) -> Self {
        let seed = guess.seed.unwrap_or(seed);
        Self { recipe: recipe.clone(), seed, guess, ..Self::default() }
    }

    pub fn stream(&mut self) -> Option<&mut Stream> {
        self.open_files.last_mut().map(|file| &mut file.stream)
    }

    pub fn is_in_a_rule_file(&self) -> bool {
        self.open_files.last().is_some_and(|file| file.is_rule)
    }

    /// The first value that a shared field has so far.
    pub fn declared(&self, owner: Owner, name: &str) -> Option<DeclaredValue> {
        let drafts = self.drafts.iter().chain(self.open_drafts.iter().rev());
        let found =
            drafts.filter_map(|draft| draft.shared[owner as usize].get(name)).next_back().cloned();
        found.or_else(|| default_keys(owner).remove(name))
    }

    /// Abandons this pass, once the guess has been put right.
    pub fn restart(&mut self) -> Error {
        self.must_restart = true;
        plain_error("the rules keep changing their minds about which rules and settings they use")
    }

    fn setting_keys(&self) -> impl Iterator<Item = (String, &Setting)> {
        self.drafts.iter().flat_map(|draft| {
            let key = |setting: &Setting| format!("{}.{}", draft.name, setting.name);
            draft.settings.iter().map(move |setting| (key(setting), setting))
        })
    }

    /// Whether each setting got the value of its last `use`, even one that came after it was read.
    pub fn settings_are_settled(&self) -> bool {
        self.setting_keys().all(|(key, setting)| {
            match (self.guess.used.get(&key), self.used.get(&key)) {
                (Some(guessed), found) => found.is_some_and(|found| found.0 == guessed.0),
                (None, Some(found)) => found.0 == setting.value,
                (None, None) => true,
            }
        })
    }

    /// Adds a launch error for each `--set` that no rule has a setting for.
    pub fn check_set_names(&mut self) {
        let known: Vec<String> = self.setting_keys().map(|(key, _)| key).collect();
        for key in self.recipe.settings.keys().filter(|key| !known.contains(key)) {
            let message = format!("--set names `{key}`, but this game has no such setting");
            let help = choices(key, "settings", &known);
            self.launch_errors.push(Diagnostic::usage(message).with_help(help));
        }
    }

    /// Adds to `order` the rules of these `names`, each once and after those that it uses. A rule
    /// that is switched off is listed, but uses nothing.
    pub fn list_in_order<'a>(&'a self, names: &[Text], order: &mut Vec<&'a RuleDraft>) {
        let find = |name: &Text| self.drafts.iter().find(|draft| draft.name == *name);
        for draft in names.iter().filter_map(find) {
            if order.iter().all(|listed| listed.name != draft.name) {
                if !self.recipe.switched_off.contains(&*draft.name) {
                    self.list_in_order(&draft.uses, order);
                }
                order.push(draft);
            }
        }
    }
}

impl RuleDraft {
    pub fn summary(&self, switched_off: bool) -> RuleSummary {
        let key_set = |(_, keys): &(_, Keys)| match keys.get("keys") {
            Some(DeclaredValue::Keys(set)) => *set,
            _ => None,
        };
        RuleSummary {
            name: self.name.to_string(),
            path: self.path.clone(),
            switched_off,
            settings: self.settings.clone(),
            is_variant: self.variant.is_some(),
            key_sets: self.players.iter().filter_map(key_set).collect(),
            hinted_keys: self.senses.key_hints.iter().map(|(key, _)| *key).collect(),
        }
    }

    /// Its `think`, or else the brain of its first player that has one.
    pub fn brain(&self) -> Option<LuaRef> {
        let of_player = |(_, keys): &(_, Keys)| match keys.get("brain") {
            Some(DeclaredValue::Brain(brain)) => *brain,
            _ => None,
        };
        self.think.or_else(|| self.players.iter().find_map(of_player))
    }
}
