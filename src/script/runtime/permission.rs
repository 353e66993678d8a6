//! What may be done when: the top of a file declares, hooks play, and some hooks only look.

use super::state::{Lua, Mode};
use crate::project::Error;
use crate::script::model::error_with_help;

/// Fails at the top of a file, where the board does not exist yet.
#[inline]
pub fn require_board(lua: &Lua) -> Result<(), Error> {
    if lua.running.mode == Mode::Declaring { Err(forbidden(lua, native_name(lua))) } else { Ok(()) }
}

/// Fails unless the running code may change the world.
#[inline]
pub fn require_playing(lua: &Lua) -> Result<(), Error> {
    if lua.running.mode == Mode::Playing { Ok(()) } else { Err(forbidden(lua, native_name(lua))) }
}

pub fn require_drawing(lua: &Lua) -> Result<(), Error> {
    if lua.running.mode == Mode::Drawing {
        return lua.charge(8);
    }
    Err(only_in_on_draw(native_name(lua)))
}

pub fn only_in_on_draw(function: &str) -> Error {
    let help = "Put it between `function on_draw()` and `end`.";
    error_with_help(format!("`{function}` draws, so it works only inside `on_draw`"), help)
}

pub fn require_declaring(lua: &Lua) -> Result<(), Error> {
    match lua.running.mode {
        Mode::Declaring => Ok(()),
        _ => Err(only_at_the_top(native_name(lua))),
    }
}

#[cold]
fn native_name(lua: &Lua) -> &'static str {
    lua.native.map_or("this", |native| native.name)
}

/// Why `action` cannot be done in the present mode.
#[cold]
pub fn forbidden(lua: &Lua, action: &str) -> Error {
    forbidden_in(lua.running.mode, action)
}

pub fn forbidden_in(mode: Mode, action: &str) -> Error {
    let (reason, help) = match mode {
        Mode::Thinking => (
            "a brain may only look and choose",
            "Return a direction, and change things in a hook such as on_tick.",
        ),
        Mode::Drawing => ("`on_draw` may only look and draw", "Change things in on_tick instead."),
        Mode::AnsweringEdge => (
            "`on_edge` may only say where a step lands",
            "It is asked at any time. Change things in on_move instead.",
        ),
        Mode::Declaring | Mode::Playing => {
            let help = "Put it inside a hook, such as `function on_level()` ... `end`, or on_start or on_tick.";
            let problem = "needs the board, which does not exist yet at the top of a file";
            return error_with_help(format!("`{action}` {problem}"), help);
        }
    };
    error_with_help(format!("`{action}` would change the game, but {reason}"), help)
}

pub fn only_at_the_top(action: &str) -> Error {
    let problem = "declares something, so it belongs at the top of the file and not in a hook";
    error_with_help(format!("`{action}` {problem}"), "Move it out of the function.")
}
