//! The standings, in as many columns as fit, and on several pages if they must be.

use crate::app::arena::{Arena, Match};
use crate::classroom::{Finish, Tally};
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::theme::{BLACK, mix};
use crate::view::widgets::{Ui, centred};

/// Lengths in sizes of the table's text.
const NARROWEST_COLUMN: f32 = 10.0;
const WIDEST_COLUMN: f32 = 30.0;
const ROOM_FOR_A_NAME: f32 = 8.5;
const TIGHTEST_ROW: f32 = 1.08;
const LOOSEST_ROW: f32 = 1.8;

struct Statistic {
    heading: &'static str,
    /// In sizes of the text.
    width: f32,
    of: fn(&Tally) -> u64,
}

/// The last are left out of a narrow column.
const STATISTICS: [Statistic; 4] = [
    Statistic { heading: "Wins", width: 1.6, of: |tally| tally.wins as u64 },
    Statistic { heading: "Draws", width: 3.7, of: |tally| tally.draws as u64 },
    Statistic { heading: "Ticks", width: 3.8, of: |tally| tally.lived },
    Statistic { heading: "Played", width: 3.9, of: |tally| tally.games as u64 },
];

/// Laid out for one area.
pub struct Table<'a> {
    arena: &'a Arena,
    area: Rect,
    /// Of the text, in pixels.
    size: i32,
    columns: usize,
    /// In each column, below its headings.
    rows: usize,
}

impl<'a> Table<'a> {
    /// With the largest text that needs only one page. It is never smaller than ordinary text.
    pub fn new(arena: &'a Arena, area: Rect, chrome: &Chrome) -> Self {
        let with_text = |ems| Self::with_text(arena, area, chrome.text(ems).max(1));
        let larger = [1.4, 1.2].map(with_text);
        let is_roomy = |table: &Self| {
            table.pages() == 1 && table.column_width() >= table.length(1.4 * NARROWEST_COLUMN)
        };
        larger.into_iter().find(is_roomy).unwrap_or_else(|| with_text(1.0))
    }

    fn with_text(arena: &'a Arena, area: Rect, size: i32) -> Self {
        let fitting = |room: i32, each: f32| (room as f32 / (each * size as f32)) as usize;
        let most_rows = fitting(area.height, TIGHTEST_ROW).saturating_sub(1).max(1);
        let most_columns = fitting(area.width, NARROWEST_COLUMN).max(1);
        let count = arena.standings().len().max(1);
        let columns = count.div_ceil(most_rows).min(most_columns);
        Self { arena, area, size, columns, rows: count.div_ceil(columns).min(most_rows) }
    }

    pub fn pages(&self) -> usize {
        self.arena.standings().len().div_ceil(self.columns * self.rows).max(1)
    }

    pub fn draw(&self, ui: &mut Ui, page: usize) {
        let gap = self.length(0.4);
        let width = self.column_width();
        let height = (self.area.height / (self.rows as i32 + 1)).min(self.length(LOOSEST_ROW));
        let whole = centred(self.area, (width + gap) * self.columns as i32 - gap);
        let columns = self.arena.standings().chunks(self.rows).skip(page * self.columns);
        for (column, tallies) in (0..self.columns as i32).zip(columns) {
            let mut row = Rect::new(whole.x + column * (width + gap), whole.y, width, height);
            self.draw_headings(ui, row);
            for (index, tally) in tallies.iter().enumerate() {
                row.y += height;
                self.draw_row(ui, tally, index % 2 == 0, row);
            }
        }
    }

    fn length(&self, sizes: f32) -> i32 {
        (self.size as f32 * sizes).round() as i32
    }

    fn column_width(&self) -> i32 {
        let gap = self.length(0.4);
        ((self.area.width + gap) / self.columns as i32 - gap).min(self.length(WIDEST_COLUMN))
    }

    /// The places in `row` of the rank, the name, and each statistic that fits.
    fn cells(&self, row: Rect) -> (Rect, Rect, Vec<(&'static Statistic, Rect)>) {
        let bold = Style::bold(self.size, BLACK);
        let standings = self.arena.standings();
        let rank =
            Rect { width: bold.width(&standings.len().to_string()) + self.length(0.15), ..row };
        let width_of = |statistic: &Statistic| {
            let most = standings.iter().map(statistic.of).max().unwrap_or_default();
            self.length(statistic.width).max(bold.width(&most.to_string()) + self.length(0.2))
        };
        let left = rank.right() + self.length(0.35);
        let mut x = row.right() - self.length(0.2);
        let mut statistics = Vec::new();
        for statistic in &STATISTICS {
            if !statistics.is_empty()
                && x - width_of(statistic) - left < self.length(ROOM_FOR_A_NAME)
            {
                break;
            }
            x -= width_of(statistic);
            statistics.push((statistic, Rect { width: width_of(statistic), ..row }));
        }
        let name = Rect::from_edges(left, row.y, x, row.bottom());
        for (_, place) in &mut statistics {
            place.x = x;
            x += place.width;
        }
        (rank, name, statistics)
    }

    fn draw_headings(&self, ui: &mut Ui, row: Rect) {
        let style = Style::regular(ui.chrome.text(0.9).max(self.size * 3 / 4), ui.theme.muted);
        let (_, name, statistics) = self.cells(row);
        ui.canvas.text_in("Bot", name, Align::Left, style);
        for (statistic, place) in statistics {
            // The first is wider than its numbers, and reaches over the names.
            let place = Rect::from_edges(name.x, row.y, place.right(), row.bottom());
            ui.canvas.text_in(statistic.heading, place, Align::Right, style);
        }
    }

    /// Those who play next are picked out, and so are the wins of whoever has just won.
    fn draw_row(&self, ui: &mut Ui, tally: &Tally, is_striped: bool, row: Rect) {
        let Self { arena, size, .. } = *self;
        let theme = ui.theme;
        let finish_in = |game: Option<&'a Match>| {
            let seat = game?.bout.seats.iter().find(|seat| seat.contestant == tally.contestant);
            seat.map(|seat| &seat.finish)
        };
        let is_next = finish_in(arena.next_match()).is_some();
        let has_just_won =
            arena.next_match().is_some() && finish_in(arena.last_match()) == Some(&Finish::Won);
        if is_next || is_striped {
            let ground = if is_next { mix(theme.panel, theme.accent, 0.2) } else { theme.panel };
            ui.canvas.fill_rounded(row, self.length(0.25), ground);
        }
        let (rank, name, statistics) = self.cells(row);
        if arena.last_match().is_some() {
            let style = Style::regular(size, theme.muted);
            ui.canvas.text_in(&tally.rank.to_string(), rank, Align::Right, style);
        }
        let words = arena.name(tally.contestant);
        let style = Style::regular(size, theme.text).shrunk_to_fit(words, name.width);
        ui.canvas.text_in(words, name, Align::Left, style);
        for (index, (statistic, place)) in statistics.into_iter().enumerate() {
            let style = match index {
                0 => Style::bold(size, if has_just_won { theme.good } else { theme.text }),
                _ => Style::regular(size, theme.muted),
            };
            ui.canvas.text_in(&(statistic.of)(tally).to_string(), place, Align::Right, style);
        }
    }
}
