//! Where a board's cells fall in the window.

use crate::grid::{Cell, Size};
use crate::view::canvas::Rect;

/// Cells of at least this many pixels are all of one whole size, so that every edge is crisp.
/// Below it, rounding down would waste much of the window.
const MIN_WHOLE_SIDE: f64 = 3.0;
const MAX_SIDE: f64 = 400.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Geometry {
    size: Size,
    floor: Rect,
    /// Where all the cells lie. Under a camera it reaches beyond `floor`.
    board: Rect,
    border: i32,
}

impl Geometry {
    /// The largest board of square cells that fits, with its border, in the middle of `area`.
    pub fn new(size: Size, area: Rect) -> Self {
        let border = (area.width.min(area.height) / 140).clamp(2, 8);
        let room = area.inset(border);
        if room.is_empty() || size.width <= 0 || size.height <= 0 {
            return Self::default();
        }
        let (columns, rows) = (f64::from(size.width), f64::from(size.height));
        let side = (f64::from(room.width) / columns).min(f64::from(room.height) / rows);
        let side = if side < MIN_WHOLE_SIDE { side } else { side.floor().min(MAX_SIDE) };
        let (width, height) = (((columns * side) as i32).max(1), ((rows * side) as i32).max(1));
        let (x, y) = (room.x + (room.width - width) / 2, room.y + (room.height - height) / 2);
        let floor = Rect::new(x, y, width, height);
        Self { size, floor, board: floor, border }
    }

    /// The same floor and cells as a view of a larger board. The point `centre`, measured in cells,
    /// is as near the middle as the board's edges allow.
    pub(super) fn looking_at(self, size: Size, centre: (f32, f32)) -> Self {
        let span = |origin: i32, pixels: i32, seen: i32, cells: i32, centre: f32| {
            let length = (i64::from(pixels) * i64::from(cells) / i64::from(seen.max(1))) as i32;
            let offset = centre * length as f32 / cells as f32 - pixels as f32 / 2.0;
            (origin - (offset.round() as i32).clamp(0, length - pixels), length)
        };
        let floor = self.floor;
        let (x, width) = span(floor.x, floor.width, self.size.width, size.width, centre.0);
        let (y, height) = span(floor.y, floor.height, self.size.height, size.height, centre.1);
        Self { size, board: Rect::new(x, y, width, height), ..self }
    }

    /// Whether some cells are out of view.
    pub(super) fn is_cropped(self) -> bool {
        self.board != self.floor
    }

    /// The cells that show at the top left and the bottom right.
    pub(super) fn corners_in_view(self) -> (Cell, Cell) {
        if !self.is_cropped() {
            return (Cell::new(0, 0), Cell::new(self.size.width - 1, self.size.height - 1));
        }
        let corner = |x, y| self.cell_at(x, y).unwrap_or(Cell::new(0, 0));
        let floor = self.floor;
        (corner(floor.x, floor.y), corner(floor.right() - 1, floor.bottom() - 1))
    }

    /// A quick test of whether a cell is within `margin` cells of those in view.
    pub(super) fn near_view(self, margin: i32) -> impl Fn(Cell) -> bool {
        let (first, last) = self.corners_in_view();
        let cells = Rect::from_edges(first.x, first.y, last.x + 1, last.y + 1).inset(-margin);
        move |cell| cells.contains(cell.x, cell.y)
    }

    /// All the cells in view.
    pub fn floor(self) -> Rect {
        self.floor
    }

    /// All that is drawn: the cells and the border.
    pub fn frame(self) -> Rect {
        self.floor.inset(-self.border)
    }

    /// A cell's side in whole pixels, which is 0 on a very large board.
    pub fn side(self) -> i32 {
        self.board.width / self.size.width.max(1)
    }

    /// At least one pixel. The cell may be off the board.
    pub fn rect(self, cell: Cell) -> Rect {
        let span = |index: i32, cells: i32, origin: i32, pixels: i32| {
            let edge = |index: i64| {
                let offset = (index * i64::from(pixels)).div_euclid(i64::from(cells.max(1)));
                (i64::from(origin) + offset).clamp(-1 << 29, 1 << 29) as i32
            };
            let start = edge(index.into());
            (start, (edge(i64::from(index) + 1) - start).max(1))
        };
        let (x, width) = span(cell.x, self.size.width, self.board.x, self.board.width);
        let (y, height) = span(cell.y, self.size.height, self.board.y, self.board.height);
        Rect::new(x, y, width, height)
    }

    /// The cell that shows at a pixel.
    pub fn cell_at(self, x: i32, y: i32) -> Option<Cell> {
        let index = |offset: i32, cells: i32, pixels: i32| {
            (((i64::from(offset) + 1) * i64::from(cells) - 1) / i64::from(pixels)) as i32
        };
        let Self { size, floor, board, .. } = self;
        floor.contains(x, y).then(|| {
            let column = index(x - board.x, size.width, board.width);
            Cell::new(column, index(y - board.y, size.height, board.height))
        })
    }

    pub(super) fn border(self) -> i32 {
        self.border
    }

    /// Whether cells have room for shapes, or are only blocks of colour.
    pub(super) fn is_detailed(self) -> bool {
        self.side() >= 6
    }

    /// The same board with its first cell at the origin.
    pub(super) fn at_origin(self) -> Self {
        let board = Rect { x: 0, y: 0, ..self.board };
        Self { floor: board, board, ..self }
    }
}
