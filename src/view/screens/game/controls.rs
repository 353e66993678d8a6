//! The buttons under the board.

use crate::app::dialog::{DialogCommand, Topic};
use crate::app::{App, Bindings, Command, Phase, Rewind};
use crate::view::canvas::Rect;
use crate::view::widgets::{Button, Icon, Ui, centred};
use crate::world::{Key, Text};

pub fn buttons(phase: Phase, bindings: &Bindings) -> Vec<Button> {
    let button = |icon, label: &str, command, is_enabled: bool| Button {
        icon: Some(icon),
        ..Button::greyed_unless(label, is_enabled.then_some(command))
    };
    let is_playing = phase == Phase::Playing;
    let start = Button {
        key: (!is_playing && phase != Phase::Over).then(|| bindings.label(Command::GoOn)),
        is_primary: true,
        ..button(Icon::Play, "Start", Command::Start, !is_playing)
    };
    let pause = Button {
        key: is_playing.then(|| bindings.label(Command::Pause)),
        ..button(Icon::Pause, "Pause", Command::Pause, is_playing)
    };
    vec![start, pause, button(Icon::Stop, "Stop", Command::Stop, phase != Phase::Ready)]
}

/// A game that waits for each key has no use for Pause, and a finger has no other way to undo.
pub fn offer_undo(buttons: &mut [Button], can_undo: bool) {
    if let [_, pause, _] = buttons {
        *pause = Button::greyed_unless("Undo", can_undo.then_some(Command::Rewind(Rewind::Undo)));
    }
}

/// A finger cannot press the keys that the rules hint at, so the first two take the places of Start
/// and Stop.
pub fn offer_keys(buttons: &mut [Button], key_hints: &[(Key, Text)]) {
    for (button, (key, text)) in buttons.iter_mut().step_by(2).zip(key_hints) {
        *button = Button::new(text, Command::TapKey(*key));
    }
}

/// All of one width, so that none moves when its key comes or goes.
pub fn draw(ui: &mut Ui, buttons: &[Button], area: Rect) {
    let count = buttons.len().max(1) as i32;
    let gap = ui.chrome.em(0.5);
    let widths = buttons.iter().map(|button| button.width(ui.chrome));
    let widest = widths.fold(ui.chrome.em(8.2), i32::max);
    let row = centred(area, (widest + gap) * count - gap);
    let pitch = (row.width + gap) / count;
    for (number, button) in (0..).zip(buttons) {
        ui.button(Rect { x: row.x + number * pitch, width: pitch - gap, ..row }, button);
    }
}

/// Puts a button for leaving the game at the left and one for the tools at the right, and returns
/// the room between them.
pub fn draw_ends(ui: &mut Ui, app: Option<&App>, controls: Rect) -> Rect {
    let chrome = ui.chrome;
    let label = match app {
        Some(app) if app.run_list().is_some_and(|list| list.watched().is_some()) => "Back",
        Some(app) if app.arena().is_some() => "Standings",
        Some(app) if app.editor().is_some() => "Edit",
        _ => "Menu",
    };
    let button = Button::new(label, Command::OpenMenu);
    let width = button.width(chrome);
    let gap = chrome.em(0.5);
    let row = centred(controls, 2 * (width + gap) + chrome.em(25.6));
    ui.button(Rect { width, ..row }, &button);
    let tools = Button::new("Tools", DialogCommand::Open(Topic::Tools));
    let right = row.right() - tools.width(chrome);
    ui.button(Rect::from_edges(right, row.y, row.right(), row.bottom()), &tools);
    Rect::from_edges(row.x + width + gap, row.y, right - gap, row.bottom())
}
