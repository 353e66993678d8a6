//! Everything that a game is at one tick, as one plain value with no Lua in it.

mod board;
mod chance;
mod colour;
mod dead_ends;
mod fields;
mod ids;
mod keys;
mod lineup;
mod output;
mod placing;
mod senses;
mod snake;
mod snakes;
mod snapshot;
mod sprite;
mod state;
#[cfg(test)]
mod tests;
mod thing;
mod things;
mod tune;

pub use board::Board;
pub use chance::{Checksum, Stream};
pub use colour::Colour;
pub use dead_ends::Passages;
pub use fields::{Field, FieldId, Fields, Owner, Value};
pub use ids::{KindId, SnakeId, ThingId};
pub use keys::{Key, KeyEvent, KeySet};
pub use lineup::{MAX_LINED_UP, even_start};
pub use output::{Bar, Camera, Drawing, Event, Label, SOUNDS, Stamp};
pub use placing::Start;
pub use senses::Senses;
pub use snake::{Cause, Snake};
pub use snakes::MAX_SNAKES;
pub use snapshot::{Datum, RuleVariables, SnakeSnapshot, Snapshot, ThingSnapshot};
pub use sprite::{Art, Bitmap, Sprite, Sprites};
pub use state::{Pending, Status, World};
pub use thing::{Kind, Look, Shape, Thing};
pub use things::{MAX_THING_FIELD_BYTES, MAX_THINGS};
pub use tune::{Sound, Tune};

/// Shared text that is cheap to copy.
pub type Text = std::rc::Rc<str>;
