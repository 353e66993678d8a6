//! The rules as the files now have them.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use crate::project::{Diagnostic, Entry, Error, Files, Recipe, SeedAndDate, Sources};
use crate::script::RulesVersion;

pub struct RulesLoader {
    files: Rc<dyn Files>,
    recipe: Recipe,
    /// What the latest attempt read, whether or not it loaded.
    sources: Sources,
    /// What is loaded in place of the files.
    pinned: Option<Sources>,
    /// What the latest attempt that loaded read.
    last_good: RefCell<Sources>,
}

impl RulesLoader {
    pub fn new(files: Rc<dyn Files>, recipe: Recipe) -> Self {
        let sources = Sources::new(files.clone());
        Self { sources, files, recipe, pinned: None, last_good: RefCell::default() }
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Tells this game from every other, whatever is edited in it: its rules and level as they are
    /// named, and the user's by their whole paths. `None` if the files are not the user's own.
    pub fn game_identity(&self) -> Option<String> {
        // With no variant `classic` is played, so naming it makes no other game.
        let rules = self.recipe.rules.iter().filter(|rule| *rule != "classic");
        let mut parts: Vec<String> =
            rules.map(|rule| self.files.identity_of(rule)).collect::<Option<_>>()?;
        parts.sort();
        if let Some(level) = &self.recipe.level {
            parts.push(format!("level {}", self.files.identity_of(level)?));
        }
        Some(parts.join(", ")).filter(|identity| !identity.is_empty())
    }

    /// Returns the recipe that it had.
    pub fn set_recipe(&mut self, recipe: Recipe) -> Recipe {
        std::mem::replace(&mut self.recipe, recipe)
    }

    /// Loads from a version's `sources` until the next save, or with `None` from the files again.
    /// Only a path that they lack is looked for among the files. Returns the pin that it had.
    pub fn pin(&mut self, sources: Option<Sources>) -> Option<Sources> {
        std::mem::replace(&mut self.pinned, sources)
    }

    pub fn load(&self, seed_and_date: &SeedAndDate) -> Result<Rc<RulesVersion>, Error> {
        let pinned = self.pinned.as_ref().map(|sources| sources.over(self.files.clone()));
        let sources = pinned.as_ref().unwrap_or(&self.sources);
        self.check_folders(sources)?;
        let version = RulesVersion::load(&self.recipe, sources, seed_and_date)?;
        self.last_good.replace(version.sources.clone());
        Ok(Rc::new(version))
    }

    /// Fails if a whole folder has gone, which must not count as deleting each rule in it.
    fn check_folders(&self, sources: &Sources) -> Result<(), Error> {
        let last_good = self.last_good.borrow();
        let named = self.recipe.rules.iter().chain(&self.recipe.level);
        for path in named.flat_map(|word| [word.clone(), format!("{word}.lua")]) {
            let has_gone = || sources.read(&path) == Entry::Missing;
            let what = match last_good.read(&path) {
                Entry::Folder(rules) if !rules.is_empty() && has_gone() => "this folder",
                Entry::File(_) | Entry::Picture(_)
                    if has_gone() && self.files.lacks_folder_of(&path) =>
                {
                    "its folder"
                }
                _ => continue,
            };
            let moved = Diagnostic::error(format!("{what} has been renamed, moved or deleted"));
            let help = "The last rules that worked play on. Put the folder back, or play it by its new name.";
            return Err(moved.in_file(&path).with_help(help).into());
        }
        Ok(())
    }

    /// If a file that matters has changed, makes the next load read them all afresh, and says
    /// what changed in a few words.
    pub fn refresh(&mut self) -> Option<String> {
        if !self.sources.is_stale() {
            return None;
        }
        self.pinned = None;
        let old = std::mem::replace(&mut self.sources, Sources::new(self.files.clone()));
        let mut changes = changes(&old, &Sources::new(self.files.clone()));
        changes.sort();
        changes.dedup();
        let (verb, name) = changes.first()?;
        Some(match changes.len() {
            1 => format!("{verb}: {name}"),
            count => format!("{verb}: {name} and {} more", count - 1),
        })
    }
}

/// A verb and a file's name for each difference.
fn changes(old: &Sources, new: &Sources) -> Vec<(&'static str, String)> {
    let only_in = |these: &[String], those: &[String], verb| -> Vec<_> {
        these.iter().filter(|name| !those.contains(name)).map(|name| (verb, name.clone())).collect()
    };
    let mut changes = Vec::new();
    for path in old.paths() {
        let name = Path::new(&path).file_name().and_then(|name| name.to_str());
        let name = name.unwrap_or(&path).to_owned();
        match (old.read(&path), new.read(&path)) {
            (was, is) if was == is => {}
            (Entry::Folder(was), Entry::Folder(is)) => {
                changes.extend(only_in(&is, &was, "added"));
                changes.extend(only_in(&was, &is, "removed"));
            }
            (_, Entry::Missing) => changes.push(("removed", name)),
            (Entry::Missing, _) => changes.push(("added", name)),
            _ => changes.push(("saved", name)),
        }
    }
    changes
}
