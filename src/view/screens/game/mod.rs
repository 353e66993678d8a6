//! The game: the board, and all that is drawn around it and over it.

pub mod banner;
mod changes;
pub mod contents;
mod controls;
mod count_in;
mod diagnostics;
mod ending;
mod header;
mod hints;
pub mod layout;
pub mod medal_row;
mod medal_track;
mod notices;
mod results;
mod rule_lines;
mod ruling;
mod score_table;
mod timeline_bar;
mod trails;
mod winner;

use super::console;
use super::panel::{self, PanelView};
use crate::view::board::{BoardView, Geometry, Scene};
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::widgets::card_stack::StackScroll;
use crate::view::widgets::hints::draw_hints;
use crate::view::widgets::{Ui, centred};
use crate::world::Snapshot;
use contents::Contents;
use header::Extras;
use layout::{Layout, NoticePlace, Stage, Trim};
use notices::{Notices, Room};

#[derive(Default)]
pub struct GameView {
    /// All that can differ in the next frame if only time passes, unless that may be anything.
    pub moving_area: Option<Rect>,
    board: BoardView,
    panel: PanelView,
    notices: StackScroll,
    /// The header's height in the last frame, with the area, size of text and count of pins that it
    /// was for.
    header: Option<(i32, (Rect, i32, usize))>,
}

impl GameView {
    pub fn draw(&mut self, ui: &mut Ui, contents: &Contents, area: Rect) {
        let chrome = ui.chrome;
        let Some(snapshot) = contents.snapshot else { return self.draw_alone(ui, contents, area) };
        let (foot, area) = console::dock(contents.console, area, chrome);
        // Where there is no room for both, the console wins, as it has the keys.
        let fits_both = chrome.is_wide(ui.canvas.bounds()) && !chrome.is_cramped;
        let panel = contents.panel.as_ref().filter(|_| contents.console.is_none() || fits_both);
        let layout = match panel {
            _ if contents.is_bare => Layout { stage_area: area, notices: NoticePlace::Strip(0) },
            Some(_) => Layout::with_panel(&contents.diagnostics, area, chrome),
            None if contents.shows_no_code && contents.diagnostics.is_empty() => {
                Layout::for_playing(snapshot.view_size(), area, chrome)
            }
            None => Layout::new(snapshot.view_size(), &contents.diagnostics, area, chrome),
        };
        let layout = layout.with_room_for(rule_lines::height_for(&contents.rules, chrome), chrome);
        let stage = self.stage(contents, snapshot, &layout, chrome);
        let geometry = self.draw_board(ui, contents, snapshot, &stage);
        let is_fading = contents.motion.is_some_and(|motion| motion.announcement() > 0.0);
        self.moving_area = (!is_fading).then_some(stage.board);

        let pointed_at =
            contents.panel.as_ref().and_then(|_| panel::mark_cell(ui, snapshot, geometry));
        if contents.hears_clicks {
            ui.regions.board(geometry);
        }
        let room = layout.notices.room(&stage, chrome);
        let notices = Notices::new(contents, pointed_at).fit(room, chrome);
        let place = layout.notices.rect(notices.height().min(room.most_height), &stage);
        draw_foot(ui, contents, &stage, place);
        if let (Some(panel), NoticePlace::UnderPanel(whole, _)) = (panel, layout.notices) {
            let taken = if place.is_empty() { 0 } else { place.height + chrome.em(0.25) };
            self.panel.draw(ui, panel, Rect { height: whole.height - taken, ..whole });
        }
        notices.draw(ui, place, &mut self.notices);
        if let Some(open) = contents.console {
            console::draw(ui, open, foot);
        }
    }

    /// With no game to show, the notices have the middle of the window.
    fn draw_alone(&mut self, ui: &mut Ui, contents: &Contents, area: Rect) {
        let chrome = ui.chrome;
        let column = centred(area, chrome.em(38.0));
        let room =
            Room { width: column.width, usual_height: area.height, most_height: area.height };
        let notices = Notices::new(contents, None).fit(room, chrome);
        let height = notices.height().min(area.height);
        let place = Rect { y: area.y + (area.height - height) / 2, height, ..column };
        let name = Rect { y: place.y - chrome.em(2.6), height: chrome.em(2.2), ..place };
        if name.y >= area.y {
            let style = Style::bold(chrome.em(1.3), chrome.theme.text);
            ui.canvas.text_in("gridcoil", name, Align::Left, style);
        }
        notices.draw(ui, place, &mut self.notices);
    }

    /// The header may grow during a game, but shrinks only for new rules, pins or another window.
    fn stage(
        &mut self,
        contents: &Contents,
        snapshot: &Snapshot,
        layout: &Layout,
        chrome: &Chrome,
    ) -> Stage {
        let area = layout.stage_area;
        let conditions = (area, chrome.em(1.0), contents.pinned.len());
        let is_fresh = snapshot.tick == 0 || contents.changes.is_some();
        let same = self.header.filter(|last| !is_fresh && last.1 == conditions);
        let trim = Trim {
            extras: Extras {
                pinned: &contents.pinned,
                chase: contents.chase,
                medal: contents.medal,
            },
            least_header: same.map_or(0, |last| last.0),
            is_bare: contents.is_bare,
            strip: if let NoticePlace::Strip(least) = layout.notices { Some(least) } else { None },
        };
        let stage = Stage::new(snapshot, area, trim, chrome);
        self.header = Some((stage.header_area.height, conditions));
        stage
    }

    /// With the scores above it, and the ending on it.
    fn draw_board(
        &mut self,
        ui: &mut Ui,
        contents: &Contents,
        snapshot: &Snapshot,
        stage: &Stage,
    ) -> Geometry {
        let chrome = ui.chrome;
        let mut scene = Scene::still(snapshot, &chrome.theme);
        scene.reduced_motion = contents.appearance.reduced_motion;
        scene.snake_look = contents.appearance.snake_look;
        if let Some(motion) = contents.motion {
            scene = Scene { progress: motion.progress(), recent: motion.recent(), ..scene };
        }
        let geometry = self.board.draw(ui.canvas, stage.board_room, &scene);
        if let Some(futures) = &contents.futures {
            futures.draw(ui.canvas, geometry, &chrome.theme);
        }
        if let Some(count) = contents.count_in {
            count_in::draw(ui, count, snapshot, geometry);
        }
        if !stage.header_area.is_empty() {
            stage.header.draw(ui.canvas, stage.header_area, chrome);
        }
        if let Some(banner) = &contents.banner
            && let Some(results) = &banner.results
        {
            let over = stage.room_for_ending(contents.is_bare, chrome);
            let head = snapshot.snakes.first().and_then(|snake| snake.body.first());
            let floor = geometry.floor();
            let row = head.map_or(0.5, |head| {
                (geometry.rect(*head).y - floor.y) as f32 / floor.height.max(1) as f32
            });
            results.draw(ui, banner, over, row);
        }
        geometry
    }
}

/// The timeline, and those of the hints and the buttons that the `notices` leave room for.
fn draw_foot(ui: &mut Ui, contents: &Contents, stage: &Stage, notices: Rect) {
    let is_free = |row: Rect| !row.is_empty() && row.intersection(notices.inset(-2)).is_empty();
    if is_free(stage.timeline) {
        match &contents.track {
            Some(track) => track.draw(ui, stage.timeline),
            None => contents.bar.draw(ui, stage.timeline),
        }
    }
    if is_free(stage.hints) {
        draw_hints(ui.canvas, &contents.hints, stage.hints, ui.chrome);
    }
    if is_free(stage.controls) {
        let row = controls::draw_ends(ui, contents.app, stage.controls);
        controls::draw(ui, &contents.controls, row);
    }
}
