//! The card with one step of the task.

use super::buttons::{button, draw_at_right};
use super::cut;
use crate::app::workbench::{Steps, Workbench, WorkbenchCommand};
use crate::view::canvas::Rect;
use crate::view::text::Align;
use crate::view::widgets::prose::Prose;
use crate::view::widgets::{Button, Ui};

pub fn draw(ui: &mut Ui, workbench: &Workbench, steps: &Steps, area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    chrome.card(ui.canvas, area, theme.border);
    let inside = area.inset(chrome.em(0.6));
    let (foot, page) = cut::off_bottom(inside, Button::height(chrome), chrome.em(0.4));

    let mut prose = Prose::new(chrome, page);
    prose.add_text(&steps.step().title, chrome.bold(1.15, theme.accent));
    prose.add_blocks(&steps.step().blocks);
    let count = steps.step().hints.len();
    for (number, hint) in (1..).zip(steps.hints()) {
        prose.add_hint(
            &if count > 1 { format!("Hint {number} of {count}") } else { "Hint".into() },
            hint,
        );
    }
    prose.draw_scrolling(ui, page, steps.scroll(), WorkbenchCommand::ScrollTask);

    let buttons = [
        button(workbench, "◀", WorkbenchCommand::PreviousStep),
        button(workbench, "Hint", WorkbenchCommand::Hint),
        button(workbench, "Next ▶", WorkbenchCommand::NextStep).primary_if(true),
    ];
    let rest = draw_at_right(ui, workbench, &buttons, foot);
    let style = chrome.regular(0.9, theme.muted);
    let (number, count) = (steps.index() + 1, steps.count());
    let long = Some(format!("Step {number} of {count}")).filter(|it| style.width(it) <= rest.width);
    ui.canvas.text_in(&long.unwrap_or(format!("{number}/{count}")), rest, Align::Left, style);
}
