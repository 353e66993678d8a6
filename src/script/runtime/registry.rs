//! The Lua values that the host holds, out of the scripts' reach.

use crate::script::model::LuaRef;
use crate::vm::{Slot, Stack};

/// The key that each is stored under.
#[derive(Clone, Copy)]
pub enum Registry {
    /// The table of the host's own Lua functions, which `sandbox.lua` makes.
    Prelude = 1,
    /// The list that [`LuaRef`] points into, and the same for the load before.
    Refs,
    OldRefs,
    /// This load's variables and their first values.
    Baseline,
    /// Fields that hold tables or functions, by their holder's handle and then by [`crate::world::FieldId`].
    RefFields,
    /// Each snake's brain, by its id plus 1.
    Brains,
    /// Each timer's function, by its number.
    Timers,
    /// In an older game: the functions that it lacks, by name.
    NewerFunctions,
    /// The globals of the first rule; those of the others follow.
    Globals,
}

impl Stack<'_> {
    #[inline]
    pub fn push_stored(self, key: Registry) -> Slot {
        self.fetch(key as u8)
    }

    /// Pushes a stored table, and then one of its items.
    #[inline(always)]
    pub fn push_stored_item(self, table: Registry, index: i64) -> Slot {
        self.fetch_item(table as u8, index)
    }

    /// Pops the top value, and stores it under `key`.
    pub fn pop_into(self, key: Registry) {
        self.store(key as u8);
    }

    /// Sets an item of a stored table to the value in the slot `value`, or with `None` removes it.
    #[inline]
    pub fn set_stored_item(self, table: Registry, index: i64, value: Option<Slot>) {
        let table = self.push_stored(table);
        match value {
            Some(slot) => self.push_copy(slot),
            None => self.push_nil(),
        }
        self.set_index(table, index);
        self.truncate(table - 1);
    }

    /// Pushes a value of the current load.
    pub fn push_ref(self, value: LuaRef) -> Slot {
        self.push_ref_from(Registry::Refs, value)
    }

    /// The same, for a value of the load that a reload is replacing.
    pub fn push_old_ref(self, value: LuaRef) -> Slot {
        self.push_ref_from(Registry::OldRefs, value)
    }

    fn push_ref_from(self, list: Registry, value: LuaRef) -> Slot {
        self.keep_only_top(self.push_stored_item(list, value.0) - 1)
    }

    /// Holds the value in `slot` for as long as the current load lasts.
    pub fn make_ref(self, slot: Slot) -> LuaRef {
        let list = self.push_stored(Registry::Refs);
        let index = self.length(list) as i64 + 1;
        // A nil would leave a hole in the list, so `true` stands in for it.
        if self.is_nil(slot) {
            self.push_boolean(true)
        } else {
            self.push_copy(slot)
        }
        self.set_index(list, index);
        self.truncate(list - 1);
        LuaRef(index)
    }
}
