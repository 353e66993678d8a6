//! Each kind of row in the panel: how tall it is, and how it looks.

use crate::app::RecipeChange;
use crate::app::panel::{PanelCommand, PanelRow, Scale};
use crate::project::{Setting, SettingValue};
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::theme::mix;
use crate::view::widgets::{Button, Ui, switch_width};

/// A large table would push every other value out of sight.
const MAX_VALUE_LINES: i32 = 4;

fn line(chrome: &Chrome) -> i32 {
    chrome.em(1.7)
}

fn margin(chrome: &Chrome) -> i32 {
    chrome.em(0.4)
}

fn pin_width(chrome: &Chrome) -> i32 {
    chrome.em(1.2)
}

fn words(chrome: &Chrome, is_code: bool) -> Style {
    let style = if is_code { Style::mono } else { Style::regular };
    style(chrome.text(0.9), chrome.theme.text)
}

fn wrapped_height(text: &str, width: i32, style: Style) -> i32 {
    style.wrap(text, width).len() as i32 * style.line_height()
}

/// A change shows as a mark and the old value, as well as by colour.
fn value_text(name: &str, value: &str, change: Option<&String>) -> String {
    match change {
        Some(change) => format!("{name} = {value}  ◂ {change}"),
        None => format!("{name} = {value}"),
    }
}

pub fn height(row: &PanelRow, width: i32, chrome: &Chrome) -> i32 {
    let room = width - 2 * margin(chrome);
    match row {
        PanelRow::Heading(_) | PanelRow::Switch { .. } | PanelRow::Setting { .. } => line(chrome),
        // A change takes no room of its own, or the rows would jump with every tick.
        PanelRow::Value { name, value, .. } => {
            let style = words(chrome, true);
            let height =
                wrapped_height(&value_text(name, value, None), room - pin_width(chrome), style);
            height.min(MAX_VALUE_LINES * style.line_height()) + chrome.em(0.15)
        }
        PanelRow::Note { title, text, is_printed, .. } => {
            let style = words(chrome, *is_printed);
            let title = title.as_ref().map_or(0, |_| style.line_height());
            title + wrapped_height(text, room, style) + margin(chrome)
        }
    }
}

pub fn draw(ui: &mut Ui, row: &PanelRow, typing: Option<&(String, String)>, place: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let margin = margin(chrome);
    let area = Rect { x: place.x + margin, width: place.width - 2 * margin, ..place };
    let bold = |ink| chrome.bold(0.9, ink);
    match row {
        PanelRow::Heading(text) => ui.canvas.text_in(text, area, Align::Left, bold(theme.accent)),
        PanelRow::Switch { label, is_on, command } => {
            let name = Rect { width: area.width - switch_width(chrome) - margin, ..area };
            let ink = if *is_on { theme.text } else { theme.muted };
            ui.canvas.text_in(label, name, Align::Left, bold(ink));
            ui.switch(area, *is_on, command.clone());
        }
        PanelRow::Setting { key, setting, .. } => {
            let typed = typing.filter(|typing| typing.0 == *key).map(|typing| typing.1.as_str());
            draw_setting(ui, row, key, setting, typed, area);
        }
        PanelRow::Value { name, value, change, pin, is_pinned } => {
            let mut style = words(chrome, true);
            let ground = ui.lit(place, theme.panel);
            ui.canvas.fill_rounded(place.inset(chrome.em(0.12).max(2)), margin / 2, ground);
            ui.regions.click(place, PanelCommand::Pin(pin.clone()).into());
            let area = Rect { width: area.width - pin_width(chrome), ..area };
            let height = area.height.min(style.line_height() + chrome.em(0.15));
            draw_pin(ui, Rect::new(area.right(), area.y, pin_width(chrome), height), *is_pinned);
            if change.is_some() {
                let mark = Rect { width: margin / 2, ..place.inset(chrome.em(0.1)) };
                ui.canvas.fill(mark, theme.warning);
                style.colour = theme.warning;
            }
            let full = value_text(name, value, change.as_ref());
            if area.height < 2 * style.line_height() {
                ui.canvas.text_in(&full, area, Align::Left, style);
            } else {
                ui.canvas.paragraph(&full, area, Align::Left, style);
            }
        }
        PanelRow::Note { title, text, is_printed, command } => {
            if let Some(command) = command {
                let ground = ui.lit(place, theme.panel);
                ui.canvas.fill_rounded(place.inset(chrome.em(0.12).max(2)), margin / 2, ground);
                ui.regions.click(place, command.clone());
            }
            let mut style = words(chrome, *is_printed);
            let mut y = area.y + margin / 2;
            if let Some(title) = title {
                let head = Rect { y, height: style.line_height(), ..area };
                ui.canvas.text_in(&format!("+ {title}"), head, Align::Left, bold(theme.text));
                y = head.bottom();
                style.colour = theme.muted;
            }
            let rest = Rect::from_edges(area.x, y, area.right(), area.bottom());
            ui.canvas.paragraph(text, rest, Align::Left, style);
        }
    }
}

/// A drawing pin, which leans until it is pushed in.
fn draw_pin(ui: &mut Ui, area: Rect, is_pinned: bool) {
    let Ui { chrome, theme, .. } = *ui;
    let ink = if is_pinned { theme.accent } else { mix(theme.muted, theme.panel, 0.35) };
    let unit = chrome.em(1.0) as f32;
    let (sine, cosine) = if is_pinned { 0f32 } else { 0.75 }.sin_cos();
    let (x, y) = area.centre();
    let at = |(across, down): (f32, f32)| {
        (x + (across * cosine - down * sine) * unit, y + (across * sine + down * cosine) * unit)
    };
    let cap = ((-0.15, -0.36), (0.15, -0.36), 0.12);
    let body = ((0.0, -0.28), (0.0, -0.04), 0.26);
    let rim = ((-0.23, 0.06), (0.23, 0.06), 0.14);
    let point = ((0.0, 0.1), (0.0, 0.42), 0.07);
    for (from, to, thickness) in [cap, body, rim, point] {
        ui.canvas.line(at(from), at(to), thickness * unit, ink);
    }
}

/// From the left: the name, a slider between its two buttons, the value, and the way back.
fn draw_setting(
    ui: &mut Ui,
    row: &PanelRow,
    key: &str,
    setting: &Setting,
    typed: Option<&str>,
    area: Rect,
) {
    let chrome = ui.chrome;
    let gap = chrome.em(0.2);
    let style = words(chrome, false);
    let side = chrome.em(1.35);
    let part = |left, right| Rect::from_edges(left, area.y + gap, right, area.bottom() - gap);
    let name = part(area.x + chrome.em(0.6), area.x + area.width * 3 / 10);
    ui.canvas.text_in(&setting.name, name, Align::Left, style);
    let reset = part(area.right() - side, area.right());
    if let Some(command) = row.reset() {
        ui.button(reset, &Button::new("↺", command));
    }
    let mut field = part(name.right() + gap, reset.x - gap);
    let Some(command) = row.command() else { return };
    if let SettingValue::Boolean(is_on) = setting.value {
        return ui.switch(field, is_on, command);
    }
    if let Some(scale) = Scale::of(setting).filter(|_| typed.is_none()) {
        let less = part(field.x, field.x + side);
        field = part(field.right() - chrome.em(3.0), field.right());
        let more = part(field.x - gap - side, field.x - gap);
        ui.button(less, &Button::greyed_unless("−", row.nudged(-1)));
        ui.button(more, &Button::greyed_unless("+", row.nudged(1)));
        let key = key.to_owned();
        let answer = move |to| RecipeChange::Set(key.clone(), scale.value_at(to)).into();
        ui.slider(
            part(less.right() + gap, more.x - gap),
            scale.fraction_of(&setting.value),
            answer,
        );
    }
    let ground = ui.lit(field, chrome.theme.background);
    ui.canvas.fill_rounded(field, gap, ground);
    ui.regions.click(field, command);
    let room = Rect { x: field.x + gap, width: field.width - 2 * gap, ..field };
    match typed.map(|typed| format!("{typed}|")) {
        Some(typed) => {
            let mut tails = typed.char_indices().map(|(byte, _)| &typed[byte..]);
            let tail = tails.find(|tail| style.width(tail) < room.width).unwrap_or_default();
            ui.canvas.text_in(tail, room, Align::Left, style);
        }
        None => ui.canvas.text_in(&setting.value.to_string(), room, Align::Centre, style),
    }
}
