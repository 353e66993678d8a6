//! The card that says who plays next.

use crate::app::arena::{Arena, Match};
use crate::view::canvas::Rect;
use crate::view::text::Align;
use crate::view::widgets::Ui;

/// Draws at the bottom of `area`, and returns the card's top.
pub fn draw(ui: &mut Ui, arena: &Arena, next: &Match, area: Rect) -> i32 {
    let Ui { chrome, theme, .. } = *ui;
    let (size, line, padding) = match chrome.is_cramped {
        true => (1.0, chrome.em(1.15), chrome.em(0.2)),
        false => (1.2, chrome.em(1.8), chrome.em(0.5)),
    };
    let side = chrome.em(0.5);
    let label_style = chrome.regular(size, theme.muted);
    let label = match chrome.is_wide(area) || !chrome.is_cramped {
        true => format!("Next: match {}", next.number),
        false => "Next".to_owned(),
    };
    let label_width = label_style.width(&label) + side;
    let room = area.width - 2 * side - label_width;
    let seats = next.bout.seats.len().max(1) as u32;
    let rows = seats.div_ceil((room / chrome.em(8.0).max(1)).max(1) as u32);
    let columns = seats.div_ceil(rows) as i32;

    let height = rows as i32 * line + 2 * padding;
    let card = Rect { y: area.bottom() - height, height, ..area };
    chrome.card(ui.canvas, card, theme.accent);
    let left = Rect { x: card.x + side, width: label_width, ..card };
    ui.canvas.text_in(&label, left, Align::Left, label_style);
    let pitch = room / columns;
    for (index, seat) in (0..).zip(&next.bout.seats) {
        let x = left.right() + index % columns * pitch;
        let place =
            Rect::new(x + side / 2, card.y + padding + index / columns * line, pitch - side, line);
        let name = arena.name(seat.contestant);
        let style = chrome.bold(size, theme.accent).shrunk_to_fit(name, place.width);
        ui.canvas.text_in(name, place, Align::Centre, style);
    }
    card.y
}
