//! The workbench: a pane beside the game or above it for a lesson, and otherwise a bar.

mod buttons;
mod cut;
mod hand_in;
mod inspection;
mod results;
mod task;
#[cfg(test)]
mod tests;

use crate::app::workbench::{Workbench, WorkbenchCommand};
use crate::app::{App, Command};
use crate::view::canvas::Rect;
use crate::view::text::Align;
use crate::view::widgets::list::List;
use crate::view::widgets::toasts::draw_toasts;
use crate::view::widgets::{Button, Ui};
use buttons::{button, draw_at_right, draw_row, row_width};
use inspection::InspectionView;

/// The pane is for reading at a desk, and must leave room for a game.
const SMALLER: f32 = 0.84;
/// On half of a projector's screen, its own size of text would leave two lines of a step.
const SMALLEST: f32 = 0.62;

#[derive(Default)]
pub struct WorkbenchView {
    tests: List,
    inspection: InspectionView,
}

impl WorkbenchView {
    /// `draw_game` is given what is left of `area`, unless a failed test takes that.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        app: &App,
        workbench: &Workbench,
        area: Rect,
        draw_game: impl FnOnce(&mut Ui, Rect),
    ) {
        let is_wide = ui.chrome.is_wide(area);
        let appearance = app.profile().appearance();
        let is_squeezed = appearance.is_projector && !is_wide;
        let chrome = &ui.chrome.scaled(if is_squeezed { SMALLEST } else { SMALLER });
        let small = &mut Ui::new(ui.canvas, ui.regions, chrome);
        let rest = match workbench.has_pane {
            true => self.draw_pane(small, app, workbench, area, is_wide),
            false => area,
        };
        if let Some(inspection) = workbench.inspection() {
            self.inspection.draw(small, workbench, inspection, appearance.reduced_motion, rest);
            let above_its_buttons = cut::off_bottom(rest, chrome.em(2.6), 0).1;
            draw_toasts(small.canvas, app.toasts(), above_its_buttons, chrome);
        } else if !is_wide && rest != area && workbench.steps().is_some() && !workbench.is_folded()
        {
            // It has half the height that its size of text was chosen for.
            draw_game(small, rest);
        } else {
            draw_game(ui, rest);
        }
        if let Some(form) = workbench.form() {
            hand_in::draw(ui, workbench, form);
        }
    }

    /// Returns what is left of `area`.
    fn draw_pane(
        &mut self,
        ui: &mut Ui,
        app: &App,
        workbench: &Workbench,
        area: Rect,
        is_wide: bool,
    ) -> Rect {
        let chrome = ui.chrome;
        let gap = chrome.em(0.5);
        let Some(steps) = workbench.steps().filter(|_| !workbench.is_folded()) else {
            return draw_heading(ui, app, workbench, area);
        };
        let (task, tests, rest) = if is_wide {
            let (pane, rest) =
                cut::off_left(area, (area.width * 2 / 5).min(chrome.em(31.0)), 2 * gap);
            let cards = draw_heading(ui, app, workbench, pane);
            let height = results::height(workbench, cards.width, chrome).min(cards.height * 9 / 20);
            let (tests, task) = cut::off_bottom(cards, height, gap);
            (task, tests, rest)
        } else {
            let below = draw_heading(ui, app, workbench, area);
            let (cards, rest) = cut::off_top(below, below.height * 41 / 100, gap);
            let (task, tests) = cut::off_left(cards, cards.width * 61 / 100, gap);
            (task, tests, rest)
        };
        task::draw(ui, workbench, steps, task);
        results::draw(ui, workbench, &mut self.tests, tests);
        rest
    }
}

/// The title and the buttons, on one line if they fit. Returns what is left of `area`.
fn draw_heading(ui: &mut Ui, app: &App, workbench: &Workbench, area: Rect) -> Rect {
    let Ui { chrome, theme, .. } = *ui;
    let gap = chrome.em(0.5);
    let is_done = workbench.results().all_pass();
    let actions = [
        button(workbench, "Open the file", WorkbenchCommand::OpenFile).primary_if(!is_done),
        button(workbench, "Open the folder", WorkbenchCommand::OpenFolder),
        button(workbench, "Hand in", WorkbenchCommand::HandIn).primary_if(is_done),
    ];
    let mut extras = Vec::new();
    // The game has the usual one, but rules that do not load have no game.
    extras.extend(app.session().is_none().then(|| Button::new("Menu", Command::OpenMenu)));
    let title = match workbench.lesson_title() {
        Some(_) if workbench.is_folded() => {
            extras.push(button(workbench, "Task ▼", WorkbenchCommand::Fold));
            workbench.results().summary()
        }
        Some(title) => {
            extras.push(button(workbench, "▲", WorkbenchCommand::Fold));
            title.to_owned()
        }
        None => format!("Edit and save {}", workbench.file().unwrap_or("a rule")),
    };

    let style = chrome.bold(1.1, theme.text);
    let (mut line, mut rest) = cut::off_top(area, Button::height(chrome), gap);
    if !extras.is_empty() {
        line = draw_at_right(ui, workbench, &extras, line);
    }
    if style.width(&title) + gap + row_width(&actions, chrome) <= line.width {
        line = draw_at_right(ui, workbench, &actions, line);
    } else {
        let second;
        (second, rest) = cut::off_top(rest, Button::height(chrome), gap);
        draw_row(ui, workbench, &actions, second);
    }
    ui.canvas.text_in(&title, line, Align::Left, style);
    let (words, ink) = match workbench.why_not_opened() {
        Some(why) => (why.to_owned(), theme.warning),
        None if workbench.steps().is_some() => return rest,
        None => (format!("The rules are in {}", workbench.folder()), theme.muted),
    };
    let style = chrome.regular(0.9, ink);
    let room = Rect { height: 5 * style.line_height(), ..rest };
    let height = ui.canvas.paragraph(&words, room, Align::Left, style);
    cut::off_top(rest, height, gap).1
}
