//! Things and what `draw` drew, layer by layer: tiles first, then shapes, then what is written.

use std::collections::HashMap;

use super::palette::faded;
use super::shapes::Shapes;
use super::stencil::Wilt;
use super::{Geometry, Scene, writing};
use crate::grid::Cell;
use crate::view::canvas::Canvas;
use crate::world::{Colour, Event, Shape, Sprite, Stamp, Text};

/// A bound, since rules can declare any number of kinds.
const MAX_KINDS_REMEMBERED: usize = 256;
const THING_LAYER: i8 = 0;
const STAMP_LAYER: i8 = 1;
/// How many cells the shapes of one frame may cover between them. Beyond that, the hindmost are
/// left out, so that a heap of large sprites cannot freeze the window.
const MAX_COVER: f32 = 200_000.0;
/// How far the largest sprite reaches beyond its cell.
const REACH: i32 = *Sprite::SIZES.end() as i32 / 2;

/// One shape to be drawn.
pub struct Figure<'a> {
    layer: i8,
    cell: Cell,
    look: (Shape, Wilt),
    colour: Colour,
    text: Option<&'a Text>,
}

#[derive(Default)]
pub struct Things {
    /// What is eaten is no longer in the snapshot, so its shape has to be remembered.
    edible_shapes: HashMap<Text, Shape>,
}

impl Things {
    /// Those in view, from the back: the ones under the snakes, and the ones over them.
    pub fn figures<'a>(&mut self, at: Geometry, scene: &Scene<'a>) -> [Vec<Figure<'a>>; 2] {
        let snapshot = scene.snapshot;
        let is_near = at.near_view(REACH);
        let figure = |cell, shape, wilt, colour, usual_layer| {
            let layer = snapshot.sprites.get(&shape).and_then(|sprite| sprite.layer);
            let layer = layer.unwrap_or(usual_layer);
            Figure { layer, cell, look: (shape, wilt), colour, text: None }
        };
        let mut figures = Vec::new();
        for thing in snapshot.things.iter().filter(|thing| is_near(thing.cell)) {
            let look = &thing.look;
            let wilt = if thing.edible { Wilt::of(look.colour) } else { Wilt::default() };
            let plain = figure(thing.cell, look.shape, wilt, wilt.stain(look.colour), THING_LAYER);
            figures.push(Figure { text: look.text.as_ref(), ..plain });
        }
        for (Stamp { cell, shape, colour }, wilt) in self.mouthfuls(scene) {
            figures.push(figure(cell, shape, wilt, colour, THING_LAYER));
        }
        for stamp in snapshot.drawing.stamps.iter().filter(|stamp| is_near(stamp.cell)) {
            figures.push(figure(
                stamp.cell,
                stamp.shape,
                Wilt::default(),
                stamp.colour,
                STAMP_LAYER,
            ));
        }
        figures.sort_by_key(|figure| (figure.layer, figure.look.0 != Shape::Tile));
        let mut cover = 0.0;
        let hidden = figures.iter().rposition(|figure| {
            cover += snapshot.sprites.get(&figure.look.0).map_or(1.0, |sprite| sprite.size.powi(2));
            cover > MAX_COVER
        });
        figures.drain(..hidden.unwrap_or(0));
        let over = figures.split_off(figures.partition_point(|it| it.layer <= THING_LAYER));
        [figures, over]
    }

    /// Food is eaten as the head sets off towards it, but should stay until the head arrives.
    fn mouthfuls(&mut self, scene: &Scene) -> Vec<(Stamp, Wilt)> {
        if self.edible_shapes.len() > MAX_KINDS_REMEMBERED {
            self.edible_shapes.clear();
        }
        for run in scene.snapshot.things.chunk_by(|one, next| one.kind == next.kind) {
            if run.iter().any(|thing| thing.edible) {
                self.edible_shapes.insert(run[0].kind.clone(), run[0].look.shape);
            }
        }
        let Some(progress) = scene.glide() else { return Vec::new() };
        let mouthful = |event: &Event| {
            let Event::Ate { kind, cell, colour, .. } = event else { return None };
            let wilt = Wilt::of(*colour);
            let colour = faded(wilt.stain(*colour), (1.0 - progress) * 3.0);
            Some((Stamp { cell: *cell, shape: *self.edible_shapes.get(kind)?, colour }, wilt))
        };
        scene.snapshot.events.iter().filter_map(mouthful).collect()
    }
}

pub fn draw(
    canvas: &mut Canvas,
    at: Geometry,
    figures: &[Figure],
    shapes: &mut Shapes,
    scene: &Scene,
) {
    for layer in figures.chunk_by(|one, next| one.layer == next.layer) {
        for figure in layer {
            shapes.draw(canvas, at.rect(figure.cell), figure.look, figure.colour, scene);
        }
        for figure in layer {
            if let Some(text) = figure.text {
                writing::on_thing(canvas, at, figure.cell, text);
            }
        }
    }
}
