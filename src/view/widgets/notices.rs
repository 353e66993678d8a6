//! Toasts, and the line of key hints.

use crate::app::{Toast, Tone};
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::world::Colour;

/// A long text is cut short, rather than hiding the board.
const MOST_LINES: i32 = 4;

/// The size of `text` when it is wrapped to `widest`.
pub fn measure(text: &str, widest: i32, style: Style) -> (i32, i32) {
    let lines = style.wrap(text, widest);
    let width = lines.iter().map(|line| style.width(line)).max().unwrap_or_default();
    (width, (lines.len() as i32).min(MOST_LINES) * style.line_height())
}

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
        let width = measure(&toast.text, widest, style).0;
        let height = style.wrap(&toast.text, widest).len() as i32 * style.line_height();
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

/// One centred line, without the first hints if they do not all fit.
pub fn draw_hints(canvas: &mut Canvas, mut hints: &[(String, &str)], area: Rect, chrome: &Chrome) {
    let key_style = chrome.bold(0.75, chrome.theme.text);
    let meaning_style = chrome.regular(0.85, chrome.theme.muted);
    let (space, gap) = (chrome.em(0.4), chrome.em(1.2));
    let cap_width = |key: &str| key_style.width(key) + chrome.em(0.9);
    let width = |hints: &[(String, &str)]| {
        let each = hints.iter().map(|(key, meaning)| cap_width(key) + meaning_style.width(meaning));
        each.map(|width| width + space + gap).sum::<i32>() - gap
    };
    while !hints.is_empty() && width(hints) > area.width {
        hints = &hints[1..];
    }
    let mut x = area.x + (area.width - width(hints)) / 2;
    for (key, meaning) in hints {
        let cap = Rect { x, width: cap_width(key), ..area };
        canvas.fill_rounded(cap, chrome.em(0.3), chrome.theme.raised);
        canvas.text_in(key, cap, Align::Centre, key_style);
        let words = Rect { x: cap.right() + space, width: meaning_style.width(meaning), ..area };
        canvas.text_in(meaning, words, Align::Left, meaning_style);
        x = words.right() + gap;
    }
}
