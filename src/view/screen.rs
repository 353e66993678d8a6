//! The whole window, put together from its parts.

use std::rc::Rc;

use super::board::{BoardView, Geometry, Scene};
use super::canvas::{Canvas, Rect};
use super::chrome::Chrome;
use super::screens::console;
use super::screens::dialog::DialogView;
use super::screens::editor;
use super::screens::game::changes;
use super::screens::game::contents::Contents;
use super::screens::game::controls;
use super::screens::game::count_in;
use super::screens::game::hud;
use super::screens::game::layout::{self, Stage, Trim};
use super::screens::game::overlays;
use super::screens::menu::{self, MenuView};
use super::screens::panel::{self, PanelView};
use super::text::{Align, Style};
use super::widgets::Ui;
use super::widgets::pointer::{Mouse, Pointer};
use super::widgets::regions::Regions;
use crate::app::{App, Command, Tone};
use crate::world::Snapshot;

/// Lives as long as the window, as it keeps the pixels and what the board has cached.
#[derive(Default)]
pub struct Screen {
    pub(super) canvas: Canvas,
    board: BoardView,
    menu: MenuView,
    dialog: DialogView,
    panel: PanelView,
    regions: Regions,
    pointer: Pointer,
    is_moving: bool,
    /// The header's height in the last frame, with the area and the size of text that it was for.
    header: Option<(i32, Rect, i32)>,
}

/// The bytes of a PNG file of `snapshot`, with its scores.
pub fn still(snapshot: &Rc<Snapshot>, width: usize, height: usize) -> Vec<u8> {
    let mut screen = Screen::default();
    screen.draw_contents(&Contents::of_snapshot(snapshot), width.max(1), height.max(1));
    screen.canvas.to_png().expect("any canvas with pixels can be encoded")
}

impl Screen {
    pub fn draw(&mut self, app: &App, width: usize, height: usize) {
        self.draw_contents(&Contents::of_app(app), width, height);
    }

    /// The pixels last drawn, as `0x00RRGGBB`, with their width and height.
    pub fn frame(&self) -> (&[u32], usize, usize) {
        let Rect { width, height, .. } = self.canvas.bounds();
        (self.canvas.pixels(), width as usize, height as usize)
    }

    /// Whether the next frame would differ from the last even with no news from the app.
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// What the mouse asks for, given what the last frame showed.
    pub fn mouse(&mut self, mouse: Mouse) -> Vec<Command> {
        self.pointer.follow(mouse, &self.regions)
    }

    /// Whether the mouse is on something other than the last frame shows.
    pub fn is_stale(&self) -> bool {
        self.regions.attention != self.pointer.attention(&self.regions)
    }

    pub(super) fn draw_contents(&mut self, contents: &Contents, width: usize, height: usize) {
        self.is_moving = contents.motion.is_some_and(|motion| !motion.is_at_rest());
        self.regions.attention = self.pointer.attention(&self.regions);
        self.regions.clear();
        self.canvas.resize(width, height);
        let window = self.canvas.bounds();
        let chrome = &Chrome::for_window(window, contents.appearance);
        self.canvas.fill(window, chrome.theme.background);
        let area = window.inset(chrome.em(0.8));

        if let Some((app, open)) = contents.app.zip(contents.app.and_then(App::menu)) {
            let ui = &mut Ui { canvas: &mut self.canvas, regions: &mut self.regions, chrome };
            self.menu.draw(ui, app, open, area);
        } else if let Some((app, open)) = contents.app.zip(contents.app.and_then(App::editor)) {
            let ui = &mut Ui { canvas: &mut self.canvas, regions: &mut self.regions, chrome };
            editor::draw(ui, &mut self.board, app, open, area);
        } else if let Some(snapshot) = contents.snapshot {
            let ui = &mut Ui { canvas: &mut self.canvas, regions: &mut self.regions, chrome };
            let folder = contents.app.and_then(App::edited_folder);
            let area = folder.map_or(area, |folder| menu::draw_folder(ui, folder, area));
            let (notice, area) = changes::dock_notice(contents.forward_key.is_some(), area, chrome);
            let (foot, area) = console::dock(contents.console, area, chrome);
            let ui = &mut Ui { canvas: &mut self.canvas, regions: &mut self.regions, chrome };
            // Where there is no room for both, the console wins, as it has the keys.
            let has_room = contents.console.is_none()
                || (layout::is_wide(window, chrome) && !chrome.is_cramped);
            let area = contents
                .panel
                .as_ref()
                .filter(|_| has_room)
                .map_or(area, |open| self.panel.draw(ui, open, area));
            let (panel, place, rest) = layout::dock(&contents.problems, area, chrome);
            self.draw_game(contents, snapshot, rest, chrome);
            panel.draw(&mut self.canvas, place, chrome);
            let ui = &mut Ui { canvas: &mut self.canvas, regions: &mut self.regions, chrome };
            contents.forward_key.iter().for_each(|key| changes::draw_notice(ui, key, notice));
            contents.console.iter().for_each(|open| console::draw(ui, open, foot));
        } else {
            let (panel, place) = layout::alone(&contents.problems, area, chrome);
            let name = Rect { y: place.y - chrome.em(2.6), height: chrome.em(2.2), ..place };
            let style = Style::bold(chrome.em(1.3), chrome.theme.text);
            self.canvas.text_in("gridcoil", name, Align::Left, style);
            panel.draw(&mut self.canvas, place, chrome);
            overlays::draw_toasts(&mut self.canvas, contents.toasts, area, chrome);
        }
        if let Some(app) = contents.app {
            let ui = &mut Ui { canvas: &mut self.canvas, regions: &mut self.regions, chrome };
            self.dialog.draw(ui, app);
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
        let (em, is_fresh) = (chrome.em(1.0), snapshot.tick == 0 || contents.changes.is_some());
        let kept = self.header.filter(|last| !is_fresh && (last.1, last.2) == (area, em));
        let trim = Trim { least_header: kept.map_or(0, |last| last.0), is_bare: contents.is_bare };
        let stage = Stage::new(snapshot, area, trim, chrome);
        self.header = Some((stage.header_area.height, area, em));
        stage
    }

    fn draw_game(&mut self, contents: &Contents, snapshot: &Snapshot, area: Rect, chrome: &Chrome) {
        let (stage, canvas) = (self.stage(contents, snapshot, area, chrome), &mut self.canvas);
        let mut scene = Scene::still(snapshot, &chrome.theme);
        scene.reduced_motion = contents.appearance.reduced_motion;
        if let Some(motion) = contents.motion {
            scene = Scene { progress: motion.progress(), recent: motion.recent(), ..scene };
        }
        self.board.draw(canvas, stage.board_room, &scene);
        let geometry = Geometry::new(snapshot.size, stage.board_room);
        if let Some(futures) = &contents.futures {
            futures.draw(canvas, geometry, &chrome.theme);
        }
        if let Some(count) = contents.count_in {
            count_in::draw(canvas, count, snapshot, geometry, chrome);
        }
        if !stage.header_area.is_empty() {
            stage.header.draw(canvas, stage.header_area, chrome);
        }
        match contents.banner.as_ref().filter(|banner| banner.is_aside) {
            _ if stage.hints.is_empty() => {}
            Some(banner) => overlays::draw_aside(canvas, banner, stage.hints, chrome),
            None => hud::draw_hints(canvas, &contents.hints, stage.hints, chrome),
        }
        let ui = &mut Ui { canvas, regions: &mut self.regions, chrome };
        if !stage.timeline.is_empty() {
            contents.bar.draw(ui, stage.timeline);
        }
        if !stage.controls.is_empty() {
            let row =
                menu::draw_way_in(ui, contents.app.is_some_and(App::has_editor), stage.controls);
            controls::draw(ui, &contents.controls, row);
        }

        // Words may spill over the sides of a narrow board, and above a flat one.
        let over = layout::centred(stage.board_room, stage.board.width.max(chrome.em(26.0)));
        let over = if contents.is_bare {
            over
        } else {
            Rect { height: stage.board.bottom() - over.y, ..over }
        };
        // In the past the snake stands still, and what happens to it next is the lesson.
        let is_low = contents.futures.is_some()
            && (snapshot.hero().and_then(|snake| snake.body.first()))
                .is_some_and(|head| head.y * 2 < snapshot.size.height);
        let card = contents
            .changes
            .map(|new| changes::draw(canvas, new, area, stage.board, is_low, chrome));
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
            Tone::Refused if chrome.is_cramped => contents.problems.is_empty(),
            _ => true,
        });
        let above_toasts = overlays::draw_toasts(canvas, &toasts, over, chrome);
        if let Some(futures) = &contents.futures {
            futures.draw_legend(canvas, geometry, above_toasts, chrome);
        }
        if let Some(banner) = contents.banner.as_ref().filter(|banner| !banner.is_aside) {
            let head = snapshot.snakes.first().and_then(|snake| snake.body.first());
            let row = head.map_or(0.5, |head| head.y as f32 / snapshot.size.height as f32);
            match &banner.results {
                Some(results) => results.draw(canvas, banner, above_toasts, row, chrome),
                None => overlays::draw_banner(canvas, banner, above_toasts, row, chrome),
            }
        }
        let is_line_taken = is_low && card.is_some() && stage.timeline.is_empty();
        if contents.panel.is_some() && !is_line_taken {
            let ui = &mut Ui { canvas, regions: &mut self.regions, chrome };
            let height = chrome.em(1.5);
            let line = Rect { y: stage.timeline.y.min(area.bottom() - height), height, ..area };
            let line = if stage.hints.is_empty() { line } else { stage.hints };
            panel::draw_cell(ui, snapshot, geometry, line);
        }
    }
}
