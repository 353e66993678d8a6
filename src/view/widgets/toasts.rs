//! Toasts: sentences that go away by themselves.

use crate::app::{Toast, Tone};
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::world::Colour;

/// The colour of a toast's edge, and the style of its words.
pub fn toast_look(tone: Tone, chrome: &Chrome) -> (Colour, Style) {
    let theme = &chrome.theme;
    match tone {
        Tone::Applied => (theme.good, chrome.bold(0.9, theme.good)),
        Tone::Error => (theme.error, chrome.bold(0.9, theme.error)),
        Tone::Notice => (theme.warning, chrome.regular(0.9, theme.text)),
        Tone::Said => (theme.border, chrome.regular(1.0, theme.text)),
    }
}

/// For a screen with no game on it. Stacks them up from the bottom of `area`, the newest lowest.
pub fn draw_toasts(canvas: &mut Canvas, toasts: &[Toast], area: Rect, chrome: &Chrome) {
    let (side, gap) = (chrome.em(0.8), chrome.em(0.35));
    let widest = (area.width - 4 * side).min(chrome.em(36.0));
    let mut top = area.bottom() - chrome.em(0.6);
    for toast in toasts.iter().rev() {
        let (edge, style) = toast_look(toast.tone, chrome);
        let lines = style.wrap(&toast.text, widest);
        let width = lines.iter().map(|line| style.width(line)).max().unwrap_or_default();
        let height = lines.len() as i32 * style.line_height();
        let y = top - height - 3 * gap;
        if y < area.y && Some(toast) != toasts.last() {
            break;
        }
        let y = y.max(area.y);
        let left = |width| area.x + (area.width - width) / 2;
        let card = Rect::new(left(width) - side, y, width + 2 * side, height + 2 * gap);
        chrome.card(canvas, card, edge);
        let words = Rect::new(left(widest), y + gap, widest, height);
        canvas.paragraph(&toast.text, words, Align::Centre, style);
        top = y;
    }
}
