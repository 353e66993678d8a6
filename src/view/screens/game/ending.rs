//! The card that closes a game: how it ended, the scores, and what to do next.

use super::banner::Banner;
use super::medal_row::{draw_medal_row, medal_width};
use super::results::GameResults;
use super::score_table::ScoreTable;
use crate::project::Medals;
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::widgets::hints::draw_hints;
use crate::view::widgets::{Button, Ui, centred};
use crate::world::Status;

const MAX_SHOWN: usize = 4;
/// A longer text is cut short, rather than hiding the board.
const MAX_LINES: usize = 4;
/// With more than this, the card widens to make room for columns.
const MANY_PLAYERS: usize = 12;

impl GameResults<'_> {
    /// Each with its rank: where room is short, those of the highest rank are left out, but
    /// never those of rank 0.
    fn rows(&self, banner: &Banner, chrome: &Chrome) -> Vec<(usize, ResultRow<'_>)> {
        let theme = &chrome.theme;
        let words = |text: &str, style| ResultRow::Words(text.to_owned(), style);
        let colour = if banner.status == Status::Won { theme.good } else { theme.text };
        let size = if banner.heading.chars().count() > 20 { 1.15 } else { 1.7 };
        let mut rows = vec![(0, words(&banner.heading, chrome.bold(size, colour)))];
        let plain = chrome.regular(0.95, theme.muted);
        rows.extend((2..).zip(&banner.details).map(|(rank, text)| (rank, words(text, plain))));
        match self.snakes[..] {
            [] => {}
            [snake] => rows.push((1, ResultRow::Score(snake.score, self.medals.map(|it| it.1)))),
            _ => {
                rows.push((0, ResultRow::Players));
                rows.extend(
                    self.medals.map(|(score, medals)| (2, ResultRow::Medal(score, medals))),
                );
            }
        }
        rows.extend(self.best.iter().map(|best| match best.is_new {
            true => (2, words(&best.words, chrome.bold(1.15, theme.warning))),
            false => (4, words(&best.words, plain)),
        }));
        let shown = self.shown.iter().take(MAX_SHOWN);
        rows.extend((7..).zip(shown.map(|&(label, value)| ResultRow::Shown(label, value))));
        rows.extend(self.runs.iter().map(|button| (5, ResultRow::Button(button))));
        rows.extend((!self.keys.is_empty()).then_some((3, ResultRow::Keys(&self.keys))));
        rows
    }

    /// Draws in the half of `area` that is away from `keep_clear`, a height from 0 at the top to 1.
    pub fn draw(&self, ui: &mut Ui, banner: &Banner, area: Rect, keep_clear: f32) {
        let chrome = ui.chrome;
        let padding = chrome.em(if chrome.is_cramped { 0.5 } else { 0.8 });
        let widest = if self.snakes.len() > MANY_PLAYERS { 40.0 } else { 21.0 };
        let inside = chrome.em(widest).min(area.width - 3 * padding);
        let (rows, table) = self.fit(banner, (inside, area.height - 3 * padding), chrome);
        let height_of = |row: &ResultRow| match row {
            ResultRow::Players => table.height(),
            _ => row.height(inside, chrome),
        };
        let height = rows.iter().map(height_of).sum::<i32>() + 2 * padding;
        let card = place_card((inside + 2 * padding, height), area, keep_clear, chrome);
        chrome.card(ui.canvas, card, chrome.theme.border);
        let mut place = card.inset(padding);
        for row in &rows {
            place.height = height_of(row);
            match row {
                ResultRow::Players => table.draw(ui.canvas, self, place, chrome),
                ResultRow::Keys(_) | ResultRow::Button(_) if self.is_on_hold => {}
                ResultRow::Button(button) => {
                    let height = chrome.em(1.8);
                    let line = Rect { y: place.bottom() - height, height, ..place };
                    ui.button(centred(line, button.width(chrome) + chrome.em(1.0)), button);
                }
                _ => row.draw(ui.canvas, place, chrome),
            }
            place.y += place.height;
        }
    }

    /// The rows that fit. Others give way until the players can be listed at a readable size.
    fn fit(
        &self,
        banner: &Banner,
        (width, height): (i32, i32),
        chrome: &Chrome,
    ) -> (Vec<ResultRow<'_>>, ScoreTable) {
        let mut rows = self.rows(banner, chrome);
        loop {
            let spare = height - rows.iter().map(|(_, row)| row.height(width, chrome)).sum::<i32>();
            let table = ScoreTable::new(self.snakes.len(), (width, spare), chrome);
            let fits =
                if self.snakes.len() > 1 { table.size >= chrome.text(0.85) } else { spare >= 0 };
            let least_needed = (0..rows.len()).max_by_key(|&index| rows[index].0);
            match least_needed.filter(|&index| !fits && rows[index].0 > 0) {
                Some(index) => _ = rows.remove(index),
                None => return (rows.into_iter().map(|(_, row)| row).collect(), table),
            }
        }
    }
}

enum ResultRow<'a> {
    Words(String, Style),
    /// Its medal goes beside it, so that the card hides less of the board.
    Score(i64, Option<Medals>),
    /// A [`ScoreTable`], which takes the room that the other rows leave.
    Players,
    Medal(i64, Medals),
    Shown(&'a str, &'a str),
    Button(&'a Button),
    Keys(&'a [(String, &'static str)]),
}

impl ResultRow<'_> {
    fn height(&self, width: i32, chrome: &Chrome) -> i32 {
        match self {
            Self::Words(text, style) => {
                let lines = style.wrap(text, width).len().min(MAX_LINES);
                lines as i32 * style.line_height() + chrome.em(0.25)
            }
            Self::Score(..) => chrome.em(3.9),
            Self::Players => 0,
            Self::Shown(..) => chrome.em(1.35),
            Self::Medal(..) => chrome.em(2.9),
            Self::Keys(_) | Self::Button(_) => chrome.em(2.2),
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
            Self::Score(score, medals) => {
                let (digits, style) = (score.to_string(), chrome.bold(3.2, theme.accent));
                let Some(medals) = medals else {
                    return canvas.text_in(&digits, area, Align::Centre, style);
                };
                let beside = medal_width(score, medals, chrome) + chrome.em(1.2);
                let both = centred(area, style.width(&digits) + beside);
                let width = (both.width - beside).max(style.width(&digits).min(both.width * 3 / 4));
                let style = style.shrunk_to_fit(&digits, width);
                canvas.text_in(&digits, Rect { width, ..both }, Align::Left, style);
                let left = both.x + width + chrome.em(1.2);
                let rest = Rect::from_edges(left, both.y, both.right(), both.bottom());
                draw_medal_row(canvas, score, medals, rest, chrome);
            }
            Self::Players | Self::Button(_) => {}
            Self::Medal(score, medals) => draw_medal_row(canvas, score, medals, area, chrome),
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

/// In the half of `area` that is away from `keep_clear`, a height from 0 at the top to 1.
fn place_card(size: (i32, i32), area: Rect, keep_clear: f32, chrome: &Chrome) -> Rect {
    let (width, height) = size;
    let gap = chrome.em(0.3);
    let middle = area.y + area.height * if keep_clear < 0.45 { 3 } else { 1 } / 4;
    let y = (middle - height / 2).min(area.bottom() - height - gap).max(area.y + gap);
    Rect::new(area.x + (area.width - width) / 2, y, width, height)
}
