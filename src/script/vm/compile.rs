//! From source to a function that the guard can stop.

use std::ffi::CString;

use mlua::ffi;

use super::tripwire::{WAKER, wired};
use super::{Lua, Slot};

impl<H> Lua<'_, H> {
    /// Pushes `source` as a function, with `environment` or else the host's globals. It must be run
    /// before any other script is. Frames of code that has no `file` are left out of failures. The
    /// error is Lua's own message.
    pub fn compile(
        &self,
        file: Option<&str>,
        source: &str,
        environment: Option<Slot>,
    ) -> Result<(), String> {
        let name =
            file.map_or("=gridcoil".to_owned(), |file| format!("@{}", file.replace('\0', "")));
        let (name, stack) = (CString::new(name).unwrap_or_default(), self.stack);
        let is_wired = wired(source).is_some_and(|wired| self.parse(&name, &wired).is_ok());
        if !is_wired {
            // Either it has a mistake, or the wires took it past one of Lua's limits.
            self.parse(&name, source)?;
            stack.always_count();
        }
        let function = stack.top();
        // SAFETY: each push has room, and a chunk's one upvalue is its table of globals.
        unsafe {
            if let Some(environment) = environment {
                stack.push_copy(environment);
                ffi::lua_setupvalue(stack.state, function, 1);
            }
            ffi::lua_getupvalue(stack.with_room().state, function, 1);
        }
        if is_wired {
            stack.push_waker();
            stack.set(function + 1, WAKER);
        }
        stack.truncate(function);
        Ok(())
    }

    fn parse(&self, name: &CString, source: &str) -> Result<(), String> {
        let (stack, top) = (self.stack.with_room(), self.stack.top());
        let (text, length) = (source.as_ptr().cast(), source.len());
        // SAFETY: loading is protected, and "t" refuses bytecode.
        let status = unsafe {
            ffi::luaL_loadbufferx(stack.state, text, length, name.as_ptr(), c"t".as_ptr())
        };
        if status == ffi::LUA_OK {
            return Ok(());
        }
        let message = stack.text(top + 1).unwrap_or_default();
        stack.truncate(top);
        Err(message)
    }
}
