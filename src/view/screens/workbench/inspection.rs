//! A failed test, in the game's place: the reason, the hint, and the two boards.

use super::buttons::{button, draw_at_right, draw_row};
use super::{cut, results};
use crate::app::workbench::{Inspection, Workbench, WorkbenchCommand};
use crate::grid::Cell;
use crate::view::board::{BoardView, Scene};
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::text::Align;
use crate::view::widgets::prose::Prose;
use crate::view::widgets::{Button, Icon, Ui, centred};

#[derive(Default)]
pub struct InspectionView {
    expected: BoardView,
    actual: BoardView,
}

impl InspectionView {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        workbench: &Workbench,
        inspection: &Inspection,
        reduced_motion: bool,
        area: Rect,
    ) {
        let Ui { chrome, theme, .. } = *ui;
        let gap = chrome.em(0.5);
        chrome.card(ui.canvas, area, theme.error);
        let inside = draw_name(ui, inspection.name(), area.inset(chrome.em(0.7)));
        let (foot, inside) = cut::off_bottom(inside, Button::height(chrome), gap);
        draw_controls(ui, workbench, inspection, foot);

        let Some(game) = inspection.game() else {
            let prose = reason(inspection, chrome, inside);
            return prose.draw_scrolling(
                ui,
                inside,
                inspection.scroll(),
                WorkbenchCommand::ScrollReason,
            );
        };
        // One board leaves room for the words beside it.
        let is_beside = inspection.expected().is_none() && inside.width > inside.height * 2;
        let (words, boards) = if is_beside {
            cut::off_left(inside, inside.width * 11 / 20, gap)
        } else {
            let height = reason(inspection, chrome, inside).height();
            cut::off_top(inside, height.min(inside.height * 3 / 5), gap)
        };
        let prose = reason(inspection, chrome, words);
        prose.draw_scrolling(ui, words, inspection.scroll(), WorkbenchCommand::ScrollReason);

        let mut rest = boards;
        let marked = inspection.differences();
        if let Some(expected) = inspection.expected() {
            let place;
            (place, rest) = cut::off_left(boards, boards.width / 2 - gap, 2 * gap);
            let scene = Scene::still(expected, theme);
            draw_board(ui, &mut self.expected, "The test wants", &scene, marked, place);
        }
        let scene = Scene {
            progress: game.motion().progress(),
            recent: game.motion().recent(),
            reduced_motion,
            ..Scene::still(game.snapshot(), theme)
        };
        let caption = match &game.snapshot().snakes[..] {
            [only] if only.score != 0 => format!("Your rules give (score {})", only.score),
            _ => "Your rules give".to_owned(),
        };
        draw_board(ui, &mut self.actual, &caption, &scene, marked, rest);
    }
}

/// Returns what is left below it.
fn draw_name(ui: &mut Ui, name: &str, area: Rect) -> Rect {
    let chrome = ui.chrome;
    let style = chrome.bold(1.15, chrome.theme.text);
    let side = style.line_height();
    results::draw_mark(ui, false, Rect { width: side, height: side, ..area });
    let (_, words) = cut::off_left(Rect { height: 2 * side, ..area }, side, chrome.em(0.5));
    let height = ui.canvas.paragraph(name, words, Align::Left, style);
    cut::off_top(area, height.max(side), chrome.em(0.5)).1
}

fn reason<'a>(inspection: &Inspection, chrome: &'a Chrome, area: Rect) -> Prose<'a> {
    let theme = &chrome.theme;
    let failure = inspection.failure();
    let mut prose = Prose::new(chrome, area);
    let mut letters = failure.error.message.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    prose.add_message(&String::from_iter(first.chain(letters)));
    // A line of the test itself is nothing that a pupil should change.
    let own_file = failure.error.file.as_deref().filter(|file| !file.starts_with("tests/"));
    if let Some((file, line)) = own_file.zip(failure.error.line) {
        let place = format!("{}, line {line}", file.trim_start_matches("./"));
        prose.add_text(&place, chrome.bold(0.9, theme.error));
        failure.error.excerpt.iter().for_each(|excerpt| prose.add_code(excerpt.text.trim()));
    }
    if let Some(hint) = &failure.hint {
        prose.add_hint("Hint", &Prose::blocks_of(hint));
    }
    inspection.advice().into_iter().for_each(|line| prose.add_message(line));
    if let Some(expected) = inspection.expected() {
        let dots = if expected.drawing.labels.is_empty() {
            ""
        } else {
            " A cell with a dot can hold anything."
        };
        let key = format!("Cells that differ have a ring.{dots}");
        prose.add_text(&key, chrome.regular(0.9, theme.muted));
    }
    prose
}

fn draw_board(
    ui: &mut Ui,
    board: &mut BoardView,
    caption: &str,
    scene: &Scene,
    marked: &[Cell],
    area: Rect,
) {
    let Ui { chrome, theme, .. } = *ui;
    let style = chrome.bold(0.9, theme.muted);
    let (above, room) = cut::off_top(area, style.line_height(), chrome.em(0.2));
    // A test's board is often a few cells, which would be absurd at full size.
    let room = centred(room, (scene.snapshot.size.width + 1) * chrome.em(4.0));
    let at = ui.canvas.clipped(room, |canvas| board.draw(canvas, room, scene));
    let y = above.y.max(at.frame().y - (room.y - above.y));
    ui.canvas.text_in(caption, Rect { y, ..above }, Align::Centre, style);
    for cell in marked {
        ui.canvas.outline(at.rect(*cell), at.side() / 6, (at.side() / 14).max(2), theme.warning);
    }
}

fn draw_controls(ui: &mut Ui, workbench: &Workbench, inspection: &Inspection, area: Rect) {
    let chrome = ui.chrome;
    let back = button(workbench, "Back to my game", WorkbenchCommand::Back).primary_if(true);
    let rest = draw_at_right(ui, workbench, &[Button { key: Some("Esc".into()), ..back }], area);
    let Some(game) = inspection.game().filter(|_| inspection.can_be_watched()) else { return };
    let (icon, label) = match inspection.is_playing() {
        true => (Icon::Pause, "Pause"),
        false => (Icon::Play, "Watch"),
    };
    let watch = Button { icon: Some(icon), ..button(workbench, label, WorkbenchCommand::Watch) };
    let (place, rest) = cut::off_left(rest, chrome.em(6.0), chrome.em(0.5));
    draw_row(ui, workbench, &[watch], place);

    let (tick, last) = (game.snapshot().tick, game.timeline().last_tick());
    let style = chrome.regular(0.9, chrome.theme.muted);
    let width = style.width(&format!("Tick {last} of {last}")) + chrome.em(0.3);
    let (words, slider) = cut::off_left(rest, width, chrome.em(0.3));
    ui.canvas.text_in(&format!("Tick {tick} of {last}"), words, Align::Left, style);
    if slider.width > chrome.em(3.0) {
        ui.slider(slider, tick as f32 / last as f32, move |fraction| {
            WorkbenchCommand::Seek((fraction * last as f32).round() as u64).into()
        });
    }
}
