//! What the top level of a file drew by chance, so that the next load can draw the same.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::world::{Stream, Text};

#[derive(Debug)]
pub struct Draw {
    /// The file's stream as it began, or as `math.randomseed` last set it.
    pub seed: Rc<Stream>,
    /// The stream just before the draw.
    pub stream: Stream,
}

#[derive(Debug)]
pub struct FileDraws {
    pub text: Text,
    pub seeds: Vec<Rc<Stream>>,
    /// By the line of the top level that was running, counted from 0.
    pub by_line: BTreeMap<usize, Vec<Draw>>,
    /// For draws that an edit adds.
    pub spare: Stream,
}

/// The draws of a load that is under way.
pub struct DrawsSoFar {
    pub draws: FileDraws,
    /// For each line, the one that it was in the last load.
    pub earlier_lines: Vec<Option<usize>>,
    pub count: usize,
    pub is_newly_seeded: bool,
}
