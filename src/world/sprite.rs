//! The pictures that rules declare, each of which is then a shape.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::{Colour, Shape, Text};

/// Never empty.
#[derive(Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    /// In reading order. `None` takes the colour of whatever has this shape.
    pub pixels: Vec<Option<Colour>>,
}

/// What a sprite looks like at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Art {
    /// One of [`Shape::ALL`], as it is when no sprite has its name.
    Outline(Shape),
    Bitmap(Rc<Bitmap>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub name: Text,
    /// Never empty.
    pub frames: Vec<Art>,
    pub frame_ticks: u64,
    /// In cells, around the middle of its own.
    pub size: f32,
    /// Higher ones are drawn later. The snakes lie between 0 and 1.
    pub layer: Option<i8>,
}

impl Sprite {
    pub const SIZES: RangeInclusive<f64> = 0.1..=16.0;

    pub fn frame_index(&self, tick: u64) -> usize {
        (tick / self.frame_ticks % self.frames.len() as u64) as usize
    }
}

/// A sprite with the name of a built-in shape takes that shape's place.
pub type Sprites = BTreeMap<Shape, Sprite>;
