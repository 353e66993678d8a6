//! The card with a tick or a cross for each test.

use super::cut;
use crate::app::workbench::{Workbench, WorkbenchCommand};
use crate::classroom::TestReport;
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::widgets::Ui;
use crate::view::widgets::list::{List, Rows};

const PAD: f32 = 0.5;
const HEADING: f32 = 1.6;
const MARK: f32 = 1.1;

/// What the card needs to show every test.
pub fn height(workbench: &Workbench, width: i32, chrome: &Chrome) -> i32 {
    let width = width - 2 * chrome.em(PAD) - 2 * chrome.em(0.3);
    let rows = workbench.results().reports().iter().map(|it| row_height(it, width, chrome));
    rows.sum::<i32>() + chrome.em(HEADING) + foot_height(chrome) + 2 * chrome.em(PAD)
}

pub fn draw(ui: &mut Ui, workbench: &Workbench, list: &mut List, area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let results = workbench.results();
    let is_done = results.all_pass();
    chrome.card(ui.canvas, area, if is_done { theme.good } else { theme.border });
    let (heading, rest) = cut::off_top(area.inset(chrome.em(PAD)), chrome.em(HEADING), 0);
    let heading = Rect { x: heading.x + chrome.em(0.2), ..heading };
    let style = chrome.bold(1.0, if is_done { theme.good } else { theme.text });
    ui.canvas.text_in(&results.summary(), heading, Align::Left, style);

    let (foot, rest) = cut::off_bottom(rest, foot_height(chrome), 0);
    let words = match results.reports() {
        _ if results.is_running() => "Testing your save…",
        [] => "",
        _ if is_done => "Well done!",
        _ => "Click a cross to see why",
    };
    ui.canvas.text_in(words, foot, Align::Centre, chrome.regular(0.85, theme.muted));

    let reports = results.reports();
    let chosen = match workbench.focus() {
        Some(WorkbenchCommand::Inspect(index)) => Some(index),
        _ => workbench.inspection().map(|inspection| inspection.index()),
    };
    let rows = Rows {
        count: reports.len(),
        chosen,
        height: &|row, width| row_height(&reports[row], width, chrome),
        draw: &|ui, row, place| draw_row(ui, row, &reports[row], place),
    };
    list.draw(ui, rest, rows);
}

/// A tick in a disc, or a cross in a square, so that neither needs its colour.
pub fn draw_mark(ui: &mut Ui, has_passed: bool, square: Rect) {
    let theme = ui.theme;
    let side = square.width as f32;
    let strokes = if has_passed {
        ui.canvas.circle(square.centre(), side / 2.0, theme.good);
        [[(0.27, 0.53), (0.44, 0.7)], [(0.44, 0.7), (0.74, 0.33)]]
    } else {
        ui.canvas.fill_rounded(square, square.width / 5, theme.error);
        [[(0.3, 0.3), (0.7, 0.7)], [(0.7, 0.3), (0.3, 0.7)]]
    };
    let at = |(x, y): (f32, f32)| (square.x as f32 + x * side, square.y as f32 + y * side);
    for [from, to] in strokes {
        ui.canvas.line(at(from), at(to), side * 0.14, theme.on_accent);
    }
}

fn foot_height(chrome: &Chrome) -> i32 {
    chrome.text(0.85) * 3 / 2
}

fn name_style(chrome: &Chrome) -> Style {
    chrome.regular(0.92, chrome.theme.text)
}

fn indent(chrome: &Chrome) -> i32 {
    chrome.em(MARK) + chrome.em(0.6)
}

fn name_width(row_width: i32, chrome: &Chrome) -> i32 {
    row_width - indent(chrome) - chrome.em(0.3)
}

fn row_height(report: &TestReport, width: i32, chrome: &Chrome) -> i32 {
    let style = name_style(chrome);
    let lines = style.wrap(&report.name, name_width(width, chrome)).len().clamp(1, 4);
    lines as i32 * style.line_height() + 2 * chrome.em(0.2)
}

fn draw_row(ui: &mut Ui, index: usize, report: &TestReport, place: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let mut style = name_style(chrome);
    if report.failure.is_some() {
        let ground = ui.lit(place, theme.panel);
        ui.canvas.fill_rounded(place.inset(chrome.em(0.12).max(2)), chrome.em(0.2), ground);
        ui.regions.click(place, WorkbenchCommand::Inspect(index).into());
    } else {
        style.colour = theme.muted;
    }
    let (top, side) = (place.y + chrome.em(0.2), chrome.em(MARK));
    let mark =
        Rect::new(place.x + chrome.em(0.25), top + (style.line_height() - side) / 2, side, side);
    draw_mark(ui, report.failure.is_none(), mark);
    let words = Rect::new(
        place.x + indent(chrome),
        top,
        name_width(place.width, chrome),
        place.bottom() - top,
    );
    ui.canvas.paragraph(&report.name, words, Align::Left, style);
}
