//! Futures, drawn over the board: what did happen next, and what would have under other rules.

use std::collections::HashSet;

use crate::app::Session;
use crate::grid::Cell;
use crate::timeline::Trail;
use crate::view::board::Geometry;
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::theme::{Theme, mix};
use crate::world::{Colour, Snapshot};

type Pixel = (f32, f32);

/// A trail fades over this many cells, so that the near future stands out from a tangle.
const FADE_CELLS: f32 = 90.0;

pub struct Futures<'a> {
    before: Trail,
    now: Option<&'a Trail>,
    snapshot: &'a Snapshot,
}

/// How one future is drawn. The two differ in dash as well as in colour.
#[derive(Clone, Copy)]
struct Pen {
    colour: Colour,
    /// An edge that sets the line off from walls and snakes.
    halo: Colour,
    is_dashed: bool,
    /// The length that every other is in proportion to.
    side: f32,
    /// From the middle of a cell, both across and down.
    offset: f32,
}

impl<'a> Futures<'a> {
    pub fn of_session(session: &'a Session) -> Option<Self> {
        Some(Self {
            before: session.future()?,
            now: session.what_if(),
            snapshot: session.snapshot(),
        })
    }

    /// The name and the outcome of each future.
    pub fn legend(&self) -> Vec<(&'static str, String)> {
        let outcome = |trail: &Trail| {
            trail.outcome.as_ref().map_or("working it out…".to_owned(), ToString::to_string)
        };
        let lines = |now| vec![("Before:", outcome(&self.before)), ("Now:", outcome(now))];
        self.now.map(lines).unwrap_or_default()
    }

    fn with_pens(&self, side: f32, halo: Colour, theme: &Theme) -> Vec<(&Trail, Pen)> {
        let pen = |colour, is_dashed, offset| Pen { colour, halo, is_dashed, side, offset };
        match self.now {
            None => vec![(&self.before, pen(theme.muted, true, 0.0))],
            Some(now) => vec![
                (&self.before, pen(theme.warning, true, -0.16 * side)),
                (now, pen(theme.accent, false, 0.16 * side)),
            ],
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, board: Geometry, theme: &Theme) {
        let pens = self.with_pens((board.side() as f32).max(8.0), theme.floor, theme);
        let snakes = self.snapshot.snakes.iter().filter(|snake| snake.alive);
        let bodies = snakes.flat_map(|snake| &snake.body).copied().collect();
        canvas.clipped(board.floor(), |canvas| {
            for (trail, pen) in &pens {
                for (_, cells) in &trail.heads {
                    pen.draw_path(canvas, board, cells, &trail.deaths, &bodies);
                }
            }
        });
        for (trail, pen) in &pens {
            let colour = if self.now.is_some() { pen.colour } else { theme.warning };
            for death in &trail.deaths {
                let (x, y) = pen.place(board, *death);
                let floor = board.floor();
                let x = x.max(floor.x as f32).min(floor.right() as f32);
                let y = y.max(floor.y as f32).min(floor.bottom() as f32);
                Pen { colour, ..*pen }.draw_cross(canvas, (x, y));
            }
        }
    }

    /// A card in whichever part of `area` hides least of the trails.
    pub fn draw_legend(&self, canvas: &mut Canvas, board: Geometry, area: Rect, chrome: &Chrome) {
        let mut lines = self.legend();
        let theme = &chrome.theme;
        if lines.is_empty() {
            return;
        }
        let room = area.inset(chrome.em(0.4));
        let em = |ems| chrome.em(ems);
        let is_cramped = room.width < em(24.0);
        let (padding, sample) = if is_cramped { (em(0.4), em(1.2)) } else { (em(0.7), em(2.2)) };
        let size = chrome.text(if is_cramped { 0.85 } else { 1.05 });
        let style = Style::regular(size, theme.text);
        let pitch = size * 3 / 2;
        let gap = em(0.5);
        let name_style = |colour| Style::bold(size, colour);
        let name_width = name_style(theme.text).width(lines[0].0) + gap;
        let lead = 2 * padding + sample + gap + name_width + 2;
        // What became of the snake matters more than its score.
        for (_, outcome) in lines.iter_mut().filter(|line| lead + style.width(&line.1) > room.width)
        {
            outcome.truncate(outcome.find(',').unwrap_or(outcome.len()));
        }
        let widest = lines.iter().map(|line| style.width(&line.1)).max().unwrap_or_default();
        let width = (lead + widest).min(room.width);
        let card = self.clearest(board, room, width, 2 * pitch + padding, chrome.em(0.6));
        chrome.card(canvas, card, theme.border);

        let pens = self.with_pens(sample as f32 * 0.68, theme.panel, theme);
        let mut row = Rect { y: card.y + padding / 2, height: pitch, ..card.inset(padding) };
        for ((name, outcome), (_, pen)) in lines.iter().zip(pens) {
            let from = |x: i32| Rect { x: row.x + x, width: row.width - x, ..row };
            let along = |part: i32| ((row.x + sample * part / 2) as f32, row.centre().1);
            pen.stroke(canvas, along(0), along(1), 0.0);
            pen.stroke(canvas, along(1), along(2), 0.0);
            canvas.text_in(name, from(sample + gap), Align::Left, name_style(pen.colour));
            canvas.text_in(outcome, from(sample + gap + name_width), Align::Left, style);
            row.y += pitch;
        }
    }

    fn clearest(&self, board: Geometry, room: Rect, width: i32, height: i32, margin: i32) -> Rect {
        let hidden = |card: &Rect| {
            let count = |cells: &[Cell]| {
                let is_hidden =
                    |cell: &&Cell| !board.rect(**cell).intersection(card.inset(-margin)).is_empty();
                cells.iter().filter(is_hidden).count()
            };
            let weigh = |trail: &Trail| {
                let paths = trail.heads.iter().map(|(_, cells)| {
                    count(cells) + 50 * count(cells.get(..1).unwrap_or_default())
                });
                paths.sum::<usize>() + 50 * count(&trail.deaths)
            };
            weigh(&self.before) + self.now.map_or(0, weigh)
        };
        let place = |(across, down): (i32, i32)| {
            let x = room.x + (room.width - width) * across / 2;
            Rect::new(x, room.y + (room.height - height) * down, width, height)
        };
        let places = [(1, 0), (1, 1), (0, 0), (2, 0), (0, 1), (2, 1)].map(place);
        places.into_iter().min_by_key(hidden).unwrap_or_default()
    }
}

/// The move between two cells, if they are neighbours.
fn step(from: Cell, to: Cell) -> Option<Pixel> {
    let is_one = from.x.abs_diff(to.x).saturating_add(from.y.abs_diff(to.y)) == 1;
    is_one.then(|| ((to.x - from.x) as f32, (to.y - from.y) as f32))
}

fn moved((x, y): Pixel, (across, down): Pixel, distance: f32) -> Pixel {
    (x + across * distance, y + down * distance)
}

impl Pen {
    fn place(self, board: Geometry, cell: Cell) -> Pixel {
        moved(board.rect(cell).centre(), (1.0, 1.0), self.offset)
    }

    fn thickness(self) -> f32 {
        (self.side * 0.17).max(1.5)
    }

    /// The line passes under `bodies`, so that the present stays clear.
    fn draw_path(
        self,
        canvas: &mut Canvas,
        board: Geometry,
        cells: &[Cell],
        deaths: &[Cell],
        bodies: &HashSet<Cell>,
    ) {
        let Some(&end) = cells.last() else { return };
        let death = deaths.iter().rfind(|death| **death == end || step(end, **death).is_some());
        let cells: Vec<Cell> =
            cells.iter().chain(death.filter(|at| **at != end)).copied().collect();
        let step_at = |index: usize| step(*cells.get(index)?, *cells.get(index + 1)?);
        let mut strokes = Vec::new();
        for (index, pair) in cells.windows(2).enumerate() {
            let (from, to) = (self.place(board, pair[0]), self.place(board, pair[1]));
            let fade = (index as f32 / FADE_CELLS).min(1.0) * 0.6;
            let trim = |cell| if bodies.contains(cell) { self.side * 0.65 } else { 0.0 };
            match step_at(index) {
                _ if pair.iter().all(|cell| bodies.contains(cell)) => {}
                Some(way) => {
                    let (from, to) =
                        (moved(from, way, trim(&pair[0])), moved(to, way, -trim(&pair[1])));
                    strokes.push((from, to, fade));
                }
                // Over an edge or through a portal: out one side, and in at the other.
                None => {
                    let (out, back) = (index.checked_sub(1).and_then(step_at), step_at(index + 1));
                    let reach = self.side * 0.66;
                    strokes.extend(out.map(|way| (from, moved(from, way, reach), fade)));
                    strokes.extend(back.map(|way| (moved(to, way, -reach), to, fade)));
                }
            }
        }
        let halo = Colour { alpha: 150, ..self.halo };
        for (from, to, _) in strokes.iter().filter(|_| !self.is_dashed) {
            canvas.line(*from, *to, self.thickness() * 1.7, halo);
        }
        for (from, to, fade) in strokes.into_iter().rev() {
            self.stroke(canvas, from, to, fade);
        }
        if death.is_none() && cells.len() > 1 {
            self.draw_tip(canvas, self.place(board, end), step_at(cells.len() - 2));
        }
    }

    /// One cell's worth of line.
    fn stroke(self, canvas: &mut Canvas, from: Pixel, to: Pixel, fade: f32) {
        let colour = mix(self.colour, self.halo, fade);
        let way = (to.0 - from.0, to.1 - from.1);
        if self.is_dashed {
            let (from, to) = (moved(from, way, 0.3), moved(from, way, 0.7));
            canvas.line(from, to, self.thickness() * 1.7, Colour { alpha: 150, ..self.halo });
            canvas.line(from, to, self.thickness(), colour);
        } else {
            canvas.line(from, to, self.thickness(), colour);
        }
    }

    /// An arrowhead says that the snake goes on from there.
    fn draw_tip(self, canvas: &mut Canvas, at: Pixel, way: Option<Pixel>) {
        let Some(way) = way else { return canvas.circle(at, self.thickness(), self.colour) };
        let size = self.side * 0.26;
        for side in [-size, size] {
            let barb = moved(moved(at, way, -size), (way.1, way.0), side);
            canvas.line(barb, at, self.thickness(), self.colour);
        }
    }

    fn draw_cross(self, canvas: &mut Canvas, at: Pixel) {
        let (radius, reach) = (self.side * 0.48, self.side * 0.18);
        canvas.circle(at, radius * 1.5, Colour { alpha: 50, ..self.colour });
        canvas.circle(at, radius, self.colour);
        for slope in [(1.0, 1.0), (1.0, -1.0)] {
            let (from, to) = (moved(at, slope, -reach), moved(at, slope, reach));
            canvas.line(from, to, self.thickness() * 0.8, self.halo);
        }
    }
}
