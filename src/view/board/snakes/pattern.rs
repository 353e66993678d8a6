//! The patterns on snakes' backs, which tell players apart without colour.

use std::f32::consts::FRAC_1_SQRT_2;

use crate::world::SnakeId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    Spots,
    /// Runs the whole length of the spine; the others sit on each segment.
    Stripe,
    Diamonds,
    Crosses,
    Rings,
    Speckles,
    Pluses,
    Frames,
}

impl Pattern {
    pub const STRIPE_RADIUS: f32 = 0.075;

    pub fn of(snake: SnakeId) -> Self {
        use Pattern::*;
        let all = [Spots, Stripe, Diamonds, Crosses, Rings, Speckles, Pluses, Frames];
        all[snake.0 as usize % all.len()]
    }

    /// How far inside the pattern a point is, in cells, given its offset from the middle of a
    /// segment. `size` falls from 1 to 0 as the tail tapers.
    pub fn depth(self, offset: (f32, f32), size: f32) -> f32 {
        if size < 0.05 {
            return -1.0;
        }
        let (x, y) = (offset.0.abs() / size, offset.1.abs() / size);
        let length = |x: f32, y: f32| (x * x + y * y).sqrt();
        let plus = |x: f32, y: f32| 0.055 - length((x.max(y) - 0.18).max(0.0), x.min(y));
        size * match self {
            Self::Spots | Self::Stripe => 0.13 - length(x, y),
            Self::Diamonds => (0.27 - x - y) * FRAC_1_SQRT_2,
            Self::Crosses => plus((x + y) * FRAC_1_SQRT_2, (x - y).abs() * FRAC_1_SQRT_2),
            Self::Rings => 0.045 - (length(x, y) - 0.17).abs(),
            Self::Speckles => 0.07 - length(x - 0.13, y - 0.13),
            Self::Pluses => plus(x, y),
            Self::Frames => 0.04 - (x.max(y) - 0.15).abs(),
        }
    }
}
