//! Chooses the reader for a map's file.

use std::path::Path;

use super::{Legend, Level, LevelError, map, nibbles, nsnake};
use crate::grid::MAX_SIDE;

/// The extensions of map files, in lower case.
pub const EXTENSIONS: [&str; 5] = ["txt", "csv", "tsv", "nsnake", "gnl"];

/// Room for the largest board with every cell in quotes.
const MAX_BYTES: usize = 8 << 20;
/// Room for the cells of the largest board, and for comments.
const MAX_DRAWN: usize = (MAX_SIDE * MAX_SIDE) as usize * 11 / 10;

/// Reads a map. The extension of `file_name` chooses the format, and its stem names the level.
pub fn parse(file_name: &str, text: &str, legend: &Legend) -> Result<Level, LevelError> {
    if is_plainly_too_big(text) {
        return Err(LevelError::new("this map is too big: a board can be at most 1,000 by 1,000"));
    }
    let path = Path::new(file_name);
    let name = path.file_stem().unwrap_or_default().to_string_lossy().as_ref().into();
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let text = text.trim_start_matches('\u{feff}');
    let level = match extension.as_str() {
        "nsnake" => nsnake::read(name, text),
        "gnl" => nibbles::read(name, text),
        other => map::read(name, text, legend, other == "lua"),
    }?;
    if !level.walls.contains(&false) {
        return Err(LevelError::new("this map is all wall: the snake needs some floor to move on"));
    }
    Ok(level)
}

/// A quick test, so that a huge file is refused before it is split into rows and comments.
fn is_plainly_too_big(text: &str) -> bool {
    let is_drawn = |byte: &u8| matches!(byte, b'x' | b'X' | b'#' | b'.' | b'0' | b'1' | b'9');
    text.len() > MAX_BYTES || text.bytes().filter(is_drawn).count() > MAX_DRAWN
}
