//! The card that closes a game: how it ended, the scores, and what to do next.

use super::banner::{Banner, Results};
use super::overlays::place_card;
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::widgets::notices::{draw_hints, measure};
use crate::view::widgets::{Ui, centred};
use crate::world::{SnakeSnapshot, Status};

const MOST_SNAKES: usize = 6;
const MOST_SHOWN: usize = 4;

impl Results<'_> {
    /// Each with its rank: where room is short, those of the highest rank are left out.
    fn rows(&self, banner: &Banner, chrome: &Chrome) -> Vec<(usize, ResultRow<'_>)> {
        let theme = &chrome.theme;
        let words = |text: &str, style| ResultRow::Words(text.to_owned(), style);
        let colour = if banner.status == Status::Won { theme.good } else { theme.text };
        let size = if banner.heading.chars().count() > 20 { 1.15 } else { 1.7 };
        let mut rows = vec![(0, words(&banner.heading, chrome.bold(size, colour)))];
        let plain = chrome.regular(0.95, theme.muted);
        rows.extend((2..).zip(&banner.details).map(|(rank, text)| (rank, words(text, plain))));
        match self.snakes[..] {
            [snake] => rows.push((1, ResultRow::Score(snake.score))),
            _ => {
                let table =
                    self.snakes.iter().take(MOST_SNAKES).map(|snake| ResultRow::Snake(snake));
                rows.extend((1..).zip(table));
            }
        }
        rows.extend(self.best.iter().map(|best| match best.is_new {
            true => (2, words(&best.words, chrome.bold(1.15, theme.warning))),
            false => (4, words(&best.words, plain)),
        }));
        let shown = self.shown.iter().take(MOST_SHOWN);
        rows.extend((7..).zip(shown.map(|&(label, value)| ResultRow::Shown(label, value))));
        rows.extend((!self.keys.is_empty()).then_some((3, ResultRow::Keys(&self.keys))));
        rows
    }

    /// Draws in the half of `area` that is away from `keep_clear`, a height from 0 at the top to 1.
    pub fn draw(&self, ui: &mut Ui, banner: &Banner, area: Rect, keep_clear: f32) {
        let Ui { ref mut canvas, chrome, .. } = *ui;
        let padding = chrome.em(0.8);
        let inside = chrome.em(21.0).min(area.width - 3 * padding);
        let mut rows = self.rows(banner, chrome);
        let height = |rows: &[(usize, ResultRow)]| {
            rows.iter().map(|(_, row)| row.height(inside, chrome)).sum::<i32>() + 2 * padding
        };
        while rows.len() > 1 && height(&rows) > area.height - padding {
            let least_needed = (0..rows.len()).max_by_key(|&index| rows[index].0);
            rows.remove(least_needed.unwrap_or_default());
        }
        let card = place_card((inside + 2 * padding, height(&rows)), area, keep_clear, chrome);
        chrome.card(canvas, card, chrome.theme.border);
        let mut place = card.inset(padding);
        for (_, row) in rows {
            place.height = row.height(inside, chrome);
            row.draw(canvas, place, chrome);
            place.y += place.height;
        }
    }
}

enum ResultRow<'a> {
    Words(String, Style),
    Score(i64),
    Snake(&'a SnakeSnapshot),
    Shown(&'a str, &'a str),
    Keys(&'a [(String, &'static str)]),
}

impl ResultRow<'_> {
    fn height(&self, width: i32, chrome: &Chrome) -> i32 {
        match self {
            Self::Words(text, style) => measure(text, width, *style).1 + chrome.em(0.25),
            Self::Score(_) => chrome.em(3.9),
            Self::Snake(_) => chrome.em(1.9),
            Self::Shown(..) => chrome.em(1.35),
            Self::Keys(_) => chrome.em(2.2),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, chrome: &Chrome) {
        let theme = &chrome.theme;
        let mut pair = |line: Rect, (label, left): (&str, Style), (value, right): (&str, Style)| {
            let width = right.width(value).min(line.width * 2 / 3);
            let room = Rect { width: line.width - width - chrome.em(0.5), ..line };
            canvas.text_in(label, room, Align::Left, left);
            let end = Rect { x: line.right() - width, width, ..line };
            canvas.text_in(value, end, Align::Right, right);
        };
        let column = centred(area, chrome.em(14.0));
        match *self {
            Self::Words(ref text, style) => {
                canvas.paragraph(text, area, Align::Centre, style);
            }
            Self::Score(score) => {
                let style = chrome.bold(3.2, theme.accent);
                canvas.text_in(&score.to_string(), area, Align::Centre, style);
            }
            Self::Snake(snake) => {
                let name = chrome.bold(1.05, theme.legible(snake.colour));
                let score = chrome.bold(1.4, theme.text);
                pair(column, (&snake.name, name), (&snake.score.to_string(), score));
                let rule = Rect { y: area.bottom() - chrome.em(0.15), height: 1, ..column };
                canvas.fill(rule, theme.raised);
            }
            Self::Shown(label, value) => {
                let size = chrome.text(0.9);
                let styles = (Style::regular(size, theme.muted), Style::bold(size, theme.text));
                pair(column, (label, styles.0), (value, styles.1));
            }
            Self::Keys(keys) => {
                let height = chrome.em(1.5);
                let line = Rect { y: area.bottom() - height, height, ..area };
                draw_hints(canvas, keys, line, chrome);
            }
        }
    }
}
