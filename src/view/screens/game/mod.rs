//! The game: the board, and all that is drawn around it and over it.

pub mod banner;
mod changes;
pub mod contents;
mod controls;
mod count_in;
mod ending;
mod hud;
pub mod layout;
mod overlays;
mod roll;
mod ruling;
mod timeline_bar;
mod trails;

use super::console;
use super::panel::{self, PanelView};
use crate::app::{App, Tone};
use crate::view::board::{BoardView, Geometry, Scene};
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::widgets::notices::{draw_hints, draw_toasts};
use crate::view::widgets::{Ui, centred};
use crate::world::Snapshot;
use contents::Contents;
use layout::{Stage, Trim};

#[derive(Default)]
pub struct GameView {
    board: BoardView,
    panel: PanelView,
    /// The header's height in the last frame, with the area and the size of text that it was for.
    header: Option<(i32, Rect, i32)>,
}

impl GameView {
    pub fn draw(&mut self, ui: &mut Ui, contents: &Contents, area: Rect) {
        let chrome = ui.chrome;
        let Some(snapshot) = contents.snapshot else {
            let (list, place) = layout::alone(&contents.diagnostics, area, chrome);
            let name = Rect { y: place.y - chrome.em(2.6), height: chrome.em(2.2), ..place };
            let style = Style::bold(chrome.em(1.3), chrome.theme.text);
            ui.canvas.text_in("gridcoil", name, Align::Left, style);
            list.draw(ui.canvas, place, chrome);
            draw_toasts(ui.canvas, contents.toasts, area, chrome);
            return;
        };
        let folder = contents.app.and_then(App::edited_folder);
        let area = folder.map_or(area, |folder| changes::draw_folder(ui, folder, area));
        let (notice, area) = changes::dock_notice(contents.forward_key.is_some(), area, chrome);
        let (foot, area) = console::dock(contents.console, area, chrome);
        // Where there is no room for both, the console wins, as it has the keys.
        let fits_both = chrome.is_wide(ui.canvas.bounds()) && !chrome.is_cramped;
        let panel = contents.panel.as_ref().filter(|_| contents.console.is_none() || fits_both);
        let area = panel.map_or(area, |panel| self.panel.draw(ui, panel, area));
        let (list, place, rest) = layout::dock(&contents.diagnostics, area, chrome);
        self.draw_stage(ui, contents, snapshot, rest);
        list.draw(ui.canvas, place, chrome);
        if let Some(key) = &contents.forward_key {
            changes::draw_notice(ui, key, notice);
        }
        if let Some(open) = contents.console {
            console::draw(ui, open, foot);
        }
    }

    /// The header may grow during a game, but shrinks only for new rules or another window.
    fn stage(
        &mut self,
        contents: &Contents,
        snapshot: &Snapshot,
        area: Rect,
        chrome: &Chrome,
    ) -> Stage {
        let em = chrome.em(1.0);
        let is_fresh = snapshot.tick == 0 || contents.changes.is_some();
        let same = self.header.filter(|last| !is_fresh && (last.1, last.2) == (area, em));
        let trim = Trim { least_header: same.map_or(0, |last| last.0), is_bare: contents.is_bare };
        let stage = Stage::new(snapshot, area, trim, chrome);
        self.header = Some((stage.header_area.height, area, em));
        stage
    }

    fn draw_stage(&mut self, ui: &mut Ui, contents: &Contents, snapshot: &Snapshot, area: Rect) {
        let chrome = ui.chrome;
        let stage = self.stage(contents, snapshot, area, chrome);
        let mut scene = Scene::still(snapshot, &chrome.theme);
        scene.reduced_motion = contents.appearance.reduced_motion;
        if let Some(motion) = contents.motion {
            scene = Scene { progress: motion.progress(), recent: motion.recent(), ..scene };
        }
        self.board.draw(ui.canvas, stage.board_room, &scene);
        let geometry = Geometry::new(snapshot.size, stage.board_room);
        if let Some(futures) = &contents.futures {
            futures.draw(ui.canvas, geometry, &chrome.theme);
        }
        if let Some(count) = contents.count_in {
            count_in::draw(ui, count, snapshot, geometry);
        }
        if !stage.header_area.is_empty() {
            stage.header.draw(ui.canvas, stage.header_area, chrome);
        }
        match contents.banner.as_ref().filter(|banner| banner.is_aside) {
            _ if stage.hints.is_empty() => {}
            Some(banner) => overlays::draw_aside(ui.canvas, banner, stage.hints, chrome),
            None => draw_hints(ui.canvas, &contents.hints, stage.hints, chrome),
        }
        if !stage.timeline.is_empty() {
            contents.bar.draw(ui, stage.timeline);
        }
        if !stage.controls.is_empty() {
            let row = controls::draw_way_out(ui, contents.app, stage.controls);
            controls::draw(ui, &contents.controls, row);
        }

        // Words may spill over the sides of a narrow board, and above a flat one.
        let mut over = centred(stage.board_room, stage.board.width.max(chrome.em(26.0)));
        if !contents.is_bare {
            over.height = stage.board.bottom() - over.y;
        }
        // While rewound, the card of changes keeps away from the snake and its trails.
        let is_low = contents.futures.is_some()
            && (snapshot.hero().and_then(|snake| snake.body.first()))
                .is_some_and(|head| head.y * 2 < snapshot.size.height);
        let card = contents.changes.map(|new| changes::draw(ui, new, area, stage.board, is_low));
        let over = match card.filter(|card| !card.is_empty()) {
            Some(card) if is_low => Rect { height: card.y - over.y, ..over },
            Some(card) => {
                Rect::from_edges(over.x, card.bottom().max(over.y), over.right(), over.bottom())
            }
            None => over,
        };
        let mut toasts = contents.toasts.to_vec();
        // A small board cannot spare room for what a card already says.
        toasts.retain(|toast| match toast.tone {
            Tone::Applied if chrome.is_cramped => card.is_none(),
            Tone::Error if chrome.is_cramped => contents.diagnostics.is_empty(),
            _ => true,
        });
        let above_toasts = draw_toasts(ui.canvas, &toasts, over, chrome);
        if let Some(futures) = &contents.futures {
            futures.draw_legend(ui.canvas, geometry, above_toasts, chrome);
        }
        if let Some(banner) = contents.banner.as_ref().filter(|banner| !banner.is_aside) {
            let head = snapshot.snakes.first().and_then(|snake| snake.body.first());
            let row = head.map_or(0.5, |head| head.y as f32 / snapshot.size.height as f32);
            match &banner.results {
                Some(results) => results.draw(ui, banner, above_toasts, row),
                None => overlays::draw_banner(ui, banner, above_toasts, row),
            }
        }
        let is_line_taken = is_low && card.is_some() && stage.timeline.is_empty();
        if contents.panel.is_some() && !is_line_taken {
            let height = chrome.em(1.5);
            let line = Rect { y: stage.timeline.y.min(area.bottom() - height), height, ..area };
            let line = if stage.hints.is_empty() { line } else { stage.hints };
            panel::draw_cell(ui, snapshot, geometry, line);
        }
    }
}
