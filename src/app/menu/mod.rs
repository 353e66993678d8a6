//! The menu: a card for each variant, and a page of options for the chosen one.

mod card;
mod choices;
mod keys;
mod playing;

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

pub use card::Card;
pub use choices::Dial;

use super::{App, Command, Errand, Phase};
use crate::project::Files;
use crate::project::built_in::{BuiltIn, Shelf};

/// All previews tick together, so that the window is drawn only this often.
const BEAT: Duration = Duration::from_millis(125);

/// Starts are this far apart, so that a frame is drawn between them.
const FRAME: Duration = Duration::from_millis(17);

/// Cards further than this from the chosen one are out of sight, and stand still.
const IN_SIGHT: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum MenuCommand {
    /// Pauses the game, if there is one.
    Open,
    /// From the options to the cards, and from the cards to the game.
    Back,
    /// A card's number, and what has the keys.
    Focus(usize, Focus),
    Play(usize),
    Options(usize),
    Set(Dial, usize),
    /// Ticks a rule, or unticks it.
    Tick(String),
    EditRules,
    /// Only has the window drawn again.
    Scrolled,
    Quit,
}

impl From<MenuCommand> for Command {
    fn from(command: MenuCommand) -> Self {
        Self::Menu(command)
    }
}

/// What Enter would act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Card,
    /// The chosen card's button.
    Options,
    Action(Action),
    /// The dials, and then the mixer's rules.
    Row(usize),
}

/// The buttons at the foot of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Continue,
    Settings,
    Help,
    Quit,
    Play,
    EditRules,
    Back,
}

pub struct Menu {
    pub(super) files: Rc<dyn Files>,
    is_open: bool,
    cards: Vec<Card>,
    chosen: usize,
    focus: Focus,
    shows_options: bool,
    /// Cards in a row. Only the view knows what fits, and the arrows need to.
    pub columns: Cell<usize>,
    /// The game was running when the menu opened.
    interrupted: bool,
    /// The folder of the copy that is being played.
    folder: Option<String>,
    wants_to_quit: bool,
    since_beat: Duration,
    since_start: Duration,
}

impl Menu {
    pub(super) fn new(files: Rc<dyn Files>) -> Self {
        let mut variants = Shelf::Variants.contents();
        variants.sort_by_key(|variant| variant.name != "classic");
        let card =
            |variant: &BuiltIn| Card::new(variant.name.clone(), variant.description(), false);
        Self {
            files,
            is_open: false,
            cards: variants.iter().map(card).collect(),
            chosen: 0,
            focus: Focus::Card,
            shows_options: false,
            columns: Cell::new(1),
            interrupted: false,
            folder: None,
            wants_to_quit: false,
            since_beat: Duration::ZERO,
            since_start: Duration::ZERO,
        }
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

    /// The rules that can be ticked onto the chosen variant.
    pub fn mixer(&self) -> Vec<BuiltIn> {
        let mut rules = Shelf::Rules.contents();
        rules.retain(|rule| {
            !choices::has_a_dial(&rule.name) && !self.card().rules.contains(&rule.name)
        });
        rules
    }

    pub fn command_for(&self, action: Action) -> Command {
        match action {
            Action::Continue | Action::Back => MenuCommand::Back.into(),
            Action::Settings => Command::Settings,
            Action::Help => Command::Help,
            Action::Quit => MenuCommand::Quit.into(),
            Action::Play => MenuCommand::Play(self.chosen).into(),
            Action::EditRules => MenuCommand::EditRules.into(),
        }
    }

    pub(super) fn look_for_saves(&mut self) {
        self.cards.iter_mut().for_each(Card::look_for_saves);
    }

    fn choose(&mut self, card: usize, focus: Focus) {
        (self.chosen, self.focus) = (card.min(self.cards.len() - 1), focus);
    }

    fn change(&mut self, row: Option<usize>, change: impl FnOnce(&mut choices::Choices)) {
        let card = &mut self.cards[self.chosen];
        let before = card.choices.clone();
        change(&mut card.choices);
        card.needs_start |= card.choices != before;
        self.focus = row.map_or(self.focus, Focus::Row);
    }

    fn in_sight(&mut self) -> impl Iterator<Item = &mut Card> {
        let (chosen, reach) = (self.chosen, if self.shows_options { 0 } else { IN_SIGHT });
        self.cards.iter_mut().take(chosen + reach + 1).skip(chosen.saturating_sub(reach))
    }
}

impl App {
    /// While it is open.
    pub fn menu(&self) -> Option<&Menu> {
        Some(&self.menu).filter(|menu| menu.is_open)
    }

    pub fn menu_actions(&self) -> &'static [Action] {
        use Action::*;
        match (self.menu.shows_options, &self.game) {
            (true, _) => &[Play, EditRules, Back],
            (false, Some(_)) => &[Continue, Settings, Help, Quit],
            (false, None) => &[Settings, Help, Quit],
        }
    }

    pub fn wants_to_quit(&self) -> bool {
        self.menu.wants_to_quit
    }

    /// The paths of the user's own games, which follow the built-in ones.
    pub fn offer_games(&mut self, paths: Vec<String>) {
        let menu = &mut self.menu;
        menu.cards.retain(|card| !card.is_own || paths.contains(&card.source));
        for path in paths {
            if !menu.cards.iter().any(|card| card.is_own && card.source == path) {
                menu.cards.push(Card::new(path, "", true));
            }
        }
        menu.choose(menu.chosen, menu.focus);
        self.revision += 1;
    }

    pub(super) fn menu_command(&mut self, command: MenuCommand) {
        let menu = &mut self.menu;
        match command {
            MenuCommand::Open if self.editor.is_some() => self.return_to_editor(),
            MenuCommand::Open => self.open_menu(),
            MenuCommand::Back if menu.shows_options => {
                (menu.shows_options, menu.focus) = (false, Focus::Card);
            }
            MenuCommand::Back if self.game.is_none() => menu.focus = Focus::Action(Action::Quit),
            MenuCommand::Back => {
                menu.is_open = false;
                if std::mem::take(&mut menu.interrupted) {
                    self.command(Command::GoOn);
                }
            }
            MenuCommand::Focus(card, focus) => menu.choose(card, focus),
            MenuCommand::Play(card) => {
                menu.choose(card, if menu.shows_options { menu.focus } else { Focus::Card });
                self.play_chosen();
            }
            MenuCommand::Options(card) => {
                menu.choose(card, Focus::Row(0));
                menu.shows_options = true;
            }
            MenuCommand::Set(dial, place) => {
                menu.change(Some(dial as usize), |choices| choices.set(dial, place));
            }
            MenuCommand::Tick(rule) => {
                let place = menu.mixer().iter().position(|listed| listed.name == rule);
                let row = place.map(|place| place + Dial::ALL.len());
                menu.change(row, |choices| choices.tick(&rule));
            }
            MenuCommand::EditRules => self.ask_for_copy(),
            MenuCommand::Scrolled => {}
            MenuCommand::Quit => menu.wants_to_quit = true,
        }
    }

    /// Starts one preview or ticks them all, when that is due. Says whether anything is new.
    pub(super) fn advance_menu(&mut self, elapsed: Duration, clock: &dyn Fn() -> Instant) -> bool {
        let menu = &mut self.menu;
        if !menu.is_open {
            return false;
        }
        menu.since_beat += elapsed;
        menu.since_start += elapsed;
        let (files, may_start) = (menu.files.clone(), menu.since_start >= FRAME);
        // A slow card sits out beats in proportion, and so cannot slow the rest for long.
        let rest_since = |began: Instant| ((clock() - began) * 20).div_duration_f32(BEAT) as u32;
        let unstarted = menu.in_sight().find(|card| may_start && card.needs_start);
        if let Some(card) = unstarted {
            card.start(files, (self.next_seed_and_date)());
            self.menu.since_start = Duration::ZERO;
            return true;
        }
        if menu.since_beat < BEAT {
            return false;
        }
        menu.since_beat = (menu.since_beat - BEAT).min(BEAT / 2);
        let mut has_news = false;
        for card in menu.in_sight() {
            let began = clock();
            has_news |= card.beat();
            card.rest += rest_since(began);
        }
        has_news
    }

    fn open_menu(&mut self) {
        if self.menu.is_open {
            return;
        }
        let phase = self.game().map(|game| game.phase());
        self.command(Command::Pause);
        let menu = &mut self.menu;
        (menu.is_open, menu.shows_options) = (true, false);
        menu.interrupted = phase == Some(Phase::Playing);
        menu.focus = match phase {
            None | Some(Phase::Over) => Focus::Card,
            Some(_) => Focus::Action(Action::Continue),
        };
        self.errands.push(Errand::FindGames);
    }
}
