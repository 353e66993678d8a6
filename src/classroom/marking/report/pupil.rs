//! One pupil's part of the report: what was marked, what failed, and the code.

use maud::{Markup, html};

use super::board::board;
use super::text::{MESSAGE, NAME, anchor, plain};
use crate::classroom::marking::class::{Submission, WorkFile};
use crate::classroom::marking::marks::{are_alike, count_passed};
use crate::classroom::{TestFailure, TestReport};
use crate::project::counted;

const MAX_LINES: usize = 400;
const LONGEST_LINE: usize = 240;

/// Failures and code each get half of `room`, in bytes.
pub fn section(
    index: usize,
    submission: &Submission,
    reports: &[TestReport],
    room: usize,
) -> Markup {
    let passed = count_passed(reports);
    let failures = distinct_failures(reports);
    let failure_parts = failures.iter().map(|(tests, failure)| failure_part(tests, failure));
    let code_parts = submission.work.iter().map(|file| code(file, reports, room / 2));
    html! {
        section .pupil id=(anchor(index)) {
            header {
                h3 { bdi { (plain(&submission.pupil, NAME)) } }
                @if reports.is_empty() {
                    span .score { "Not marked" }
                } @else {
                    span .score .pass[failures.is_empty()] .fail[!failures.is_empty()] { (passed) " of " (reports.len()) }
                }
            }
            dl {
                @for (term, text) in [
                    ("Submission", submission.name.clone()),
                    ("Marked", submission.marked_in_brief()),
                    ("Passed over", submission.passed_over_in_brief()),
                ] {
                    @if !text.is_empty() && text != submission.pupil { dt { (term) } dd { (plain(&text, MESSAGE)) } }
                }
            }
            @if reports.is_empty() && submission.passed_over.is_empty() { p .quiet { "Nothing was handed in." } }
            (as_many_as_fit(failure_parts, room / 2, "failure"))
            (as_many_as_fit(code_parts, room / 2, "file"))
        }
    }
}

/// Parts are taken until `room` is used up, so the last may overrun it.
fn as_many_as_fit(
    mut parts: impl ExactSizeIterator<Item = Markup>,
    room: usize,
    noun: &str,
) -> Markup {
    let mut shown = Vec::new();
    let mut used = 0;
    while used < room
        && let Some(part) = parts.next()
    {
        used += part.0.len();
        shown.push(part);
    }
    html! {
        @for part in shown { (part) }
        @if parts.len() > 0 { p .quiet { "Not shown: " (counted(parts.len(), noun)) "." } }
    }
}

/// A test's number and name.
type Numbered<'a> = (usize, &'a str);

/// A mistake that fails several tests alike is shown once.
fn distinct_failures(reports: &[TestReport]) -> Vec<(Vec<Numbered<'_>>, &TestFailure)> {
    let mut distinct = Vec::<(Vec<Numbered>, &TestFailure)>::new();
    for (report, number) in reports.iter().zip(1..) {
        let Some(failure) = &report.failure else { continue };
        match distinct.iter_mut().find(|(_, other)| are_alike(failure, other)) {
            Some((tests, _)) => tests.push((number, &report.name)),
            None => distinct.push((vec![(number, &report.name)], failure)),
        }
    }
    distinct
}

fn failure_part(tests: &[Numbered], failure: &TestFailure) -> Markup {
    let TestFailure { error, expected_board: expected, actual_board: actual, .. } = failure;
    let numbers = Vec::from_iter(tests.iter().map(|(number, _)| number.to_string()));
    html! {
        div .failure {
            div .words {
                @match tests {
                    [(number, name)] => h4 { (number) ". " (plain(name, NAME)) },
                    _ => h4 { "Tests " (numbers.join(", ")) },
                }
                p .message { (plain(&error.message, MESSAGE)) }
                @if let Some(place) = error.place() { p .quiet { (plain(&place, NAME)) } }
                // Where there is a board, the help only says in text what the pictures show.
                @if let Some(help) = error.help.as_ref().filter(|_| actual.is_none()) {
                    p .quiet .message { (plain(help, MESSAGE)) }
                }
            }
            div .boards {
                @if let Some(expected) = expected { (board("Expected", expected, actual.as_deref())) }
                @if let Some(actual) = actual { (board("Got", actual, expected.as_deref())) }
            }
        }
    }
}

fn code(file: &WorkFile, reports: &[TestReport], room: usize) -> Markup {
    let errors = reports.iter().filter_map(|report| Some(&report.failure.as_ref()?.error));
    let errors = errors.filter(|error| error.file.as_ref() == Some(&file.path));
    let blamed = Vec::from_iter(errors.filter_map(|error| error.line));
    let lines = Vec::from_iter(file.text.lines());
    let line = |(index, line): (usize, &&str)| {
        html! { span .blamed[blamed.contains(&(index + 1))] { (plain(line, LONGEST_LINE)) "\n" } }
    };
    let mut used = 0;
    let fits = |line: &Markup| {
        used += line.0.len();
        used <= room
    };
    let shown = Vec::from_iter(lines.iter().take(MAX_LINES).enumerate().map(line).take_while(fits));
    html! {
        figure .code {
            figcaption { (plain(&file.path, NAME)) }
            pre { @for line in &shown { (line) } }
            @if lines.len() > shown.len() { p .quiet { "Not shown: " (counted(lines.len() - shown.len(), "line")) "." } }
        }
    }
}
