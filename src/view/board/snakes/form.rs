//! The shape of a snake within one cell. Lengths are in cells, from the middle of this one.

use super::pattern::Pattern;
use super::track::Track;
use crate::grid::Direction;
use crate::view::canvas::Point;

pub const HEAD_RADIUS: f32 = 0.48;
pub const BODY_RADIUS: f32 = 0.38;
pub const TIP_RADIUS: f32 = 0.13;
const NECK_LENGTH: f32 = 1.0;
pub const TAPER_LENGTH: f32 = 2.5;

/// The spine comes in along one arm, may go round a bend, and leaves along the other.
pub struct Form {
    /// Towards the head, then towards the tail.
    arms: [Arm; 2],
    /// The bend's radius. It tightens near the head and the tail, so that both keep to the
    /// lines between the middles of cells.
    bend: f32,
    /// How far the head is ahead of the middle of this cell, and the tail behind it.
    to_head: f32,
    to_tail: f32,
    taper_length: f32,
    head: Option<Point>,
    /// The line between the segment that is leaving and the one arriving: a point on it, and
    /// the way to the rear.
    divide: (Point, Point),
    pattern: Pattern,
    /// Where each of those two has its pattern, and how large.
    marks: [(Point, f32); 2],
}

/// A straight stretch of the spine: the part from `from` to `to` of a line from the middle.
#[derive(Clone, Copy)]
struct Arm {
    way: Point,
    from: f32,
    to: f32,
}

impl Form {
    /// Whether this part of the track is clear of the head and the tail, and so looks the same
    /// as every other that bends the same way.
    pub fn is_plain(track: &Track, index: usize) -> bool {
        let place = index as f32;
        place - 1.0 >= track.head + NECK_LENGTH && place + 1.0 <= track.tail - TAPER_LENGTH
    }

    pub fn new(track: &Track, index: usize, pattern: Pattern) -> Self {
        let node = track.nodes[index];
        let place = index as f32;
        let (onward, back) = (vector(node.left), vector(node.came.opposite()));
        let (to_head, to_tail) = (place - track.head, track.tail - place);
        let turns = dot(onward, back) == 0.0;
        let bend = if turns { to_head.min(to_tail).clamp(0.0, 0.5) } else { 0.0 };
        let (leaving, arriving) = (times(onward, 1.0 - track.head), times(back, track.head));
        // The head's cell has no way out yet, and a U-turn would put two segments on one spot.
        let has_exit = index > 0 && onward != back;
        let in_front = if has_exit { leaving } else { times(back, track.head - 1.0) };
        let rearward = minus(arriving, in_front);
        let mut form = Self {
            arms: [
                Arm { way: onward, from: bend.max(-to_tail), to: to_head.min(1.0) },
                Arm { way: back, from: bend.max(-to_head), to: to_tail.min(1.0) },
            ],
            bend,
            to_head,
            to_tail,
            taper_length: (track.tail - track.head).clamp(1.0, TAPER_LENGTH),
            head: [arriving, leaving].get(index).copied(),
            divide: (times(plus(in_front, arriving), 0.5), times(rearward, 1.0 / length(rearward))),
            pattern,
            marks: Default::default(),
        };
        let mark = |middle: Point, behind: f32, is_on_body: bool| {
            // It cuts the corner with the spine, but not where it would cross into the next cell.
            let cut = bend * 0.29 * (1.0 - 4.0 * behind.abs()).max(0.0);
            let size = if is_on_body { form.taper(behind) } else { 0.0 };
            (plus(middle, times(plus(onward, back), cut)), size)
        };
        form.marks =
            [mark(leaving, track.head - 1.0, index > 1), mark(arriving, track.head, index > 0)];
        form
    }

    /// How far inside the snake a point is, and how far from its spine.
    pub fn depth(&self, point: Point) -> (f32, f32) {
        let mut depth = -1.0_f32;
        let mut off_spine = 1.0_f32;
        let mut consider = |behind: f32, off: f32| {
            depth = depth.max(self.radius(behind) - off);
            off_spine = off_spine.min(off);
        };
        let [onward, back] = &self.arms;
        let (ahead, astern) = (dot(point, onward.way), dot(point, back.way));
        let from_pivot = (self.bend - ahead, self.bend - astern);
        if self.bend > 0.0 && from_pivot.0 > 0.0 && from_pivot.1 > 0.0 {
            let round = (from_pivot.0 - from_pivot.1) / (from_pivot.0 + from_pivot.1);
            consider(self.bend * round, (length(from_pivot) - self.bend).abs());
        }
        for (arm, along, sense) in [(onward, ahead, -1.0), (back, astern, 1.0)] {
            if arm.from <= arm.to {
                let along = along.max(arm.from).min(arm.to);
                consider(along * sense, length(minus(point, times(arm.way, along))));
            }
        }
        (depth.max(HEAD_RADIUS - self.distance_to_head(point)), off_spine)
    }

    /// Negative in the segment that is leaving the cell, positive in the one arriving.
    pub fn depth_in_rear(&self, point: Point) -> f32 {
        dot(minus(point, self.divide.0), self.divide.1)
    }

    pub fn depth_in_pattern(&self, point: Point, off_spine: f32) -> f32 {
        if let Pattern::Stripe = self.pattern {
            let on_head = (0.55 - self.distance_to_head(point)).max(0.0);
            return Pattern::STRIPE_RADIUS - length((off_spine, on_head));
        }
        let [front, rear] = self.marks;
        let depth = |(middle, size)| self.pattern.depth(minus(point, middle), size);
        depth(front).max(depth(rear))
    }

    fn distance_to_head(&self, point: Point) -> f32 {
        self.head.map_or(2.0, |head| length(minus(point, head)))
    }

    /// From 0 at the tip of the tail to 1 at full girth, this far behind the middle of the cell.
    fn taper(&self, behind: f32) -> f32 {
        let from_tip = ((self.to_tail - behind) / self.taper_length).clamp(0.0, 1.0);
        from_tip * (2.0 - from_tip)
    }

    fn radius(&self, behind: f32) -> f32 {
        let body = TIP_RADIUS + (BODY_RADIUS - TIP_RADIUS) * self.taper(behind);
        let near_head = (1.0 - (self.to_head + behind) / NECK_LENGTH).clamp(0.0, 1.0);
        body + (HEAD_RADIUS - BODY_RADIUS) * near_head * near_head * (3.0 - 2.0 * near_head)
    }
}

pub fn vector(direction: Direction) -> Point {
    let (x, y) = direction.offset();
    (x as f32, y as f32)
}

fn plus(one: Point, other: Point) -> Point {
    (one.0 + other.0, one.1 + other.1)
}

fn minus(one: Point, other: Point) -> Point {
    (one.0 - other.0, one.1 - other.1)
}

fn times(point: Point, factor: f32) -> Point {
    (point.0 * factor, point.1 * factor)
}

fn dot(one: Point, other: Point) -> f32 {
    one.0 * other.0 + one.1 * other.1
}

fn length(point: Point) -> f32 {
    dot(point, point).sqrt()
}
