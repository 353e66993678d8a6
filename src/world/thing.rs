//! One thing, its kind and its look.

use super::board::Resident;
use super::{Colour, Fields, KindId, Stream, Text, ThingId};
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Shape {
    Circle,
    Diamond,
    Star,
    Triangle,
    Heart,
    Hexagon,
    Cross,
    Ring,
    Square,
    Apple,
    Blob,
    Bolt,
    Crate,
    Mushroom,
    Rock,
    Shield,
    Skull,
    /// Covers the whole cell, under everything else.
    Tile,
    /// A sprite, by the number that its name has in this game.
    Own(u32),
}

impl Shape {
    /// Kinds that name no shape take the first unused one, so that colour is never all that
    /// tells two kinds apart.
    pub const ALL: [(Self, &str); 18] = [
        (Self::Circle, "circle"),
        (Self::Diamond, "diamond"),
        (Self::Star, "star"),
        (Self::Triangle, "triangle"),
        (Self::Heart, "heart"),
        (Self::Hexagon, "hexagon"),
        (Self::Cross, "cross"),
        (Self::Ring, "ring"),
        (Self::Square, "square"),
        (Self::Apple, "apple"),
        (Self::Blob, "blob"),
        (Self::Bolt, "bolt"),
        (Self::Crate, "crate"),
        (Self::Mushroom, "mushroom"),
        (Self::Rock, "rock"),
        (Self::Shield, "shield"),
        (Self::Skull, "skull"),
        (Self::Tile, "tile"),
    ];

    pub fn built_in_name(self) -> Option<&'static str> {
        Self::ALL.iter().find(|(shape, _)| *shape == self).map(|(_, name)| *name)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub colour: Colour,
    pub shape: Shape,
    pub text: Option<Text>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kind {
    pub name: Text,
    /// False once no rule declares it.
    pub declared: bool,
    pub look: Look,
    pub edible: bool,
    pub solid: bool,
    /// How many the host keeps on the board, and how far from every head it puts them.
    pub count: usize,
    pub keep_away: i32,
    pub stock_stream: Stream,
    /// Its rule is silent, so its `count` is not kept up.
    pub is_paused: bool,
    /// How many there are now.
    pub population: usize,
}

impl Kind {
    /// A kind that waits for its declaration to be applied.
    pub fn new(name: Text, stock_stream: Stream) -> Self {
        let look = Look { colour: Colour::hex(0), shape: Shape::Circle, text: None };
        Self {
            name,
            declared: true,
            look,
            edible: false,
            solid: false,
            count: 0,
            keep_away: 0,
            stock_stream,
            is_paused: false,
            population: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub id: ThingId,
    pub kind: KindId,
    pub look: Look,
    pub edible: bool,
    pub(super) fields: Fields,
    pub(super) cell: Cell,
    pub(super) solid: bool,
    pub(super) born: u64,
}

impl Thing {
    pub fn fields(&self) -> &Fields {
        &self.fields
    }

    pub fn cell(&self) -> Cell {
        self.cell
    }

    pub fn is_solid(&self) -> bool {
        self.solid
    }

    pub(super) fn resident(&self) -> Resident {
        Resident { thing: self.id, kind: self.kind, solid: self.solid }
    }
}
