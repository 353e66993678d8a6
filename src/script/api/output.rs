//! Printing, messages, sounds and drawing.

use crate::grid::Cell;
use crate::script::runtime::{
    CopyLimits, Lua, NOTHING, Native, NativeResult, ONE, args, copy_value, native, note_printer,
    push_colour, require_board, require_drawing,
};
use crate::vm::Item;
use crate::world::{Colour, Event, Label, Sprite};

const MAX_PRINTED_LINES: usize = 10_000;
const MAX_PRINTED_BYTES: usize = 2 << 20;
const MAX_EVENTS: usize = 10_000;
const MAX_SHOWN: usize = 1000;
const MAX_LABEL_SIZE: f64 = 8.0;

pub const NATIVES: &[Native] = &[
    native("say", &["text"], say),
    native("sound", &["name"], sound),
    native("show", &["label", "value"], show),
    native("fill", &["cell", "colour", "width?", "height?"], fill),
    native("label", &["cell", "text", "colour?", "size?"], label),
    native("paint", &["snake", "segment", "colour"], paint),
    native("fade", &["colour", "opacity"], fade),
];

pub const INNER: &[Native] = &[native("print_line", &["line"], print_line)];

fn print_line(lua: &mut Lua) -> NativeResult {
    // Otherwise one `print` in `on_edge` would log every edge, touched or not.
    if lua.world.is_surveying_edges {
        return NOTHING;
    }
    lua.printed.bytes += lua.stack.length(1);
    if lua.printed.lines.len() >= MAX_PRINTED_LINES || lua.printed.bytes > MAX_PRINTED_BYTES {
        // A few lines are enough to see what was being printed.
        lua.printed.lines.truncate(10);
        lua.printed.lines.retain(|line| line.len() < 1000);
        bail!(
            "`print` has printed too much: one tick can print {MAX_PRINTED_LINES} lines, or 2 MB",
            help = "Is it inside a loop that never ends?"
        );
    }
    let line = lua.stack.text(1).unwrap_or_default();
    note_printer(lua, &line);
    lua.printed.lines.push(line);
    NOTHING
}

fn announce(lua: &mut Lua, event: Event) -> NativeResult {
    require_board(lua)?;
    if lua.world.events.len() >= MAX_EVENTS {
        bail!("there are too many messages and sounds: one tick can have {MAX_EVENTS}");
    }
    lua.world.events.push(event);
    NOTHING
}

fn say(lua: &mut Lua) -> NativeResult {
    announce(lua, Event::Said(args::display_text(lua, 1)?))
}

fn sound(lua: &mut Lua) -> NativeResult {
    require_board(lua)?;
    let name =
        args::one_of(lua, 1, "sound", &lua.program.senses.sound_names(), |name| name)?.into();
    announce(lua, Event::Sound(name))
}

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

/// A colour or size that is none is passed over, since rules have always been free to pass more,
/// as `label(cell, text:gsub(...))` does.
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
