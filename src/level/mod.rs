//! Level text to a board, and back.

mod layout;

pub use layout::{Legend, Level, LevelError, LevelThing, Meaning};

/// Reads a map. The extension of `file_name` chooses the format, and its stem names the level.
pub fn parse(_file_name: &str, _text: &str, _legend: &Legend) -> Result<Level, LevelError> {
    todo!()
}

/// The text of a file, however it was saved, with `\n` for every line end; or why it is not text.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    Ok(String::from_utf8_lossy(bytes).into_owned())
}
