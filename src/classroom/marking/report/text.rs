//! Pupils' text, made fit to be shown.

use crate::project::{is_control, shortened};

/// The most characters of a name, and of a message.
pub const NAME: usize = 120;
pub const MESSAGE: usize = 600;

/// At most `most` characters, with no code that would hide text or turn it round.
pub fn plain(text: &str, most: usize) -> String {
    shortened(text, most).replace(|it| is_control(it) && !matches!(it, '\n' | '\t'), "\u{fffd}")
}

/// The `id` of the section of the submission at this index.
pub fn anchor(index: usize) -> String {
    format!("pupil-{}", index + 1)
}
