//! Every player and their score, for the end card, in whatever room there is.

use super::results::GameResults;
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::widgets::centred;

/// Lengths in sizes of the text.
const NARROWEST_COLUMN: f32 = 8.0;
const WIDEST_COLUMN: f32 = 15.0;
const TIGHTEST_ROW: f32 = 1.2;
const LOOSEST_ROW: f32 = 1.8;

/// Laid out for one width and a greatest height.
#[derive(Clone, Copy)]
pub struct ScoreTable {
    /// Of the text, in pixels.
    pub size: i32,
    columns: i32,
    rows: i32,
    row_height: i32,
}

impl ScoreTable {
    /// Takes more columns first, and then smaller text, but leaves nobody out.
    pub fn new(players: usize, (width, height): (i32, i32), chrome: &Chrome) -> Self {
        let players = players.max(1) as u32;
        let with_text = |size: i32| {
            let fitting = |room: i32, each: f32| (room as f32 / (each * size as f32)) as u32;
            let most_columns = fitting(width, NARROWEST_COLUMN).max(1);
            let columns = players.div_ceil(fitting(height, TIGHTEST_ROW).max(1)).min(most_columns);
            let rows = players.div_ceil(columns) as i32;
            let [least, most] = [TIGHTEST_ROW, LOOSEST_ROW].map(|row| (row * size as f32) as i32);
            Self {
                size,
                columns: columns as i32,
                rows,
                row_height: (height / rows).clamp(least, most),
            }
        };
        let mut tables = (2..=chrome.text(1.05)).rev().map(with_text);
        tables.find(|table| table.height() <= height).unwrap_or_else(|| with_text(1))
    }

    pub fn height(self) -> i32 {
        self.rows * self.row_height
    }

    pub fn draw(self, canvas: &mut Canvas, results: &GameResults, area: Rect, chrome: &Chrome) {
        let Self { size, columns, rows, row_height } = self;
        let theme = &chrome.theme;
        let area = centred(area, (WIDEST_COLUMN * size as f32) as i32 * columns);
        let pitch = (area.width + size) / columns;
        for (index, snake) in (0..).zip(&results.snakes) {
            let (x, y) = (area.x + index / rows * pitch, area.y + index % rows * row_height);
            let row = Rect::new(x, y, pitch - size, row_height);
            let (score, style) = match results.remarks.iter().find(|(id, _)| *id == snake.id) {
                Some((_, remark)) => (remark.to_string(), Style::regular(size, theme.muted)),
                None => (snake.score.to_string(), Style::bold(size, theme.text)),
            };
            let width = style.width(&score).min(row.width * 2 / 3);
            canvas.text_in(
                &score,
                Rect { x: row.right() - width, width, ..row },
                Align::Right,
                style,
            );
            let room = Rect { width: row.width - width - size / 3, ..row };
            let style = Style::bold(size, theme.legible(snake.colour));
            let style = style.shrunk_to_fit(&snake.name, room.width);
            canvas.text_in(&snake.name, room, Align::Left, style);
            canvas.fill(Rect { y: row.bottom() - 1, height: 1, ..row }, theme.raised);
        }
    }
}
