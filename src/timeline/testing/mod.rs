//! Tests written in Lua, each playing games with no window.

mod board;
mod options;
mod state;
mod subject;

use std::cell::RefCell;
use std::rc::Rc;

use crate::script::{Diagnostic, Fault, Files, Sources, TestFile};
use subject::Playground;

/// A file of tests, and the rules that all its games include.
#[derive(Clone, Debug, PartialEq)]
pub struct Suite {
    pub path: String,
    pub rules: Vec<String>,
}

pub struct Verdict {
    pub name: String,
    /// What the test itself printed.
    pub printed: Vec<String>,
    pub failure: Option<Fault>,
}

impl Suite {
    /// Fails only if the file itself does not load.
    pub fn run(&self, files: Rc<dyn Files>) -> Result<Vec<Verdict>, Fault> {
        let playground = Rc::new(RefCell::new(Playground::new(self.clone(), files.clone())));
        let mut file =
            TestFile::load(&self.path, &Sources::new(files), Box::new(playground.clone()))?;
        if file.names.is_empty() {
            let help = "A test looks like this: test(\"its name\", function() ... end)";
            return Err(Diagnostic::error("this file has no tests in it")
                .in_file(&self.path)
                .with_help(help)
                .into());
        }
        let names: Vec<_> = file.names.clone().into_iter().enumerate().collect();
        let verdict = |(place, name)| {
            playground.borrow_mut().clear();
            let (printed, outcome) = file.run(place);
            Verdict { name, printed, failure: outcome.err() }
        };
        Ok(names.into_iter().map(verdict).collect())
    }
}
