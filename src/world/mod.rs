//! Everything that a game is at one tick, as one plain value with no Lua in it.

#[cfg(test)]
mod agreement;
mod board;
mod chance;
mod colour;
mod fields;
mod keys;
mod output;
mod placing;
mod snakes;
mod snapshot;
mod state;
mod things;

pub use board::Board;
pub use chance::{Checksum, Stream};
pub use colour::Colour;
pub use fields::{Field, FieldId, Fields, Owner, Value};
pub use keys::{Key, KeyEvent, KeySet};
pub use output::{Drawing, Event, SOUNDS};
pub use placing::Start;
pub use snakes::{Cause, MAX_SNAKES, Snake, SnakeId};
pub use snapshot::{Datum, RuleVariables, SnakeSnapshot, Snapshot, ThingSnapshot};
pub use state::{Pending, Status, World};
pub use things::{Kind, KindId, Look, MAX_THING_FIELD_BYTES, MAX_THINGS, Shape, Thing, ThingId};

/// Shared text that is cheap to copy.
pub type Text = std::rc::Rc<str>;
