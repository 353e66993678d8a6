//! What the window is doing, as a state machine with no window, clock or disk of its own.
//!
//! A host gives [`App::handle`] each [`AppEvent`], calls [`App::advance`] often, carries out the
//! [`Effect`]s that come of both, and draws again whenever [`App::revision`] has risen.

mod autosave;
mod command;
mod effects;
mod input;
mod live;
mod outbox;
mod profile;
mod router;
mod scores;
mod screens;
mod session;
#[cfg(test)]
pub mod tests;

pub use command::{Command, Response};
pub use effects::{AppEvent, Effect, LessonOffer, LessonSource, OpenedMap, Reply, TestRun};
pub use input::{Bindings, KeyInput, KeyPress, Keystroke, SteeringPlaces};
pub use live::LiveGame;
pub use live::changes::{ChangedLine, Changes};
pub use live::recipe_change::RecipeChange;
pub use outbox::{NOT_APPLIED, Outbox, Toast, Tone};
pub use profile::Profile;
pub use profile::appearance::{Appearance, Device, Restyle};
pub use profile::game_options::GameOptions;
pub use profile::preferences::Preferences;
pub use profile::snake_look::SnakeLook;
pub use router::App;
pub use scores::best::{BestScores, merge_scores};
pub use scores::category::Category;
pub use scores::runs::{BestRun, NewRun, RunLists};
pub use scores::{Chase, Standing};
pub use screens::{arena, console, dialog, editor, menu, panel, runs, workbench};
pub use session::Session;
pub use session::motion::Motion;
pub use session::phase::Phase;
pub use session::rewind::Rewind;
