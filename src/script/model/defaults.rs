//! What kinds, players and `game` have where no rule says otherwise.

use super::program::{DeclaredValue, Keys};
use crate::world::{Colour, Owner};

/// For snakes and kinds that name no colour. Neighbours differ in lightness as well as hue.
const SNAKE_COLOURS: [u32; 8] =
    [0x3fb950, 0x58a6ff, 0xf0883e, 0xd2a8ff, 0xf778ba, 0xe3b341, 0x39c5cf, 0xff7b72];
const KIND_COLOURS: [u32; 6] = [0xf85149, 0xe3b341, 0xa371f7, 0x39c5cf, 0xf0883e, 0xf778ba];

/// The value of each of the API's own keys where nothing declares one.
pub fn default_keys(owner: Owner) -> Keys {
    use DeclaredValue::*;
    let keys = match owner {
        Owner::Game => vec![("speed", Speed(8.0))],
        Owner::Snake => vec![
            ("keys", Keys(None)),
            ("brain", Brain(None)),
            ("length", Length(3)),
            ("direction", Direction(None)),
            ("score", Score(0)),
            ("move_every", MoveEvery(1)),
        ],
        Owner::Thing => vec![
            ("text", Text(None)),
            ("edible", Edible(false)),
            ("solid", Solid(false)),
            ("count", Count(0)),
            ("keep_away", KeepAway(0)),
        ],
    };
    keys.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

pub fn kind_colour(index: usize) -> Colour {
    Colour::hex(KIND_COLOURS[index % KIND_COLOURS.len()])
}

/// The usual colour for the snake at `index`, or the next that is not `taken`.
pub fn snake_colour(index: usize, taken: &[Colour]) -> Colour {
    let colour = |step| Colour::hex(SNAKE_COLOURS[(index + step) % SNAKE_COLOURS.len()]);
    (0..SNAKE_COLOURS.len()).map(colour).find(|it| !taken.contains(it)).unwrap_or(colour(0))
}
