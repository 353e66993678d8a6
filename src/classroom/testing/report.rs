//! How a test went, as plain data that a screen or a page can show, and a thread can send.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::suite::{Suite, Verdict};
use crate::classroom::contain_panic;
use crate::project::{Diagnostic, Files};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestReport {
    pub name: String,
    /// `None` if it passed.
    pub failure: Option<TestFailure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestFailure {
    /// Its help may repeat the boards, as text.
    pub error: Diagnostic,
    pub hint: Option<String>,
    /// What `expect_board` wanted, if that is what failed. A row is a line.
    pub expected_board: Option<String>,
    /// The game when the test failed, as `sketch` draws it, if it had begun.
    pub actual_board: Option<String>,
    /// That game as the text of a recording, to watch.
    pub recording: Option<String>,
}

impl TestReport {
    /// One for each test; or, if the file does not load, one failure that is named after it.
    pub fn of_suite(suite: &Suite, files: Rc<dyn Files>) -> Vec<Self> {
        match contain_panic(|| suite.run(files)) {
            Ok(verdicts) => verdicts.into_iter().map(Self::from).collect(),
            Err(error) => vec![Self::failed(&suite.path, *error)],
        }
    }

    /// A test that could not be run at all.
    pub fn failed(name: &str, error: Diagnostic) -> Self {
        let failure = TestFailure {
            error,
            hint: None,
            expected_board: None,
            actual_board: None,
            recording: None,
        };
        Self { name: name.to_owned(), failure: Some(failure) }
    }
}

impl From<Verdict> for TestReport {
    fn from(verdict: Verdict) -> Self {
        let failure = verdict.failure.map(|error| TestFailure {
            error: *error,
            hint: verdict.hint,
            expected_board: verdict.expected_board,
            actual_board: verdict.actual_board,
            recording: verdict.recording.map(|recording| recording.to_text()),
        });
        Self { name: verdict.name, failure }
    }
}
