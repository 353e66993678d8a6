//! The menu by arrows, Enter and Esc.

use super::options::{OptionRow, wrapped};
use super::{Focus, Menu, MenuAction, MenuCommand, Tab};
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
            (_, "tab") if !self.shows_options => {
                let step = if press.shift { -1 } else { 1 };
                let tab = Tab::ALL[wrapped(self.tab() as usize, step, Tab::ALL.len())];
                Some(MenuCommand::Show(tab).into())
            }
            _ => return Response::Ignored,
        })
    }

    fn enter(&self) -> Option<Command> {
        let command = match self.focus {
            Focus::Card => MenuCommand::Play(self.chosen),
            Focus::Button => self.card().button(self.chosen).1,
            Focus::Tab => MenuCommand::Focus(self.chosen, Focus::Card),
            Focus::Action(action) => return Some(self.command_for(action)),
            Focus::Row(row) => self.option_rows().get(row)?.turned(1),
        };
        Some(command.into())
    }

    fn arrow(&self, way: Direction, actions: &[MenuAction]) -> MenuCommand {
        use MenuAction::{Learn, Make, Play, Shuffle};
        let step = if matches!(way, Direction::Left | Direction::Up) { -1 } else { 1 };
        let is_across = matches!(way, Direction::Left | Direction::Right);
        let rows = self.option_rows();
        let focus = match self.focus {
            Focus::Action(action @ (Learn | Make)) => match way {
                Direction::Down => Focus::Tab,
                Direction::Up => Focus::Action(actions[0]),
                _ => Focus::Action(if action == Learn { Make } else { Learn }),
            },
            Focus::Tab | Focus::Action(Shuffle) => return self.among_tabs(way),
            Focus::Action(action) if is_across => {
                let index = actions.iter().position(|listed| *listed == action).unwrap_or(0);
                Focus::Action(actions[wrapped(index, step, actions.len())])
            }
            Focus::Action(_) if self.shows_options => {
                Focus::Row(if step > 0 { 0 } else { rows.len().saturating_sub(1) })
            }
            Focus::Row(row) if is_across => match rows.get(row) {
                Some(dial @ OptionRow::Dial { .. }) => return dial.turned(step),
                _ => Focus::Action(Play),
            },
            Focus::Row(row) => (row.checked_add_signed(step).filter(|row| *row < rows.len()))
                .map_or(Focus::Action(Play), Focus::Row),
            _ => return self.among_cards(way, actions[0]),
        };
        MenuCommand::Focus(self.chosen, focus)
    }

    /// Shuffle stands after the last tab.
    fn among_tabs(&self, way: Direction) -> MenuCommand {
        let stops = Tab::ALL.len() + 1;
        let stop = if self.focus == Focus::Tab { self.tab() as usize } else { stops - 1 };
        let next = match way {
            Direction::Up => {
                return MenuCommand::Focus(self.chosen, Focus::Action(MenuAction::Learn));
            }
            Direction::Down => return MenuCommand::Focus(self.chosen, Focus::Card),
            Direction::Left => wrapped(stop, -1, stops),
            Direction::Right => wrapped(stop, 1, stops),
        };
        match Tab::ALL.get(next) {
            Some(tab) => MenuCommand::Focus(self.cards_under(*tab).start, Focus::Tab),
            None => MenuCommand::Focus(self.chosen, Focus::Action(MenuAction::Shuffle)),
        }
    }

    /// Each card's button is a stop on the way down. Left and Right run on into the next tab.
    fn among_cards(&self, way: Direction, first_action: MenuAction) -> MenuCommand {
        let shown = self.cards_under(self.tab());
        let card = self.chosen - shown.start;
        let columns = self.columns.get().max(1);
        let last_row = (shown.len() - 1) / columns * columns;
        let beside =
            |step| MenuCommand::Focus(wrapped(self.chosen, step, self.cards().len()), self.focus);
        let (card, focus) = match (way, self.focus) {
            (Direction::Left, _) => return beside(-1),
            (Direction::Right, _) => return beside(1),
            (Direction::Down, Focus::Card) => (card, Focus::Button),
            (Direction::Down, Focus::Button) if card < last_row => (card + columns, Focus::Card),
            (Direction::Down, Focus::Action(_)) => (card % columns, Focus::Card),
            (Direction::Up, Focus::Button) => (card, Focus::Card),
            (Direction::Up, Focus::Card) if card >= columns => (card - columns, Focus::Button),
            (Direction::Up, Focus::Card) => (card, Focus::Tab),
            (Direction::Up, Focus::Action(_)) => (last_row + card % columns, Focus::Card),
            _ => (card, Focus::Action(first_action)),
        };
        MenuCommand::Focus((shown.start + card).min(shown.end - 1), focus)
    }
}
