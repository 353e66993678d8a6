//! One variant in the menu, with the options chosen for it and a game that plays by itself.

use std::rc::Rc;

use super::choices::Choices;
use crate::script::{Diagnostic, Edition, Fault, Files, Occasion, Recipe, Sources, paths};
use crate::timeline::Timeline;
use crate::world::{Picture, Status};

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
    preview: Option<Timeline>,
    fault: Option<Fault>,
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
            preview: None,
            fault: None,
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

    pub fn picture(&self) -> Option<&Picture> {
        self.preview.as_ref().map(|preview| &**preview.picture())
    }

    pub fn fault(&self) -> Option<&Diagnostic> {
        self.fault.as_deref()
    }

    pub(super) fn fail(&mut self, fault: Fault) {
        (self.preview, self.fault) = (None, Some(fault));
    }

    pub(super) fn look_for_saves(&mut self) {
        self.needs_start |= self.sources.is_stale();
    }

    pub(super) fn start(&mut self, files: Rc<dyn Files>, occasion: Occasion) {
        (self.needs_start, self.rest, self.sources) = (false, 0, Sources::new(files));
        let recipe = Recipe { autopilot: true, ..self.recipe() };
        let started = Edition::load(&recipe, &self.sources, &occasion).and_then(|edition| {
            self.describe(&edition);
            Timeline::start(Rc::new(edition), occasion)
        });
        match started {
            Ok(preview) => (self.preview, self.fault) = (Some(preview), None),
            Err(fault) => self.fail(fault),
        }
    }

    /// Plays one tick. Says whether there is anything new to show.
    pub(super) fn beat(&mut self) -> bool {
        let Some(preview) = &mut self.preview else { return false };
        let is_over = |picture: &Picture| {
            picture.status != Status::Playing || picture.tick >= LONGEST_PREVIEW
        };
        if self.rest > 0 {
            self.rest -= 1;
            return false;
        }
        if is_over(preview.picture()) {
            self.needs_start = true;
            return false;
        }
        let ticked = preview.tick();
        preview.take_printed();
        self.rest = if is_over(preview.picture()) { LAST_LOOK } else { 0 };
        if let Err(fault) = ticked {
            self.fail(fault);
        }
        true
    }

    fn describe(&mut self, edition: &Edition) {
        if !edition.variant.title.is_empty() {
            self.title = edition.variant.title.clone();
        }
        self.about = edition.variant.about.clone();
        if self.choices == Choices::default() {
            self.rules = edition.rules.iter().map(|rule| rule.name.clone()).collect();
        }
    }
}
