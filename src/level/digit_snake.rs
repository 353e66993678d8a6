//! The snake that a grid of digits lays out: 1 its head, 2 its body, 3 its tail.

use std::collections::BTreeMap;

use super::LevelError;
use super::symbols::Segment;
use crate::grid::{Cell, Direction};
use crate::world::Start;

/// A body drawn as a solid block has too many orders to try them all.
const MAX_BACKTRACKS: usize = 100_000;

pub struct DigitSegment {
    pub segment: Segment,
    pub cell: Cell,
    pub line: usize,
    pub column: usize,
}

impl DigitSegment {
    fn error(&self, message: &str) -> LevelError {
        LevelError::at(self.line, self.column, message)
    }
}

/// Puts the pieces in order from the head. `None` if there are none.
pub fn trace(pieces: &[DigitSegment]) -> Result<Option<Start>, LevelError> {
    let Some(first) = pieces.first() else { return Ok(None) };
    let all = |segment| pieces.iter().filter(move |piece| piece.segment == segment);
    let Some(head) = all(Segment::Head).next() else {
        return Err(first.error("this snake has no head: put a 1 at the front of its body"));
    };
    if let Some(second) = all(Segment::Head).nth(1) {
        return Err(second.error(
            "this is a second head: in a grid with a 2, 3 or 9, write 1 only for the snake's head \
             and 9 for each wall",
        ));
    }
    if let Some(second) = all(Segment::Tail).nth(1) {
        return Err(second.error("this is a second tail: write 3 only once, and 2 for the body"));
    }
    let behind = follow(head.cell, pieces).map_err(|stray| {
        stray.error(
            "this part of the snake does not join up: draw one line from the head (1) through \
             the body (2) to the tail (3), with each part touching the next along a side",
        )
    })?;
    let direction = behind.first().and_then(|neck| neck.direction_to(head.cell));
    Ok(Some(Start { head: head.cell, direction, behind }))
}

/// The cells behind the head in order, or the first piece that the longest attempt left out.
fn follow(head: Cell, pieces: &[DigitSegment]) -> Result<Vec<Cell>, &DigitSegment> {
    let others = pieces.iter().filter(|piece| piece.cell != head);
    let mut unused: BTreeMap<Cell, &DigitSegment> =
        others.map(|piece| (piece.cell, piece)).collect();
    // Each piece so far, and the direction that led to it.
    let mut path: Vec<(&DigitSegment, usize)> = Vec::new();
    let mut best = None;
    let mut untried = 0;
    let mut backtracks = 0;
    while let Some((_, &first_unused)) = unused.first_key_value() {
        let last = path.last().map(|&(piece, _)| piece);
        let from = last.map_or(head, |piece| piece.cell);
        let has_ended = last.is_some_and(|piece| piece.segment == Segment::Tail);
        let next = (untried..if has_ended { 0 } else { Direction::ALL.len() })
            .find_map(|way| Some((unused.remove(&from.step(Direction::ALL[way]))?, way)));
        if let Some(step) = next {
            path.push(step);
            untried = 0;
            continue;
        }
        let (length, stray) =
            best.filter(|&(length, _)| length >= path.len()).unwrap_or((path.len(), first_unused));
        best = Some((length, stray));
        backtracks += 1;
        let (piece, way) = path.pop().filter(|_| backtracks < MAX_BACKTRACKS).ok_or(stray)?;
        unused.insert(piece.cell, piece);
        untried = way + 1;
    }
    Ok(path.iter().map(|(piece, _)| piece.cell).collect())
}
