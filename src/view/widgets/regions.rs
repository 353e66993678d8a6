//! The parts of a frame that answer the mouse, recorded as the frame is drawn.

use std::rc::Rc;

use crate::app::Command;
use crate::grid::Cell;
use crate::view::board::Geometry;
use crate::view::canvas::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
}

/// One moment of a drag. A click is a drag that begins and ends in one place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag<T> {
    pub at: T,
    pub step: DragStep,
    pub button: MouseButton,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DragStep {
    Begin,
    Move,
    End,
}

type Handler<T> = Rc<dyn Fn(T) -> Option<Command>>;

#[derive(Clone)]
pub enum Target {
    Click(Command),
    Along(Handler<Drag<f32>>),
    Cells(Geometry, Handler<Drag<Cell>>),
    /// Unlike `Cells`, it follows no drag, so a finger can still swipe across it.
    Board(Geometry),
    Wheel(Handler<i32>),
    Cover,
}

#[derive(Clone)]
pub struct Region {
    pub area: Rect,
    pub target: Target,
}

/// All that a frame shows of the mouse. A region is known from frame to frame by its area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attention {
    pub hovered: Option<Rect>,
    pub pressed: Option<Rect>,
    pub cell: Option<Cell>,
}

/// What is recorded later lies on top.
#[derive(Default)]
pub struct Regions {
    list: Vec<Region>,
    pub attention: Attention,
}

impl Regions {
    /// Gives `command` when the left button is pressed and let go in `area`.
    pub fn click(&mut self, area: Rect, command: Command) {
        self.add(area, Target::Click(command));
    }

    /// Keeps the mouse from all that was recorded under `area`.
    pub fn cover(&mut self, area: Rect) {
        self.add(area, Target::Cover);
    }

    /// Follows a left drag that begins in `area`, from 0 at its left edge to 1 at its right.
    pub fn drag(&mut self, area: Rect, handler: impl Fn(Drag<f32>) -> Option<Command> + 'static) {
        self.add(area, Target::Along(Rc::new(handler)));
    }

    /// Follows a drag with either button through every cell on its way.
    pub fn cells(
        &mut self,
        board: Geometry,
        handler: impl Fn(Drag<Cell>) -> Option<Command> + 'static,
    ) {
        self.add(board.floor(), Target::Cells(board, Rc::new(handler)));
    }

    /// Gives the rules the cell on which the left button goes down.
    pub fn board(&mut self, board: Geometry) {
        self.add(board.floor(), Target::Board(board));
    }

    /// The cell under the pointer, on a board that is recorded with [`Self::cells`].
    pub fn hovered_cell(&self) -> Option<Cell> {
        self.attention.cell
    }

    /// Hears the wheel over `area`, in notches down the page, through any buttons on top of it.
    pub fn wheel(&mut self, area: Rect, handler: impl Fn(i32) -> Option<Command> + 'static) {
        self.add(area, Target::Wheel(Rc::new(handler)));
    }

    pub fn is_hovered(&self, area: Rect) -> bool {
        self.attention.hovered == Some(area)
    }

    pub fn is_pressed(&self, area: Rect) -> bool {
        self.attention.pressed == Some(area)
    }

    pub fn clear(&mut self) {
        self.list.clear();
    }

    /// Those at a pixel that are not covered, the top one first.
    pub fn at(&self, (x, y): (i32, i32)) -> impl Iterator<Item = &Region> {
        let here = self.list.iter().rev().filter(move |region| region.area.contains(x, y));
        here.take_while(|region| !matches!(region.target, Target::Cover))
    }

    fn add(&mut self, area: Rect, target: Target) {
        self.list.push(Region { area, target });
    }
}
