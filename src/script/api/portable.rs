//! The stock functions whose results depend on the system, made the same on all, so that a game
//! from a browser replays on a desktop.

use crate::script::runtime::{Lua, Native, NativeResult, ONE, native};
use crate::vm::{NativeReply, Slot};

pub const LIBRARY: &[Native] = &[
    native("math.sin", &["x"], |lua| apply(lua, libm::sin)),
    native("math.cos", &["x"], |lua| apply(lua, libm::cos)),
    native("math.tan", &["x"], |lua| apply(lua, libm::tan)),
    native("math.asin", &["x"], |lua| apply(lua, libm::asin)),
    native("math.acos", &["x"], |lua| apply(lua, libm::acos)),
    native("math.sinh", &["x"], |lua| apply(lua, libm::sinh)),
    native("math.cosh", &["x"], |lua| apply(lua, libm::cosh)),
    native("math.tanh", &["x"], |lua| apply(lua, libm::tanh)),
    native("math.log10", &["x"], |lua| apply(lua, libm::log10)),
    native("math.atan", &["y", "x?"], |lua| {
        match if lua.stack.is_nil(2) { Some(1.0) } else { number(lua, 2) } {
            Some(x) => apply(lua, |y| libm::atan2(y, x)),
            None => Ok(NativeReply::Stock),
        }
    }),
    native("math.exp", &["x"], |lua| apply(lua, libm::exp)),
    native("math.pow", &["x", "y"], |lua| match number(lua, 2) {
        Some(y) => apply(lua, |x| libm::pow(x, y)),
        None => Ok(NativeReply::Stock),
    }),
    native("math.log", &["x", "base?"], |lua| match number(lua, 2) {
        Some(2.0) => apply(lua, libm::log2),
        Some(10.0) => apply(lua, libm::log10),
        Some(base) => apply(lua, |x| libm::log(x) / libm::log(base)),
        None if lua.stack.is_nil(2) => apply(lua, libm::log),
        None => Ok(NativeReply::Stock),
    }),
    native("string.pack", &["format"], with_fixed_sizes),
    native("string.packsize", &["format"], with_fixed_sizes),
    native("string.unpack", &["format", "text", "start?"], with_fixed_sizes),
];

/// `None` leaves the call to the stock function, which has the message for what is no number.
fn number(lua: &Lua, slot: Slot) -> Option<f64> {
    lua.charge(lua.stack.length(slot) / 8).ok()?;
    lua.stack.to_number(slot)
}

fn apply(lua: &Lua, function: impl Fn(f64) -> f64) -> NativeResult {
    let Some(argument) = number(lua, 1) else { return Ok(NativeReply::Stock) };
    lua.stack.push_number(function(argument));
    ONE
}

/// Gives 8 bytes to the options whose size is that of a C `long` or a pointer.
fn with_fixed_sizes(lua: &mut Lua) -> NativeResult {
    lua.charge(lua.stack.length(1))?;
    let format = lua.stack.text(1);
    if let Some(format) = format.filter(|it| it.is_ascii() && it.contains(['l', 'L', 'T', 's'])) {
        let mut fixed = String::new();
        for (index, option) in format.char_indices() {
            let has_size = format[index + 1..].starts_with(|next: char| next.is_ascii_digit());
            match option {
                'l' => fixed.push('j'),
                'L' | 'T' => fixed.push('J'),
                's' if !has_size => fixed.push_str("s8"),
                other => fixed.push(other),
            }
        }
        lua.stack.push_text(&fixed);
        lua.stack.pop_over(1);
    }
    Ok(NativeReply::Stock)
}
