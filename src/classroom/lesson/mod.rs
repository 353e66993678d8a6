//! Lessons: a task, a starter, tests, and perhaps support rules and an answer, as plain files.

mod folder;
mod hand_in;
mod proof;
mod task;
#[cfg(test)]
mod tests;

pub use folder::Lesson;
pub use hand_in::HandIn;
pub use proof::prove;
pub use task::{Block, Span, SpanStyle, Step, Task};
