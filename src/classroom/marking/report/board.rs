//! A board as `sketch` writes it, drawn as a small picture.

use std::fmt::Write;

use maud::{Markup, html};

/// A larger board is left to its recording.
const MAX_CELLS: usize = 64 * 48;
/// Heads and things beyond these are drawn without their letters.
const MAX_LETTERS: usize = 100;
/// A cell's side and a board's width on the page, in pixels.
const LARGEST_CELL: usize = 20;
const WIDEST: usize = 200;
/// In an expected board, a cell that may hold anything.
const ANYTHING: char = '?';

/// Its column, row and symbol.
type DrawnCell = (usize, usize, char);

fn cells(board: &str) -> impl Iterator<Item = DrawnCell> {
    board
        .lines()
        .enumerate()
        .flat_map(|(y, row)| row.chars().enumerate().map(move |(x, it)| (x, y, it)))
}

/// The cells in which it differs from `other` are outlined.
pub fn board(caption: &str, board: &str, other: Option<&str>) -> Markup {
    let width = board.lines().map(|row| row.chars().count()).max().unwrap_or(0).max(1);
    let height = board.lines().count();
    if width * height > MAX_CELLS {
        return html! { p .quiet { "The board is too large to show: " (width) " by " (height) "." } };
    }
    let side = (WIDEST / width.max(height)).clamp(1, LARGEST_CELL);
    let squares = |is_wanted: &dyn Fn(DrawnCell) -> bool| {
        let mut path = String::new();
        for (x, y, _) in cells(board).filter(|cell| is_wanted(*cell)) {
            write!(path, "M{x} {y}h1v1h-1z").ok();
        }
        path
    };
    let other_rows = other.map(|other| Vec::from_iter(other.lines()));
    let differs = |(x, y, symbol): DrawnCell| {
        let Some(rows) = &other_rows else { return false };
        let other = rows.get(y).and_then(|row| row.chars().nth(x));
        other != Some(symbol) && symbol != ANYTHING && other != Some(ANYTHING)
    };
    let mut grid = String::new();
    grid.extend((1..width).map(|x| format!("M{x} 0v{height}")));
    grid.extend((1..height).map(|y| format!("M0 {y}h{width}")));
    let lettered = cells(board).filter(|(_, _, symbol)| !".#o?".contains(*symbol));
    html! {
        figure .board {
            svg role="img" aria-label=(caption) viewBox={ "0 0 " (width) " " (height) } width=(width * side) height=(height * side) {
                path .any d=(squares(&|(_, _, it)| it == ANYTHING)) {}
                path .wall d=(squares(&|(_, _, it)| it == '#')) {}
                path .body d=(squares(&|(_, _, it)| it == 'o')) {}
                path .head d=(squares(&|(_, _, it)| "^>v<".contains(it))) {}
                path .dead d=(squares(&|(_, _, it)| it == 'x')) {}
                path .thing d=(squares(&|(_, _, it)| !".#o^>v<x?".contains(it))) {}
                path .grid d=(grid) {}
                path .differs d=(squares(&differs)) {}
                @for (x, y, symbol) in lettered.take(MAX_LETTERS) {
                    text x={ (x) ".5" } y={ (y) ".75" } { (letter(symbol)) }
                }
            }
            figcaption { (caption) }
        }
    }
}

fn letter(symbol: char) -> char {
    match symbol {
        '^' => '↑',
        '>' => '→',
        'v' => '↓',
        '<' => '←',
        'x' => '×',
        _ if symbol.is_alphanumeric() => symbol,
        _ => '•',
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_cell_that_may_hold_anything_is_no_thing_and_no_difference() {
        for (one, other) in [("?#", "F."), ("#.", "?#")] {
            let picture = super::board("", one, Some(other)).into_string();
            assert!(picture.contains(r#"class="differs" d="M1 0h1v1h-1z""#), "{picture}");
            assert!(picture.contains(r#"class="thing" d="""#), "{picture}");
        }
    }
}
