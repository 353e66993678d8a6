//! What a class needs: tests of rules, lessons, marking, the arena and new folders. It has no disk and no threads.

mod arena;
mod containment;
mod lesson;
mod scaffold;
mod testing;

#[cfg(test)]
pub use arena::Seat;
pub use arena::{Bout, Contestant, Finish, Seating, Tally, Tournament, is_bot};
pub use containment::contain_panic;
pub use lesson::{Block, HandIn, Lesson, Span, SpanStyle, Step, Task, prove};
pub use scaffold::GameFolder;
pub use testing::{Suite, TestFailure, TestReport, Verdict, key_named};
