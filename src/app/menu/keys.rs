//! The menu by arrows, Enter and Esc.

use super::{Action, Dial, Focus, Menu, MenuCommand};
use crate::app::{App, Command, Input, Keystroke};
use crate::grid::Direction;

impl App {
    /// Says whether the menu took the input.
    pub(in crate::app) fn menu_input(&mut self, input: Input) -> bool {
        let (Input::Press(key) | Input::Repeat(key)) = input else { return false };
        if !self.menu.is_open {
            return false;
        }
        let is_repeat = matches!(input, Input::Repeat(_));
        let arrow = ["up", "right", "down", "left"].map(Keystroke::named);
        let command = match arrow.iter().position(|arrow| *arrow == Some(key)) {
            Some(way) => Some(self.menu_arrow(Direction::ALL[way]).into()),
            None if is_repeat => None,
            None if key == Keystroke::Escape => Some(MenuCommand::Back.into()),
            None if key == Keystroke::Space || Some(key) == Keystroke::named("enter") => {
                self.menu_enter()
            }
            None => self.command_without_game(key),
        };
        command.into_iter().for_each(|command| self.command(command));
        true
    }

    fn menu_enter(&self) -> Option<Command> {
        let menu = &self.menu;
        let command = match menu.focus {
            Focus::Card => MenuCommand::Play(menu.chosen),
            Focus::Options => MenuCommand::Options(menu.chosen),
            Focus::Action(action) => return Some(menu.command_for(action)),
            Focus::Row(row) => match Dial::ALL.get(row) {
                Some(&dial) => menu.turned(dial, 1),
                None => MenuCommand::Tick(menu.mixer().get(row - Dial::ALL.len())?.name.clone()),
            },
        };
        Some(command.into())
    }

    fn menu_arrow(&self, way: Direction) -> MenuCommand {
        let (menu, actions) = (&self.menu, self.menu_actions());
        let step = if matches!(way, Direction::Left | Direction::Up) { -1 } else { 1 };
        let is_across = matches!(way, Direction::Left | Direction::Right);
        let rows = Dial::ALL.len() + menu.mixer().len();
        let focus = match menu.focus {
            Focus::Action(action) if is_across => {
                let place = actions.iter().position(|listed| *listed == action).unwrap_or(0);
                Focus::Action(actions[round(place, step, actions.len())])
            }
            Focus::Action(_) if menu.shows_options => {
                Focus::Row(if step > 0 { 0 } else { rows - 1 })
            }
            Focus::Row(row) if is_across => match Dial::ALL.get(row) {
                Some(&dial) => return menu.turned(dial, step),
                None => Focus::Action(Action::Play),
            },
            Focus::Row(row) => (row.checked_add_signed(step).filter(|row| *row < rows))
                .map_or(Focus::Action(Action::Play), Focus::Row),
            _ => return menu.among_cards(way, actions[0]),
        };
        MenuCommand::Focus(menu.chosen, focus)
    }
}

impl Menu {
    /// Moves a dial on by `step`, and round at its ends.
    pub fn turned(&self, dial: Dial, step: isize) -> MenuCommand {
        MenuCommand::Set(dial, round(self.card().choices.place(dial), step, dial.count()))
    }

    /// Each card's Options button is a stop on the way down.
    fn among_cards(&self, way: Direction, first_action: Action) -> MenuCommand {
        let (card, count, columns) = (self.chosen, self.cards.len(), self.columns.get().max(1));
        let last_row = (count - 1) / columns * columns;
        let (card, focus) = match (way, self.focus) {
            (Direction::Left, focus) => (round(card, -1, count), focus),
            (Direction::Right, focus) => (round(card, 1, count), focus),
            (Direction::Down, Focus::Card) => (card, Focus::Options),
            (Direction::Down, Focus::Options) if card < last_row => (card + columns, Focus::Card),
            (Direction::Down, Focus::Action(_)) => (card % columns, Focus::Card),
            (Direction::Up, Focus::Options) => (card, Focus::Card),
            (Direction::Up, Focus::Card) if card >= columns => (card - columns, Focus::Options),
            (Direction::Up, Focus::Action(_)) => (last_row + card % columns, Focus::Card),
            _ => (card, Focus::Action(first_action)),
        };
        MenuCommand::Focus(card.min(count - 1), focus)
    }
}

fn round(place: usize, step: isize, count: usize) -> usize {
    (place + count).saturating_add_signed(step) % count
}
