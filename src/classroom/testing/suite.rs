//! Runs one file of tests.

use std::cell::RefCell;
use std::rc::Rc;

use super::playground::Playground;
use crate::project::{Diagnostic, Error, Files, Sources};
use crate::script::TestFile;
use crate::timeline::Recording;

/// A file of tests, and the rules that all its games include.
#[derive(Clone, Debug, PartialEq)]
pub struct Suite {
    pub path: String,
    pub rules: Vec<String>,
}

#[derive(Default)]
pub struct Verdict {
    pub name: String,
    /// What the test itself printed.
    pub printed: Vec<String>,
    pub failure: Option<Error>,
    /// Of a failed test's game, if it had begun, up to its last good tick.
    pub recording: Option<Recording>,
    /// For a failed test: what it last gave to `hint`, and the boards as `sketch` draws them.
    pub hint: Option<String>,
    pub expected_board: Option<String>,
    pub actual_board: Option<String>,
}

impl Suite {
    /// The names of its tests, in order. Fails if the file itself does not load.
    pub fn names(&self, files: Rc<dyn Files>) -> Result<Vec<String>, Error> {
        Ok(self.load(files)?.0.names)
    }

    /// Fails only as [`Self::names`] does.
    pub fn run(&self, files: Rc<dyn Files>) -> Result<Vec<Verdict>, Error> {
        let (mut file, playground) = self.load(files)?;
        let names = std::mem::take(&mut file.names).into_iter().enumerate();
        let verdict = |(index, name)| {
            playground.borrow_mut().begin_test();
            let (printed, outcome) = file.run(index);
            let Err(error) = outcome else {
                return Verdict { name, printed, ..Verdict::default() };
            };
            let mut playground = playground.borrow_mut();
            // A hint is about the task, and would mislead where the rule itself has an error.
            let hint = playground.hint.take().filter(|_| error.file.as_ref() == Some(&self.path));
            Verdict {
                name,
                printed,
                failure: Some(error),
                recording: playground.recording(),
                hint,
                expected_board: playground.expected_board.take(),
                actual_board: playground.board(),
            }
        };
        Ok(names.map(verdict).collect())
    }

    fn load(&self, files: Rc<dyn Files>) -> Result<(TestFile, Rc<RefCell<Playground>>), Error> {
        let playground = Rc::new(RefCell::new(Playground::new(
            self.path.clone(),
            self.rules.clone(),
            files.clone(),
        )));
        let file = TestFile::load(&self.path, &Sources::new(files), Box::new(playground.clone()))?;
        if file.names.is_empty() {
            let help = "A test looks like this: test(\"its name\", function() ... end)";
            return Err(Diagnostic::error("this file has no tests in it")
                .in_file(&self.path)
                .with_help(help)
                .into());
        }
        Ok((file, playground))
    }
}
