//! What a class needs: tests of rules, lessons, marking, the arena and new folders. It has no disk and no threads.

mod arena;
mod containment;
mod lesson;
mod marking;
mod scaffold;
mod sheet;
mod testing;

#[cfg(test)]
pub use arena::Seat;
pub use arena::{Bout, Contestant, Finish, Seating, Tally, Tournament, is_bot};
pub use containment::contain_panic;
pub use lesson::{Block, HandIn, Lesson, Span, SpanStyle, Step, Task, prove};
pub use marking::{
    ADDED_HEADINGS, ClassBot, ClassMarks, Delivery, Expected, FAILURES, Listed, MARK_SHEET,
    MAX_DEPTH, MAX_LISTED, Paper, RANKING, REPORT, Submission, ZipDelivery, is_part_of_a_game,
    read_class, report_html,
};
pub use scaffold::GameFolder;
pub use sheet::{Sheet, SheetValue};
#[cfg(test)]
pub use testing::Verdict;
pub use testing::{Suite, TestFailure, TestReport, key_named};
