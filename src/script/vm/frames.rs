//! Where a script had got to, and why it stopped.

use std::ffi::{CStr, c_int};

use mlua::ffi::{self, lua_Debug, lua_State};

use super::{Item, Limit, Lua, Slot};
use crate::script::Fault;

/// How many frames of a failing call are looked at, from the innermost.
const FRAMES_KEPT: c_int = 60;

/// A Lua function that was running, and where it had got to.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub file: String,
    pub line: usize,
    /// Its first and last lines; both 0 for the top level of a file.
    pub defined: (usize, usize),
    pub name: Option<String>,
}

/// Why a call ended early, before anyone has put it into plain words.
#[derive(Clone, Debug, Default)]
pub struct Failure {
    /// As Lua worded it.
    pub message: String,
    pub limit: Option<Limit>,
    /// The mistake that a native reported, if that is what ended the call.
    pub raised: Option<Fault>,
    pub frames: Vec<Frame>,
}

impl<H> Lua<'_, H> {
    /// The scripts' functions that are running now, innermost first.
    pub fn frames(&self) -> Vec<Frame> {
        frames(self.stack.state)
    }

    /// Where the function in this slot is written, with its first line as `line`.
    pub fn definition(&self, function: Slot) -> Option<Frame> {
        if self.stack.item(function) != Item::Function {
            return None;
        }
        self.stack.push_copy(function);
        // SAFETY: ">" describes and pops the function on top of the stack.
        let frame = unsafe {
            let mut info = std::mem::zeroed();
            ffi::lua_getinfo(self.stack.state, c">S".as_ptr(), &mut info);
            frame(&info)
        };
        frame.map(|frame| Frame { line: frame.defined.0, ..frame })
    }
}

/// # Safety
/// `info` was zeroed and then filled by `lua_getinfo` with at least "S".
unsafe fn frame(info: &lua_Debug) -> Option<Frame> {
    // SAFETY: Lua's strings end in a zero, and live as long as the function does.
    let text = |text| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned();
    Some(Frame {
        file: text(info.source).strip_prefix('@')?.to_owned(),
        line: info.currentline.max(1) as usize,
        defined: (info.linedefined as usize, info.lastlinedefined as usize),
        name: (!info.name.is_null()).then(|| text(info.name)),
    })
}

pub(super) fn frames(state: *mut lua_State) -> Vec<Frame> {
    // SAFETY: with these options `lua_getinfo` only reads, and neither pushes nor allocates.
    let at_level = |level| unsafe {
        let mut info = std::mem::zeroed();
        (ffi::lua_getstack(state, level, &mut info) != 0).then(|| {
            ffi::lua_getinfo(state, c"Sln".as_ptr(), &mut info);
            frame(&info)
        })
    };
    (0..FRAMES_KEPT).map_while(at_level).flatten().collect()
}
