//! Where each part of the screen goes.

use super::header::{Extras, Header};
use super::notices::Room;
use crate::grid::Size;
use crate::project::Severity;
use crate::view::board::Geometry;
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::widgets::card::{Card, Density};
use crate::view::widgets::diagnostics::ShownDiagnostic;
use crate::view::widgets::{Button, centred};
use crate::world::Snapshot;

/// These are in ems.
const HEADER_ROW: f32 = 2.2;
const USUAL_STAGE_WIDTH: f32 = 26.0;
const ROW_OF_BUTTONS: f32 = 34.0;
/// Enough for what a game says to its player, though not for code.
const NARROW_NOTICES: f32 = 12.0;
/// Its tabs and one row.
const MIN_PANEL: f32 = 4.4;

/// However small the text is, a smaller board is no use.
const MIN_BOARD_PIXELS: i32 = 170;

/// The game's column, and the place for notices. Neither depends on which notices there are, so
/// the board keeps still as they come and go. Only diagnostics, below the board, take more room.
pub struct Layout {
    pub stage_area: Rect,
    pub notices: NoticePlace,
}

#[derive(Clone, Copy)]
pub enum NoticePlace {
    /// A strip of the stage, between the timeline and the buttons, of at least this height.
    Strip(i32),
    /// A column beside the stage.
    Side(Rect),
    /// The foot of the panel's place, of which they usually take no more than this height.
    UnderPanel(Rect, i32),
}

impl Layout {
    pub fn new(size: Size, diagnostics: &[ShownDiagnostic], area: Rect, chrome: &Chrome) -> Self {
        let gap = chrome.em(0.8);
        let board = |area, strip| board_width(size, area, strip, chrome);
        let wanted = board(area, None).max(chrome.em(USUAL_STAGE_WIDTH));
        let spare = area.width - wanted - gap;
        // The board stays in the middle of a window that has margins wide enough for notices.
        let (stage_area, width) = match (spare - gap) / 2 {
            margin if margin >= chrome.em(20.0) => (centred(area, wanted), margin),
            _ => {
                let width = spare.clamp(chrome.em(15.0), chrome.em(26.0).max(chrome.em(15.0)));
                (Rect { width: area.width - width - gap, ..area }, width)
            }
        };
        if stage_area.width >= chrome.em(17.0) && board(stage_area, None) >= board(area, Some(0)) {
            let width = width.min(chrome.em(34.0));
            let side = Rect { x: stage_area.right() + gap, width, ..area };
            return Self { stage_area, notices: NoticePlace::Side(side) };
        }
        let most = (area.height - least_stage(diagnostics, chrome) - chrome.em(0.4))
            .min(area.height * 5 / 8);
        let least = height_for(diagnostics, area, chrome).min(most);
        Self { stage_area: area, notices: NoticePlace::Strip(least) }
    }

    /// As [`Self::new`] for a game that shows no code. Its board gives up a little of its size to be
    /// in the middle, with a narrower column for notices.
    pub fn for_playing(size: Size, area: Rect, chrome: &Chrome) -> Self {
        let usual = Self::new(size, &[], area, chrome);
        let gap = chrome.em(0.8);
        let stage_area = centred(area, area.width - 2 * (chrome.em(NARROW_NOTICES) + gap));
        let board = |area| board_width(size, area, None, chrome);
        let is_off_centre =
            matches!(usual.notices, NoticePlace::Side(_)) && usual.stage_area.x == area.x;
        let is_large_enough = stage_area.width >= chrome.em(USUAL_STAGE_WIDTH)
            && board(stage_area) * 100 >= board(usual.stage_area) * 85;
        if !is_off_centre || !is_large_enough {
            return usual;
        }
        let wanted = (board(stage_area) + gap).max(chrome.em(ROW_OF_BUTTONS));
        let stage_area = centred(stage_area, wanted);
        let side = Rect::from_edges(stage_area.right() + gap, area.y, area.right(), area.bottom());
        Self { stage_area, notices: NoticePlace::Side(side) }
    }

    /// Makes a strip at least this tall, unless it usually is or the window has nothing to spare.
    pub fn with_room_for(mut self, height: i32, chrome: &Chrome) -> Self {
        if let NoticePlace::Strip(least) = &mut self.notices
            && !chrome.is_cramped
            && height > Card::height_of(2, chrome)
        {
            *least = height.max(*least);
        }
        self
    }

    /// The panel is beside the game, or below it in a narrow window.
    pub fn with_panel(diagnostics: &[ShownDiagnostic], area: Rect, chrome: &Chrome) -> Self {
        let gap = chrome.em(0.5);
        if chrome.is_wide(area) {
            let width = (area.width * 45 / 100).max(chrome.em(19.0)).min(chrome.em(25.0));
            let width = width.min(area.width * 55 / 100);
            let place = Rect { x: area.right() - width, width, ..area };
            let usual = height_for(diagnostics, place, chrome).max(area.height / 3);
            let stage_area = Rect { width: area.width - width - gap, ..area };
            return Self { stage_area, notices: NoticePlace::UnderPanel(place, usual) };
        }
        let for_diagnostics = height_for(diagnostics, area, chrome);
        let least = area.height * 2 / 5;
        let most = (area.height - least_stage(diagnostics, chrome) - gap).min(area.height * 5 / 8);
        let height = (for_diagnostics + chrome.em(7.0)).min(most).max(least);
        let place = Rect { y: area.bottom() - height, height, ..area };
        let lines = if chrome.is_cramped { 1 } else { 4 };
        let usual = Card::height_of(lines, chrome).max(for_diagnostics);
        let stage_area = Rect { height: area.height - height - gap, ..area };
        Self { stage_area, notices: NoticePlace::UnderPanel(place, usual) }
    }
}

fn board_width(size: Size, stage_area: Rect, strip: Option<i32>, chrome: &Chrome) -> i32 {
    let trim = chrome.em(HEADER_ROW) + FootRows::new(stage_area, strip, chrome).height;
    Geometry::new(size, Rect { height: stage_area.height - trim, ..stage_area }).frame().width
}

fn least_board(chrome: &Chrome) -> i32 {
    chrome.em(if chrome.is_cramped { 9.0 } else { 14.0 }).max(MIN_BOARD_PIXELS)
}

/// The height that `diagnostics` must leave. The scores give way to a mistake, but not to a warning.
fn least_stage(diagnostics: &[ShownDiagnostic], chrome: &Chrome) -> i32 {
    let has_mistake = diagnostics.iter().any(|it| it.diagnostic.severity == Severity::Error);
    least_board(chrome) + if has_mistake { 0 } else { chrome.em(HEADER_ROW) }
}

/// The height that `diagnostics` ask for in `area`, with a line or two for other notices.
fn height_for(diagnostics: &[ShownDiagnostic], area: Rect, chrome: &Chrome) -> i32 {
    let lines = if chrome.is_cramped { 1 } else { 2 };
    let card = |shown: &ShownDiagnostic| shown.card(area.width, Density::Tight, chrome).height();
    let mut heights = diagnostics.iter().map(|shown| card(shown) + chrome.em(0.5));
    let Some(first) = heights.next() else { return 0 };
    let all = first + heights.sum::<i32>();
    all.min(first.max(area.height / 3)) + Card::height_of(lines, chrome)
}

impl NoticePlace {
    pub fn room(self, stage: &Stage, chrome: &Chrome) -> Room {
        let (width, usual_height, most_height) = match self {
            Self::Strip(_) => {
                (stage.strip.width, stage.strip.height, stage.area.bottom() - stage.strip.y)
            }
            Self::Side(side) => (side.width, side.height, side.height),
            Self::UnderPanel(place, usual) => {
                let most = (place.height - chrome.em(MIN_PANEL + 0.25)).max(place.height / 2);
                (place.width, usual.min(most), most)
            }
        };
        Room { width, usual_height, most_height }
    }

    /// Where notices of this `height` go.
    pub fn rect(self, height: i32, stage: &Stage) -> Rect {
        match self {
            Self::Strip(_) => Rect { height, ..stage.strip },
            Self::Side(side) => {
                Rect { y: stage.board.y.min(side.bottom() - height), height, ..side }
            }
            Self::UnderPanel(place, _) => Rect { y: place.bottom() - height, height, ..place },
        }
    }
}

/// The game: a header, the board, the timeline, a strip for notices or a line of hints, and the
/// buttons, in a column. A part that has given way to the board has an empty area.
pub struct Stage {
    area: Rect,
    pub header: Header,
    pub header_area: Rect,
    /// The room that the board is given, and the part of it that the board takes.
    pub board_room: Rect,
    pub board: Rect,
    pub timeline: Rect,
    strip: Rect,
    /// In a stage with a strip, this is its last line, which notices may cover.
    pub hints: Rect,
    pub controls: Rect,
}

/// What a stage has besides the board.
#[derive(Clone, Copy, Default)]
pub struct Trim<'a> {
    pub extras: Extras<'a>,
    /// Room reserved for a header that has been taller, so that the board does not move back.
    pub least_header: i32,
    /// Nothing goes below the board.
    pub is_bare: bool,
    /// The least height of the strip for notices, if they have no other place.
    pub strip: Option<i32>,
}

impl Stage {
    /// Where the end card may go: on the board, over whose sides it may spill, or above the header
    /// of a board that is too flat for it. It never covers the header.
    pub fn room_for_ending(&self, is_bare: bool, chrome: &Chrome) -> Rect {
        let column = centred(self.board_room, self.board.width.max(chrome.em(USUAL_STAGE_WIDTH)));
        let between = |top, bottom| Rect::from_edges(column.x, top, column.right(), bottom);
        let bottom = if is_bare { self.board_room.bottom() } else { self.board.bottom() };
        let on_board = between(self.board.y, bottom - chrome.em(0.3));
        let above = between(self.area.y, self.header_area.y);
        if on_board.height >= above.height.min(chrome.em(14.0)) { on_board } else { above }
    }

    pub fn new(snapshot: &Snapshot, area: Rect, trim: Trim, chrome: &Chrome) -> Self {
        let gap = chrome.em(0.4);
        let rows = if trim.is_bare {
            FootRows::default()
        } else {
            FootRows::new(area, trim.strip, chrome)
        };
        let with_gap = |height| if height > 0 { height + gap } else { 0 };
        let foot = rows.height;
        let room_below = |header_height| {
            Rect::from_edges(area.x, area.y + header_height, area.right(), area.bottom() - foot)
        };
        // The header is as wide as the board, unless that would cramp it.
        let column = |board: Rect| centred(area, board.width.max(chrome.em(USUAL_STAGE_WIDTH)));
        let first_guess =
            column(Geometry::new(snapshot.view_size(), room_below(chrome.em(HEADER_ROW))).frame());
        let height = Header::new(snapshot, trim.extras, first_guess.width, chrome).height(chrome);
        let height = height.max(trim.least_header);
        // The scores do not give way to a strip of the usual size.
        let least = chrome.em(if trim.strip == Some(0) { 7.4 } else { 8.5 });
        let is_crowded = chrome.is_cramped && room_below(height).height < least;
        let height = if is_crowded { 0 } else { height };
        let board_room = room_below(height);
        let board = Geometry::new(snapshot.view_size(), board_room).frame();

        let snug = Header::new(snapshot, trim.extras, column(board).width, chrome);
        let (header, column) = match snug.height(chrome) <= height {
            true => (snug, column(board)),
            false => (Header::new(snapshot, trim.extras, first_guess.width, chrome), first_guess),
        };
        let timeline = Rect { y: board.bottom() + gap, height: rows.timeline, ..column };
        let y = timeline.y + with_gap(rows.timeline);
        let strip = Rect { y, height: rows.strip, ..area };
        let below = y + with_gap(rows.strip.max(rows.hints));
        Self {
            area,
            header,
            header_area: Rect { y: board.y - height, height, ..column },
            board_room,
            board,
            timeline,
            strip,
            hints: Rect { y: below - gap - rows.hints, height: rows.hints, ..area },
            controls: Rect { y: below, height: rows.controls, ..area },
        }
    }
}

/// The heights of what is below the board.
#[derive(Default)]
struct FootRows {
    timeline: i32,
    strip: i32,
    hints: i32,
    controls: i32,
    /// Of them all, with their gaps.
    height: i32,
}

impl FootRows {
    /// Each is given room in order of need, for as long as that leaves enough for the board.
    fn new(area: Rect, least_strip: Option<i32>, chrome: &Chrome) -> Self {
        let gap = chrome.em(0.4);
        let spare = area.height - chrome.em(HEADER_ROW) - least_board(chrome);
        let lines =
            |count| least_strip.map_or(0, |least| Card::height_of(count, chrome).max(least));
        // A second line is worth a little of even the smallest board.
        let strip = lines(if lines(2) <= spare + chrome.em(1.5) { 2 } else { 1 });
        let mut rows = Self { strip, ..Self::default() };
        let height = |rows: &Self| {
            let each = [rows.timeline, rows.strip.max(rows.hints), rows.controls];
            each.iter().filter(|height| **height > 0).map(|height| height + gap).sum::<i32>()
        };
        let mut offer = |part: fn(&mut Self) -> &mut i32, wanted: i32| {
            let before = std::mem::replace(part(&mut rows), wanted);
            if height(&rows) > spare {
                *part(&mut rows) = before;
            }
        };
        offer(|rows| &mut rows.timeline, chrome.em(1.5));
        offer(|rows| &mut rows.strip, lines(3));
        if !chrome.is_cramped || area.height >= chrome.em(18.0) {
            offer(|rows| &mut rows.controls, Button::height(chrome));
        }
        if !chrome.is_cramped || area.height >= chrome.em(26.0) {
            offer(|rows| &mut rows.strip, lines(4));
            offer(|rows| &mut rows.hints, chrome.em(1.5));
        } else if rows.strip >= chrome.em(1.5) {
            rows.hints = chrome.em(1.5);
        }
        Self { height: height(&rows), ..rows }
    }
}
