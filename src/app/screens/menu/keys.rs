//! The menu by arrows, Enter and Esc.

use super::{Dial, Focus, Menu, MenuAction, MenuCommand};
use crate::app::{Command, KeyPress, Response};
use crate::grid::Direction;

impl Menu {
    pub fn press(&mut self, press: KeyPress, has_game: bool) -> Response {
        if self.shows_lessons {
            return self.lessons.press(press);
        }
        let name = press.key.name();
        let arrow = Direction::ALL.into_iter().find(|way| way.name() == name);
        Response::Used(match (arrow, name.as_str()) {
            (Some(way), _) => Some(self.arrow(way, self.actions(has_game)).into()),
            _ if press.is_repeat => return Response::Ignored,
            (_, "escape") => Some(MenuCommand::Back.into()),
            (_, "enter" | "space") => self.enter(),
            _ => return Response::Ignored,
        })
    }

    fn enter(&self) -> Option<Command> {
        let command = match self.focus {
            Focus::Card => MenuCommand::Play(self.chosen),
            Focus::Options => MenuCommand::Options(self.chosen),
            Focus::Action(action) => return Some(self.command_for(action)),
            Focus::Row(row) => match Dial::ALL.get(row) {
                Some(&dial) => self.turned(dial, 1),
                None => MenuCommand::Tick(self.mixer().get(row - Dial::ALL.len())?.name.clone()),
            },
        };
        Some(command.into())
    }

    fn arrow(&self, way: Direction, actions: &[MenuAction]) -> MenuCommand {
        let step = if matches!(way, Direction::Left | Direction::Up) { -1 } else { 1 };
        let is_across = matches!(way, Direction::Left | Direction::Right);
        let rows = Dial::ALL.len() + self.mixer().len();
        let focus = match self.focus {
            Focus::Action(action @ (MenuAction::Learn | MenuAction::Make)) => match way {
                Direction::Down => Focus::Card,
                Direction::Up => Focus::Action(actions[0]),
                _ if action == MenuAction::Learn => Focus::Action(MenuAction::Make),
                _ => Focus::Action(MenuAction::Learn),
            },
            Focus::Action(action) if is_across => {
                let index = actions.iter().position(|listed| *listed == action).unwrap_or(0);
                Focus::Action(actions[wrapped(index, step, actions.len())])
            }
            Focus::Action(_) if self.shows_options => {
                Focus::Row(if step > 0 { 0 } else { rows - 1 })
            }
            Focus::Row(row) if is_across => match Dial::ALL.get(row) {
                Some(&dial) => return self.turned(dial, step),
                None => Focus::Action(MenuAction::Play),
            },
            Focus::Row(row) => (row.checked_add_signed(step).filter(|row| *row < rows))
                .map_or(Focus::Action(MenuAction::Play), Focus::Row),
            _ => return self.among_cards(way, actions[0]),
        };
        MenuCommand::Focus(self.chosen, focus)
    }

    /// Moves a dial on by `step`, wrapping at its ends.
    pub fn turned(&self, dial: Dial, step: isize) -> MenuCommand {
        MenuCommand::Set(dial, wrapped(self.card().choices.index(dial), step, dial.count()))
    }

    /// Each card's Options button is a stop on the way down.
    fn among_cards(&self, way: Direction, first_action: MenuAction) -> MenuCommand {
        let card = self.chosen;
        let count = self.cards.len();
        let columns = self.columns.get().max(1);
        let last_row = (count - 1) / columns * columns;
        let (card, focus) = match (way, self.focus) {
            (Direction::Left, focus) => (wrapped(card, -1, count), focus),
            (Direction::Right, focus) => (wrapped(card, 1, count), focus),
            (Direction::Down, Focus::Card) => (card, Focus::Options),
            (Direction::Down, Focus::Options) if card < last_row => (card + columns, Focus::Card),
            (Direction::Down, Focus::Action(_)) => (card % columns, Focus::Card),
            (Direction::Up, Focus::Options) => (card, Focus::Card),
            (Direction::Up, Focus::Card) if card >= columns => (card - columns, Focus::Options),
            (Direction::Up, Focus::Card) => (card, Focus::Action(MenuAction::Learn)),
            (Direction::Up, Focus::Action(_)) => (last_row + card % columns, Focus::Card),
            _ => (card, Focus::Action(first_action)),
        };
        MenuCommand::Focus(card.min(count - 1), focus)
    }
}

fn wrapped(index: usize, step: isize, count: usize) -> usize {
    (index + count).saturating_add_signed(step) % count
}
