//! What is known of a table, function or coroutine beyond its value: its age, and whether it has
//! gained keys.

use std::ffi::{c_int, c_void};

use super::heap::Serials;
use super::stack::{Slot, Stack};

unsafe extern "C" {
    fn gridcoil_serial(object: *mut c_void) -> *mut u64;
    fn gridcoil_has_the_same_keys(table: *mut c_void) -> c_int;
}

impl Stack<'_> {
    /// Rises in order of creation, and is the same in every run. The stock functions have 0.
    pub fn rank(self, object: Slot) -> u32 {
        // SAFETY: the object is on the stack, and so its block is alive.
        let serial = |object| unsafe { *gridcoil_serial(object) };
        self.read(object).object().map_or(0, |object| (serial(object) >> 32) as u32)
    }

    /// For an object that takes the place of another.
    pub fn set_rank(self, object: Slot, rank: u32) {
        if let Some(object) = self.read(object).object() {
            // SAFETY: as in `rank`. The half that it is hashed by stays.
            unsafe {
                let serial = gridcoil_serial(object);
                *serial = u64::from(rank) << 32 | u64::from(*serial as u32);
            }
        }
    }

    /// Numbers objects from `first` on, however many have been made.
    pub fn number_objects_from(self, first: u32) {
        let serials = &self.shared().guard.serials;
        serials.set(Serials { objects: first, ..serials.get() });
    }

    /// False if the table may have gained a key since this was last asked of it.
    pub fn has_the_same_keys(self, table: Slot) -> bool {
        let table = Some(self.read(table)).filter(|it| it.is_table()).and_then(|it| it.object());
        // SAFETY: it is a table that is on the stack.
        table.is_some_and(|table| unsafe { gridcoil_has_the_same_keys(table) } != 0)
    }
}
