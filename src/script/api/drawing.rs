//! What `on_draw` can add to the board and the scores, and `fade`, which makes a colour for it.

use crate::grid::{Cell, MAX_SIDE, Size};
use crate::script::runtime::{
    CopyLimits, Lua, NOTHING, Native, NativeResult, ONE, args, copy_value, native, push_colour,
    read_shape, require_drawing,
};
use crate::vm::Item;
use crate::world::{Bar, Camera, Colour, Label, Sprite, Stamp};

const MAX_SHOWN: usize = 1000;
const MAX_LABEL_SIZE: f64 = 8.0;
const MAX_STAMPS: usize = 100_000;
const MAX_BARS: usize = 100;
const MIN_VIEW: i64 = 3;
const DEFAULT_COLOUR: Colour = Colour::hex(0xe6edf3);
const DEFAULT_BAR_COLOUR: Colour = Colour::hex(0x3fb950);

pub const NATIVES: &[Native] = &[
    native("show", &["label", "value"], show),
    native("fill", &["cell", "colour", "width?", "height?"], fill),
    native("label", &["cell", "text", "colour?", "size?"], label),
    native("paint", &["snake", "segment", "colour"], paint),
    native("fade", &["colour", "opacity"], fade),
    native("draw", &["cell", "shape", "colour?"], draw),
    native("face", &["snake", "shape"], face),
    native("bar", &["label", "value", "most", "colour?"], bar),
    native("camera", &["cell", "width", "height?"], camera),
];

fn show(lua: &mut Lua) -> NativeResult {
    require_drawing(lua)?;
    let label = args::display_text(lua, 1)?;
    let value = match lua.stack.item(2) {
        Item::Text => args::display_text(lua, 2)?,
        _ if lua.stack.top() < 2 => return Err(args::wrong_value(lua, 2, "something to show")),
        _ => copy_value(lua, 2, CopyLimits::GLANCE).to_string().into(),
    };
    lua.charge(40 + lua.world.drawing.shown.len())?;
    let shown = &mut lua.world.drawing.shown;
    match shown.iter().position(|(earlier, _)| *earlier == label) {
        Some(index) => shown[index].1 = value,
        None if shown.len() < MAX_SHOWN => shown.push((label, value)),
        None => bail!("`show` has too many labels: there can be {MAX_SHOWN}"),
    }
    NOTHING
}

/// What is drawn off the board is simply not seen.
fn fill(lua: &mut Lua) -> NativeResult {
    require_drawing(lua)?;
    let cell = args::cell(lua, 1)?;
    let colour = args::colour(lua, 2)?;
    let side = |slot| args::optional(lua, slot, |lua, slot| args::whole(lua, slot, 0..=1000));
    let (width, height) = (side(3)?.unwrap_or(1), side(4)?.unwrap_or(1));
    lua.charge(4 * (width * height) as usize)?;
    let size = lua.world.board.size();
    for down in 0..height {
        let row = (0..width).map(|across| {
            Cell::new(cell.x.saturating_add(across as _), cell.y.saturating_add(down as _))
        });
        let seen = row.filter(|&cell| size.contains(cell));
        lua.world.drawing.fills.extend(seen.map(|cell| (cell, colour)));
    }
    NOTHING
}

/// An invalid colour or size is ignored, since working rules pass extra values by accident, as
/// `label(cell, text:gsub(...))` does.
fn label(lua: &mut Lua) -> NativeResult {
    require_drawing(lua)?;
    let cell = args::cell(lua, 1)?;
    let text = args::display_text(lua, 2)?;
    lua.charge(20 + text.len())?;
    if lua.world.board.size().contains(cell) {
        let colour =
            args::optional(lua, 3, args::name).ok().flatten().and_then(|it| Colour::parse(&it));
        let size = args::optional(lua, 4, args::any_number).ok().flatten();
        let size = size.map(|size| size.clamp(*Sprite::SIZES.start(), MAX_LABEL_SIZE) as f32);
        lua.world.drawing.labels.push(Label { cell, text, colour, size });
    }
    NOTHING
}

fn paint(lua: &mut Lua) -> NativeResult {
    require_drawing(lua)?;
    let snake = &lua.world.snakes()[args::snake(lua, 1)?];
    let segment = args::whole(lua, 2, 1..=snake.length() as i64)? as u32 - 1;
    let painted = (snake.id, segment, args::colour(lua, 3)?);
    lua.world.drawing.paints.push(painted);
    NOTHING
}

/// An opacity past either end counts as that end, so that a countdown needs no `math.min`.
fn fade(lua: &mut Lua) -> NativeResult {
    let colour = args::colour(lua, 1)?.with_opacity(args::any_number(lua, 2)?.clamp(0.0, 1.0));
    push_colour(lua, colour);
    ONE
}

/// A cell off the board is allowed, since a large sprite may reach in from there.
fn draw(lua: &mut Lua) -> NativeResult {
    require_drawing(lua)?;
    let (cell, shape) = (args::cell(lua, 1)?, read_shape(lua, 2)?);
    let colour = args::optional(lua, 3, args::colour)?.unwrap_or(DEFAULT_COLOUR);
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
        colour: args::optional(lua, 4, args::colour)?.unwrap_or(DEFAULT_BAR_COLOUR),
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
    let side = |lua: &Lua, slot| args::whole(lua, slot, MIN_VIEW..=MAX_SIDE.into());
    let width = side(lua, 2)?;
    let height = args::optional(lua, 3, side)?.unwrap_or(width);
    lua.world.drawing.camera = Some(Camera { cell, view: Size::new(width as i32, height as i32) });
    NOTHING
}
