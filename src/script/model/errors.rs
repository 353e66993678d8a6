//! Short ways to make an error. The line that it belongs to is added later, by `explain`.

use crate::project::{Diagnostic, Error};

pub fn plain_error(message: impl Into<String>) -> Error {
    Diagnostic::error(message).into()
}

pub fn error_with_help(message: impl Into<String>, help: impl Into<String>) -> Error {
    Diagnostic::error(message).with_help(help).into()
}

/// Returns an error with a formatted message. Advice can follow a lone string, as `help = ...`.
macro_rules! bail {
    ($message:literal, help = $help:expr $(,)?) => {
        return Err($crate::project::Diagnostic::error(format!($message)).with_help($help).into())
    };
    ($($format:tt)*) => {
        return Err($crate::project::Diagnostic::error(format!($($format)*)).into())
    };
}
