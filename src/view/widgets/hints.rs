//! The line that names keys, and what each does.

use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::Align;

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
