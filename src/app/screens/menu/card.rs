//! One game or map in the menu, with the options chosen for it.

use std::rc::Rc;

use super::capabilities::Capabilities;
use super::dials::Dials;
use super::preview::Preview;
use super::{MenuCommand, Tab, recipe};
use crate::app::runs::RunsCommand;
use crate::app::scores::category::{Category, category_of};
use crate::app::{BestScores, Command, GameOptions};
use crate::project::{
    Diagnostic, Error, Files, Medal, Recipe, SeedAndDate, Sources, name_in_words, paths,
};
use crate::world::Snapshot;

/// The cards stand in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CardKind {
    Variant,
    Mix,
    /// It has no game, and opens the editor on an empty board.
    NewMap,
    Map,
    OwnGame,
}

impl CardKind {
    pub fn tab(self) -> Tab {
        match self {
            Self::Variant => Tab::Games,
            Self::Mix => Tab::Mixes,
            Self::NewMap | Self::Map | Self::OwnGame => Tab::Yours,
        }
    }
}

pub struct MenuCard {
    pub kind: CardKind,
    /// A built-in name, or the path of a file or folder.
    pub source: String,
    pub title: String,
    pub about: String,
    pub best_score: Option<i64>,
    stored_options: GameOptions,
    /// Those of the stored options that the game can take.
    options: GameOptions,
    /// It takes two loads, so it is learnt only for a game whose options are wanted.
    capabilities: Option<Capabilities>,
    /// A date, and the category on that date if the rules load.
    category: Option<(String, Option<Category>)>,
    preview: Option<Preview>,
    error: Option<Error>,
    sources: Sources,
    has_changed: bool,
}

impl MenuCard {
    pub(super) fn new(kind: CardKind, source: String, about: &str) -> Self {
        let name = if kind == CardKind::Map { paths::stem } else { paths::file_name };
        Self {
            kind,
            title: name_in_words(paths::without_lua(name(&source))),
            source,
            about: about.to_owned(),
            best_score: None,
            stored_options: GameOptions::default(),
            options: GameOptions::default(),
            capabilities: None,
            category: None,
            preview: None,
            error: None,
            sources: Sources::default(),
            has_changed: true,
        }
    }

    pub fn options(&self) -> &GameOptions {
        &self.options
    }

    pub fn summary(&self) -> Option<String> {
        recipe::summary(&self.options)
    }

    pub fn recipe(&self) -> Recipe {
        match &self.capabilities {
            Some(capabilities) => {
                recipe::with_options(&self.plain_recipe(), &self.options, capabilities)
            }
            None => self.plain_recipe(),
        }
    }

    /// The label and the command of its button, given its index.
    pub fn button(&self, index: usize) -> (&'static str, MenuCommand) {
        match self.kind {
            CardKind::NewMap => ("Draw", MenuCommand::EditMap(index)),
            CardKind::Map => ("Edit", MenuCommand::EditMap(index)),
            _ => ("Options", MenuCommand::Options(index)),
        }
    }

    /// `None` until it has been looked up.
    pub fn category(&self) -> Option<&Category> {
        self.category.as_ref()?.1.as_ref()
    }

    pub fn command_for_runs(&self) -> Command {
        self.category()
            .map_or(Command::Redraw, |category| RunsCommand::Open(category.clone()).into())
    }

    /// A game of several people has none.
    pub fn medal(&self) -> Option<Medal> {
        let is_shared = self.snapshot().is_some_and(|snapshot| snapshot.people().count() > 1);
        self.category().filter(|_| !is_shared)?.medals.won_by(self.best_score?)
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.preview.as_ref().map(Preview::snapshot)
    }

    pub fn error(&self) -> Option<&Diagnostic> {
        self.error.as_deref()
    }

    /// Such as that two of its rules do not mix.
    pub fn warning(&self) -> Option<&Diagnostic> {
        self.preview.as_ref()?.version().warnings.first()
    }

    pub(super) fn capabilities(&self) -> Option<&Capabilities> {
        self.capabilities.as_ref()
    }

    pub(super) fn fail(&mut self, error: Error) {
        self.preview = None;
        self.error = Some(error);
    }

    pub(super) fn look_for_saves(&mut self) {
        if self.sources.is_stale() {
            self.has_changed = true;
            self.capabilities = None;
        }
        self.category = None;
    }

    /// Takes in the `stored` options. `is_open` says that its page of options is showing.
    pub(super) fn apply_options(
        &mut self,
        stored: &GameOptions,
        maps: &[String],
        is_open: bool,
        probe: &mut dyn FnMut(&Recipe) -> Capabilities,
    ) {
        let is_wanted = is_open || *stored != GameOptions::default();
        let must_probe = is_wanted && self.capabilities.is_none();
        if must_probe {
            self.capabilities = Some(probe(&self.plain_recipe()));
        }
        // A map may come or go while the stored options stay the same.
        let must_fit = must_probe || *stored != self.stored_options || stored.level.is_some();
        let Some(capabilities) = self.capabilities.as_ref().filter(|_| must_fit) else { return };
        self.stored_options = stored.clone();
        let fitted = Dials { capabilities, maps }.fitted(stored);
        if std::mem::replace(&mut self.options, fitted) != self.options {
            self.has_changed = true;
            self.category = None;
        }
    }

    /// Says whether it has changed.
    pub(super) fn find_best_score(
        &mut self,
        best: &BestScores,
        date: &str,
        files: &Rc<dyn Files>,
    ) -> bool {
        if self.kind == CardKind::NewMap {
            return false;
        }
        if self.category.as_ref().is_none_or(|(named_on, _)| named_on != date) {
            let category = category_of(&self.recipe(), &Sources::new(files.clone()), date);
            self.category = Some((date.to_owned(), category));
        }
        let score = self.category().and_then(|category| best.get(&category.name)).copied();
        std::mem::replace(&mut self.best_score, score) != score
    }

    pub(super) fn needs_start(&self) -> bool {
        self.kind != CardKind::NewMap
            && (self.has_changed || self.preview.as_ref().is_some_and(Preview::is_spent))
    }

    pub(super) fn start(&mut self, files: Rc<dyn Files>, seed_and_date: SeedAndDate) {
        self.has_changed = false;
        self.error = None;
        self.sources = Sources::new(files);
        match Preview::start(self.recipe(), &self.sources, seed_and_date) {
            Ok(preview) => {
                let variant = &preview.version().variant;
                if self.kind != CardKind::Map && !variant.title.is_empty() {
                    self.title = variant.title.clone();
                    self.about = variant.about.clone();
                }
                self.preview = Some(preview);
            }
            Err(error) => self.fail(error),
        }
    }

    /// Plays one tick of its preview. Says whether there is anything new to show.
    pub(super) fn beat(&mut self) -> bool {
        match self.preview.as_mut().map_or(Ok(false), Preview::beat) {
            Ok(has_ticked) => has_ticked,
            Err(error) => {
                self.fail(error);
                true
            }
        }
    }

    pub(super) fn sit_out(&mut self, beats: u32) {
        if let Some(preview) = &mut self.preview {
            preview.rest += beats;
        }
    }

    fn plain_recipe(&self) -> Recipe {
        let source = self.source.clone();
        match self.kind {
            CardKind::Map => Recipe {
                rules: vec!["classic".to_owned()],
                level: Some(source),
                ..Recipe::default()
            },
            _ => Recipe { rules: vec![source], ..Recipe::default() },
        }
    }
}
