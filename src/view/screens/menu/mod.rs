//! The menu's frame: its name, its buttons, and the page between them.

mod best;
mod cards;
mod lessons;
mod options;
mod preview;

use crate::app::App;
use crate::app::menu::{Focus, Menu, MenuAction, MenuCommand, Tab};
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::widgets::list::List;
use crate::view::widgets::toasts::draw_toasts;
use crate::view::widgets::{Button, Icon, Ui, centred};
use preview::PreviewView;

#[derive(Default)]
pub struct MenuView {
    /// One for each card.
    previews: Vec<PreviewView>,
    /// The first row of cards in sight.
    top_row: usize,
    rows: List,
    lessons: List,
}

impl MenuView {
    pub fn draw(&mut self, ui: &mut Ui, app: &App, menu: &Menu, area: Rect) {
        let chrome = ui.chrome;
        self.previews.resize_with(menu.cards().len(), PreviewView::default);
        for preview in &mut self.previews {
            preview.snake_look = app.profile().appearance().snake_look;
        }
        let area = centred(area, chrome.em(76.0));
        let gap = chrome.em(0.7);
        let head = Rect { height: chrome.em(if chrome.is_cramped { 1.9 } else { 2.5 }), ..area };
        let height = Button::height(chrome);
        let foot = Rect { y: area.bottom() - height, height, ..area };
        let page = Rect::from_edges(area.x, head.bottom() + gap, area.right(), foot.y - gap);
        if let Some(list) = menu.lessons() {
            lessons::draw_heading(ui, centred(head, chrome.em(46.0)));
            lessons::draw(ui, list, &mut self.lessons, centred(page, chrome.em(46.0)));
        } else if menu.shows_options() {
            options::draw_heading(ui, menu.card(), head);
            options::draw(ui, menu, &mut self.previews[menu.chosen()], &mut self.rows, page);
        } else {
            self.rows = List::default();
            let rest = draw_learn_and_make(ui, menu, head);
            draw_name(ui, rest);
            let tabs = Rect { y: page.y - gap / 3, height: chrome.em(1.7), ..page };
            draw_tabs(ui, menu, tabs);
            let grid =
                Rect::from_edges(page.x, tabs.bottom() + gap * 2 / 3, page.right(), page.bottom());
            cards::draw(ui, menu, &mut self.previews, &mut self.top_row, grid);
        }
        draw_actions(ui, app, menu, foot);
        draw_toasts(ui.canvas, app.toasts(), page, chrome);
    }
}

/// At the right of `area`. Returns what is left of that.
fn draw_learn_and_make(ui: &mut Ui, menu: &Menu, area: Rect) -> Rect {
    let chrome = ui.chrome;
    let (gap, height) = (chrome.em(0.6), chrome.em(2.1).min(area.height));
    let width = chrome.em(7.0).min(area.width / 4 - gap);
    let left = area.right() - 2 * width - gap;
    let y = area.y + (area.height - height) / 2;
    for (action, x) in [(MenuAction::Learn, left), (MenuAction::Make, left + width + gap)] {
        let place = Rect::new(x, y, width, height);
        ui.button(place, &Button::new(label(action), menu.command_for(action)).primary_if(true));
        if menu.focus() == Focus::Action(action) {
            ui.ring(place);
        }
    }
    Rect { width: left - 2 * gap - area.x, ..area }
}

/// With Shuffle at the right.
fn draw_tabs(ui: &mut Ui, menu: &Menu, area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let shuffle = Button::new(label(MenuAction::Shuffle), menu.command_for(MenuAction::Shuffle));
    let width = shuffle.width(chrome).min(area.width / 4);
    let place = Rect { x: area.right() - width, width, ..area };
    ui.button(place, &shuffle);
    if menu.focus() == Focus::Action(MenuAction::Shuffle) {
        ui.ring(place);
    }
    let width_of = |words: &str| chrome.bold(0.95, theme.text).width(words) + chrome.em(1.4);
    let in_full = Tab::ALL.map(Tab::label);
    let room = place.x - area.x - chrome.em(0.4);
    let fits = in_full.into_iter().map(width_of).sum::<i32>() <= room;
    let labels = if fits { in_full } else { Tab::ALL.map(Tab::brief_label) };
    let needed = labels.into_iter().map(width_of).sum::<i32>().max(1);
    let mut x = area.x;
    for (tab, words) in Tab::ALL.into_iter().zip(labels) {
        let place = Rect { x, width: width_of(words) * room.min(needed) / needed, ..area };
        let is_chosen = menu.tab() == tab;
        let ground = ui.lit(place, theme.background);
        ui.canvas.fill_rounded(place, chrome.em(0.45), ground);
        let style = chrome.bold(0.95, if is_chosen { theme.text } else { theme.muted });
        ui.canvas.text_in(words, place, Align::Centre, style.shrunk_to_fit(words, place.width));
        ui.regions.click(place, MenuCommand::Show(tab).into());
        if is_chosen {
            let height = chrome.em(0.18).max(2);
            let line = Rect {
                y: place.bottom() - height,
                height,
                ..centred(place, place.width - chrome.em(0.8))
            };
            ui.canvas.fill_rounded(line, height / 2, theme.accent);
        }
        if is_chosen && menu.focus() == Focus::Tab {
            ui.ring(place);
        }
        x = place.right();
    }
}

fn label(action: MenuAction) -> &'static str {
    match action {
        MenuAction::Learn => "Learn",
        MenuAction::Make => "Make",
        MenuAction::Shuffle => "Shuffle",
        MenuAction::Continue => "Continue",
        MenuAction::Preferences => "Settings",
        MenuAction::Help => "Help",
        MenuAction::Quit => "Quit",
        MenuAction::Play => "Play",
        MenuAction::EditRules => "Edit these rules",
        MenuAction::BestRuns => "Best runs",
        MenuAction::Reset => "Reset",
        MenuAction::Back => "Back",
    }
}

/// The game's name, with a snake that makes for an apple.
fn draw_name(ui: &mut Ui, area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let side = area.height as f32;
    let x = area.x as f32;
    let y = area.y as f32;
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
    let place = area.x + area.height * 6 / 5;
    let of_size = |tenths: i32| Style::bold(area.height * tenths / 10, theme.text);
    let fits = |style: &Style| style.width("gridcoil") <= after(place).width;
    let name = (4..=7).rev().map(of_size).find(fits).unwrap_or(of_size(3));
    ui.canvas.text_in("gridcoil", after(place), Align::Left, name);
    let rest = after(place + name.width("gridcoil") + chrome.em(1.0));
    let style = chrome.regular(0.9, theme.muted);
    let lines = [
        "Snake, by any rules you like.   Arrows choose, Enter plays",
        "Arrows choose, Enter plays",
    ];
    if let Some(line) = lines.into_iter().find(|line| style.width(line) <= rest.width) {
        ui.canvas.text_in(line, rest, Align::Right, style);
    }
}

fn draw_actions(ui: &mut Ui, app: &App, menu: &Menu, area: Rect) {
    let actions = menu.actions(app.can_go_back_to_a_game());
    let button = |&action: &MenuAction| {
        let key = matches!(action, MenuAction::Continue | MenuAction::Back).then_some("Esc");
        let is_primary = matches!(action, MenuAction::Continue | MenuAction::Play);
        let plain = Button::new(label(action), menu.command_for(action));
        Button {
            icon: is_primary.then_some(Icon::Play),
            key: key.map(str::to_owned),
            is_primary,
            ..plain
        }
    };
    let buttons: Vec<Button> = actions.iter().map(button).collect();
    let count = buttons.len() as i32;
    let gap = ui.chrome.em(0.6);
    let needed =
        |chrome: &Chrome| buttons.iter().map(|it| it.width(chrome) + gap).sum::<i32>() - gap;
    let chrome =
        &ui.chrome.ever_smaller().find(|it| needed(it) <= area.width).unwrap_or(*ui.chrome);
    let ui = &mut Ui::new(ui.canvas, ui.regions, chrome);
    let needed = needed(chrome);
    let spare = ((area.width - needed) / count).min(chrome.em(3.0));
    let mut x = area.x + (area.width - needed - spare * count) / 2;
    for (action, button) in actions.iter().zip(&buttons) {
        let place = Rect { x, width: button.width(chrome) + spare, ..area };
        ui.button(place, button);
        if menu.focus() == Focus::Action(*action) {
            ui.ring(place);
        }
        x = place.right() + gap;
    }
}
