//! Turns the mouse into commands, through the regions of the last frame.

use super::regions::{Attention, Drag, DragStep, MouseButton, Region, Regions, Target};
use crate::app::Command;
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    /// To a pixel, which may be outside the window.
    Move(i32, i32),
    Press(MouseButton),
    Release(MouseButton),
    /// Notches down the page.
    Wheel(i32),
}

/// A region keeps the mouse from press to release, whatever is drawn in between.
struct Grip {
    region: Region,
    button: MouseButton,
    /// The last that was reported, on a board.
    cell: Option<Cell>,
}

#[derive(Default)]
pub struct Pointer {
    position: Option<(i32, i32)>,
    grip: Option<Grip>,
}

impl Pointer {
    pub fn handle(&mut self, mouse: Mouse, regions: &Regions) -> Vec<Command> {
        match mouse {
            Mouse::Move(x, y) => {
                self.position = Some((x, y));
                self.drag(DragStep::Move)
            }
            Mouse::Press(button) if self.grip.is_none() => {
                let hears = |region: &&Region| {
                    button == MouseButton::Left || matches!(region.target, Target::Cells(..))
                };
                let region = self.top(regions).filter(hears).cloned();
                self.grip = region.map(|region| Grip { region, button, cell: None });
                self.drag(DragStep::Begin)
            }
            Mouse::Release(button) if self.grip.as_ref().is_some_and(|g| g.button == button) => {
                let mut commands = self.drag(DragStep::End);
                // No click if the button came to mean something else while it was held.
                if let Some(Target::Click(pressed)) = self.grip.take().map(|g| g.region.target)
                    && let Some(Target::Click(now)) = self.top(regions).map(|top| &top.target)
                    && pressed == *now
                {
                    commands.push(pressed);
                }
                commands
            }
            Mouse::Wheel(notches) => {
                let handler = self.under(regions).find_map(|region| match &region.target {
                    Target::Wheel(handler) => Some(handler),
                    _ => None,
                });
                handler.and_then(|handler| handler(notches)).into_iter().collect()
            }
            Mouse::Press(_) | Mouse::Release(_) => Vec::new(),
        }
    }

    pub fn attention(&self, regions: &Regions) -> Attention {
        let gripped = self.grip.as_ref().map(|grip| &grip.region);
        let top = self.top(regions).filter(|top| gripped.is_none_or(|held| held.area == top.area));
        let pressed =
            gripped.filter(|held| top.is_some() || !matches!(held.target, Target::Click(_)));
        let cell = match (top.map(|top| &top.target), self.position) {
            (Some(Target::Cells(board, _) | Target::Board(board)), Some((x, y))) => {
                board.cell_at(x, y)
            }
            _ => None,
        };
        Attention { hovered: top.map(|top| top.area), pressed: pressed.map(|held| held.area), cell }
    }

    fn under<'a>(&self, regions: &'a Regions) -> impl Iterator<Item = &'a Region> + use<'a> {
        self.position.into_iter().flat_map(|position| regions.at(position))
    }

    fn top<'a>(&self, regions: &'a Regions) -> Option<&'a Region> {
        self.under(regions).find(|region| !matches!(region.target, Target::Wheel(_)))
    }

    fn drag(&mut self, step: DragStep) -> Vec<Command> {
        let (Some(grip), Some((x, y))) = (&mut self.grip, self.position) else { return Vec::new() };
        let area = grip.region.area;
        let button = grip.button;
        match &grip.region.target {
            Target::Along(handler) => {
                let at = (x as f32 - area.x as f32) / (area.width - 1).max(1) as f32;
                handler(Drag { at: at.clamp(0.0, 1.0), step, button }).into_iter().collect()
            }
            Target::Board(board) if step == DragStep::Begin => {
                board.cell_at(x, y).map(Command::Click).into_iter().collect()
            }
            Target::Cells(board, handler) => {
                let (last, now) = (grip.cell, board.cell_at(x, y));
                let cells: Vec<Cell> = match (step, last, now) {
                    // A quick hand skips cells between two looks at the mouse.
                    (DragStep::Move, Some(last), Some(now)) => {
                        let next = |cell: &Cell| Some(cell.step(cell.direction_to(now)?));
                        std::iter::successors(next(&last), next).collect()
                    }
                    (DragStep::Move, ..) => Vec::new(),
                    _ => now.or(last).into_iter().collect(),
                };
                grip.cell = now.or(last);
                cells.into_iter().filter_map(|at| handler(Drag { at, step, button })).collect()
            }
            _ => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests;
