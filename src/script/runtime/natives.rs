//! What a Rust function that Lua can call is made from.

use super::state::{Lua, State};
use crate::project::Error;
use crate::vm::{self, NativeReply};

pub type Native = vm::Native<State>;

pub type NativeResult = Result<NativeReply, Error>;

pub const NOTHING: NativeResult = Ok(NativeReply::Values(0));
/// The value on top of the stack.
pub const ONE: NativeResult = Ok(NativeReply::Values(1));

pub const fn native(
    name: &'static str,
    parameters: &'static [&'static str],
    run: fn(&mut Lua) -> NativeResult,
) -> Native {
    Native { name, parameters, run }
}

#[inline]
pub fn answer(lua: &Lua, flag: bool) -> NativeResult {
    lua.stack.push_boolean(flag);
    ONE
}

/// Replies with what `push` makes of `value`, or with nil.
#[inline(always)]
pub fn maybe<'vm, T>(
    lua: &Lua<'vm>,
    value: Option<T>,
    push: impl FnOnce(&Lua<'vm>, T),
) -> NativeResult {
    match value {
        Some(value) => push(lua, value),
        None => lua.stack.push_nil(),
    }
    ONE
}
