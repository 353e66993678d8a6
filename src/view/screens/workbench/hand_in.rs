//! The form for handing in: a card over a veil.

use super::buttons::{button, draw_row};
use super::{cut, results};
use crate::app::workbench::{HandInForm, HandInStage, Workbench, WorkbenchCommand};
use crate::project::paths;
use crate::view::canvas::Rect;
use crate::view::text::{Align, Style};
use crate::view::widgets::{Button, Ui, centred};

pub fn draw(ui: &mut Ui, workbench: &Workbench, form: &HandInForm) {
    let Ui { chrome, theme, .. } = *ui;
    let window = ui.veil();
    let (pad, gap) = (chrome.em(1.0), chrome.em(0.6));
    let column = centred(window.inset(chrome.em(0.8)), chrome.em(28.0));
    let width = column.width - 2 * pad;

    let is_written = matches!(form.stage(), HandInStage::Written(_));
    let title = chrome.bold(1.3, theme.text);
    let paragraphs = paragraphs(ui, workbench, form);
    let height_of = |(text, style): &(String, Style)| {
        style.wrap(text, width).len() as i32 * style.line_height() + gap
    };
    let field_height = if is_written { 0 } else { chrome.em(2.4) + gap };
    let height = title.line_height() + paragraphs.iter().map(height_of).sum::<i32>() + field_height;
    let height = (height + Button::height(chrome) + 2 * (pad + gap)).min(column.height);
    let card = Rect { y: column.y + (column.height - height) / 2, height, ..column };
    chrome.card(ui.canvas, card, if is_written { theme.good } else { theme.accent });

    let (foot, rest) = cut::off_bottom(card.inset(pad), Button::height(chrome), gap);
    let (mut heading, mut rest) = cut::off_top(rest, title.line_height(), gap);
    if is_written {
        let mark;
        (mark, heading) = cut::off_left(heading, heading.height, gap);
        results::draw_mark(ui, true, mark);
    } else {
        let field;
        (field, rest) = cut::off_top(rest, field_height - gap, gap);
        draw_name(ui, form, field);
    }
    let words = if is_written { "Your file is ready" } else { "What is your name?" };
    ui.canvas.text_in(words, heading, Align::Left, title);
    for (text, style) in &paragraphs {
        let height = ui.canvas.paragraph(text, rest, Align::Left, *style);
        rest = cut::off_top(rest, height, gap).1;
    }
    let (first, command, second) = match is_written {
        true => ("Open its folder", WorkbenchCommand::OpenFolderOfZip, "Close"),
        false => ("Hand in", WorkbenchCommand::Pack, "Cancel"),
    };
    let buttons = [
        button(workbench, first, command).primary_if(true),
        button(workbench, second, WorkbenchCommand::Back),
    ];
    draw_row(ui, workbench, &buttons, foot);
}

fn paragraphs(ui: &Ui, workbench: &Workbench, form: &HandInForm) -> Vec<(String, Style)> {
    let Ui { chrome, theme, .. } = *ui;
    let plain = chrome.regular(0.9, theme.text);
    let faint = chrome.regular(0.85, theme.muted);
    match form.stage() {
        HandInStage::Written(zip) => vec![
            (paths::file_name(zip).to_owned(), chrome.bold(1.0, theme.accent)),
            (format!("It is in {}", paths::folder_of(zip)), faint),
            (
                "Your teacher does not have it yet. Give it to them as you give other work.".into(),
                plain,
            ),
        ],
        HandInStage::Asking(Some(why)) => {
            vec![(format!("The file was not made: {why}"), chrome.regular(0.9, theme.error))]
        }
        _ => {
            let name = match form.is_selected() {
                true => "Not you? Type your own name.",
                false => "Type your first name and your last name.",
            };
            let tests = workbench.steps().map(|_| workbench.results().summary() + ". ");
            let tests = tests.unwrap_or_default() + "You can hand in again later.";
            vec![(name.to_owned(), plain), (tests, faint)]
        }
    }
}

fn draw_name(ui: &mut Ui, form: &HandInForm, field: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    ui.canvas.fill_rounded(field, chrome.em(0.4), theme.background);
    ui.canvas.outline(field, chrome.em(0.4), chrome.em(0.1).max(1), theme.accent);
    let inside = field.inset(chrome.em(0.45));
    let style = chrome.regular(1.1, if form.is_selected() { theme.on_accent } else { theme.text });
    let (width, caret) = (style.width(form.name()), chrome.em(0.12).max(2));
    // The end of a long name is where the typing is.
    let words = Rect { x: inside.x.min(inside.right() - width - 2 * caret), width, ..inside };
    ui.canvas.clipped(inside, |canvas| {
        match form.is_selected() {
            true => canvas.fill(words, theme.accent),
            false => canvas.fill(Rect { x: words.right() + 1, width: caret, ..inside }, theme.text),
        }
        canvas.text_in(form.name(), words, Align::Left, style);
    });
}
