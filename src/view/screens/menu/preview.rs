//! A card's game, playing by itself. A small one is a close-up of the snake, not a board of specks.

use crate::app::SnakeLook;
use crate::app::menu::{CardKind, MenuCard};
use crate::grid::{Cell, Size};
use crate::view::board::{BoardView, Scene};
use crate::view::canvas::Rect;
use crate::view::text::{Align, Style};
use crate::view::widgets::{Ui, centred};
use crate::world::Snapshot;

/// The least side of a cell, in ems.
const LEGIBLE_CELL: f32 = 0.6;
const FEWEST_CELLS: i32 = 7;

#[derive(Default)]
pub struct PreviewView {
    pub snake_look: SnakeLook,
    board: BoardView,
    /// The cell in the middle of a close-up.
    middle: Option<Cell>,
}

impl PreviewView {
    /// `shows_all` is for where the board itself is what is being chosen.
    pub fn draw(&mut self, ui: &mut Ui, card: &MenuCard, shows_all: bool, area: Rect) {
        let Ui { chrome, theme, .. } = *ui;
        if let Some(snapshot) = card.snapshot() {
            let cells = |pixels: i32| (pixels / chrome.em(LEGIBLE_CELL).max(1)).max(FEWEST_CELLS);
            let close_up = self
                .close_up(snapshot, Size::new(cells(area.width), cells(area.height)))
                .filter(|_| !shows_all);
            let scene =
                Scene { close_up, snake_look: self.snake_look, ..Scene::still(snapshot, theme) };
            ui.canvas.clipped(area, |canvas| self.board.draw(canvas, area, &scene));
            return;
        }
        let square = centred(area, area.height);
        ui.canvas.fill_rounded(square, chrome.em(0.4), theme.floor);
        let (sign, ink) = match card.kind {
            CardKind::NewMap => ("+", theme.accent),
            _ if card.error().is_some() => ("!", theme.error),
            _ => return,
        };
        ui.canvas.text_in(sign, square, Align::Centre, Style::bold(square.height / 2, ink));
    }

    /// `None` if all that the game shows is legible in `most` cells.
    fn close_up(&mut self, snapshot: &Snapshot, most: Size) -> Option<(Size, Cell)> {
        let whole = snapshot.view_size();
        let view = Size::new(most.width.min(whole.width), most.height.min(whole.height));
        if view == whole {
            return None;
        }
        let head = snapshot.hero().and_then(|hero| hero.body.first().copied());
        let head = head.or(self.middle).unwrap_or(snapshot.size.centre());
        // It moves only when the head nears its edge, as a view that shifts at every step is restless.
        let follow =
            |middle: i32, head: i32, cells: i32| middle.clamp(head - cells / 4, head + cells / 4);
        let middle = self.middle.unwrap_or(head);
        let middle =
            Cell::new(follow(middle.x, head.x, view.width), follow(middle.y, head.y, view.height));
        self.middle = Some(middle);
        Some((view, middle))
    }
}
