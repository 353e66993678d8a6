//! A class's marks, and the sheet and table that show them.

use super::class::Submission;
use super::paper::Paper;
use crate::classroom::{Sheet, SheetValue, TestFailure, TestReport};

/// The sheet's last columns.
pub const ADDED_HEADINGS: [&str; 3] = ["Pupil", "Marked", "Passed over"];
/// A pupil's `error` can be any length, so the sheet keeps only its start.
const LONGEST_REASON: usize = 300;

pub struct ClassMarks<'a> {
    pub paper: &'a Paper,
    pub submissions: &'a [Submission],
    /// What [`Paper::mark`] gave for each submission.
    pub reports: &'a [Vec<TestReport>],
}

pub fn count_passed(reports: &[TestReport]) -> usize {
    reports.iter().filter(|report| report.failure.is_none()).count()
}

/// Whether two tests failed from one mistake, such as a file that does not load.
pub fn are_alike(one: &TestFailure, other: &TestFailure) -> bool {
    match (&one.actual_board, &other.actual_board) {
        // No game began, so the line may be each test's own `start`.
        (None, None) => one.error.message == other.error.message,
        (board, other_board) => board == other_board && one.error == other.error,
    }
}

impl ClassMarks<'_> {
    pub(super) fn rows(&self) -> impl Iterator<Item = (&Submission, &[TestReport])> {
        self.submissions.iter().zip(self.reports.iter().map(Vec::as_slice))
    }

    /// For a spreadsheet. Marks are blank where there was nothing to mark.
    pub fn sheet(&self) -> Sheet {
        let tests = self.paper.test_names();
        let mut sheet = Sheet::new(
            [&["Submission", "Passed", "Of"], &tests[..], &["First failure"], &ADDED_HEADINGS]
                .concat(),
        );
        for (submission, reports) in self.rows() {
            let mark = |index| match reports.get(index) {
                Some(TestReport { failure, .. }) => usize::from(failure.is_none()).into(),
                None => SheetValue::from(""),
            };
            let texts = [
                first_failure(submission, reports),
                submission.pupil.clone(),
                submission.marked_in_brief(),
                submission.passed_over_in_brief(),
            ];
            let row = total(submission, reports, tests.len())
                .into_iter()
                .chain((0..tests.len()).map(mark));
            sheet.add(row.chain(texts.iter().map(|text| text.as_str().into())));
        }
        sheet
    }

    /// For a terminal.
    pub fn table(&self) -> Sheet {
        let tests = self.paper.test_names().len();
        let mut table = Sheet::new(["Submission", "Passed", "Of", "Tests", "First failure"]);
        for (submission, reports) in self.rows() {
            let signs = reports.iter().map(|it| if it.failure.is_none() { '.' } else { 'F' });
            let texts = [signs.collect(), first_failure(submission, reports)];
            let texts = texts.iter().map(|text: &String| text.as_str().into());
            table.add(total(submission, reports, tests).into_iter().chain(texts));
        }
        table
    }
}

fn total(submission: &Submission, reports: &[TestReport], tests: usize) -> [SheetValue; 3] {
    let passed = if reports.is_empty() { "".into() } else { count_passed(reports).into() };
    [submission.name.as_str().into(), passed, tests.into()]
}

fn first_failure(submission: &Submission, reports: &[TestReport]) -> String {
    let failure =
        || reports.iter().find_map(|report| Some(report.failure.as_ref()?.error.in_brief()));
    let reason = submission.why_unmarked().or_else(failure).unwrap_or_default();
    reason.chars().take(LONGEST_REASON).collect()
}
