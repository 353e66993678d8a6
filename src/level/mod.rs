//! Level text to a board, and back.

mod digit_snake;
mod draft;
mod layout;
mod lines;
mod map;
mod nibbles;
mod nsnake;
mod rows;
mod sketch;
mod symbols;
#[cfg(test)]
mod tests;
mod writing;

use std::path::Path;

use crate::grid::{MAX_SIDE, Size};

pub use draft::{Draft, Side, Tile};
pub use layout::{Legend, Level, LevelError, LevelThing, Meaning};
pub use sketch::sketch;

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

/// The size of a board, or why there can be no such board.
pub fn checked_size(width: i64, height: i64) -> Result<Size, String> {
    let problem = if width.min(height) < 1 {
        "too small: a board must be at least 1 by 1"
    } else if width.max(height) > MAX_SIDE.into() {
        "too big: a board can be at most 1,000 by 1,000"
    } else {
        return Ok(Size::new(width as i32, height as i32));
    };
    Err(format!("{width} by {height} is {problem}"))
}

/// Spares a huge file the work of being sorted into rows and comments.
fn is_plainly_too_big(text: &str) -> bool {
    let is_drawn = |byte: &u8| matches!(byte, b'x' | b'X' | b'#' | b'.' | b'0' | b'1' | b'9');
    text.len() > MAX_BYTES || text.bytes().filter(is_drawn).count() > MAX_DRAWN
}

/// The size of a map whose first row is on `line`.
fn size_of_map(width: usize, height: usize, line: usize) -> Result<Size, LevelError> {
    checked_size(width as i64, height as i64).map_err(|cause| LevelError::on_line(line, cause))
}
