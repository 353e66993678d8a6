//! The preferences, the help, the API and the tools: a card of lines over a veil.

use crate::app::Profile;
use crate::app::dialog::{Dialog, DialogChoice, DialogCommand, DialogLine, Topic};
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::text::Align;
use crate::view::widgets::list::{List, Rows};
use crate::view::widgets::prose::Prose;
use crate::view::widgets::{Button, Ui, centred};

const ENTRY_PAD: f32 = 0.6;

/// Remembers how far each topic has scrolled.
#[derive(Default)]
pub struct DialogView {
    lists: [List; 4],
}

impl DialogView {
    pub fn draw(&mut self, ui: &mut Ui, open: &Dialog, profile: &Profile) {
        let Ui { chrome, theme, .. } = *ui;
        let window = ui.veil();
        let card = centred(window.inset(chrome.em(0.8)), chrome.em(30.0));
        chrome.card(ui.canvas, card, theme.border);

        let inside = card.inset(chrome.em(0.7));
        let gap = chrome.em(0.4);
        let tabs = Rect { height: Button::height(chrome), ..inside };
        let buttons = [
            (Topic::Preferences, "Settings"),
            (Topic::Help, "Help"),
            (Topic::Api, "Lua"),
            (Topic::Tools, "Tools"),
        ]
        .map(|(topic, title)| {
            Button::new(title, DialogCommand::Open(topic)).primary_if(topic == open.topic())
        });
        ui.tabs(tabs, &buttons, chrome.em(8.0), chrome.em(0.3), DialogCommand::Close.into());
        let lines = open.lines(profile);
        let ink = if open.note().is_some() { theme.warning } else { theme.muted };
        let style = chrome.regular(0.8, ink);
        let words = open.note().unwrap_or_else(|| hint(open, &lines[open.chosen()]));
        let height = style.wrap(words, inside.width).len().clamp(1, 3) as i32 * style.line_height();
        let foot = Rect { y: inside.bottom() - height, height, ..inside };
        ui.canvas.paragraph(words, foot, Align::Centre, style);

        let body = Rect::from_edges(inside.x, tabs.bottom() + gap, inside.right(), foot.y - gap);
        let body = if open.topic() == Topic::Api { draw_search(ui, open, body) } else { body };
        let list = &mut self.lists[open.topic() as usize];
        if lines[open.chosen() - 1].is_heading {
            list.show_heading_of(open.chosen());
        }
        let is_entry = |line: usize| open.topic() == Topic::Api && !lines[line].is_heading;
        let small = &chrome.scaled(0.8);
        let rows = Rows {
            count: lines.len(),
            chosen: Some(open.chosen()),
            height: &|line, width| match is_entry(line) {
                true => entry(&lines[line], width, small).height() + 2 * small.em(ENTRY_PAD),
                false => height_of(&lines[line], width, chrome),
            },
            draw: &|ui, line, place| match is_entry(line) {
                true => {
                    let inside = place.inset(small.em(ENTRY_PAD));
                    entry(&lines[line], place.width, small).draw(ui.canvas, inside, 0);
                }
                false => draw_line(ui, &lines[line], open, place),
            },
        };
        list.draw(ui, body, rows);
    }
}

fn hint(open: &Dialog, chosen: &DialogLine) -> &'static str {
    match chosen.choice {
        _ if open.awaiting().is_some() => "Press the new key · Esc cancel",
        None if open.topic() == Topic::Api => "↑↓ scroll · ← the keys · Esc close",
        None => "↑↓ scroll · → the Lua · Enter settings · Esc close",
        Some(DialogChoice::Tool(_)) => "↑↓ choose · Enter use · Esc close",
        Some(DialogChoice::TextSize) => "↑↓ choose · ←→ change · Esc close",
        Some(_) => "↑↓ choose · Enter change · Esc close",
    }
}

/// Returns what is left of `area`.
fn draw_search(ui: &mut Ui, open: &Dialog, area: Rect) -> Rect {
    let Ui { chrome, theme, .. } = *ui;
    let field = Rect { height: chrome.em(1.9), ..area };
    ui.canvas.fill_rounded(field, chrome.em(0.4), theme.background);
    let (words, style) = match open.search() {
        "" => {
            ("All that a rule can do. Type to search".to_owned(), chrome.regular(0.9, theme.muted))
        }
        typed => (format!("{typed}│"), chrome.mono(0.9, theme.text)),
    };
    ui.canvas.text_in(&words, field.inset(chrome.em(0.4)), Align::Left, style);
    Rect::from_edges(area.x, field.bottom(), area.right(), area.bottom())
}

/// An entry of the API is its name, and under that what it does. `small` is for the latter.
fn entry<'a>(line: &DialogLine, width: i32, small: &'a Chrome) -> Prose<'a> {
    let mut prose = Prose::new(small, Rect::new(0, 0, width - small.em(ENTRY_PAD), 0));
    prose.add_text(&line.label, small.bold(1.1, small.theme.text));
    prose.add_message(&line.value);
    prose
}

fn height_of(line: &DialogLine, width: i32, chrome: &Chrome) -> i32 {
    if line.is_prose() {
        let style = chrome.regular(0.9, chrome.theme.text);
        let rows = style.wrap(&line.label, width - 2 * chrome.em(0.5)).len() as i32;
        return rows * style.line_height() + 2 * chrome.em(0.25);
    }
    chrome.em(if line.is_heading || line.choice.is_some() { 2.1 } else { 1.55 })
}

fn draw_line(ui: &mut Ui, line: &DialogLine, open: &Dialog, place: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let margin = chrome.em(0.5);
    let inside = Rect { x: place.x + margin, width: place.width - 2 * margin, ..place };
    if line.is_heading {
        let low = Rect { y: inside.y + margin, height: inside.height - margin, ..inside };
        let style = chrome.bold(0.95, theme.accent);
        return ui.canvas.text_in(&line.label, low, Align::Left, style);
    }
    if line.is_prose() {
        let words = Rect { y: inside.y + chrome.em(0.25), ..inside };
        ui.canvas.paragraph(&line.label, words, Align::Left, chrome.regular(0.9, theme.text));
        return;
    }
    if let Some(tool @ DialogChoice::Tool(_)) = line.choice {
        let button = Button::new(&line.label, DialogCommand::Change(tool));
        let button = Button { key: Some(line.value.clone()), ..button };
        return ui.button(place.inset(chrome.em(0.2)), &button);
    }
    let strong = chrome.bold(0.9, theme.text);
    let wanted = line.choice.map_or(strong.width(&line.value), |_| chrome.em(9.0));
    let width = wanted.min(inside.width / 2);
    let label = Rect { width: inside.width - width - margin, ..inside };
    ui.canvas.text_in(&line.label, label, Align::Left, chrome.regular(0.9, theme.text));
    let value = Rect { x: inside.right() - width, width, ..inside };
    let pad = chrome.em(0.25);
    let control = Rect { y: value.y + pad, height: value.height - 2 * pad, ..value };
    match line.choice {
        None => ui.canvas.text_in(&line.value, value, Align::Left, strong),
        Some(choice @ DialogChoice::TextSize) => {
            let width = control.height;
            ui.canvas.text_in(&line.value, control, Align::Centre, strong);
            for (x, sign, by) in [(control.x, "−", -1), (control.right() - width, "+", 1)] {
                let nudge = Button::new(sign, DialogCommand::Nudge(choice, by));
                ui.button(Rect { x, width, ..control }, &nudge);
            }
        }
        Some(choice) => {
            let is_primary = open.awaiting().map(DialogChoice::Key) == Some(choice);
            let words = if is_primary { "Press a key" } else { &line.value };
            let change = Button::new(words, DialogCommand::Change(choice));
            ui.button(control, &change.primary_if(is_primary));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::app::tests::TestApp;
    use crate::view::Screen;
    use crate::view::canvas::pack;
    use crate::view::tests::support::click;
    use crate::view::theme::Theme;

    #[test]
    fn both_screens_are_drawn_in_the_chosen_theme_at_any_size() {
        let mut app = TestApp::with("");
        for (name, keys, theme) in [
            ("help-dark", "f1", Theme::DARK),
            ("settings-dark", "enter", Theme::DARK),
            ("settings-light", "enter down down down down enter n", Theme::LIGHT),
            ("help-light", "escape f1 end", Theme::LIGHT),
        ] {
            app.tap(keys);
            let mut screen = Screen::default();
            for (width, height) in [(1, 1), (90, 60), (640, 720), (1920, 1080)] {
                screen.draw(&app.app, width, height);
            }
            let card = screen.frame().0.iter().filter(|pixel| **pixel == pack(theme.panel));
            assert!(card.count() > 500_000, "{name}");
        }
    }

    #[test]
    fn the_mouse_reaches_the_settings_from_the_help_changes_the_theme_and_closes_them() {
        let (mut app, mut screen) = (TestApp::with(""), Screen::default());
        app.tap("f1");
        for (x, y) in [(130, 42), (480, 120), (550, 42)] {
            screen.draw(&app.app, 640, 720);
            click(&mut screen, x, y).into_iter().for_each(|command| app.app.command(command));
        }
        assert!(app.app.profile().preferences.is_light && app.app.dialog().is_none());
    }
}
