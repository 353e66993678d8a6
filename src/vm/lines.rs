//! Notes which lines run, for a replay that is being looked into.

use std::collections::{BTreeMap, BTreeSet};

use mlua_sys::lua_State;

use super::frames::with_running_line;

/// Looking at an instruction takes a hundred times as long as running it.
const MAX_INSTRUCTIONS: usize = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinesRun {
    pub by_file: BTreeMap<String, BTreeSet<usize>>,
    instructions: usize,
}

impl LinesRun {
    /// False if more ran than could be looked at.
    pub fn is_complete(&self) -> bool {
        self.instructions < MAX_INSTRUCTIONS
    }

    /// # Safety
    /// As for [`with_running_line`].
    pub(super) unsafe fn note(&mut self, state: *mut lua_State) {
        self.instructions += 1;
        let add = |file: &str, line| match self.by_file.get_mut(file) {
            Some(lines) => _ = lines.insert(line),
            None => _ = self.by_file.insert(file.to_owned(), [line].into()),
        };
        // SAFETY: by the caller's promise.
        unsafe { with_running_line(state, add) };
    }
}
