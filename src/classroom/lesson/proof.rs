//! Proves a lesson before a class meets it.

use super::Lesson;
use crate::project::{Diagnostic, paths};

/// What is wrong with the lesson in `folder`: its answer must pass, and its starter must not. A
/// pupil's copy has no answer, and so has nothing to prove.
pub fn prove(lesson: &Lesson, folder: &str) -> Vec<Diagnostic> {
    let Some(answer) = lesson.answer() else { return Vec::new() };
    let reports = lesson.with_work(&answer).run_tests();
    if reports.is_empty() {
        return vec![Lesson::no_tests_error(folder)];
    }
    let failed = reports.iter().filter_map(|report| {
        let error = Diagnostic::error(format!("the answer fails the test \"{}\"", report.name));
        let error = error.with_help(report.failure.as_ref()?.error.to_string());
        Some(error.in_file(&paths::join(folder, paths::ANSWER_FOLDER)))
    });
    let mut errors: Vec<Diagnostic> = failed.collect();
    if lesson.run_tests().iter().all(|report| report.failure.is_none()) {
        let message = "the starter passes every test already, so a pupil has nothing to do";
        errors.push(Diagnostic::error(message).in_file(folder));
    }
    errors
}
