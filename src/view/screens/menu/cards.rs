//! The games under one tab, as a grid of cards that scrolls by rows.

use super::best::draw_best;
use super::preview::PreviewView;
use crate::app::menu::{CardKind, Focus, Menu, MenuCard, MenuCommand};
use crate::project::paths;
use crate::view::canvas::Rect;
use crate::view::text::Align;
use crate::view::widgets::{Button, Ui};

/// `top_row` is the first row in sight, which moves to show the chosen card.
pub fn draw(
    ui: &mut Ui,
    menu: &Menu,
    previews: &mut [PreviewView],
    top_row: &mut usize,
    area: Rect,
) {
    let chrome = ui.chrome;
    let shown = menu.cards_under(menu.tab());
    let (first, count) = (shown.start, shown.len());
    let gap = chrome.em(0.6);
    let columns = (area.width / chrome.text(0.8).max(1) / 21).clamp(1, 4);
    let all_rows = count.div_ceil(columns as usize);
    let least_height = chrome.text(0.8) * if columns > 2 { 17 } else { 7 } + chrome.em(1.0);
    let rows = ((area.height + gap) / (least_height + gap)).max(1);
    menu.set_grid(columns as usize, rows as usize);

    let chosen = menu.chosen() - first;
    let row = chosen / columns as usize;
    let lowest = all_rows.saturating_sub(rows as usize);
    let go_to =
        move |card: usize| MenuCommand::Focus(first + card.min(count - 1), Focus::Card).into();
    *top_row = (*top_row).clamp((row + 1).saturating_sub(rows as usize), row).min(lowest);
    let top = *top_row;
    ui.regions.wheel(area, move |notches| {
        let edge = if notches > 0 { top + rows as usize - 1 } else { top };
        let row = edge.saturating_add_signed(notches as isize);
        Some(go_to(row * columns as usize + chosen % columns as usize))
    });
    let bar = if lowest > 0 { chrome.em(1.0) } else { 0 };
    let (across, down) = ((area.width - bar + gap) / columns, (area.height + gap) / rows);
    for (slot, index) in (0..rows * columns).zip(shown.skip(top * columns as usize)) {
        let (x, y) = (area.x + slot % columns * across, area.y + slot / columns * down);
        let area = Rect::new(x, y, across - gap, down - gap);
        draw_card(ui, menu, index, &mut previews[index], area);
    }
    if lowest > 0 {
        let grip = Rect { x: area.right() - bar, width: bar, ..area };
        let track = Rect { x: area.right() - bar / 2, width: bar / 2, ..area };
        let share = |rows: usize| area.height * rows as i32 / all_rows as i32;
        let thumb = Rect { y: area.y + share(top), height: share(rows as usize), ..track };
        ui.canvas.fill_rounded(track, bar / 4, chrome.theme.raised);
        ui.canvas.fill_rounded(thumb, bar / 4, chrome.theme.muted);
        let to_row = |row: usize| go_to(row * columns as usize);
        let above = Rect { height: thumb.y - area.y, ..grip };
        let below = Rect::from_edges(grip.x, thumb.bottom(), grip.right(), grip.bottom());
        ui.regions.click(above, to_row(top.saturating_sub(1)));
        ui.regions.click(below, to_row(top + rows as usize));
    }
}

fn draw_card(ui: &mut Ui, menu: &Menu, index: usize, view: &mut PreviewView, area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let card = &menu.cards()[index];
    let has = |focus| menu.chosen() == index && menu.focus() == focus;
    let (radius, pad) = (chrome.em(0.6), chrome.em(0.5));
    let ground = ui.lit(area, theme.panel);
    ui.canvas.fill_rounded(area, radius, ground);
    match has(Focus::Card) {
        true => ui.canvas.outline(area, radius, chrome.em(0.18).max(2), theme.accent),
        false => ui.canvas.outline(area, radius, 1, theme.border),
    }
    ui.regions.click(area, MenuCommand::Play(index).into());

    let inside = area.inset(pad);
    let small = chrome.regular(0.72, theme.muted);
    let heading = chrome.bold(1.05, theme.text);
    let button_height = chrome.text(0.9) * 8 / 5;
    let (preview, words) = if inside.width * 2 > inside.height * 3 {
        let side = inside.height.min(inside.width * 2 / 5);
        let words =
            Rect::from_edges(inside.x + side + pad, inside.y, inside.right(), inside.bottom());
        (Rect { width: side, ..inside }, words)
    } else {
        let height = heading.line_height().max(button_height) + 2 * small.line_height() + pad;
        let words = Rect { y: inside.bottom() - height, height, ..inside };
        (Rect { height: inside.height - height - pad, ..inside }, words)
    };
    view.draw(ui, card, card.kind == CardKind::Map, preview);

    let (label, command) = card.button(index);
    let button = Button::new(label, command);
    let width = button.width(chrome) - chrome.em(0.4);
    let is_beside = words.y == inside.y;
    let button_y = if is_beside { words.bottom() - button_height } else { words.y };
    let place = Rect::new(words.right() - width, button_y, width, button_height);
    ui.button(place, &button);
    if has(Focus::Button) {
        ui.ring(place);
    }

    let beside_button = Rect { x: words.x, width: words.width - width - pad / 2, ..place };
    let (title, about) = if is_beside {
        let title = Rect { height: heading.line_height(), ..words };
        draw_best(ui, card, 0.72, beside_button, Align::Left);
        (title, Rect::from_edges(words.x, title.bottom(), words.right(), place.y))
    } else {
        let taken = draw_best(ui, card, 0.72, beside_button, Align::Right) + pad / 2;
        let about =
            Rect::from_edges(words.x, place.bottom() + pad / 2, words.right(), words.bottom());
        (Rect { width: beside_button.width - taken, ..beside_button }, about)
    };
    ui.canvas.text_in(
        &card.title,
        title,
        Align::Left,
        heading.shrunk_to_fit(&card.title, title.width),
    );
    let mut style = small;
    style.colour = if card.error().is_some() { theme.error } else { theme.muted };
    ui.canvas.paragraph(&description(card), about, Align::Left, style);
}

fn description(card: &MenuCard) -> String {
    let about = match card.error() {
        Some(error) => format!("Needs mending: {}", error.message),
        None => card.summary().unwrap_or_else(|| card.about.clone()),
    };
    // The name of its file tells a copy from the variant that it came from.
    match card.kind {
        CardKind::OwnGame | CardKind::Map => {
            format!("Your {}. {about}", paths::file_name(&card.source))
        }
        _ => about,
    }
}
