//! On the end card: the medal that a score has won, and the way to the next.

use crate::project::Medals;
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::widgets::centred;
use crate::view::widgets::medal::{draw_medal, draw_unwon_medal};

/// These are in ems.
const MEDAL_SIDE: f32 = 2.4;
const MEDAL_GAP: f32 = 0.6;

/// The medal that was won, and what the next needs.
pub fn medal_words(score: i64, medals: Medals) -> [String; 2] {
    let won = medals.won_by(score).map(|medal| format!("{} medal", medal.name()));
    let next = medals.next_after(score).map(|medal| {
        let more = medals.score_for(medal).saturating_sub(score);
        format!("{more} more for {}", medal.name().to_lowercase())
    });
    [won.unwrap_or("No medal yet".to_owned()), next.unwrap_or("The top medal".to_owned())]
}

fn medal_styles(chrome: &Chrome) -> [Style; 2] {
    [chrome.bold(1.0, chrome.theme.text), chrome.regular(0.85, chrome.theme.muted)]
}

pub fn medal_width(score: i64, medals: Medals, chrome: &Chrome) -> i32 {
    let ([won, next], [strong, plain]) = (medal_words(score, medals), medal_styles(chrome));
    chrome.em(MEDAL_SIDE) + chrome.em(MEDAL_GAP) + strong.width(&won).max(plain.width(&next))
}

pub fn draw_medal_row(
    canvas: &mut Canvas,
    score: i64,
    medals: Medals,
    area: Rect,
    chrome: &Chrome,
) {
    let theme = &chrome.theme;
    let [won, next] = medal_words(score, medals);
    let [strong, plain] = medal_styles(chrome);
    let (side, gap) = (chrome.em(MEDAL_SIDE), chrome.em(MEDAL_GAP));
    let row = centred(area, medal_width(score, medals, chrome));
    let disc = Rect { width: side, ..row };
    match (medals.won_by(score), medals.next_after(score)) {
        (Some(medal), _) => draw_medal(canvas, medal, disc),
        (None, Some(medal)) => draw_unwon_medal(canvas, medal, disc, theme),
        (None, None) => {}
    }
    let middle = row.y + row.height / 2;
    let line = |top, bottom| Rect::from_edges(disc.right() + gap, top, row.right(), bottom);
    canvas.text_in(&won, line(middle - side / 2, middle), Align::Left, strong);
    canvas.text_in(&next, line(middle, middle + side / 2), Align::Left, plain);
}
