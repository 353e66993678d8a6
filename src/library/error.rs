//! The public error.

use std::fmt;

use crate::project;

/// A mistake in a rule, level, recording or call. It displays as the program would print it, with
/// its file, line and help.
#[derive(Clone, Debug)]
pub struct Error(pub(crate) project::Error);

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for Error {}
