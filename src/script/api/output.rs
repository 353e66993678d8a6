//! Printing, messages and sounds.

use crate::script::runtime::{
    Lua, NOTHING, Native, NativeResult, args, native, note_printer, require_board,
};
use crate::world::Event;

const MAX_PRINTED_LINES: usize = 10_000;
const MAX_PRINTED_BYTES: usize = 2 << 20;
const MAX_EVENTS: usize = 10_000;

pub const NATIVES: &[Native] = &[native("say", &["text"], say), native("sound", &["name"], sound)];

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
