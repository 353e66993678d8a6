//! The page of options: a preview of the game, the dials and a switch for each rule.

use super::best::draw_best;
use super::preview::PreviewView;
use crate::app::menu::{Focus, Menu, MenuCard, OptionRow};
use crate::project::built_in::BuiltIn;
use crate::project::name_in_words;
use crate::view::canvas::Rect;
use crate::view::text::{Align, Style};
use crate::view::widgets::diagnostics::ShownDiagnostic;
use crate::view::widgets::list::{List, Rows};
use crate::view::widgets::{Button, Ui, switch_width};

pub fn draw_heading(ui: &mut Ui, card: &MenuCard, area: Rect) {
    let theme = ui.theme;
    let title = Rect { width: area.width - draw_best(ui, card, 1.0, area, Align::Right), ..area };
    ui.canvas.text_in(
        &card.title,
        title,
        Align::Left,
        Style::bold(area.height * 3 / 5, theme.text),
    );
}

pub fn draw(ui: &mut Ui, menu: &Menu, view: &mut PreviewView, list: &mut List, area: Rect) {
    let chrome = ui.chrome;
    let gap = chrome.em(0.7);
    let (show, rest) = if area.width * 3 > area.height * 4 {
        let show = Rect { width: area.width * 9 / 20, ..area };
        (show, Rect::from_edges(show.right() + gap, area.y, area.right(), area.bottom()))
    } else {
        let show = Rect { height: area.height * 7 / 20, ..area };
        (show, Rect::from_edges(area.x, show.bottom() + gap, area.right(), area.bottom()))
    };
    draw_preview(ui, menu.card(), view, show);

    chrome.card(ui.canvas, rest, chrome.theme.border);
    let rows = menu.option_rows();
    let pad = chrome.em(0.4);
    let about = chrome.regular(0.75, chrome.theme.muted);
    let height = |row: usize, width: i32| match &rows[row] {
        OptionRow::Dial { .. } => chrome.em(2.2),
        OptionRow::Rule { rule, .. } => {
            let room = width - switch_width(chrome) - 3 * pad;
            let lines = about.wrap(rule.description(), room).len() as i32;
            chrome.text(0.9) * 4 / 3 + lines * about.line_height() + 2 * pad
        }
    };
    let draw = |ui: &mut Ui, row: usize, place: Rect| {
        let (row, place) = (&rows[row], place.inset(pad));
        match row {
            OptionRow::Dial { dial, value, .. } => draw_dial(ui, row, [dial.label(), value], place),
            OptionRow::Rule { rule, is_on } => {
                draw_rule(ui, rule, place, about);
                ui.switch(place, *is_on, row.turned(1).into());
            }
        }
    };
    let chosen = if let Focus::Row(row) = menu.focus() { Some(row) } else { None };
    let count = rows.len();
    list.draw(ui, rest.inset(pad), Rows { count, chosen, height: &height, draw: &draw });
}

/// The game as it would be, or why it cannot be.
fn draw_preview(ui: &mut Ui, card: &MenuCard, view: &mut PreviewView, area: Rect) {
    let chrome = ui.chrome;
    let pad = chrome.em(0.6);
    if let Some(diagnostic) = card.error() {
        let outcome = Some("Change the options, or mend this and save.".to_owned());
        return ShownDiagnostic { diagnostic, outcome }.draw(ui.canvas, area, chrome);
    }
    chrome.card(ui.canvas, area, chrome.theme.border);
    let inside = area.inset(pad);
    let style = chrome.regular(0.9, chrome.theme.text);
    let (preview, words, align) = if 2 * inside.width > 3 * inside.height {
        let left = inside.x + inside.height + pad;
        let words = Rect::from_edges(left, inside.y, inside.right(), inside.bottom());
        (Rect { width: inside.height, ..inside }, words, Align::Left)
    } else {
        let height = 3 * style.line_height();
        let words = Rect { y: inside.bottom() - height, height, ..inside };
        (Rect { height: inside.height - height - pad, ..inside }, words, Align::Centre)
    };
    view.draw(ui, card, true, preview);
    if let Some(warning) = card.warning() {
        let text = format!("{}.\n{}", warning.message, warning.help.as_deref().unwrap_or_default());
        ui.canvas.paragraph(text.trim(), words, align, chrome.bold(0.9, chrome.theme.warning));
        return;
    }
    let text = format!("{}\n{}", card.about, card.summary().unwrap_or_default());
    ui.canvas.paragraph(text.trim(), words, align, style);
}

fn draw_dial(ui: &mut Ui, row: &OptionRow, [label, value]: [&str; 2], area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let name = chrome.bold(0.9, theme.text);
    ui.canvas.text_in(label, area, Align::Left, name);
    let width = chrome.em(15.0).min(area.width - name.width("Your snake "));
    let side = chrome.em(1.9);
    let control = Rect { x: area.right() - width, width, ..area };
    for (x, label, step) in [(control.x, "◀", -1), (control.right() - side, "▶", 1)] {
        let button = Button::new(label, row.turned(step));
        ui.button(Rect { x, width: side, ..area }, &button);
    }
    let place = Rect { x: control.x + side, width: width - 2 * side, ..area };
    ui.canvas.text_in(value, place, Align::Centre, chrome.regular(0.9, theme.text));
}

fn draw_rule(ui: &mut Ui, rule: &BuiltIn, area: Rect, about: Style) {
    let chrome = ui.chrome;
    let name = chrome.bold(0.9, chrome.theme.text);
    let right = area.right() - switch_width(chrome) - chrome.em(0.4);
    let below = area.y + chrome.text(0.9) * 4 / 3;
    ui.canvas.text_in(
        &name_in_words(&rule.name),
        Rect::from_edges(area.x, area.y, right, below),
        Align::Left,
        name,
    );
    let words = Rect::from_edges(area.x, below, right, area.bottom());
    ui.canvas.paragraph(rule.description(), words, Align::Left, about);
}
