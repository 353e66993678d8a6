//! Things: tiles first, then shapes, then what is written on them.

use std::collections::HashMap;

use super::palette::{self, faded};
use super::sprite::{Sprite, Wilt};
use super::{Geometry, Scene, writing};
use crate::grid::Cell;
use crate::view::canvas::Canvas;
use crate::view::theme::Theme;
use crate::world::{Colour, Event, Shape, Text};

/// A bound, since rules can declare any number of kinds.
const MOST_KINDS_REMEMBERED: usize = 256;

#[derive(Default)]
pub struct Things {
    side: i32,
    sprites: HashMap<(usize, Wilt), Sprite>,
    /// What is eaten is no longer in the snapshot, so its shape has to be remembered.
    edible_shapes: HashMap<Text, Shape>,
}

impl Things {
    pub fn draw(&mut self, canvas: &mut Canvas, at: Geometry, scene: &Scene) {
        if std::mem::replace(&mut self.side, at.side()) != at.side() {
            self.sprites.clear();
        }
        let things = &scene.snapshot.things;
        for tiles in [true, false] {
            for thing in things.iter().filter(|thing| (thing.look.shape == Shape::Tile) == tiles) {
                let look = &thing.look;
                let wilt = if thing.edible { Wilt::of(look.colour) } else { Wilt::default() };
                let colour = wilt.stain(look.colour);
                self.draw_one(canvas, at, thing.cell, (look.shape, wilt), colour, scene.theme);
            }
        }
        self.draw_mouthfuls(canvas, at, scene);
        for thing in things {
            if let Some(text) = &thing.look.text {
                writing::on_thing(canvas, at, thing.cell, text);
            }
        }
    }

    /// Food is eaten as the head sets off towards it, but should stay until the head arrives.
    fn draw_mouthfuls(&mut self, canvas: &mut Canvas, at: Geometry, scene: &Scene) {
        if self.edible_shapes.len() > MOST_KINDS_REMEMBERED {
            self.edible_shapes.clear();
        }
        for run in scene.snapshot.things.chunk_by(|one, next| one.kind == next.kind) {
            if run.iter().any(|thing| thing.edible) {
                self.edible_shapes.insert(run[0].kind.clone(), run[0].look.shape);
            }
        }
        let Some(progress) = scene.glide() else { return };
        for event in &scene.snapshot.events {
            if let Event::Ate { kind, cell, colour, .. } = event
                && let Some(&shape) = self.edible_shapes.get(kind)
            {
                let wilt = Wilt::of(*colour);
                let colour = faded(wilt.stain(*colour), (1.0 - progress) * 3.0);
                self.draw_one(canvas, at, *cell, (shape, wilt), colour, scene.theme);
            }
        }
    }

    fn draw_one(
        &mut self,
        canvas: &mut Canvas,
        at: Geometry,
        cell: Cell,
        (shape, wilt): (Shape, Wilt),
        colour: Colour,
        theme: &Theme,
    ) {
        let area = at.rect(cell);
        if shape == Shape::Tile {
            canvas.fill(area, palette::tile(colour, theme));
        } else if at.is_detailed() {
            let sprite = self.sprites.entry((shape as usize, wilt));
            let sprite = sprite.or_insert_with(|| Sprite::new(shape, wilt, at.side()));
            sprite.stamp(canvas, area, palette::rimmed(colour, theme));
        } else {
            // Drawn larger than its cell, since nobody could find one pixel of food.
            let area = area.inset(-i32::from(at.side() < 2));
            canvas.fill(area, palette::plain(colour, theme));
        }
    }
}
