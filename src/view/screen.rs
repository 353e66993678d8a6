//! The whole window, put together from its parts.

use std::ops::Range;
use std::rc::Rc;

use super::board::BoardView;
use super::canvas::{Canvas, Rect};
use super::chrome::Chrome;
use super::screens::dialog::DialogView;
use super::screens::game::{GameView, contents::Contents};
use super::screens::menu::MenuView;
use super::screens::runs::RunsView;
use super::screens::workbench::WorkbenchView;
use super::screens::{arena, editor};
use super::text::{Align, Style};
use super::widgets::pointer::{Mouse, Pointer};
use super::widgets::regions::{Regions, Target};
use super::widgets::{Ui, centred};
use crate::app::{App, Command};
use crate::world::Snapshot;

/// Around every screen, in ems.
const MARGIN: f32 = 0.8;

/// Lives as long as the window, as it keeps the pixels and what the board has cached.
#[derive(Default)]
pub struct Screen {
    pub(super) canvas: Canvas,
    game: GameView,
    editor_board: BoardView,
    menu: MenuView,
    workbench: WorkbenchView,
    runs: RunsView,
    dialog: DialogView,
    regions: Regions,
    pointer: Pointer,
    is_moving: bool,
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

    /// For when nothing has changed since the last frame but how far the board has moved. Gives the
    /// columns and the rows that it drew in.
    pub fn draw_motion(&mut self, app: &App) -> [Range<usize>; 2] {
        let window = self.canvas.bounds();
        let area = self.game.moving_area.map_or(window, |area| area.intersection(window));
        self.canvas.set_clip(area);
        self.paint(&Contents::of_app(app));
        self.canvas.set_clip(window);
        [area.x..area.right(), area.y..area.bottom()].map(|it| it.start as usize..it.end as usize)
    }

    /// The pixels last drawn, as `0x00RRGGBB`, with their width and height.
    pub fn frame(&self) -> (&[u32], usize, usize) {
        let Rect { width, height, .. } = self.canvas.bounds();
        (self.canvas.pixels(), width as usize, height as usize)
    }

    /// The bytes of a PNG file of the last frame, unless that had no pixels.
    pub fn to_png(&self) -> Option<Vec<u8>> {
        self.canvas.to_png().ok()
    }

    /// Puts a badge in the top margin of a frame that the film has already taken.
    pub fn mark_as_filmed(&mut self, app: &App) {
        let window = self.canvas.bounds();
        let chrome = Chrome::for_window(window, app.profile().appearance());
        let key = app.profile().bindings().label(Command::ToggleFilm);
        let words = format!("Filming: {key} stops");
        let style = Style::bold(chrome.em(0.65), chrome.theme.on_accent);
        let margin = Rect { height: chrome.em(MARGIN), ..window };
        let badge = centred(margin, style.width(&words) + chrome.em(1.2));
        self.canvas.clipped(badge, |canvas| {
            canvas.fill_rounded(badge, badge.height / 2, chrome.theme.error);
            canvas.text_in(&words, badge, Align::Centre, style);
        });
    }

    /// Whether the next frame would differ from the last even with no news from the app.
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// What the mouse asks for, given what the last frame showed.
    pub fn mouse(&mut self, mouse: Mouse) -> Vec<Command> {
        self.pointer.handle(mouse, &self.regions)
    }

    /// Whether the last frame has something at this pixel that follows a drag, such as a slider.
    pub fn follows_drags_at(&self, pixel: (i32, i32)) -> bool {
        let top = self.regions.at(pixel).find(|it| !matches!(it.target, Target::Wheel(_)));
        top.is_some_and(|it| matches!(it.target, Target::Along(_) | Target::Cells(..)))
    }

    /// Whether the last frame has something at this pixel that scrolls.
    pub fn scrolls_at(&self, pixel: (i32, i32)) -> bool {
        self.regions.at(pixel).any(|region| matches!(region.target, Target::Wheel(_)))
    }

    /// Whether the mouse is on something other than the last frame shows.
    pub fn is_stale(&self) -> bool {
        self.regions.attention != self.pointer.attention(&self.regions)
    }

    pub(super) fn draw_contents(&mut self, contents: &Contents, width: usize, height: usize) {
        self.canvas.resize(width, height);
        self.paint(contents);
    }

    fn paint(&mut self, contents: &Contents) {
        self.game.moving_area = None;
        self.is_moving = contents.motion.is_some_and(|motion| !motion.is_at_rest());
        self.regions.attention = self.pointer.attention(&self.regions);
        self.regions.clear();
        let window = self.canvas.bounds();
        let chrome = &Chrome::for_window(window, contents.appearance);
        self.canvas.fill(window, chrome.theme.background);
        let area = window.inset(chrome.em(MARGIN));

        let ui = &mut Ui::new(&mut self.canvas, &mut self.regions, chrome);
        let Some(app) = contents.app else { return self.game.draw(ui, contents, area) };
        let run_list = app.run_list();
        if run_list.is_some_and(|list| list.watched().is_some()) {
            self.game.draw(ui, contents, area);
        } else if let Some(menu) = app.menu() {
            self.menu.draw(ui, app, menu, area);
        } else if let Some(open) = app.editor().filter(|editor| editor.is_open()) {
            editor::draw(ui, &mut self.editor_board, app, open, area);
        } else if let Some(open) = app.arena().filter(|arena| arena.is_open()) {
            arena::draw(ui, app, open, area);
        } else if let Some(workbench) = app.workbench() {
            let draw_game = |ui: &mut Ui, rest| self.game.draw(ui, contents, rest);
            self.workbench.draw(ui, app, workbench, area, draw_game);
        } else {
            self.game.draw(ui, contents, area);
        }
        if let Some(list) = run_list.filter(|list| list.watched().is_none()) {
            self.runs.draw(ui, app, list);
        }
        if let Some(dialog) = app.dialog() {
            self.dialog.draw(ui, dialog, app.profile());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Screen {
        pub fn moving_area(&self) -> Option<Rect> {
            self.game.moving_area
        }
    }
}
