//! The menu: a card for each game under three tabs, a page of options for the chosen one, and the
//! lessons.

mod capabilities;
mod card;
mod command;
mod deck;
mod dials;
mod keys;
mod lessons;
mod options;
mod preview;
mod recipe;

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

pub use card::{CardKind, MenuCard};
pub use command::{Focus, MenuAction, MenuCommand, Tab};
pub use dials::Dial;
pub use lessons::LessonList;
pub use options::OptionRow;

use crate::app::dialog::{DialogCommand, Topic};
use crate::app::{
    BestScores, Command, Effect, LessonOffer, Outbox, Phase, Preferences, SnakeLook, Tone,
};
use crate::project::{Error, Files, SeedAndDate};
use deck::{Deck, SHUFFLE};

pub struct Menu {
    pub can_quit: bool,
    is_open: bool,
    deck: Deck,
    chosen: usize,
    focus: Focus,
    shows_options: bool,
    snake_look: SnakeLook,
    lessons: LessonList,
    shows_lessons: bool,
    /// How many cards are in a row, and how many rows show, which only the view knows.
    columns: Cell<usize>,
    rows: Cell<usize>,
    /// The game was running when the menu opened.
    interrupted: bool,
}

impl Menu {
    pub fn new(files: Rc<dyn Files>) -> Self {
        Self {
            can_quit: true,
            is_open: false,
            deck: Deck::new(files),
            chosen: 0,
            focus: Focus::Card,
            shows_options: false,
            snake_look: SnakeLook::default(),
            lessons: LessonList::default(),
            shows_lessons: false,
            columns: Cell::new(1),
            rows: Cell::new(1),
            interrupted: false,
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn cards(&self) -> &[MenuCard] {
        &self.deck.cards
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    pub fn card(&self) -> &MenuCard {
        &self.deck.cards[self.chosen]
    }

    pub fn focus(&self) -> Focus {
        self.focus
    }

    pub fn shows_options(&self) -> bool {
        self.shows_options
    }

    /// `None` unless that page is showing.
    pub fn lessons(&self) -> Option<&LessonList> {
        self.shows_lessons.then_some(&self.lessons)
    }

    pub fn tab(&self) -> Tab {
        self.card().kind.tab()
    }

    /// Their indices. No tab is empty.
    pub fn cards_under(&self, tab: Tab) -> Range<usize> {
        let before = |tab: usize| self.cards().partition_point(|it| (it.kind.tab() as usize) < tab);
        before(tab as usize)..before(tab as usize + 1)
    }

    /// Empty unless that page is showing.
    pub fn option_rows(&self) -> Vec<OptionRow> {
        match self.shows_options {
            true => options::rows(self.card(), &self.deck.maps, self.snake_look),
            false => Vec::new(),
        }
    }

    pub fn set_grid(&self, columns: usize, rows: usize) {
        self.columns.set(columns);
        self.rows.set(rows);
    }

    pub fn actions(&self, has_game: bool) -> &'static [MenuAction] {
        use MenuAction::*;
        let actions: &[MenuAction] = match (self.shows_options, has_game) {
            _ if self.shows_lessons => &[Back],
            (true, _) => &[Play, BestRuns, EditRules, Reset, Back],
            (false, true) => &[Continue, Preferences, Help, Quit],
            (false, false) => &[Preferences, Help, Quit],
        };
        actions.strip_suffix(&[Quit]).filter(|_| !self.can_quit).unwrap_or(actions)
    }

    pub fn command_for(&self, action: MenuAction) -> Command {
        match action {
            MenuAction::Learn => MenuCommand::Learn.into(),
            MenuAction::Make => Command::MakeGame,
            MenuAction::Continue | MenuAction::Back => MenuCommand::Back.into(),
            MenuAction::Preferences => DialogCommand::Open(Topic::Preferences).into(),
            MenuAction::Help => DialogCommand::Open(Topic::Help).into(),
            MenuAction::Quit => Command::Quit,
            MenuAction::Play => MenuCommand::Play(self.chosen).into(),
            MenuAction::EditRules => Command::EditRules,
            MenuAction::BestRuns => self.card().command_for_runs(),
            MenuAction::Reset => MenuCommand::Reset.into(),
            MenuAction::Shuffle => {
                let shuffle = self.cards().iter().position(|card| card.source == SHUFFLE);
                MenuCommand::Play(shuffle.unwrap_or_default()).into()
            }
        }
    }

    /// `phase` is that of the game behind it, if there is one.
    pub fn open(&mut self, phase: Option<Phase>, outbox: &mut Outbox) -> Option<Command> {
        if std::mem::replace(&mut self.is_open, true) {
            return None;
        }
        self.shows_options = false;
        self.shows_lessons = false;
        self.interrupted = phase == Some(Phase::Playing);
        self.focus = match phase {
            None | Some(Phase::Over) => Focus::Card,
            Some(_) => Focus::Action(MenuAction::Continue),
        };
        outbox.effects.extend([Effect::FindGames, Effect::FindMaps]);
        Some(Command::Pause)
    }

    pub fn close(&mut self) {
        self.is_open = false;
    }

    pub fn command(
        &mut self,
        command: MenuCommand,
        has_game: bool,
        preferences: &mut Preferences,
        outbox: &mut Outbox,
    ) -> Option<Command> {
        match command {
            MenuCommand::Back if self.shows_lessons => self.shows_lessons = false,
            MenuCommand::Back if self.shows_options => {
                self.shows_options = false;
                self.focus = Focus::Card;
            }
            MenuCommand::Back if !has_game && !self.can_quit => {}
            MenuCommand::Back if !has_game => self.focus = Focus::Action(MenuAction::Quit),
            MenuCommand::Back => {
                self.close();
                return std::mem::take(&mut self.interrupted).then_some(Command::GoOn);
            }
            MenuCommand::Focus(card, focus) => self.choose(card, focus),
            MenuCommand::Show(tab) => self.choose(self.cards_under(tab).start, Focus::Card),
            MenuCommand::Play(card) if self.cards().get(card)?.kind == CardKind::NewMap => {
                return Some(MenuCommand::EditMap(card).into());
            }
            MenuCommand::EditMap(card) => {
                self.choose(card, Focus::Card);
                let map = Some(self.card()).filter(|card| card.kind == CardKind::Map);
                outbox.effects.push(Effect::OpenMap(map.map(|card| card.source.clone())));
            }
            MenuCommand::Play(card) => {
                self.choose(card, if self.shows_options { self.focus } else { Focus::Card });
                return Some(Command::PlayCard);
            }
            MenuCommand::Options(card) => {
                self.choose(card, Focus::Row(0));
                self.shows_options = true;
            }
            MenuCommand::Set(..) | MenuCommand::Switch(_) | MenuCommand::Reset => {
                let row = self.option_rows().iter().position(|row| row.answers(&command));
                self.focus = row.map_or(self.focus, Focus::Row);
                options::change(self.card(), &self.deck.maps, &command, preferences);
            }
            MenuCommand::Learn => {
                self.shows_lessons = true;
                self.focus = Focus::Action(MenuAction::Learn);
                // An old list would not know of the copies made since.
                self.lessons.forget_offers();
                outbox.effects.push(Effect::FindLessons);
            }
            MenuCommand::Lesson(index) => {
                let copy = self.lessons.choose(index)?.copy.clone();
                return Some(copy.map_or(MenuCommand::NewCopy(index).into(), Command::WorkIn));
            }
            MenuCommand::NewCopy(index) => {
                outbox
                    .effects
                    .push(Effect::CopyLesson(self.lessons.choose(index)?.source.clone()?));
            }
        }
        None
    }

    /// The paths of the user's own games or maps.
    pub fn offer(&mut self, kind: CardKind, paths: Vec<String>) {
        let (chosen_kind, source) = (self.card().kind, self.card().source.clone());
        self.deck.offer(kind, paths);
        let is_chosen = |card: &MenuCard| card.kind == chosen_kind && card.source == source;
        let index = self.cards().iter().position(is_chosen);
        self.shows_options &= index.is_some();
        self.choose(index.unwrap_or(self.chosen), index.map_or(Focus::Card, |_| self.focus));
    }

    pub fn offer_lessons(&mut self, offers: Vec<LessonOffer>) {
        self.lessons.offer(offers);
    }

    /// Shows why the chosen card cannot start, on the options page, which has room for that.
    pub fn fail_card(&mut self, error: Error, outbox: &mut Outbox) {
        outbox.report(&error);
        outbox.toast(Tone::Error, "This game cannot start");
        self.deck.cards[self.chosen].fail(error);
        if !std::mem::replace(&mut self.shows_options, true) {
            self.focus = Focus::Row(0);
        }
    }

    pub fn look_for_saves(&mut self) {
        self.deck.cards.iter_mut().for_each(MenuCard::look_for_saves);
    }

    /// Call this after anything that may have changed the `stored` options, or the cards in sight.
    pub fn apply_options(
        &mut self,
        stored: &Preferences,
        next_seed_and_date: &mut dyn FnMut() -> SeedAndDate,
    ) {
        self.snake_look = stored.snake_look;
        self.deck.apply_options(
            self.cards_in_sight(),
            self.shows_options,
            stored,
            next_seed_and_date,
        );
    }

    /// Gives each card in sight its best score. Says whether any has changed.
    pub fn find_best_scores(&mut self, best: &BestScores, date: &str) -> bool {
        self.is_open
            && (self.shows_options || !best.is_empty())
            && self.deck.find_best_scores(self.cards_in_sight(), best, date)
    }

    /// Plays the previews. Says whether anything is new.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        clock: &dyn Fn() -> Duration,
        next_seed_and_date: &mut dyn FnMut() -> SeedAndDate,
    ) -> bool {
        let is_showing = self.is_open && !self.shows_lessons;
        is_showing && self.deck.advance(self.cards_in_sight(), elapsed, clock, next_seed_and_date)
    }

    fn choose(&mut self, card: usize, focus: Focus) {
        self.chosen = card.min(self.cards().len() - 1);
        self.focus = focus;
    }

    /// The cards that may be in sight, however far the view has scrolled. The rest stand still.
    fn cards_in_sight(&self) -> Range<usize> {
        if self.shows_options {
            return self.chosen..self.chosen + 1;
        }
        let shown = self.cards_under(self.tab());
        let (columns, rows) = (self.columns.get().max(1), self.rows.get().max(1));
        let row = (self.chosen - shown.start) / columns;
        let first = shown.start + (row + 1).saturating_sub(rows) * columns;
        first..shown.end.min(shown.start + (row + rows) * columns)
    }
}
