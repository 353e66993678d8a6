//! The lesson panel: its tabs, its rows and its line of keys.

mod cell;
mod rows;
#[cfg(test)]
mod tests;

pub use cell::mark_cell;

use crate::app::App;
use crate::app::panel::{Panel, PanelCommand, PanelPage, PanelRow};
use crate::project::SettingValue;
use crate::view::canvas::Rect;
use crate::view::text::Align;
use crate::view::widgets::list::{List, Rows};
use crate::view::widgets::{Button, Ui};

pub struct PanelContents<'a> {
    panel: &'a Panel,
    rows: Vec<PanelRow>,
    keys: [String; 2],
}

impl<'a> PanelContents<'a> {
    /// `None` while it is closed.
    pub fn of_app(app: &'a App) -> Option<Self> {
        let panel = app.panel().filter(|_| app.session().is_some())?;
        let rows = panel.rows(app.live());
        let label = |command: PanelCommand| app.profile().bindings().label(command.into());
        let keys = if panel.typing().is_some() {
            hints(&[("Enter", "set"), ("Esc", "cancel")])
        } else if panel.has_focus() {
            let own = rows.get(panel.chosen()).map_or(&[][..], keys_of);
            hints(&[&[("↑↓", "choose")], own, &[("PgDn", "page"), ("Esc", "leave")]].concat())
        } else {
            let (focus, close) = (label(PanelCommand::Focus), label(PanelCommand::OpenOrClose));
            hints(&[(&focus, "use the keys here"), (&close, "close")])
        };
        Some(Self { panel, rows, keys })
    }
}

/// The keys with their meanings, and the keys alone.
fn hints(keys: &[(&str, &str)]) -> [String; 2] {
    let full: Vec<_> = keys.iter().map(|(key, meaning)| format!("{key} {meaning}")).collect();
    let bare: Vec<_> = keys.iter().map(|(key, _)| *key).collect();
    [full.join(" · "), bare.join(" · ")]
}

fn keys_of(row: &PanelRow) -> &'static [(&'static str, &'static str)] {
    match row {
        PanelRow::Switch { .. } => &[("Enter", "switch")],
        PanelRow::Setting { setting, .. } => match setting.value {
            SettingValue::Boolean(_) => &[("Enter", "switch"), ("Del", "reset")],
            SettingValue::Text(_) => &[("Enter", "type"), ("Del", "reset")],
            _ => &[("←→", "change"), ("Enter", "type"), ("Del", "reset")],
        },
        PanelRow::Value { is_pinned: false, .. } => &[("Enter", "pin")],
        PanelRow::Value { .. } => &[("Enter", "unpin")],
        PanelRow::Note { command: Some(_), title: Some(_), .. } => &[("Enter", "add")],
        PanelRow::Note { command: Some(_), .. } => &[("Enter", "go there")],
        _ => &[],
    }
}

/// Remembers how far each page has scrolled.
#[derive(Default)]
pub struct PanelView {
    lists: [List; PanelPage::ALL.len()],
}

impl PanelView {
    pub fn draw(&mut self, ui: &mut Ui, contents: &PanelContents, place: Rect) {
        let PanelContents { panel, rows, keys: [full, bare] } = contents;
        let Ui { chrome, theme, .. } = *ui;
        chrome.card(ui.canvas, place, theme.border);
        if panel.has_focus() {
            ui.canvas.outline(place, chrome.em(0.6), chrome.em(0.18), theme.accent);
        }
        ui.regions.cover(place);
        let inside = place.inset(chrome.em(0.4));
        let gap = chrome.em(0.25);
        let tabs = Rect { height: chrome.em(1.6), ..inside };
        let tab = |page: PanelPage| Button::new(page.title(), PanelCommand::Show(page));
        let buttons = PanelPage::ALL.map(|page| tab(page).primary_if(page == panel.page()));
        ui.tabs(tabs, &buttons, tabs.width.max(0), gap, PanelCommand::OpenOrClose.into());

        let ink = if panel.has_focus() { theme.text } else { theme.muted };
        let style = chrome.regular(0.75, ink);
        // The height is the same for any row, so that the list does not shift under the keys.
        let lines = match inside.height {
            height if height < chrome.em(8.0) => 0,
            height if height > chrome.em(18.0) && panel.has_focus() => 2,
            _ => 1,
        };
        let keys = if style.wrap(full, inside.width).len() <= lines { full } else { bare };
        let height = lines as i32 * style.line_height();
        let foot = Rect { y: inside.bottom() - height, height, ..inside };
        ui.canvas.paragraph(keys, foot, Align::Centre, style);

        let body = Rect::from_edges(inside.x, tabs.bottom() + gap, inside.right(), foot.y - gap);
        let rows = Rows {
            count: rows.len(),
            chosen: panel.has_focus().then(|| panel.chosen().min(rows.len().saturating_sub(1))),
            height: &|row, width| rows::height(&rows[row], width, chrome),
            draw: &|ui, row, place| rows::draw(ui, &rows[row], panel.typing(), place),
        };
        self.lists[panel.page() as usize].draw(ui, body, rows);
    }
}
