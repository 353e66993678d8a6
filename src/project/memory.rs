//! What rules keep from one game to the next. Each value is JSON text, under `RULE.NAME`.

use std::collections::BTreeMap;
use std::sync::Arc;

/// Of one game's names and values together.
pub const MAX_MEMORY_BYTES: usize = 64 << 10;

pub type Memory = BTreeMap<String, Arc<str>>;

/// Changes to a [`Memory`]. `None` forgets a name.
pub type Kept = BTreeMap<String, Option<Arc<str>>>;

pub fn apply_kept(memory: &mut Memory, kept: &Kept) {
    for (name, value) in kept {
        match value {
            Some(value) => memory.insert(name.clone(), value.clone()),
            None => memory.remove(name),
        };
    }
}

pub fn memory_bytes(memory: &Memory) -> usize {
    memory.iter().map(|(name, value)| name.len() + value.len()).sum()
}
