//! Where a script had got to.

use std::ffi::{CStr, c_int};

use mlua_sys::{self as ffi, lua_Debug, lua_State};

/// How many frames of a failing call are looked at, from the innermost.
pub(super) const FRAMES_KEPT: usize = 60;
/// A longer message is not matched with the coroutine that it came from.
const LONGEST_MESSAGE: usize = 10_000;

/// A Lua function that was running, and where it had got to.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub file: String,
    pub line: usize,
    /// Its first and last lines; both 0 for the top level of a file.
    pub defined: (usize, usize),
    pub name: Option<String>,
}

/// `None` for a function that has no file, such as the host's own.
///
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

/// The scripts' functions that are running, innermost first.
///
/// # Safety
/// The state is open, and is not in the middle of moving its stack, as it may be in the allocator.
pub(super) unsafe fn running_frames(state: *mut lua_State) -> Vec<Frame> {
    // SAFETY: with these options `lua_getinfo` only reads, and neither pushes nor allocates.
    let at_level = |level| unsafe {
        let mut info = std::mem::zeroed();
        (ffi::lua_getstack(state, level, &mut info) != 0).then(|| {
            ffi::lua_getinfo(state, c"Sln".as_ptr(), &mut info);
            frame(&info)
        })
    };
    (0..FRAMES_KEPT as c_int).map_while(at_level).flatten().collect()
}

/// Gives `visit` the file and line of the innermost function, unless that has no file.
///
/// # Safety
/// As for [`running_frames`].
pub(super) unsafe fn with_running_line(state: *mut lua_State, visit: impl FnOnce(&str, usize)) {
    // SAFETY: as in `running_frames`, and the name lives as long as the running function.
    unsafe {
        let mut info = std::mem::zeroed();
        if ffi::lua_getstack(state, 0, &mut info) != 0 {
            ffi::lua_getinfo(state, c"Sl".as_ptr(), &mut info);
            if let Some(file) = CStr::from_ptr(info.source).to_string_lossy().strip_prefix('@') {
                visit(file, info.currentline.max(1) as usize);
            }
        }
    }
}

/// Empty unless it is a short string.
///
/// # Safety
/// The state is open, and has a value on its stack.
pub(super) unsafe fn error_on_top(state: *mut lua_State) -> String {
    // SAFETY: a string is not converted, so nothing is allocated, and it ends in a zero.
    unsafe {
        let is_short = ffi::lua_type(state, -1) == ffi::LUA_TSTRING
            && ffi::lua_rawlen(state, -1) < LONGEST_MESSAGE;
        let text = is_short.then(|| CStr::from_ptr(ffi::lua_tostring(state, -1)));
        text.unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// Whether `outer` is the message `inner`, raised again, perhaps with a line number before it.
pub(super) fn is_passed_on(inner: &str, outer: &str) -> bool {
    let is_a_place =
        |it: &str| it.strip_suffix(": ").is_some_and(|it| it.ends_with(char::is_numeric));
    !inner.is_empty() && outer.strip_suffix(inner).is_some_and(|it| it.is_empty() || is_a_place(it))
}

/// Pops a function and says where it is written, with its first line as `line`.
///
/// # Safety
/// The state is open, and has a function on top of its stack.
pub(super) unsafe fn pop_definition(state: *mut lua_State) -> Option<Frame> {
    // SAFETY: ">" describes and pops that function, and "S" neither pushes nor allocates.
    let frame = unsafe {
        let mut info = std::mem::zeroed();
        ffi::lua_getinfo(state, c">S".as_ptr(), &mut info);
        frame(&info)
    };
    frame.map(|frame| Frame { line: frame.defined.0, ..frame })
}
