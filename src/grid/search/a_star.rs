//! Shortest paths on a large board, or one with odd edges, by heading for the goal.
//!
//! A* learns how long the path is. A walk in the order of the directions then finds the first path of
//! that length, and enters no cell twice, since A* has left the one depth at which each can be on it.

use super::flood::Flood;
use crate::grid::cell_set::Bit;
use crate::grid::edges::Wrap;
use crate::grid::{Cell, CellSet, Direction, Edges, MAX_SIDE};

/// More than any path's length.
const FAR: u32 = (MAX_SIDE * MAX_SIDE) as u32 + 2;

#[derive(Clone, Debug, Default)]
pub struct AStar {
    /// For each bit: `zero` less the fewest steps that are known to reach it. `zero` rises with each
    /// search, so that all older marks are too far to matter and need no clearing.
    marks: Vec<u32>,
    zero: u32,
    /// The bits to go on from, with their steps. A step adds at most 2 to the estimate of the whole
    /// path, so these are for the least estimate and the next two.
    waiting: [Vec<(u32, u32)>; 3],
    /// The bits that the walk has come through.
    trail: Vec<Bit>,
}

/// The board and the goal of one search.
struct Course<'a> {
    open: &'a CellSet,
    edges: &'a Edges,
    has_edges: bool,
    goal: Cell,
    goal_bit: Bit,
    /// The steps in one lap of the board, across and down, or `FAR` where it does not wrap.
    /// `None` if the edges may lead anywhere.
    laps: Option<(u32, u32)>,
}

impl Course<'_> {
    /// The heuristic, from a bit that is not the goal. It never overestimates, and changes by
    /// at most 1 in a step.
    #[inline(always)]
    fn least_steps(&self, bit: Bit) -> u32 {
        let Some((across, down)) = self.laps else { return 1 };
        let cell = self.open.cell(bit);
        let (x, y) = (cell.x.abs_diff(self.goal.x), cell.y.abs_diff(self.goal.y));
        x.min(across - x) + y.min(down - y)
    }

    /// Where a step leads, if that is open or is the goal.
    #[inline(always)]
    fn step(&self, bit: Bit, direction: Direction) -> Option<Bit> {
        let may_enter = |bit: &Bit| self.open.has(*bit) || *bit == self.goal_bit;
        Some(self.open.beside(bit, direction)).filter(may_enter).or_else(|| {
            let edges = self.has_edges.then_some(self.edges)?;
            let (landing, _) = edges.step(self.open.size(), self.open.cell(bit), direction)?;
            Some(self.open.bit(landing)).filter(may_enter)
        })
    }
}

impl AStar {
    /// Adds the path to `steps`, if there is one. Gives the work that this took.
    pub fn find_path(
        &mut self,
        open: &CellSet,
        edges: &Edges,
        (from, to): (Cell, Cell),
        flood: &mut Flood,
        steps: &mut Vec<Direction>,
    ) -> usize {
        let lap = |wraps, side: i32| if wraps { side as u32 } else { FAR };
        let size = open.size();
        let laps = |wrap: Wrap| (lap(wrap.across, size.width), lap(wrap.down, size.height));
        let course = Course {
            open,
            edges,
            has_edges: edges.lead_somewhere(),
            goal: to,
            goal_bit: open.bit(to),
            laps: edges.wrap().map(laps),
        };
        self.begin(open);
        let mut flooded = 0;
        let is_reachable = || {
            flood.begin(open);
            flooded = flood.spread(open, edges, &[from], Some(to));
            flood.has_reached(course.goal_bit)
        };
        match self.measure(&course, open.bit(from), is_reachable) {
            (Some(length), visited) => {
                self.walk(&course, open.bit(from), length, steps);
                visited
            }
            (None, visited) => visited.max(flooded),
        }
    }

    fn begin(&mut self, open: &CellSet) {
        let bits = open.words().len() * 64;
        if self.marks.len() < bits || self.zero > u32::MAX - 2 * FAR {
            self.marks = vec![0; bits];
            self.zero = 0;
        }
        self.zero += FAR + 1;
        self.waiting.iter_mut().for_each(Vec::clear);
    }

    /// The length of the shortest path, and how many cells were visited. Showing that there is none
    /// would take every cell, so once it has spent as much as a flood costs, it asks `is_reachable`.
    fn measure(
        &mut self,
        course: &Course,
        start: Bit,
        mut is_reachable: impl FnMut() -> bool,
    ) -> (Option<u32>, usize) {
        let Self { marks, zero, waiting, .. } = self;
        let cost_of_a_flood = course.open.words().len();
        let mut estimate = course.least_steps(start);
        let mut visited = 0;
        marks[start] = *zero;
        waiting[0].push((start as u32, 0));
        while waiting.iter().any(|bits| !bits.is_empty()) {
            // The newest first, which in the open goes straight to the goal.
            while let Some((bit, steps)) = waiting[0].pop() {
                if marks[bit as usize] != *zero - steps {
                    continue;
                }
                visited += 1;
                if visited == cost_of_a_flood && !is_reachable() {
                    return (None, visited);
                }
                let (steps, mark) = (steps + 1, *zero - steps - 1);
                for direction in Direction::ALL {
                    let Some(next) = course.step(bit as usize, direction) else { continue };
                    if next == course.goal_bit {
                        return (Some(steps), visited);
                    }
                    if mark > marks[next] {
                        marks[next] = mark;
                        let worse_by = steps + course.least_steps(next) - estimate;
                        waiting[worse_by as usize].push((next as u32, steps));
                    }
                }
            }
            waiting.rotate_left(1);
            estimate += 1;
        }
        (None, visited)
    }

    fn walk(&mut self, course: &Course, start: Bit, length: u32, steps: &mut Vec<Direction>) {
        let Self { marks, zero, trail, .. } = self;
        trail.clear();
        let mut bit = start;
        'walking: loop {
            let taken = steps.len() as u32 + 1;
            for direction in Direction::ALL {
                let Some(next) = course.step(bit, direction) else { continue };
                let has_arrived = next == course.goal_bit;
                let mark = *zero - taken;
                if has_arrived || mark >= marks[next] && taken + course.least_steps(next) <= length
                {
                    steps.push(direction);
                    if has_arrived {
                        return;
                    }
                    // One better than it was reached in, so that it is not entered again.
                    marks[next] = mark + 1;
                    trail.push(std::mem::replace(&mut bit, next));
                    continue 'walking;
                }
            }
            steps.pop();
            bit = trail.pop().expect("a path of this length has been seen");
        }
    }
}
