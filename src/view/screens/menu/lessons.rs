//! The Learn page: a row for each lesson.

use crate::app::menu::{LessonList, MenuCommand};
use crate::app::{LessonOffer, LessonSource};
use crate::project::paths;
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::widgets::list::{List, Rows};
use crate::view::widgets::{Button, Ui};

pub fn draw_heading(ui: &mut Ui, area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let title = Style::bold(area.height * 3 / 5, theme.text);
    ui.canvas.text_in("Learn", area, Align::Left, title);
    let style = chrome.regular(0.9, theme.muted);
    let words = "New to programming? Begin with 1.";
    if title.width("Learn ") + style.width(words) <= area.width {
        ui.canvas.text_in(words, area, Align::Right, style);
    }
}

pub fn draw(ui: &mut Ui, lessons: &LessonList, list: &mut List, area: Rect) {
    let chrome = ui.chrome;
    let offers = lessons.offers();
    let height = |row: usize, width: i32| {
        let room = words_width(&offers[row], width, chrome);
        let lines = small(chrome).wrap(&description(&offers[row]), room).len().clamp(1, 3) as i32;
        chrome.text(0.95) * 4 / 3 + lines * small(chrome).line_height() + chrome.em(0.9)
    };
    let height = |row, width| height(row, width).max(chrome.em(3.9));
    let draw = |ui: &mut Ui, row, place| draw_row(ui, lessons, row, place);
    let chosen = Some(lessons.chosen());
    list.draw(ui, area, Rows { count: offers.len(), chosen, height: &height, draw: &draw });
}

fn small(chrome: &Chrome) -> Style {
    chrome.regular(0.75, chrome.theme.muted)
}

fn description(offer: &LessonOffer) -> String {
    match (&offer.source, &offer.copy) {
        (None, Some(folder)) => format!("An earlier copy, in {}", paths::file_name(folder)),
        _ => offer.summary.clone(),
    }
}

fn button_width(chrome: &Chrome) -> i32 {
    chrome.text(0.9) * 13 / 2
}

fn words_width(offer: &LessonOffer, row_width: i32, chrome: &Chrome) -> i32 {
    let buttons = if offer.can_start_afresh() { 2 } else { 1 };
    row_width - chrome.em(4.0) - buttons * (button_width(chrome) + chrome.em(0.4))
}

fn draw_row(ui: &mut Ui, lessons: &LessonList, row: usize, place: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let offer = &lessons.offers()[row];
    let card = place.inset(chrome.em(0.12).max(2));
    let ground = ui.lit(place, theme.panel);
    ui.canvas.fill_rounded(card, chrome.em(0.3), ground);
    ui.regions.click(place, MenuCommand::Lesson(row).into());

    let badge = Rect { width: chrome.em(3.2), ..card };
    let (disc, ink) = match offer.copy {
        Some(_) => (theme.accent, theme.on_accent),
        None => (theme.raised, theme.text),
    };
    ui.canvas.circle(badge.centre(), chrome.em(1.05) as f32, disc);
    let sign = match &offer.source {
        Some(LessonSource::Unit(index)) => (index + 1).to_string(),
        Some(LessonSource::Path(_)) => "★".to_owned(),
        None => "✎".to_owned(),
    };
    ui.canvas.text_in(&sign, badge, Align::Centre, chrome.bold(1.05, ink));

    let width = words_width(offer, place.width, chrome);
    let (title, about) = (chrome.bold(0.95, theme.text), description(offer));
    let lines = small(chrome).wrap(&about, width).len().min(3) as i32;
    let height = lines * small(chrome).line_height();
    let top = card.y + (card.height - height - title.line_height()) / 2;
    let line = Rect::new(badge.right(), top, width, title.line_height());
    ui.canvas.text_in(&offer.title, line, Align::Left, title);
    let below = Rect { y: line.bottom(), height, ..line };
    ui.canvas.paragraph(&about, below, Align::Left, small(chrome));

    let (width, height) = (button_width(chrome), chrome.em(1.9));
    let x = card.right() - chrome.em(0.5) - width;
    let main = Rect::new(x, card.y + (card.height - height) / 2, width, height);
    let is_chosen = lessons.chosen() == row;
    let label = if offer.copy.is_some() { "Continue" } else { "Start" };
    let is_primary = is_chosen && !lessons.is_on_new_copy();
    ui.button(main, &Button::new(label, MenuCommand::Lesson(row)).primary_if(is_primary));
    if offer.can_start_afresh() {
        let button = Button::new("New copy", MenuCommand::NewCopy(row));
        let place = Rect { x: x - width - chrome.em(0.4), ..main };
        ui.button(place, &button.primary_if(is_chosen && !is_primary));
    }
}
