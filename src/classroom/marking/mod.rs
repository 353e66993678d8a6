//! From what a class handed in to a mark sheet and a report.

mod bots;
mod class;
mod marks;
mod paper;
mod report;

pub use bots::ClassBot;
pub use class::{
    Delivery, Expected, FAILURES, Listed, MARK_SHEET, MAX_DEPTH, MAX_LISTED, RANKING, REPORT,
    Submission, ZipDelivery, is_part_of_a_game, read_class,
};
pub use marks::{ADDED_HEADINGS, ClassMarks};
pub use paper::Paper;
pub use report::report_html;
