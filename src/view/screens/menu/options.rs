//! The page of options: a preview of the mix, the dials and the mixer.

use super::preview::draw_preview;
use crate::app::menu::{Card, Dial, Focus, Menu, MenuCommand};
use crate::project::built_in::BuiltIn;
use crate::view::board::BoardView;
use crate::view::canvas::Rect;
use crate::view::text::{Align, Style};
use crate::view::widgets::diagnostics::{DiagnosticList, ShownDiagnostic};
use crate::view::widgets::list::{List, Rows};
use crate::view::widgets::{Button, Ui, switch_width};

pub fn draw_heading(ui: &mut Ui, card: &Card, area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let best = card.best_score.map(|score| format!("Best {score}")).unwrap_or_default();
    let style = chrome.bold(1.0, theme.warning);
    ui.canvas.text_in(&best, area, Align::Right, style);
    let title = Rect { width: area.width - style.width(&best), ..area };
    ui.canvas.text_in(
        &card.title,
        title,
        Align::Left,
        Style::bold(area.height * 3 / 5, theme.text),
    );
}

pub fn draw(ui: &mut Ui, menu: &Menu, board: &mut BoardView, list: &mut List, area: Rect) {
    let chrome = ui.chrome;
    let gap = chrome.em(0.7);
    let (show, rest) = if area.width * 3 > area.height * 4 {
        let show = Rect { width: area.width * 9 / 20, ..area };
        (show, Rect::from_edges(show.right() + gap, area.y, area.right(), area.bottom()))
    } else {
        let show = Rect { height: area.height * 3 / 10, ..area };
        (show, Rect::from_edges(area.x, show.bottom() + gap, area.right(), area.bottom()))
    };
    draw_mix(ui, menu.card(), board, show);

    chrome.card(ui.canvas, rest, chrome.theme.border);
    let mixer = menu.mixer();
    let dials = Dial::ALL.len();
    let pad = chrome.em(0.4);
    let about = chrome.regular(0.75, chrome.theme.muted);
    let height = |row: usize, width: i32| match row.checked_sub(dials) {
        None => chrome.em(2.3),
        Some(rule) => {
            let room = width - switch_width(chrome) - 3 * pad;
            let lines = about.wrap(mixer[rule].description(), room).len() as i32;
            chrome.text(0.9) * 4 / 3 + lines * about.line_height() + 2 * pad
        }
    };
    let draw = |ui: &mut Ui, row: usize, place: Rect| match row.checked_sub(dials) {
        None => draw_dial(ui, menu, Dial::ALL[row], place.inset(pad)),
        Some(rule) => draw_rule(ui, menu.card(), &mixer[rule], place.inset(pad), about),
    };
    let chosen = if let Focus::Row(row) = menu.focus() { Some(row) } else { None };
    let count = dials + mixer.len();
    list.draw(ui, rest.inset(pad), Rows { count, chosen, height: &height, draw: &draw });
}

/// The game as it would be, or why it cannot be.
fn draw_mix(ui: &mut Ui, card: &Card, board: &mut BoardView, area: Rect) {
    let chrome = ui.chrome;
    let pad = chrome.em(0.6);
    if let Some(diagnostic) = card.error() {
        let outcome = Some("Change the options, or mend this and save.".to_owned());
        let panel = DiagnosticList::new(
            &[ShownDiagnostic { diagnostic, outcome }],
            area.width,
            area.height,
            chrome,
        );
        return ui.canvas.clipped(area, |canvas| panel.draw(canvas, area, chrome));
    }
    chrome.card(ui.canvas, area, chrome.theme.border);
    let inside = area.inset(pad);
    let style = chrome.regular(0.9, chrome.theme.text);
    let (preview, words, align) = if inside.width > 2 * inside.height {
        let left = inside.x + inside.height + pad;
        let words = Rect::from_edges(left, inside.y, inside.right(), inside.bottom());
        (Rect { width: inside.height, ..inside }, words, Align::Left)
    } else {
        let height = 3 * style.line_height();
        let words = Rect { y: inside.bottom() - height, height, ..inside };
        (Rect { height: inside.height - height - pad, ..inside }, words, Align::Centre)
    };
    draw_preview(ui, card, board, preview);
    let text = format!("{}\n{}", card.about, card.choices.summary().unwrap_or_default());
    ui.canvas.paragraph(text.trim(), words, align, style);
}

fn draw_dial(ui: &mut Ui, menu: &Menu, dial: Dial, area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let choices = &menu.card().choices;
    ui.canvas.text_in(dial.label(), area, Align::Left, chrome.bold(0.9, theme.text));
    let width = chrome.em(15.0).min(area.width - chrome.em(4.6));
    let side = chrome.em(1.9);
    let control = Rect { x: area.right() - width, width, ..area };
    for (x, label, step) in [(control.x, "◀", -1), (control.right() - side, "▶", 1)] {
        let button = Button::new(label, menu.turned(dial, step));
        ui.button(Rect { x, width: side, ..area }, &button);
    }
    let value = Rect { x: control.x + side, width: width - 2 * side, ..area };
    let style = chrome.regular(0.9, theme.text);
    ui.canvas.text_in(&choices.value(dial), value, Align::Centre, style);
}

fn draw_rule(ui: &mut Ui, card: &Card, rule: &BuiltIn, area: Rect, about: Style) {
    let chrome = ui.chrome;
    let name = chrome.bold(0.9, chrome.theme.text);
    let right = area.right() - switch_width(chrome) - chrome.em(0.4);
    let below = area.y + chrome.text(0.9) * 4 / 3;
    ui.canvas.text_in(
        &rule.name,
        Rect::from_edges(area.x, area.y, right, below),
        Align::Left,
        name,
    );
    let words = Rect::from_edges(area.x, below, right, area.bottom());
    ui.canvas.paragraph(rule.description(), words, Align::Left, about);
    ui.switch(
        area,
        card.choices.is_ticked(&rule.name),
        MenuCommand::Tick(rule.name.clone()).into(),
    );
}
