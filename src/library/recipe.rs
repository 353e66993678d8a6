//! Choosing and loading rules.

use std::rc::Rc;

use super::Error;
use crate::host::{Disk, PROCESSOR_CLOCK, today};
use crate::project::{self, Overlay, SeedAndDate, Sources};
use crate::script::{RulesVersion, give_clock};

/// Which game to play, as a command line would say it. With no variant, `classic` goes first.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Recipe {
    pub(crate) inner: project::Recipe,
    texts: Vec<(String, String)>,
    seed: Option<u64>,
    date: Option<String>,
}

/// A recipe's rules, loaded and checked. Any number of games can start from them.
#[derive(Clone)]
pub struct Rules {
    pub(crate) version: Rc<RulesVersion>,
    pub(crate) seed_and_date: SeedAndDate,
}

impl Recipe {
    /// `classic`, with seed 1 and today's date.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a built-in variant or rule by its name, or a Lua file or a folder by its path.
    pub fn rule(mut self, name_or_path: &str) -> Self {
        self.inner.rules.push(name_or_path.to_owned());
        self
    }

    /// Adds a rule that is on no disk. Its `file_name` ends in `.lua`.
    pub fn text(mut self, file_name: &str, source: &str) -> Self {
        self.texts.push((file_name.to_owned(), source.replace("\r\n", "\n")));
        self.rule(file_name)
    }

    /// Replaces the variant's levels by one, given by its name or path.
    pub fn level(mut self, name_or_path: &str) -> Self {
        self.inner.level = Some(name_or_path.to_owned());
        self
    }

    /// Changes a rule's setting, as in `set("lives.count", "5")`.
    pub fn set(mut self, name: &str, value: &str) -> Self {
        self.inner.settings.insert(name.to_owned(), value.to_owned());
        self
    }

    /// Sets the seed of all chance.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Sets what `today()` returns, as `YYYY-MM-DD`.
    pub fn date(self, date: &str) -> Self {
        Self { date: Some(date.to_owned()), ..self }
    }

    /// Reads the files, and runs and checks their top level.
    pub fn load(&self) -> Result<Rules, Error> {
        give_clock(PROCESSOR_CLOCK);
        let texts = self.texts.iter().map(|(name, text)| (name.clone(), text.as_str().into()));
        let sources =
            Sources::new(Rc::new(Overlay { texts: texts.collect(), files: Rc::new(Disk) }));
        let date = self.date.clone().unwrap_or_else(today);
        let seed_and_date = SeedAndDate::new(self.seed.unwrap_or(1), date);
        let version = RulesVersion::load(&self.inner, &sources, &seed_and_date).map_err(Error)?;
        match version.launch_errors.first() {
            Some(error) => Err(Error(error.clone().into())),
            None => Ok(Rules { version: Rc::new(version), seed_and_date }),
        }
    }
}

impl Rules {
    /// What looks wrong in the rules, but does not stop them from running.
    pub fn warnings(&self) -> Vec<String> {
        self.version.warnings.iter().map(ToString::to_string).collect()
    }
}
