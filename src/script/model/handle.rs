//! Cells, snakes, things and `game` as Lua sees them: 64 bits each, so that passing one allocates
//! nothing, and `==` and table keys just work.

use crate::grid::Cell;
use crate::world::{Owner, SnakeId, ThingId};

const PAYLOAD_BITS: u32 = 56;
const COORDINATE_BITS: u32 = 28;
const COORDINATE_MASK: u64 = (1 << COORDINATE_BITS) - 1;
const ORIGIN: i32 = 1 << (COORDINATE_BITS - 1);

/// The tags are high, so that no handle looks like an address.
const CELL: u64 = 0xf1;
const SNAKE: u64 = 0xf2;
const THING: u64 = 0xf3;
const GAME: u64 = 0xf4;
const EVERY_SNAKE: u64 = 0xf5;
const EVERY_THING: u64 = 0xf6;

/// In the order of the arrays that are indexed by owner.
pub const OWNERS: [Owner; 3] = [Owner::Game, Owner::Snake, Owner::Thing];
/// The global through which each owner's fields are declared.
pub const DECLARERS: [&str; 3] = ["game", "every_snake", "every_thing"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Cell(Cell),
    Snake(SnakeId),
    Thing(ThingId),
    Game,
    EverySnake,
    EveryThing,
}

impl Handle {
    /// The bits sort as `pairs` should: cells in reading order, snakes and things oldest first.
    #[inline(always)]
    pub fn bits(self) -> u64 {
        let coordinate = |value: i32| value.wrapping_add(ORIGIN) as u64 & COORDINATE_MASK;
        let (tag, payload) = match self {
            Self::Cell(cell) => (CELL, coordinate(cell.y) << COORDINATE_BITS | coordinate(cell.x)),
            Self::Snake(id) => (SNAKE, id.0.into()),
            Self::Thing(id) => (THING, id.0),
            Self::Game => (GAME, 0),
            Self::EverySnake => (EVERY_SNAKE, 0),
            Self::EveryThing => (EVERY_THING, 0),
        };
        tag << PAYLOAD_BITS | payload
    }

    #[inline(always)]
    pub fn cell_from_bits(bits: u64) -> Option<Cell> {
        let coordinate = |bits: u64| (bits & COORDINATE_MASK) as i32 - ORIGIN;
        (bits >> PAYLOAD_BITS == CELL)
            .then(|| Cell::new(coordinate(bits), coordinate(bits >> COORDINATE_BITS)))
    }

    #[inline(always)]
    pub fn snake_from_bits(bits: u64) -> Option<SnakeId> {
        (bits >> PAYLOAD_BITS == SNAKE).then_some(SnakeId(bits as u32))
    }

    #[inline]
    pub fn from_bits(bits: u64) -> Option<Self> {
        Some(match bits >> PAYLOAD_BITS {
            CELL => Self::Cell(Self::cell_from_bits(bits)?),
            SNAKE => Self::Snake(Self::snake_from_bits(bits)?),
            THING => Self::Thing(ThingId(bits & ((1 << PAYLOAD_BITS) - 1))),
            GAME => Self::Game,
            EVERY_SNAKE => Self::EverySnake,
            EVERY_THING => Self::EveryThing,
            _ => return None,
        })
    }

    /// Whose fields it has, or declares.
    pub fn owner(self) -> Option<Owner> {
        match self {
            Self::Cell(_) => None,
            Self::Snake(_) | Self::EverySnake => Some(Owner::Snake),
            Self::Thing(_) | Self::EveryThing => Some(Owner::Thing),
            Self::Game => Some(Owner::Game),
        }
    }

    /// What to call it in a sentence.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Cell(_) => "a cell",
            Self::Snake(_) => "a snake",
            Self::Thing(_) => "a thing",
            Self::Game => "`game`",
            Self::EverySnake => "`every_snake`",
            Self::EveryThing => "`every_thing`",
        }
    }
}
