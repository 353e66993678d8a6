//! Where each part of the screen goes.

use super::hud::Header;
use crate::view::board::Geometry;
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::widgets::diagnostics::{DiagnosticList, ShownDiagnostic};
use crate::view::widgets::{Button, centred};
use crate::world::Snapshot;

/// The game: a header, the board, the timeline, a line of hints and the buttons, in a column.
/// A part that has given way to the board has an empty area.
pub struct Stage {
    pub header: Header,
    pub header_area: Rect,
    /// The room that the board is given, and the part of it that the board takes.
    pub board_room: Rect,
    pub board: Rect,
    pub timeline: Rect,
    pub hints: Rect,
    pub controls: Rect,
}

/// What a stage has besides the board.
#[derive(Clone, Copy, Default)]
pub struct Trim {
    /// Room reserved for a header that has been taller, so that the board does not move back.
    pub least_header: i32,
    /// Nothing goes below the board.
    pub is_bare: bool,
}

impl Stage {
    pub fn new(snapshot: &Snapshot, area: Rect, trim: Trim, chrome: &Chrome) -> Self {
        let gap = chrome.em(0.4);
        let [timeline_height, hints_height, controls_height] =
            if trim.is_bare { [0; 3] } else { row_heights(area, chrome) };
        let with_gap = |height| if height > 0 { height + gap } else { 0 };
        let foot = with_gap(timeline_height) + with_gap(hints_height) + with_gap(controls_height);
        let room_below = |header_height| {
            Rect::from_edges(area.x, area.y + header_height, area.right(), area.bottom() - foot)
        };
        // The header is as wide as the board, unless that would cramp it.
        let column = |board: Rect| centred(area, board.width.max(chrome.em(26.0)));
        let first_guess = column(Geometry::new(snapshot.size, room_below(chrome.em(2.2))).frame());
        let height = Header::new(snapshot, first_guess.width, chrome).height(chrome);
        let height = height.max(trim.least_header);
        let is_crowded = chrome.is_cramped && room_below(height).height < chrome.em(8.5);
        let height = if is_crowded { 0 } else { height };
        let board_room = room_below(height);
        let board = Geometry::new(snapshot.size, board_room).frame();

        let snug = Header::new(snapshot, column(board).width, chrome);
        let (header, column) = match snug.height(chrome) <= height {
            true => (snug, column(board)),
            false => (Header::new(snapshot, first_guess.width, chrome), first_guess),
        };
        let timeline = Rect { y: board.bottom() + gap, height: timeline_height, ..column };
        let hints =
            Rect { y: timeline.y + with_gap(timeline_height), height: hints_height, ..area };
        Self {
            header,
            header_area: Rect { y: board.y - height, height, ..column },
            board_room,
            board,
            timeline,
            hints,
            controls: Rect { y: hints.y + with_gap(hints_height), height: controls_height, ..area },
        }
    }
}

/// Of the timeline, the hints and the buttons. Where the text is large for the window, each has
/// no height unless `area` has room for it and a board.
fn row_heights(area: Rect, chrome: &Chrome) -> [i32; 3] {
    let rows = [(chrome.em(1.5), 13.5), (chrome.em(1.5), 26.0), (Button::height(chrome), 18.0)];
    let fits = |needed| !chrome.is_cramped || area.height >= chrome.em(needed);
    rows.map(|(height, needed)| if fits(needed) { height } else { 0 })
}

/// Gives the diagnostics a place beside the game, or below it in a narrow window. Returns their
/// list, its place, and what is left of `area`.
pub fn dock(
    diagnostics: &[ShownDiagnostic],
    area: Rect,
    chrome: &Chrome,
) -> (DiagnosticList, Rect, Rect) {
    let gap = chrome.em(0.8);
    let is_wide = chrome.is_wide(area);
    let width = if is_wide { (area.width * 42 / 100).min(chrome.em(34.0)) } else { area.width };
    let most_height = if is_wide { area.height } else { area.height / 2 };
    let list = DiagnosticList::new(diagnostics, width, most_height, chrome);
    if diagnostics.is_empty() {
        (list, Rect::default(), area)
    } else if is_wide {
        let place = Rect { x: area.right() - width, width, ..area };
        (list, place, Rect { width: area.width - width - gap, ..area })
    } else {
        let height = list.height;
        let place = Rect { y: area.bottom() - height, height, ..area };
        (list, place, Rect { height: area.height - height - gap, ..area })
    }
}

/// With no game to show, the diagnostics have the middle of the window.
pub fn alone(
    diagnostics: &[ShownDiagnostic],
    area: Rect,
    chrome: &Chrome,
) -> (DiagnosticList, Rect) {
    let column = centred(area, chrome.em(38.0));
    let list = DiagnosticList::new(diagnostics, column.width, area.height, chrome);
    let height = list.height;
    (list, Rect { y: area.y + (area.height - height) / 2, height, ..column })
}
