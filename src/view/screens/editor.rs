//! The level editor: a line of news, the map, and the tools.

use std::rc::Rc;

use crate::app::editor::{Editor, EditorCommand, Tool};
use crate::app::{App, Command};
use crate::grid::Cell;
use crate::level::{Side, Tile};
use crate::project::paths;
use crate::view::board::{BoardView, Geometry, Scene};
use crate::view::canvas::Rect;
use crate::view::text::{Align, Style};
use crate::view::widgets::hints::draw_hints;
use crate::view::widgets::regions::{Drag, DragStep, MouseButton};
use crate::view::widgets::toasts::draw_toasts;
use crate::view::widgets::{Button, Icon, Ui, centred};
use crate::world::Snapshot;

pub fn draw(ui: &mut Ui, board: &mut BoardView, app: &App, editor: &Editor, area: Rect) {
    let chrome = ui.chrome;
    let gap = chrome.em(0.5);
    let height = Button::height(chrome);
    let line = chrome.em(1.5);
    let column = centred(area, chrome.em(36.0));
    let actions = Rect { y: area.bottom() - height, height, ..column };
    let tools = Rect { y: actions.y - gap - height, ..actions };
    let hint_line = if chrome.is_cramped { 0 } else { line };
    let hints = Rect { y: tools.y - gap - hint_line, height: hint_line, ..area };
    let heading = Rect { height: chrome.em(1.8), ..column };
    let news = Rect { y: heading.bottom(), height: 2 * line, ..column };
    let room = Rect::from_edges(area.x, news.bottom(), area.right(), hints.y - gap);

    draw_heading(ui, editor, heading);
    draw_news(ui, editor, news);
    draw_map(ui, board, editor, room);
    let meaning = if editor.tool() == Tool::Start { "place, or turn" } else { "paint" };
    let keys = [("Arrows", "resize"), ("Left button", meaning), ("Right button", "erase")];
    if !hints.is_empty() {
        draw_hints(ui.canvas, &keys.map(|(key, does)| (key.to_owned(), does)), hints, chrome);
    }
    draw_row(ui, tool_buttons(editor), tools);
    draw_row(ui, action_buttons(editor, chrome.is_cramped), actions);
    draw_toasts(ui.canvas, app.toasts(), room, chrome);
}

fn draw_heading(ui: &mut Ui, editor: &Editor, area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let size = editor.draft().size();
    let place = ui.regions.hovered_cell().map(|cell| format!("{cell}   ")).unwrap_or_default();
    let facts = format!("{place}{} by {}", size.width, size.height);
    let style = chrome.regular(0.9, theme.muted);
    ui.canvas.text_in(&facts, area, Align::Right, style);
    let room = Rect { width: area.width - style.width(&facts) - chrome.em(1.0), ..area };
    let name = paths::file_name(editor.path());
    ui.canvas.text_in(name, room, Align::Left, chrome.bold(1.3, theme.text));
}

fn draw_news(ui: &mut Ui, editor: &Editor, area: Rect) {
    let theme = ui.theme;
    let saved = if editor.has_a_file() { "Saved" } else { "Every change is saved" };
    let (text, colour) = match (editor.why_unsaved(), editor.areas().len()) {
        (Some(why), _) => (format!("Not saved, because {why}"), theme.error),
        (None, 1) => (format!("{saved}. The floor is all in one piece."), theme.muted),
        (None, count) => {
            (format!("{saved}. The walls split the floor into {count} areas!"), theme.warning)
        }
    };
    ui.canvas.paragraph(&text, area, Align::Left, ui.chrome.regular(0.9, colour));
}

fn draw_map(ui: &mut Ui, board: &mut BoardView, editor: &Editor, room: Rect) {
    let theme = ui.theme;
    let draft = editor.draft();
    let walls = Rc::new(draft.tiles().iter().map(|tile| *tile == Tile::Wall).collect());
    let snapshot = Snapshot { size: draft.size(), walls, ..Snapshot::default() };
    let geometry = board.draw(ui.canvas, room, &Scene::still(&snapshot, theme));
    for &cell in editor.areas().iter().skip(1).flatten() {
        mark_as_cut_off(ui, geometry.rect(cell));
    }
    let tiles = draft.size().cells().zip(draft.tiles());
    for (cell, tile) in tiles {
        if let Tile::Start(facing) = tile {
            let sign = facing.map_or("●", |way| ["▲", "▶", "▼", "◀"][way as usize]);
            draw_start(ui, geometry, cell, sign);
        }
    }
    if let Some(cell) = ui.regions.hovered_cell().filter(|cell| draft.size().contains(*cell)) {
        ui.canvas.outline(geometry.rect(cell), 2, ui.chrome.em(0.12).max(1), theme.accent);
    }
    ui.regions.cells(geometry, |Drag { at: cell, step, button }| {
        let command = match step {
            DragStep::Begin => EditorCommand::Press { cell, erases: button == MouseButton::Right },
            DragStep::Move => EditorCommand::Drag(cell),
            DragStep::End => EditorCommand::Lift,
        };
        Some(command.into())
    });
}

/// With a stripe as well as a tint, so that colour does not carry the meaning alone.
fn mark_as_cut_off(ui: &mut Ui, cell: Rect) {
    let warning = ui.theme.warning;
    ui.canvas.fill(cell, warning.with_opacity(0.3));
    if cell.width >= 6 {
        let ends =
            [(cell.x, cell.bottom()), (cell.right(), cell.y)].map(|(x, y)| (x as f32, y as f32));
        ui.canvas.clipped(cell, |canvas| canvas.line(ends[0], ends[1], 1.5, warning));
    }
}

fn draw_start(ui: &mut Ui, geometry: Geometry, cell: Cell, sign: &str) {
    let theme = ui.theme;
    let place = geometry.rect(cell);
    ui.canvas.fill_rounded(place, place.width / 4, theme.good);
    let style = Style::regular((place.height * 3 / 4).max(1), theme.on_accent);
    ui.canvas.text_in(sign, place, Align::Centre, style);
}

fn button(label: &str, key: Option<&str>, command: Option<EditorCommand>) -> Button {
    Button { key: key.map(str::to_owned), ..Button::greyed_unless(label, command.map(Into::into)) }
}

fn tool_buttons(editor: &Editor) -> Vec<Button> {
    let tools =
        [(Tool::Wall, "Wall", "1"), (Tool::Floor, "Floor", "2"), (Tool::Start, "Start", "3")];
    let tools = tools.map(|(tool, label, key)| Button {
        is_primary: tool == editor.tool(),
        ..button(label, Some(key), Some(EditorCommand::Choose(tool)))
    });
    let undo = button("Undo", Some("Ctrl+Z"), editor.can_undo().then_some(EditorCommand::Undo));
    let redo = button("Redo", Some("Ctrl+Y"), editor.can_redo().then_some(EditorCommand::Redo));
    tools.into_iter().chain([undo, redo]).collect()
}

fn action_buttons(editor: &Editor, is_cramped: bool) -> Vec<Button> {
    let resize = |word, arrow, side, grows| {
        button(
            if is_cramped { arrow } else { word },
            None,
            Some(EditorCommand::Resize { side, grows }),
        )
    };
    let play = (!editor.areas().is_empty()).then_some(EditorCommand::Play);
    let menu = editor.came_from_menu.then(|| Button::new("Menu", Command::CloseEditor));
    let rest = [
        resize("Narrower", "←", Side::Width, false),
        resize("Wider", "→", Side::Width, true),
        resize("Shorter", "↑", Side::Height, false),
        resize("Taller", "↓", Side::Height, true),
        Button { icon: Some(Icon::Play), is_primary: true, ..button("Play", Some("Enter"), play) },
    ];
    menu.into_iter().chain(rest).collect()
}

fn draw_row(ui: &mut Ui, mut buttons: Vec<Button>, area: Rect) {
    let chrome = ui.chrome;
    if chrome.is_cramped {
        buttons.iter_mut().for_each(|button| button.key = None);
    }
    let places = Button::places_in_row(&buttons, area, chrome.em(0.4), chrome);
    for (button, place) in buttons.iter().zip(places) {
        ui.button(place, button);
    }
}
