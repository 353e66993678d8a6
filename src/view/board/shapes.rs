//! Draws any shape, built in or a rule's own, and keeps each ready at the size last needed.

use std::collections::HashMap;
use std::rc::Rc;

use super::stencil::{Stencil, Wilt};
use super::{Geometry, Scene, palette};
use crate::view::canvas::{Canvas, Rect};
use crate::world::{Art, Colour, Shape, Sprites};

/// Of all the stencils kept, since a game can have hundreds of large sprites.
const MAX_PIXELS_KEPT: usize = 8 << 20;
const MAX_SIDE: i32 = 2048;
/// A sprite of fewer pixels than this is a block of colour.
const MIN_SIDE: i32 = 6;

#[derive(Default)]
pub struct Shapes {
    cell_side: i32,
    sprites: Rc<Sprites>,
    /// By shape, frame and wilt.
    stencils: HashMap<(Shape, usize, Wilt), Stencil>,
    pixels_kept: usize,
}

impl Shapes {
    /// Forgets what was made for another size of cell, or before a save.
    pub fn prepare(&mut self, at: Geometry, scene: &Scene) {
        let sprites = std::mem::replace(&mut self.sprites, scene.snapshot.sprites.clone());
        let is_same = Rc::ptr_eq(&sprites, &self.sprites) || sprites == self.sprites;
        if std::mem::replace(&mut self.cell_side, at.side()) != at.side() || !is_same {
            self.forget();
        }
    }

    fn forget(&mut self) {
        self.stencils.clear();
        self.pixels_kept = 0;
    }

    /// `cell` is the area of the cell that it is on, which a large sprite spreads out from.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        cell: Rect,
        (shape, wilt): (Shape, Wilt),
        colour: Colour,
        scene: &Scene,
    ) {
        let theme = scene.theme;
        let sprite = scene.snapshot.sprites.get(&shape);
        let area = sprite.map_or(cell, |sprite| {
            let side = ((cell.width as f32 * sprite.size).round() as i32).clamp(1, MAX_SIDE);
            let margin = (cell.width - side) / 2;
            Rect::new(cell.x + margin, cell.y + margin, side, side)
        });
        if !canvas.shows(area.inset(-1)) {
            return;
        }
        let tick = if scene.reduced_motion { 0 } else { scene.snapshot.tick };
        let frame = sprite.map_or(0, |sprite| sprite.frame_index(tick));
        let outline = Art::Outline(shape);
        let art = sprite.map_or(&outline, |sprite| &sprite.frames[frame]);
        if matches!(art, Art::Outline(Shape::Tile)) {
            return canvas.fill(area, palette::tile(colour, theme));
        }
        if area.width < MIN_SIDE || self.cell_side < 3 {
            // Drawn larger than its cell, since nobody could find one pixel of food.
            let area = area.inset(-i32::from(self.cell_side < 2));
            return canvas.fill(area, palette::plain(colour, theme));
        }
        if self.pixels_kept > MAX_PIXELS_KEPT {
            self.forget();
        }
        let stencil = self.stencils.entry((shape, frame, wilt)).or_insert_with(|| {
            self.pixels_kept += (area.width * area.width) as usize;
            match art {
                Art::Outline(shape) => Stencil::of_outline(*shape, wilt, area.width),
                Art::Bitmap(bitmap) => Stencil::of_bitmap(bitmap, area.width),
            }
        });
        let visible = if matches!(art, Art::Outline(_)) { palette::rimmed } else { palette::plain };
        stencil.stamp(canvas, area, visible(colour, theme));
    }
}
