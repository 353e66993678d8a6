//! What `on_draw` can add to the board and the scores: shapes, faces, bars and a camera.

use crate::grid::{MAX_SIDE, Size};
use crate::script::runtime::{
    Lua, NOTHING, Native, NativeResult, args, native, read_shape, require_drawing,
};
use crate::world::{Bar, Camera, Colour, Stamp};

const MAX_STAMPS: usize = 100_000;
const MAX_BARS: usize = 100;
const LEAST_VIEW: i64 = 3;
const USUAL_COLOUR: Colour = Colour::hex(0xe6edf3);
const USUAL_BAR_COLOUR: Colour = Colour::hex(0x3fb950);

pub const NATIVES: &[Native] = &[
    native("draw", &["cell", "shape", "colour?"], draw),
    native("face", &["snake", "shape"], face),
    native("bar", &["label", "value", "most", "colour?"], bar),
    native("camera", &["cell", "width", "height?"], camera),
];

/// A cell off the board is allowed, since a large sprite may reach in from there.
fn draw(lua: &mut Lua) -> NativeResult {
    require_drawing(lua)?;
    let (cell, shape) = (args::cell(lua, 1)?, read_shape(lua, 2)?);
    let colour = args::optional(lua, 3, args::colour)?.unwrap_or(USUAL_COLOUR);
    let stamps = &mut lua.world.drawing.stamps;
    if stamps.len() == MAX_STAMPS {
        bail!("`draw` has drawn too much: one tick can have {MAX_STAMPS} shapes");
    }
    stamps.push(Stamp { cell, shape, colour });
    NOTHING
}

fn face(lua: &mut Lua) -> NativeResult {
    require_drawing(lua)?;
    let snake = lua.world.snakes()[args::snake(lua, 1)?].id;
    let shape = read_shape(lua, 2)?;
    lua.charge(lua.world.drawing.faces.len())?;
    let faces = &mut lua.world.drawing.faces;
    faces.retain(|(other, _)| *other != snake);
    faces.push((snake, shape));
    NOTHING
}

fn bar(lua: &mut Lua) -> NativeResult {
    require_drawing(lua)?;
    let bar = Bar {
        label: args::display_text(lua, 1)?,
        value: args::any_number(lua, 2)?,
        most: args::any_number(lua, 3)?,
        colour: args::optional(lua, 4, args::colour)?.unwrap_or(USUAL_BAR_COLOUR),
    };
    lua.charge(40 + lua.world.drawing.bars.len())?;
    let bars = &mut lua.world.drawing.bars;
    match bars.iter().position(|earlier| earlier.label == bar.label) {
        Some(index) => bars[index] = bar,
        None if bars.len() < MAX_BARS => bars.push(bar),
        None => bail!("`bar` has too many labels: there can be {MAX_BARS}"),
    }
    NOTHING
}

fn camera(lua: &mut Lua) -> NativeResult {
    require_drawing(lua)?;
    let cell = args::cell(lua, 1)?;
    let side = |lua: &Lua, slot| args::whole(lua, slot, LEAST_VIEW..=MAX_SIDE.into());
    let width = side(lua, 2)?;
    let height = args::optional(lua, 3, side)?.unwrap_or(width);
    lua.world.drawing.camera = Some(Camera { cell, view: Size::new(width as i32, height as i32) });
    NOTHING
}
