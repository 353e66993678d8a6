//! Where each step off a board lands.

use super::{Cell, Direction, Size};

/// The default leads nowhere.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edges {
    /// Of the board that was surveyed.
    size: Size,
    /// For each direction, by column or row. Empty for an edge that leads nowhere.
    landings: [Vec<Option<Cell>>; 4],
    /// `None` for edges that do anything but wrap or stop.
    wrap: Option<Wrap>,
}

/// Which pairs of opposite edges are joined along their whole length.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Wrap {
    pub across: bool,
    pub down: bool,
}

impl Wrap {
    fn of(size: Size, landings: &[Vec<Option<Cell>>; 4]) -> Option<Self> {
        // True if the edge wraps, false if it leads nowhere, and `None` if it does anything else.
        let wraps = |direction: Direction, opposite: &dyn Fn(i32) -> Cell| {
            let edge = &landings[direction as usize];
            let is_opposite = |(along, landed)| landed == &Some(opposite(along));
            (0..).zip(edge).all(is_opposite).then_some(!edge.is_empty())
        };
        let left = wraps(Direction::Left, &|y| Cell::new(size.width - 1, y))?;
        let right = wraps(Direction::Right, &|y| Cell::new(0, y))?;
        let up = wraps(Direction::Up, &|x| Cell::new(x, size.height - 1))?;
        let down = wraps(Direction::Down, &|x| Cell::new(x, 0))?;
        (left == right && up == down).then_some(Self { across: left, down })
    }
}

impl Edges {
    /// Asks `landing` about every cell just outside the board.
    pub fn survey<E>(
        size: Size,
        mut landing: impl FnMut(Cell) -> Result<Option<Cell>, E>,
    ) -> Result<Self, E> {
        let Size { width, height } = size;
        let mut landings: [Vec<_>; 4] = Default::default();
        let mut ask = |direction: Direction, x, y| {
            let landed = landing(Cell::new(x, y))?.filter(|cell| size.contains(*cell));
            landings[direction as usize].push(landed);
            Ok(())
        };
        for x in 0..width {
            ask(Direction::Up, x, -1)?;
            ask(Direction::Down, x, height)?;
        }
        for y in 0..height {
            ask(Direction::Left, -1, y)?;
            ask(Direction::Right, width, y)?;
        }
        for edge in landings.iter_mut().filter(|edge| edge.iter().all(Option::is_none)) {
            edge.clear();
        }
        Ok(Self { size, wrap: Wrap::of(size, &landings), landings })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell of the board that one step from `cell` reaches, and its index.
    #[inline]
    pub fn step(&self, size: Size, cell: Cell, direction: Direction) -> Option<(Cell, usize)> {
        let next = cell.step(direction);
        if let Some(index) = size.index(next) {
            return Some((next, index));
        }
        let along = if next.x == cell.x { cell.x } else { cell.y };
        let landing = (*self.landings[direction as usize].get(along as usize)?)?;
        Some((landing, size.index(landing)?))
    }

    /// The cells straight ahead of `from`. It never ends if the edges lead round in a loop.
    pub fn ahead(
        &self,
        size: Size,
        from: Cell,
        direction: Direction,
    ) -> impl Iterator<Item = Cell> {
        let next = move |cell: &Cell| self.step(size, *cell, direction).map(|(cell, _)| cell);
        std::iter::successors(next(&from), next)
    }

    pub(super) fn lead_somewhere(&self) -> bool {
        self.landings.iter().any(|edge| !edge.is_empty())
    }

    pub(super) fn wrap(&self) -> Option<Wrap> {
        if self.lead_somewhere() { self.wrap } else { Some(Wrap::default()) }
    }
}
