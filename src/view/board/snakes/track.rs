//! The way that a snake's body runs through its cells.

use crate::grid::{Cell, Direction};
use crate::view::board::Geometry;
use crate::world::{SnakeSnapshot, Snapshot};

/// A cell that the body passes through.
#[derive(Clone, Copy)]
pub struct Node {
    pub cell: Cell,
    /// The foremost of the segments stacked here.
    pub segment: usize,
    /// The ways that the snake was heading as it came in and as it left.
    pub came: Direction,
    pub left: Direction,
}

/// Places on a track are counted in cells back from the middle of the head's cell.
pub struct Track {
    /// Head first, and never empty. While the tail glides, the last is the cell it is leaving.
    pub nodes: Vec<Node>,
    /// The place of the head: how far every segment still has to glide.
    pub head: f32,
    pub tail: f32,
}

/// A move that is still being shown.
#[derive(Clone, Copy)]
pub struct Glide {
    pub vacated: Cell,
    pub progress: f32,
}

impl Track {
    pub fn new(snake: &SnakeSnapshot, glide: Option<Glide>, snapshot: &Snapshot) -> Option<Self> {
        let (came, left) = (snake.direction, snake.direction);
        let cells = snake.body.iter().copied().chain(glide.map(|glide| glide.vacated));
        let mut nodes: Vec<Node> =
            cells.enumerate().map(|(segment, cell)| Node { cell, segment, came, left }).collect();
        nodes.dedup_by_key(|node| node.cell);
        let last = nodes.len().checked_sub(1)?;
        for front in (0..last).rev() {
            let (from, to) = (nodes[front + 1].cell, nodes[front].cell);
            let heading = step_between(from, to).unwrap_or_else(|| {
                let known = (front == 0 && snake.alive).then_some(snake.direction);
                heading_of_jump(&nodes, front, known, snapshot)
            });
            (nodes[front + 1].left, nodes[front].came) = (heading, heading);
        }
        let head = glide.filter(|_| last > 0).map_or(0.0, |glide| 1.0 - glide.progress);
        let tail_glides = nodes[last].segment == snake.body.len() && last > 0;
        let tail = if tail_glides { (last - 1) as f32 + head } else { last as f32 };
        Some(Self { nodes, head, tail })
    }

    pub fn has_a_diagonal(&self) -> bool {
        self.nodes.windows(2).any(|pair| is_diagonal(pair[0].cell, pair[1].cell))
    }

    /// Where a place is in the window. Across a jump, it is at the nearer end.
    pub fn pixel(&self, at: Geometry, place: f32) -> (f32, f32) {
        let cell = |index: usize| self.nodes[index.min(self.nodes.len() - 1)].cell;
        let (front, rear) = (cell(place as usize), cell(place as usize + 1));
        let share = if touches(front, rear) { place.fract() } else { place.fract().round() };
        let (from, to) = (at.rect(front).centre(), at.rect(rear).centre());
        (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
    }
}

pub fn is_diagonal(one: Cell, other: Cell) -> bool {
    one.x.abs_diff(other.x) == 1 && one.y.abs_diff(other.y) == 1
}

/// At a side or a corner.
pub fn touches(one: Cell, other: Cell) -> bool {
    one.x.abs_diff(other.x) <= 1 && one.y.abs_diff(other.y) <= 1
}

pub fn step_between(from: Cell, to: Cell) -> Option<Direction> {
    let offset = (to.x.wrapping_sub(from.x), to.y.wrapping_sub(from.y));
    Direction::ALL.into_iter().find(|direction| direction.offset() == offset)
}

/// Which way the snake was going when it jumped to `nodes[front]`, over an edge or through a
/// portal. A snapshot does not say, so this weighs what lies at the two ends.
fn heading_of_jump(
    nodes: &[Node],
    front: usize,
    known: Option<Direction>,
    snapshot: &Snapshot,
) -> Direction {
    let (from, to) = (nodes[front + 1], nodes[front].cell);
    let size = snapshot.size;
    if !size.contains(from.cell) || !size.contains(to) {
        return from.came;
    }
    let behind = nodes.get(front + 2).map(|node| node.cell);
    let ahead = front.checked_sub(1).map(|index| nodes[index].cell);
    let is_edge = |cell| size.index(cell).is_none_or(|at| snapshot.walls.get(at) == Some(&true));
    // Portals are few, and older than the litter that can pile up in a long game.
    let has_thing = |cell| snapshot.things.iter().take(64).any(|thing| thing.cell == cell);
    let likelihood = |&heading: &Direction| {
        let (exit, entrance) = (from.cell.step(heading), to.step(heading.opposite()));
        let is_in_line = from.cell.x == to.x || from.cell.y == to.y;
        let wraps = is_in_line && to.direction_to(from.cell) == Some(heading);
        (
            Some(exit) != behind && Some(entrance) != ahead,
            wraps && is_edge(exit) && is_edge(entrance),
            known == Some(heading),
            is_edge(exit) && is_edge(entrance),
            u8::from(has_thing(exit)) + u8::from(has_thing(entrance)),
            behind.is_some() && heading == from.came,
            ahead == Some(to.step(heading)),
        )
    };
    Direction::ALL.into_iter().max_by_key(likelihood).unwrap_or(from.came)
}
