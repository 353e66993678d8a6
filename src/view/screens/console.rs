//! The console: the line being typed, under the latest answers.

use crate::app::console::{Console, Remark};
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::widgets::Ui;

const INVITATION: &str = "Type Lua: game.speed = 4";

/// Takes the foot of `area` for an open console. Returns its place, and what is left.
pub fn dock(console: Option<&Console>, area: Rect, chrome: &Chrome) -> (Rect, Rect) {
    let Some(console) = console else { return (Rect::default(), area) };
    // A steady height keeps the board still, but a long answer matters more.
    let usual = if chrome.is_cramped { 2 } else { 4 };
    let latest = console.remarks().rsplit(|remark| matches!(remark, Remark::Asked(_))).next();
    let needed = rows(latest.unwrap_or_default(), inside(area, chrome).width, chrome).len() as i32;
    // The line that was asked is listed too, where there is room.
    let needed = needed + i32::from(!chrome.is_cramped);
    let pitch = code_style(chrome).line_height();
    let trimmings = chrome.em(0.8);
    let most = ((area.height * 2 / 5 - trimmings) / pitch.max(1)).max(2);
    let height = (needed.max(usual) + 1).min(most) * pitch + trimmings;
    let rest = Rect { height: (area.height - height - chrome.em(0.3)).max(0), ..area };
    (Rect { y: area.bottom() - height, height, ..area }, rest)
}

pub fn draw(ui: &mut Ui, console: &Console, area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let style = code_style(chrome);
    chrome.card(ui.canvas, area, theme.accent);
    ui.regions.cover(area);
    let inside = inside(area, chrome);
    let pitch = style.line_height().max(1);
    let line = Rect { y: inside.bottom() - pitch, height: pitch, ..inside };
    let rule = Rect { y: line.y - chrome.em(0.1), height: 1, ..inside };
    ui.canvas.fill(rule, theme.border);

    // A long answer is in smaller print. Of one that is still too long, the beginning says the most.
    let remarks = console.remarks();
    let asked = remarks.iter().rposition(|remark| matches!(remark, Remark::Asked(_)));
    let (earlier, latest) = remarks.split_at(asked.map_or(0, |asked| asked + 1));
    let room_in = |print: &Chrome| {
        ((rule.y - inside.y) / code_style(print).line_height().max(1)).max(0) as usize
    };
    let fits = |print: &Chrome| rows(latest, inside.width, print).len() <= room_in(print);
    let print = &chrome.ever_smaller().find(fits).unwrap_or(*chrome);
    let room = room_in(print);
    let mut listed = rows(&earlier[earlier.len().saturating_sub(room)..], inside.width, print);
    let mut latest = rows(latest, inside.width, print);
    if latest.len() > room {
        latest.truncate(room);
        if let Some((text, _)) = latest.last_mut() {
            text.push('…');
        }
    }
    listed.extend(latest);
    for (number, (text, style)) in (1..).zip(listed.iter().rev().take(room)) {
        let height = style.line_height();
        let row = Rect { y: rule.y - number * height, height, ..line };
        ui.canvas.text_in(text, row, Align::Left, *style);
    }
    if remarks.is_empty() && room > 0 {
        let style = chrome.regular(0.9, theme.muted);
        ui.canvas.text_in(INVITATION, Rect { y: rule.y - pitch, ..line }, Align::Left, style);
    }

    let prompt = ui.canvas.text("> ", line.x, line.y, chrome.mono(0.9, theme.accent));
    let field = Rect { x: line.x + prompt, width: line.width - prompt, ..line };
    let (before, after) = console.line();
    let caret = style.width(&before);
    let x = field.x - (caret + chrome.em(1.0) - field.width).max(0);
    ui.canvas.clipped(field, |canvas| {
        canvas.text(&(before + &after), x, field.y, style);
        canvas.fill(Rect { x: x + caret, width: chrome.em(0.1).max(2), ..field }, theme.accent);
    });
}

fn inside(area: Rect, chrome: &Chrome) -> Rect {
    let side = chrome.em(0.3);
    let inside = area.inset(side);
    Rect { x: inside.x + side, width: inside.width - 2 * side, ..inside }
}

fn code_style(chrome: &Chrome) -> Style {
    chrome.mono(0.9, chrome.theme.text)
}

/// The remarks, wrapped to `width`.
fn rows(remarks: &[Remark], width: i32, chrome: &Chrome) -> Vec<(String, Style)> {
    let theme = &chrome.theme;
    let size = chrome.text(0.9);
    let mut rows = Vec::new();
    for remark in remarks {
        let (text, style) = match remark {
            Remark::Asked(line) => (&format!("> {line}"), Style::mono(size, theme.muted)),
            Remark::Answer(text) => (text, code_style(chrome)),
            Remark::Error(text) => (text, Style::regular(size, theme.error)),
            Remark::Help(text) => (text, Style::regular(size, theme.accent)),
        };
        rows.extend(style.wrap(text, width).into_iter().map(|row| (row.to_owned(), style)));
    }
    rows
}
