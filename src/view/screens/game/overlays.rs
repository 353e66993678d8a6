//! How a banner is drawn: over the board, or on a line under it.

use super::banner::Banner;
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::Align;
use crate::view::widgets::notices::measure;
use crate::view::widgets::{Ui, centred};
use crate::world::Colour;

/// In the half of `area` that is away from `keep_clear`, a height from 0 at the top to 1.
pub fn place_card(size: (i32, i32), area: Rect, keep_clear: f32, chrome: &Chrome) -> Rect {
    let (width, height) = size;
    let gap = chrome.em(0.3);
    let middle = area.y + area.height * if keep_clear < 0.45 { 3 } else { 1 } / 4;
    let y = (middle - height / 2).min(area.bottom() - height - gap).max(area.y + gap);
    Rect::new(area.x + (area.width - width) / 2, y, width, height)
}

/// Draws in the half of `area` that is away from `keep_clear`, a height from 0 at the top to 1.
pub fn draw_banner(ui: &mut Ui, banner: &Banner, area: Rect, keep_clear: f32) {
    let canvas = &mut *ui.canvas;
    let mut chrome = *ui.chrome;
    let theme = &mut chrome.theme;
    let fade = |colour: &mut Colour| *colour = colour.with_opacity(1.0 - f64::from(banner.faded));
    [&mut theme.panel, &mut theme.border, &mut theme.text].into_iter().for_each(fade);
    let chrome = &chrome;
    let theme = &chrome.theme;
    let (padding, gap) = (chrome.em(1.0), chrome.em(0.3));
    let widest = (area.width - 4 * padding).min(chrome.em(28.0));
    let large = chrome.bold(1.5, theme.text);
    let fits = large.width(&banner.heading) <= widest;

    let heading = if fits { large } else { chrome.bold(1.15, theme.text) };
    let mut texts = vec![(&banner.heading, heading)];
    texts.extend(banner.details.iter().map(|text| (text, chrome.regular(1.05, theme.text))));
    texts.extend(banner.prompt.iter().map(|text| (text, chrome.regular(0.9, theme.accent))));
    let sizes: Vec<_> = texts.iter().map(|(text, style)| measure(text, widest, *style)).collect();

    let bar_height = if banner.progress.is_some() { chrome.em(0.4) + gap } else { 0 };
    let width = sizes.iter().map(|size| size.0).max().unwrap_or_default() + 3 * padding;
    let height = sizes.iter().map(|size| size.1 + gap).sum::<i32>() + bar_height + 3 * padding / 2;
    let card = place_card((width, height), area, keep_clear, chrome);
    chrome.card(canvas, card, theme.border);

    let mut row =
        Rect::new(area.x + (area.width - widest) / 2, card.y + 3 * padding / 4, widest, 0);
    for ((text, style), (_, height)) in texts.into_iter().zip(sizes) {
        canvas.paragraph(text, Rect { height, ..row }, Align::Centre, style);
        row.y += height + gap;
    }
    if let Some(progress) = banner.progress {
        let bar = Rect::new(card.x + padding, row.y + gap, width - 2 * padding, bar_height - gap);
        let done = Rect { width: (bar.width as f32 * progress) as i32, ..bar };
        canvas.fill_rounded(bar, bar.height / 2, theme.raised);
        canvas.fill_rounded(done, bar.height / 2, theme.accent);
    }
}

/// A banner on one line, without its prompt if there is no room for that.
pub fn draw_aside(canvas: &mut Canvas, banner: &Banner, area: Rect, chrome: &Chrome) {
    let theme = &chrome.theme;
    let gap = chrome.em(0.7);
    let heading_style = chrome.bold(0.95, theme.text);
    let prompt_style = chrome.regular(0.85, theme.accent);
    let heading_width = heading_style.width(&banner.heading);
    let fits = |prompt: &&str| heading_width + prompt_style.width(prompt) + 3 * gap <= area.width;
    let prompt = banner.prompt.as_deref().filter(fits);
    let prompt_width = prompt.map_or(0, |prompt| prompt_style.width(prompt) + gap);
    let card = centred(area, heading_width + prompt_width + 2 * gap);
    chrome.card(canvas, card, theme.border);
    let from = |x| Rect::from_edges(x, card.y, card.right(), card.bottom());
    canvas.text_in(&banner.heading, from(card.x + gap), Align::Left, heading_style);
    if let Some(prompt) = prompt {
        canvas.text_in(prompt, from(card.right() - prompt_width), Align::Left, prompt_style);
    }
}
