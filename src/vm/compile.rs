//! From source to a function.

use std::ffi::{CString, c_char, c_void};

use mlua_sys::{self as ffi, lua_State};

use super::budget::Limit;
use super::guard::Guard;
use super::stack::{Slot, Stack};

/// The compiler gets its source in pieces of this many bytes, so that the guard can stop it.
const PIECE: usize = 256;

/// Why a source did not compile.
#[derive(Debug, PartialEq)]
pub enum CompileError {
    /// Lua's own message.
    Syntax(String),
    /// The compiler passed a limit somewhere before this byte.
    Stopped { limit: Limit, offset: usize },
}

struct Reader<'a> {
    rest: &'a [u8],
    guard: &'a Guard,
}

impl Stack<'_> {
    /// Pushes `source` as a function, with `environment` or else the state's own globals. Frames
    /// of code that has no `file` are left out of failures.
    pub fn compile(
        self,
        file: Option<&str>,
        source: &str,
        environment: Option<Slot>,
    ) -> Result<Slot, CompileError> {
        let name = file.map_or("=gridcoil".to_owned(), |file| format!("@{file}"));
        let name = CString::new(name.replace('\0', "")).unwrap_or_default();
        let guard = &self.shared().guard;
        let mut reader = Reader { rest: source.as_bytes(), guard };
        let data = (&raw mut reader).cast();
        // SAFETY: there is room, loading is protected and runs no script, `reader` outlives the
        // call, and "t" refuses bytecode.
        let status = unsafe {
            ffi::lua_load(self.with_room().state(), read_piece, data, name.as_ptr(), c"t".as_ptr())
        };
        let function = self.top();
        let error = match guard.breach() {
            Some(limit) => {
                CompileError::Stopped { limit, offset: source.len() - reader.rest.len() }
            }
            None if status != ffi::LUA_OK => {
                CompileError::Syntax(self.text(function).unwrap_or_default())
            }
            None => {
                if let Some(environment) = environment {
                    self.push_copy(environment);
                    // SAFETY: a chunk's one upvalue is its table of globals.
                    unsafe { ffi::lua_setupvalue(self.state(), function, 1) };
                }
                return Ok(function);
            }
        };
        self.truncate(function - 1);
        Err(error)
    }
}

/// An empty piece ends the source.
unsafe extern "C-unwind" fn read_piece(
    _: *mut lua_State,
    reader: *mut c_void,
    length: *mut usize,
) -> *const c_char {
    // SAFETY: `compile` passes its own reader, and does not touch it meanwhile.
    let reader = unsafe { &mut *reader.cast::<Reader>() };
    let most = if reader.guard.interrupts_compiler() { 0 } else { PIECE };
    let (piece, rest) = reader.rest.split_at(reader.rest.len().min(most));
    reader.rest = rest;
    // SAFETY: Lua passes a place for the length.
    unsafe { length.write(piece.len()) };
    piece.as_ptr().cast()
}
