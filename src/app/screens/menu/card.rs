//! One variant in the menu, with the options chosen for it and a game that plays by itself.

use std::rc::Rc;

use super::choices::Choices;
use crate::app::BestScores;
use crate::app::scores::mix_of;
use crate::project::{Diagnostic, Error, Files, Recipe, SeedAndDate, Sources, paths};
use crate::script::RulesVersion;
use crate::timeline::Timeline;
use crate::world::{Snapshot, Status};

/// A preview starts again after this many ticks, so that its history stays small.
const LONGEST_PREVIEW: u64 = 600;

/// How many beats the end of a preview stays in sight.
const LAST_LOOK: u32 = 8;

pub struct Card {
    /// A built-in name, or the path of a file or folder.
    pub(super) source: String,
    pub title: String,
    pub about: String,
    pub is_own: bool,
    pub choices: Choices,
    /// The rules that the variant has without any being ticked.
    pub(super) rules: Vec<String>,
    pub best_score: Option<i64>,
    /// A date, and the name of the mix on that date if the rules load.
    mix: Option<(String, Option<String>)>,
    preview: Option<Timeline>,
    error: Option<Error>,
    sources: Sources,
    pub(super) needs_start: bool,
    /// Beats to sit out.
    pub(super) rest: u32,
}

impl Card {
    pub(super) fn new(source: String, about: &str, is_own: bool) -> Self {
        let mut letters = paths::without_lua(paths::file_name(&source)).chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        Self {
            title: first.chain(letters).collect(),
            source,
            about: about.to_owned(),
            is_own,
            choices: Choices::default(),
            rules: Vec::new(),
            best_score: None,
            mix: None,
            preview: None,
            error: None,
            sources: Sources::default(),
            needs_start: true,
            rest: 0,
        }
    }

    pub fn recipe(&self) -> Recipe {
        self.choices.recipe(&self.source)
    }

    /// The name of its file or folder, which tells a copy from the variant that it came from.
    pub fn file_name(&self) -> &str {
        paths::file_name(&self.source)
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.preview.as_ref().map(|preview| &**preview.snapshot())
    }

    pub fn error(&self) -> Option<&Diagnostic> {
        self.error.as_deref()
    }

    pub(super) fn fail(&mut self, error: Error) {
        self.preview = None;
        self.error = Some(error);
    }

    pub(super) fn look_for_saves(&mut self) {
        self.needs_start |= self.sources.is_stale();
        self.mix = None;
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Choices)) {
        let before = self.choices.clone();
        change(&mut self.choices);
        self.needs_start |= self.choices != before;
        self.mix = None;
    }

    /// Says whether it has changed.
    pub(super) fn find_best_score(
        &mut self,
        best: &BestScores,
        date: &str,
        files: &Rc<dyn Files>,
    ) -> bool {
        if self.mix.as_ref().is_none_or(|(named_on, _)| named_on != date) {
            let mix = mix_of(&self.recipe(), &Sources::new(files.clone()), date);
            self.mix = Some((date.to_owned(), mix));
        }
        let score = self.mix.as_ref().and_then(|(_, mix)| best.get(mix.as_ref()?)).copied();
        std::mem::replace(&mut self.best_score, score) != score
    }

    pub(super) fn start(&mut self, files: Rc<dyn Files>, seed_and_date: SeedAndDate) {
        self.needs_start = false;
        self.rest = 0;
        self.error = None;
        self.sources = Sources::new(files);
        let recipe = Recipe { autopilot: true, ..self.recipe() };
        let started =
            RulesVersion::load(&recipe, &self.sources, &seed_and_date).and_then(|version| {
                self.describe(&version);
                Timeline::start(Rc::new(version), seed_and_date)
            });
        match started {
            Ok(preview) => self.preview = Some(preview),
            Err(error) => self.fail(error),
        }
    }

    /// Plays one tick. Says whether there is anything new to show.
    pub(super) fn beat(&mut self) -> bool {
        let Some(preview) = &mut self.preview else { return false };
        let is_over = |snapshot: &Snapshot| {
            snapshot.status != Status::Playing || snapshot.tick >= LONGEST_PREVIEW
        };
        if self.rest > 0 {
            self.rest -= 1;
            return false;
        }
        if is_over(preview.snapshot()) {
            self.needs_start = true;
            return false;
        }
        let ticked = preview.tick();
        preview.take_printed();
        self.rest = if is_over(preview.snapshot()) { LAST_LOOK } else { 0 };
        if let Err(error) = ticked {
            self.fail(error);
        }
        true
    }

    fn describe(&mut self, version: &RulesVersion) {
        if !version.variant.title.is_empty() {
            self.title = version.variant.title.clone();
        }
        self.about = version.variant.about.clone();
        if self.choices == Choices::default() {
            self.rules = version.rules.iter().map(|rule| rule.name.clone()).collect();
        }
    }
}
