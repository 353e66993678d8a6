//! The fields that rules declare on the game, on snakes and on things.

use super::{SnakeId, Text, ThingId};
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    Game,
    Snake,
    Thing,
}

/// A field's index among those of its [`Owner`].
pub type FieldId = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: Text,
    /// The rule that declared it last.
    pub rule: Text,
    /// False once no rule declares it. Its values stay, in case the rule comes back.
    pub declared: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Nil,
    Boolean(bool),
    Integer(i64),
    Number(f64),
    Text(Text),
    Cell(Cell),
    Snake(SnakeId),
    Thing(ThingId),
    /// A table, a function or a long text, which stays in the VM under this field's name.
    InLua,
}

impl Value {
    /// What it may hold on the heap.
    fn heap_bytes(&self) -> usize {
        const RC_COUNTS: usize = 2 * size_of::<usize>();
        if let Self::Text(text) = self { RC_COUNTS + text.len() } else { 0 }
    }
}

/// One owner's values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(Vec<Value>);

impl Fields {
    pub fn get(&self, field: FieldId) -> &Value {
        self.0.get(field).unwrap_or(&Value::Nil)
    }

    pub fn set(&mut self, field: FieldId, value: Value) {
        if self.0.len() <= field {
            self.0.resize(field + 1, Value::Nil);
        }
        self.0[field] = value;
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.iter().map(|value| size_of::<Value>() + value.heap_bytes()).sum()
    }

    /// By how much [`Self::set`] would change [`Self::bytes`].
    pub(super) fn growth(&self, field: FieldId, value: &Value) -> isize {
        let new_slots = (field + 1).saturating_sub(self.0.len());
        (new_slots * size_of::<Value>() + value.heap_bytes()) as isize
            - self.get(field).heap_bytes() as isize
    }

    pub fn integer_mut(&mut self, field: FieldId) -> Option<&mut i64> {
        if let Some(Value::Integer(number)) = self.0.get_mut(field) { Some(number) } else { None }
    }

    pub fn iter(&self) -> impl Iterator<Item = (FieldId, &Value)> {
        self.0.iter().enumerate()
    }
}
