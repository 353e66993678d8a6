//! The menu: a card for each variant, a page of options for the chosen one, and the lessons.

mod card;
mod choices;
mod command;
mod keys;
mod lessons;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

pub use card::Card;
pub use choices::Dial;
pub use command::{Focus, MenuAction, MenuCommand};
pub use lessons::LessonList;

use crate::app::dialog::{DialogCommand, Topic};
use crate::app::{BestScores, Command, Effect, LessonOffer, Outbox, Phase, Tone};
use crate::project::built_in::{BuiltIn, Shelf};
use crate::project::{Error, Files, SeedAndDate};

/// All previews tick together, so that the window is drawn only this often.
const BEAT: Duration = Duration::from_millis(125);

/// Starts are this far apart, so that a frame is drawn between them.
const FRAME: Duration = Duration::from_millis(17);

/// Cards further than this from the chosen one are out of sight, and stand still.
const IN_SIGHT: usize = 12;

pub struct Menu {
    pub can_quit: bool,
    files: Rc<dyn Files>,
    is_open: bool,
    cards: Vec<Card>,
    chosen: usize,
    focus: Focus,
    shows_options: bool,
    lessons: LessonList,
    shows_lessons: bool,
    columns: Cell<usize>,
    /// The game was running when the menu opened.
    interrupted: bool,
    since_beat: Duration,
    since_start: Duration,
}

impl Menu {
    pub fn new(files: Rc<dyn Files>) -> Self {
        let mut variants = Shelf::Variants.contents();
        variants.sort_by_key(|variant| variant.name != "classic");
        let card =
            |variant: &BuiltIn| Card::new(variant.name.clone(), variant.description(), false);
        Self {
            can_quit: true,
            files,
            is_open: false,
            cards: variants.iter().map(card).collect(),
            chosen: 0,
            focus: Focus::Card,
            shows_options: false,
            lessons: LessonList::default(),
            shows_lessons: false,
            columns: Cell::new(1),
            interrupted: false,
            since_beat: Duration::ZERO,
            since_start: Duration::ZERO,
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    pub fn card(&self) -> &Card {
        &self.cards[self.chosen]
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

    /// The rules that can be ticked onto the chosen variant.
    pub fn mixer(&self) -> Vec<BuiltIn> {
        let mut rules = Shelf::Rules.contents();
        rules.retain(|rule| {
            !choices::has_a_dial(&rule.name) && !self.card().rules.contains(&rule.name)
        });
        rules
    }

    /// Tells the arrows how many cards are in a row, which only the view knows.
    pub fn set_columns(&self, columns: usize) {
        self.columns.set(columns);
    }

    pub fn actions(&self, has_game: bool) -> &'static [MenuAction] {
        use MenuAction::*;
        let actions: &[MenuAction] = match (self.shows_options, has_game) {
            _ if self.shows_lessons => &[Back],
            (true, _) => &[Play, EditRules, Back],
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
        outbox.effects.push(Effect::FindGames);
        Some(Command::Pause)
    }

    pub fn close(&mut self) {
        self.is_open = false;
    }

    pub fn command(
        &mut self,
        command: MenuCommand,
        has_game: bool,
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
            MenuCommand::Play(card) => {
                self.choose(card, if self.shows_options { self.focus } else { Focus::Card });
                return Some(Command::PlayCard);
            }
            MenuCommand::Options(card) => {
                self.choose(card, Focus::Row(0));
                self.shows_options = true;
            }
            MenuCommand::Set(dial, index) => {
                self.focus = Focus::Row(dial as usize);
                self.cards[self.chosen].change(|choices| choices.set(dial, index));
            }
            MenuCommand::Tick(rule) => {
                if let Some(index) = self.mixer().iter().position(|listed| listed.name == rule) {
                    self.focus = Focus::Row(Dial::ALL.len() + index);
                }
                self.cards[self.chosen].change(|choices| choices.tick(&rule));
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

    /// The paths of the user's own games, which come after the built-in ones.
    pub fn offer_games(&mut self, paths: Vec<String>) {
        self.cards.retain(|card| !card.is_own || paths.contains(&card.source));
        for path in paths {
            if !self.cards.iter().any(|card| card.is_own && card.source == path) {
                self.cards.push(Card::new(path, "", true));
            }
        }
        self.choose(self.chosen, self.focus);
    }

    pub fn offer_lessons(&mut self, offers: Vec<LessonOffer>) {
        self.lessons.offer(offers);
    }

    /// Shows why the chosen card cannot start, on the options page, which has room for that.
    pub fn fail_card(&mut self, error: Error, outbox: &mut Outbox) {
        outbox.report(&error);
        outbox.toast(Tone::Error, "This game cannot start");
        self.cards[self.chosen].fail(error);
        if !std::mem::replace(&mut self.shows_options, true) {
            self.focus = Focus::Row(0);
        }
    }

    pub fn look_for_saves(&mut self) {
        self.cards.iter_mut().for_each(Card::look_for_saves);
    }

    /// Gives each card in sight its best score. Says whether any has changed.
    pub fn find_best_scores(&mut self, best: &BestScores, date: &str) -> bool {
        let mut has_news = false;
        if self.is_open && !best.is_empty() {
            let in_sight = self.in_sight();
            for card in &mut self.cards[in_sight] {
                has_news |= card.find_best_score(best, date, &self.files);
            }
        }
        has_news
    }

    /// Starts one preview or ticks them all, when that is due. Says whether anything is new.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        clock: &dyn Fn() -> Duration,
        next_seed_and_date: &mut dyn FnMut() -> SeedAndDate,
    ) -> bool {
        if !self.is_open || self.shows_lessons {
            return false;
        }
        self.since_beat += elapsed;
        self.since_start += elapsed;
        let in_sight = self.in_sight();
        let cards = &mut self.cards[in_sight];
        if self.since_start >= FRAME
            && let Some(card) = cards.iter_mut().find(|card| card.needs_start)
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
            // A slow card sits out beats, so that it takes at most a twentieth of the time.
            card.rest += ((clock() - began) * 20).div_duration_f32(BEAT) as u32;
        }
        has_news
    }

    fn choose(&mut self, card: usize, focus: Focus) {
        self.chosen = card.min(self.cards.len() - 1);
        self.focus = focus;
    }

    fn in_sight(&self) -> std::ops::Range<usize> {
        let reach = if self.shows_options { 0 } else { IN_SIGHT };
        self.chosen.saturating_sub(reach)..self.cards.len().min(self.chosen + reach + 1)
    }
}
