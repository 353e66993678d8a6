//! The menu's frame: its name, its buttons, and the page between them.

mod cards;
mod options;

use super::game::layout::centred;
use super::game::overlays;
use crate::app::{Action, App, Card, Focus, Menu, MenuCommand};
use crate::view::board::{BoardView, Scene};
use crate::view::canvas::Rect;
use crate::view::text::{Align, Style};
use crate::view::widgets::list::List;
use crate::view::widgets::{Button, Icon, Ui};

#[derive(Default)]
pub struct MenuView {
    /// One for each card.
    boards: Vec<BoardView>,
    /// The first row of cards in sight.
    top_row: usize,
    rows: List,
}

impl MenuView {
    pub fn draw(&mut self, ui: &mut Ui, app: &App, menu: &Menu, area: Rect) {
        let chrome = ui.chrome;
        self.boards.resize_with(menu.cards().len(), BoardView::default);
        let (area, gap) = (centred(area, chrome.em(76.0)), chrome.em(0.7));
        let head = Rect { height: chrome.em(if chrome.is_cramped { 1.9 } else { 3.0 }), ..area };
        let height = Button::height(chrome);
        let foot = Rect { y: area.bottom() - height, height, ..area };
        let page = Rect::from_edges(area.x, head.bottom() + gap, area.right(), foot.y - gap);
        if menu.shows_options() {
            options::draw_heading(ui, app, menu.card(), head);
            options::draw(ui, menu, &mut self.boards[menu.chosen()], &mut self.rows, page);
        } else {
            self.rows = List::default();
            draw_name(ui, head);
            self.draw_cards(ui, app, menu, page);
        }
        draw_actions(ui, app, menu, foot);
        overlays::draw_toasts(ui.canvas, app.toasts(), page, chrome);
    }
}

/// The game's name, with a snake that makes for an apple.
fn draw_name(ui: &mut Ui, area: Rect) {
    let (chrome, theme) = (ui.chrome, &ui.chrome.theme);
    let (side, x, y) = (area.height as f32, area.x as f32, area.y as f32);
    let at = |(across, down): (f32, f32)| (x + across * side, y + down * side);
    let coil = [(0.14, 0.84), (0.8, 0.84), (0.8, 0.52), (0.16, 0.52), (0.16, 0.2), (0.54, 0.2)];
    for pair in coil.windows(2) {
        ui.canvas.line(at(pair[0]), at(pair[1]), side * 0.2, theme.good);
    }
    ui.canvas.circle(at((0.54, 0.2)), side * 0.135, theme.good);
    for eye in [(0.57, 0.145), (0.57, 0.255)] {
        ui.canvas.circle(at(eye), side * 0.03, theme.background);
    }
    ui.canvas.circle(at((0.83, 0.2)), side * 0.09, theme.error);

    let after = |x| Rect::from_edges(x, area.y, area.right(), area.bottom());
    let (name, place) =
        (Style::bold(area.height * 7 / 10, theme.text), area.x + area.height * 6 / 5);
    ui.canvas.text_in("gridcoil", after(place), Align::Left, name);
    let rest = after(place + name.width("gridcoil") + chrome.em(1.0));
    let style = Style::regular(chrome.text(0.9), theme.muted);
    let lines = [
        "Snake, by any rules you like.   Arrows choose, Enter plays",
        "Arrows choose, Enter plays",
    ];
    if let Some(line) = lines.into_iter().find(|line| style.width(line) <= rest.width) {
        ui.canvas.text_in(line, rest, Align::Right, style);
    }
}

fn draw_actions(ui: &mut Ui, app: &App, menu: &Menu, area: Rect) {
    let (chrome, actions) = (ui.chrome, app.menu_actions());
    let button = |&action: &Action| {
        let (label, key) = match action {
            Action::Continue => ("Continue", Some("Esc")),
            Action::Settings => ("Settings", None),
            Action::Help => ("Help", None),
            Action::Quit => ("Quit", None),
            Action::Play => ("Play", None),
            Action::EditRules => ("Edit these rules", None),
            Action::Back => ("Back", Some("Esc")),
        };
        let is_primary = matches!(action, Action::Continue | Action::Play);
        Button {
            icon: is_primary.then_some(Icon::Play),
            label: label.to_owned(),
            key: key.map(str::to_owned),
            command: Some(menu.command_for(action)),
            is_primary,
        }
    };
    let buttons: Vec<Button> = actions.iter().map(button).collect();
    let (count, gap) = (buttons.len() as i32, chrome.em(0.6));
    let needed: i32 = buttons.iter().map(|button| button.width(chrome) + gap).sum::<i32>() - gap;
    let spare = ((area.width - needed) / count).min(chrome.em(3.0));
    let mut x = area.x + (area.width - needed - spare * count) / 2;
    for (action, button) in actions.iter().zip(&buttons) {
        let place = Rect { x, width: button.width(chrome) + spare, ..area };
        ui.button(place, button);
        if menu.focus() == Focus::Action(*action) {
            draw_ring(ui, place);
        }
        x = place.right() + gap;
    }
}

/// Marks the button that Enter would press.
fn draw_ring(ui: &mut Ui, button: Rect) {
    let (chrome, thickness) = (ui.chrome, ui.chrome.em(0.12).max(2));
    ui.canvas.outline(
        button.inset(-2 * thickness),
        chrome.em(0.65),
        thickness,
        chrome.theme.accent,
    );
}

fn draw_preview(ui: &mut Ui, card: &Card, board: &mut BoardView, area: Rect) {
    let (chrome, theme) = (ui.chrome, &ui.chrome.theme);
    if let Some(snapshot) = card.snapshot() {
        ui.canvas.clipped(area, |canvas| board.draw(canvas, area, &Scene::still(snapshot, theme)));
        return;
    }
    let square = centred(area, area.height);
    ui.canvas.fill_rounded(square, chrome.em(0.4), theme.floor);
    if card.error().is_some() {
        ui.canvas.text_in("!", square, Align::Centre, Style::bold(square.height / 2, theme.error));
    }
}

/// Puts a button for the menu or the editor to the left of the game's own, and gives the room left for those.
pub fn draw_way_in(ui: &mut Ui, is_to_editor: bool, controls: Rect) -> Rect {
    let chrome = ui.chrome;
    let button = Button::new(if is_to_editor { "Edit" } else { "Menu" }, MenuCommand::Open);
    let (width, gap) = (button.width(chrome), chrome.em(0.5));
    let row = centred(controls, width + gap + chrome.em(25.6));
    ui.button(Rect { width, ..row }, &button);
    Rect::from_edges(row.x + width + gap, row.y, row.right(), row.bottom())
}

/// Says at the top of `area` where the rules are, and gives the room that is left.
pub fn draw_folder(ui: &mut Ui, folder: &str, area: Rect) -> Rect {
    let (chrome, pad) = (ui.chrome, ui.chrome.em(0.4));
    let style = Style::regular(chrome.text(0.8), chrome.theme.text);
    let text = format!("Edit and save the rules in {folder}");
    let lines = style.wrap(&text, area.width - 2 * pad).len().min(4) as i32;
    let place = Rect { height: lines * style.line_height() + 2 * pad, ..area };
    chrome.card(ui.canvas, place, chrome.theme.accent);
    ui.canvas.paragraph(&text, place.inset(pad), Align::Centre, style);
    Rect::from_edges(area.x, place.bottom() + pad, area.right(), area.bottom())
}
