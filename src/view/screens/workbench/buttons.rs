//! The workbench's buttons, which are greyed out and ringed as it says.

use crate::app::workbench::{Workbench, WorkbenchCommand};
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::widgets::{Button, Ui};

/// Between two buttons, in ems.
const GAP: f32 = 0.4;

pub fn button(workbench: &Workbench, label: &str, command: WorkbenchCommand) -> Button {
    Button::greyed_unless(label, workbench.offers(command).then(|| command.into()))
}

/// What a row of `buttons` needs.
pub fn row_width(buttons: &[Button], chrome: &Chrome) -> i32 {
    buttons.iter().map(|button| button.width(chrome) + chrome.em(GAP)).sum::<i32>() - chrome.em(GAP)
}

/// Fills `area`, each button in proportion to what it needs.
pub fn draw_row(ui: &mut Ui, workbench: &Workbench, buttons: &[Button], area: Rect) {
    let places = Button::places_in_row(buttons, area, ui.chrome.em(GAP), ui.chrome);
    for (button, place) in buttons.iter().zip(places) {
        ui.button(place, button);
        if workbench.focus().is_some_and(|focus| Some(focus.into()) == button.command) {
            ui.ring(place);
        }
    }
}

/// At the right of `area`. Returns what is left of that.
pub fn draw_at_right(ui: &mut Ui, workbench: &Workbench, buttons: &[Button], area: Rect) -> Rect {
    let width = row_width(buttons, ui.chrome).min(area.width);
    draw_row(ui, workbench, buttons, Rect { x: area.right() - width, width, ..area });
    Rect { width: area.width - width - ui.chrome.em(0.5), ..area }
}
