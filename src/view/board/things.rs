//! Things: tiles first, then shapes, then what is written on them.

use std::collections::HashMap;

use super::palette::{self, faded};
use super::sprite::Sprite;
use super::{Geometry, Scene, writing};
use crate::grid::Cell;
use crate::view::canvas::Canvas;
use crate::view::theme::Theme;
use crate::world::{Colour, Event, Shape, Text};

/// Rules can make up kinds without end.
const MOST_KINDS_REMEMBERED: usize = 256;

#[derive(Default)]
pub struct Things {
    side: i32,
    sprites: [Option<Sprite>; Shape::ALL.len()],
    /// What is eaten is no longer in the picture, so its shape has to be remembered.
    edible_shapes: HashMap<Text, Shape>,
}

impl Things {
    pub fn draw(&mut self, canvas: &mut Canvas, at: Geometry, scene: &Scene) {
        if std::mem::replace(&mut self.side, at.side()) != at.side() {
            self.sprites = Default::default();
        }
        let things = &scene.picture.things;
        for tiles in [true, false] {
            for thing in things.iter().filter(|thing| (thing.look.shape == Shape::Tile) == tiles) {
                let look = &thing.look;
                self.draw_one(canvas, at, thing.cell, look.shape, look.colour, scene.theme);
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
        for run in scene.picture.things.chunk_by(|one, next| one.kind == next.kind) {
            if run.iter().any(|thing| thing.edible) {
                self.edible_shapes.insert(run[0].kind.clone(), run[0].look.shape);
            }
        }
        let Some(progress) = scene.glide() else { return };
        for event in &scene.picture.events {
            if let Event::Ate { kind, cell, colour, .. } = event
                && let Some(&shape) = self.edible_shapes.get(kind)
            {
                let colour = faded(*colour, (1.0 - progress) * 3.0);
                self.draw_one(canvas, at, *cell, shape, colour, scene.theme);
            }
        }
    }

    fn draw_one(
        &mut self,
        canvas: &mut Canvas,
        at: Geometry,
        cell: Cell,
        shape: Shape,
        colour: Colour,
        theme: &Theme,
    ) {
        let area = at.rect(cell);
        if shape == Shape::Tile {
            canvas.fill(area, palette::tile(colour, theme));
        } else if at.is_detailed() {
            let sprite = &mut self.sprites[shape as usize];
            let sprite = sprite.get_or_insert_with(|| Sprite::new(shape, at.side()));
            sprite.stamp(canvas, area, palette::rimmed(colour, theme));
        } else {
            // A lone pixel of food could not be found.
            let area = area.inset(-i32::from(at.side() < 2));
            canvas.fill(area, palette::plain(colour, theme));
        }
    }
}
