//! Rectangles of whole pixels.

/// Across and down, and not bound to whole pixels.
pub type Point = (f32, f32);

/// Empty if either side is not positive. All its arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn from_edges(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::new(left, top, right.saturating_sub(left).max(0), bottom.saturating_sub(top).max(0))
    }

    /// Just past the last column.
    pub fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// Just past the last row.
    pub fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    pub fn centre(self) -> Point {
        (self.x as f32 + self.width as f32 / 2.0, self.y as f32 + self.height as f32 / 2.0)
    }

    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self::from_edges(
            self.x.max(other.x),
            self.y.max(other.y),
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        )
    }

    /// Smaller by `margin` on every side, or larger if it is negative.
    pub fn inset(self, margin: i32) -> Self {
        Self::from_edges(
            self.x.saturating_add(margin),
            self.y.saturating_add(margin),
            self.right().saturating_sub(margin),
            self.bottom().saturating_sub(margin),
        )
    }
}
