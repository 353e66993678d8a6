//! The report's first page: the class as a whole.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use super::text::{MESSAGE, NAME, anchor, plain};
use crate::classroom::TestReport;
use crate::classroom::marking::marks::{ClassMarks, are_alike, count_passed};
use crate::project::counted;

const MAX_FAILURES: usize = 8;
const MAX_NAMES: usize = 40;

fn marked<'a>(marks: &ClassMarks<'a>) -> Vec<&'a Vec<TestReport>> {
    marks.reports.iter().filter(|reports| !reports.is_empty()).collect()
}

fn link(marks: &ClassMarks, index: usize) -> Markup {
    html! { a href={ "#" (anchor(index)) } { bdi { (plain(&marks.submissions[index].pupil, NAME)) } } }
}

pub fn summary(marks: &ClassMarks) -> Markup {
    let marked = marked(marks);
    let tests = marks.paper.test_names().len();
    let totals = Vec::from_iter(marked.iter().map(|reports| count_passed(reports)));
    let mean = totals.iter().sum::<usize>() as f64 / totals.len().max(1) as f64;
    html! {
        ul .figures {
            li { b { (marked.len()) } " marked" }
            li { b { (totals.iter().filter(|total| **total == tests).count()) } " with full marks" }
            @if !marked.is_empty() {
                li { b { (format!("{mean:.1}")) } " of " (tests) " on average" }
            }
            li { b { (marks.submissions.len() - marked.len()) } " with nothing to mark" }
        }
    }
}

pub fn by_test(marks: &ClassMarks) -> Markup {
    let marked = marked(marks);
    html! {
        h2 { "The class by test" }
        table .tests {
            thead { tr { th colspan="2" { "Test" } th colspan="2" { "Passed" } } }
            @for (index, name) in marks.paper.test_names().into_iter().enumerate() {
                @let has_passed = |it: &TestReport| it.failure.is_none();
                @let passed = marked.iter().filter(|it| it.get(index).is_some_and(has_passed)).count();
                tr {
                    td .number { (index + 1) }
                    td { (plain(name, NAME)) }
                    td .number { (passed) " of " (marked.len()) }
                    td .share { div .bar { div style={ "width:" (100 * passed / marked.len().max(1)) "%" } {} } }
                }
            }
        }
    }
}

pub fn commonest_failures(marks: &ClassMarks) -> Markup {
    // By test and message. What fails every test of a pupil's alike is one mistake, and has no test.
    let mut pupils = BTreeMap::<(Option<usize>, &str), BTreeSet<usize>>::new();
    for (pupil, reports) in marks.reports.iter().enumerate() {
        let failures = reports.iter().enumerate();
        let failures =
            Vec::from_iter(failures.filter_map(|(test, it)| Some((test, it.failure.as_ref()?))));
        let is_one_mistake = failures.len() == reports.len().max(2)
            && failures
                .iter()
                .all(|(_, it)| are_alike(it, failures[0].1) || it.error == failures[0].1.error);
        for (test, failure) in failures {
            let test = (!is_one_mistake).then_some(test);
            pupils.entry((test, &failure.error.message)).or_default().insert(pupil);
        }
    }
    let mut commonest = Vec::from_iter(pupils);
    commonest.sort_by_key(|(_, pupils)| Reverse(pupils.len()));
    let tests = marks.paper.test_names();
    html! {
        h2 { "The commonest failures" }
        @if commonest.is_empty() { p { "No test failed." } }
        table .common {
            @for ((test, message), pupils) in commonest.iter().take(MAX_FAILURES) {
                tr {
                    td .number { b { (counted(pupils.len(), "pupil")) } }
                    td {
                        @match test.and_then(|test| Some((test + 1, tests.get(test)?))) {
                            Some((number, name)) => b { (number) ". " (plain(name, NAME)) },
                            None => b { "Every test" },
                        }
                        p .message { (plain(message, MESSAGE)) }
                        p .names {
                            @for (position, &pupil) in pupils.iter().take(MAX_NAMES).enumerate() {
                                @if position > 0 { ", " }
                                (link(marks, pupil))
                            }
                            @if pupils.len() > MAX_NAMES { ", …" }
                        }
                    }
                }
            }
        }
    }
}

pub fn by_pupil(marks: &ClassMarks) -> Markup {
    let tests = marks.paper.test_names();
    html! {
        h2 { "The class by pupil" }
        div .wide { table .marks {
            thead { tr {
                th { "Pupil" }
                th .number { "Passed" }
                @for (name, number) in tests.iter().zip(1..) { th title=(plain(name, NAME)) { (number) } }
            } }
            @for (index, reports) in marks.reports.iter().enumerate() {
                tr {
                    td { (link(marks, index)) }
                    @if reports.is_empty() {
                        td {}
                        td .quiet colspan=(tests.len()) { "Nothing to mark" }
                    } @else {
                        td .number { (count_passed(reports)) " of " (tests.len()) }
                    }
                    @for report in reports {
                        @if report.failure.is_none() { td .pass { "✓" } } @else { td .fail { "✗" } }
                    }
                }
            }
        } }
    }
}
