//! All the menu's cards, and the clock that their previews play by.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use super::capabilities::Capabilities;
use super::card::{CardKind, MenuCard};
use crate::app::{BestScores, GameOptions, Preferences};
use crate::project::built_in::Shelf;
use crate::project::{Files, Recipe, SeedAndDate};

/// All previews tick together, so that the window is drawn only this often.
const BEAT: Duration = Duration::from_millis(125);

/// Starts are this far apart, so that a frame is drawn between them.
const FRAME: Duration = Duration::from_millis(17);

pub const SHUFFLE: &str = "shuffle";

/// These come first under their tabs.
const LEADING: [&str; 5] = ["classic", "daily", "campaign", SHUFFLE, "showdown"];

pub struct Deck {
    pub cards: Vec<MenuCard>,
    /// The paths of the user's own.
    pub maps: Vec<String>,
    files: Rc<dyn Files>,
    since_beat: Duration,
    since_start: Duration,
}

impl Deck {
    pub fn new(files: Rc<dyn Files>) -> Self {
        let mut cards = Vec::new();
        for (kind, shelf) in [(CardKind::Variant, Shelf::Variants), (CardKind::Mix, Shelf::Mixes)] {
            let mut games = shelf.contents();
            games.sort_by_key(|game| LEADING.iter().take_while(|name| **name != game.name).count());
            cards.extend(
                games.iter().map(|it| MenuCard::new(kind, it.name.clone(), it.description())),
            );
        }
        let about = "Draw a map with the mouse, then play any game on it.";
        cards.push(MenuCard::new(CardKind::NewMap, "new_map".to_owned(), about));
        Self {
            cards,
            maps: Vec::new(),
            files,
            since_beat: Duration::ZERO,
            since_start: Duration::ZERO,
        }
    }

    /// Leaves a card for each of `paths`, and no other of that kind.
    pub fn offer(&mut self, kind: CardKind, paths: Vec<String>) {
        self.cards.retain(|card| card.kind != kind || paths.contains(&card.source));
        let about = if kind == CardKind::Map { "It is among every game's levels too." } else { "" };
        for path in &paths {
            if !self.cards.iter().any(|card| card.kind == kind && card.source == *path) {
                self.cards.push(MenuCard::new(kind, path.clone(), about));
            }
        }
        self.cards.sort_by_key(|card| card.kind);
        if kind == CardKind::Map {
            self.maps = paths;
        }
    }

    /// Gives the cards `in_sight` their stored options. `is_open` says that a page of them shows.
    pub fn apply_options(
        &mut self,
        in_sight: Range<usize>,
        is_open: bool,
        stored: &Preferences,
        next_seed_and_date: &mut dyn FnMut() -> SeedAndDate,
    ) {
        let none = GameOptions::default();
        let mut probe =
            |recipe: &Recipe| Capabilities::of(recipe, &self.files, next_seed_and_date());
        for card in &mut self.cards[in_sight] {
            let options = stored.options.get(&card.source).unwrap_or(&none);
            card.apply_options(options, &self.maps, is_open, &mut probe);
        }
    }

    /// Says whether any has changed.
    pub fn find_best_scores(
        &mut self,
        in_sight: Range<usize>,
        best: &BestScores,
        date: &str,
    ) -> bool {
        let mut has_news = false;
        for card in &mut self.cards[in_sight] {
            has_news |= card.find_best_score(best, date, &self.files);
        }
        has_news
    }

    /// Starts one preview or ticks them all, when that is due. Says whether anything is new.
    pub fn advance(
        &mut self,
        in_sight: Range<usize>,
        elapsed: Duration,
        clock: &dyn Fn() -> Duration,
        next_seed_and_date: &mut dyn FnMut() -> SeedAndDate,
    ) -> bool {
        self.since_beat += elapsed;
        self.since_start += elapsed;
        let cards = &mut self.cards[in_sight];
        if self.since_start >= FRAME
            && let Some(card) = cards.iter_mut().find(|card| card.needs_start())
        {
            card.start(self.files.clone(), next_seed_and_date());
            self.since_start = Duration::ZERO;
            return true;
        }
        if self.since_beat < BEAT {
            return false;
        }
        self.since_beat = (self.since_beat - BEAT).min(BEAT / 2);
        let mut has_news = false;
        for card in cards {
            let began = clock();
            has_news |= card.beat();
            // A slow card takes at most a twentieth of the time.
            card.sit_out(((clock() - began) * 20).div_duration_f32(BEAT) as u32);
        }
        has_news
    }
}
