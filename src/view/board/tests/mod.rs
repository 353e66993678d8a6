//! Snapshots built from ASCII, and what their pixels must show.

mod board;
mod edges;
mod snakes;
mod sprites_and_camera;

use std::rc::Rc;

use super::{BoardView, Geometry, Scene};
use crate::grid::{Cell, Direction, Size};
use crate::view::canvas::{Canvas, Rect};
use crate::view::theme::Theme;
use crate::world::{Colour, Look, Shape, SnakeId, SnakeSnapshot, Snapshot, ThingId, ThingSnapshot};

const GREEN: Colour = Colour::hex(0x3fbf5f);
const RED: Colour = Colour::hex(0xe5484d);

/// `#` is a wall and `*` an apple. A snake runs from its head at `a` through the alphabet, and
/// has just left `~`.
fn snapshot(map: &str) -> Snapshot {
    let rows: Vec<&str> = map.split_whitespace().collect();
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    let letters: Vec<(Cell, char)> = size.cells().zip(rows.concat().chars()).collect();
    let all = |wanted: char| letters.iter().filter(move |at| at.1 == wanted).map(|at| at.0);
    let body: Vec<Cell> = ('a'..='z').flat_map(all).collect();
    let snake =
        (!body.is_empty()).then(|| SnakeSnapshot { vacated: all('~').next(), ..snake(0, body) });
    Snapshot {
        size,
        speed: 8.0,
        walls: Rc::new(letters.iter().map(|at| at.1 == '#').collect()),
        snakes: snake.into_iter().collect(),
        things: all('*').map(|cell| thing(cell, Shape::Apple, RED)).collect(),
        ..Snapshot::default()
    }
}

fn empty(width: i32, height: i32) -> Snapshot {
    snapshot(&format!("{} ", ".".repeat(width as usize)).repeat(height as usize))
}

fn snake(id: u32, body: Vec<Cell>) -> SnakeSnapshot {
    let heading = body.get(1).and_then(|neck| neck.direction_to(body[0]));
    SnakeSnapshot {
        id: SnakeId(id),
        name: "Snake".into(),
        keys: None,
        colour: GREEN,
        alive: true,
        died_at: None,
        cause: None,
        direction: heading.unwrap_or(Direction::Right),
        score: 0,
        body,
        vacated: None,
        move_every: 1,
        waited: 0,
        fields: Vec::new(),
    }
}

fn thing(cell: Cell, shape: Shape, colour: Colour) -> ThingSnapshot {
    ThingSnapshot {
        id: ThingId(0),
        kind: format!("{shape:?}").into(),
        cell,
        age: 0,
        look: Look { colour, shape, text: None },
        edible: true,
        solid: false,
        fields: Vec::new(),
    }
}

/// A board as drawn.
struct Shot {
    canvas: Canvas,
    at: Geometry,
}

impl Shot {
    /// With cells of at least `side` pixels.
    fn with(view: &mut BoardView, scene: &Scene, side: i32) -> Self {
        let Size { width, height } = scene.snapshot.size;
        let mut canvas = Canvas::new((width * side + 16) as usize, (height * side + 16) as usize);
        let area = canvas.bounds();
        canvas.fill(area, scene.theme.background);
        let at = view.draw(&mut canvas, area, scene);
        Self { canvas, at }
    }

    /// In the dark theme, with cells of 40 pixels or so.
    fn moving(snapshot: &Snapshot, progress: f32) -> Self {
        let scene = Scene { progress, ..Scene::still(snapshot, &Theme::DARK) };
        Self::with(&mut BoardView::default(), &scene, 40)
    }

    fn still(snapshot: &Snapshot) -> Self {
        Self::moving(snapshot, 1.0)
    }

    /// The colour at a point measured in cells, where (0, 0) is the middle of the first.
    fn colour(&self, x: f32, y: f32) -> Colour {
        let ((left, top), side) = (self.at.rect(Cell::new(0, 0)).centre(), self.at.side() as f32);
        self.canvas.pixel((left + x * side) as i32, (top + y * side) as i32)
    }

    fn cell(&self, x: i32, y: i32) -> Vec<Colour> {
        let area = self.at.rect(Cell::new(x, y));
        let pixels = Size::new(area.width, area.height).cells();
        pixels.map(|at| self.canvas.pixel(area.x + at.x, area.y + at.y)).collect()
    }

    /// How much of a cell is not bare floor, from 0 to 1.
    fn cover(&self, x: i32, y: i32) -> f32 {
        let is_floor = |colour: &Colour| [Theme::DARK.floor, Theme::DARK.chequer].contains(colour);
        let pixels = self.cell(x, y);
        pixels.iter().filter(|colour| !is_floor(colour)).count() as f32 / pixels.len() as f32
    }

    /// How many pixels are plainly not the same in the two.
    fn difference(&self, other: &Self) -> usize {
        let differ = |(one, other): &(&u32, &u32)| {
            one.to_be_bytes().into_iter().zip(other.to_be_bytes()).any(|(a, b)| a.abs_diff(b) > 24)
        };
        self.canvas.pixels().iter().zip(other.canvas.pixels()).filter(differ).count()
    }
}
