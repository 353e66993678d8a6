//! A card's game, playing by itself.

use crate::app::menu::Card;
use crate::view::board::{BoardView, Scene};
use crate::view::canvas::Rect;
use crate::view::text::{Align, Style};
use crate::view::widgets::{Ui, centred};

pub fn draw_preview(ui: &mut Ui, card: &Card, board: &mut BoardView, area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    if let Some(snapshot) = card.snapshot() {
        ui.canvas.clipped(area, |canvas| board.draw(canvas, area, &Scene::still(snapshot, theme)));
        return;
    }
    let square = centred(area, area.height);
    ui.canvas.fill_rounded(square, chrome.em(0.4), theme.floor);
    if card.error().is_some() {
        ui.canvas.text_in("!", square, Align::Centre, Style::bold(square.height / 2, theme.error));
    }
}
