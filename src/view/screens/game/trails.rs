//! Futures, drawn over the board: what did happen next, and what would have under other rules.

use std::collections::HashSet;

use crate::app::Session;
use crate::grid::Cell;
use crate::timeline::Trail;
use crate::view::board::Geometry;
use crate::view::canvas::{Canvas, Point};
use crate::view::theme::{Theme, mix};
use crate::world::{Colour, Snapshot};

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
}

/// The move between two cells, if they are neighbours.
fn step(from: Cell, to: Cell) -> Option<Point> {
    let is_one = from.x.abs_diff(to.x).saturating_add(from.y.abs_diff(to.y)) == 1;
    is_one.then(|| ((to.x - from.x) as f32, (to.y - from.y) as f32))
}

fn moved((x, y): Point, (across, down): Point, distance: f32) -> Point {
    (x + across * distance, y + down * distance)
}

impl Pen {
    fn place(self, board: Geometry, cell: Cell) -> Point {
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
    fn stroke(self, canvas: &mut Canvas, from: Point, to: Point, fade: f32) {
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
    fn draw_tip(self, canvas: &mut Canvas, at: Point, way: Option<Point>) {
        let Some(way) = way else { return canvas.circle(at, self.thickness(), self.colour) };
        let size = self.side * 0.26;
        for side in [-size, size] {
            let barb = moved(moved(at, way, -size), (way.1, way.0), side);
            canvas.line(barb, at, self.thickness(), self.colour);
        }
    }

    fn draw_cross(self, canvas: &mut Canvas, at: Point) {
        let (radius, reach) = (self.side * 0.48, self.side * 0.18);
        canvas.circle(at, radius * 1.5, Colour { alpha: 50, ..self.colour });
        canvas.circle(at, radius, self.colour);
        for slope in [(1.0, 1.0), (1.0, -1.0)] {
            let (from, to) = (moved(at, slope, -reach), moved(at, slope, reach));
            canvas.line(from, to, self.thickness() * 0.8, self.halo);
        }
    }
}
