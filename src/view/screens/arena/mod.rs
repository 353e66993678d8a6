//! A tournament between its matches: the standings, who plays next, and at last the podium.

mod buttons;
mod next_match;
mod podium;
mod table;

use crate::app::App;
use crate::app::arena::{Arena, ArenaCommand};
use crate::classroom::Finish;
use crate::view::canvas::Rect;
use crate::view::text::Align;
use crate::view::widgets::toasts::draw_toasts;
use crate::view::widgets::{Button, Ui, centred};
use table::Table;

pub fn draw(ui: &mut Ui, app: &App, arena: &Arena, area: Rect) {
    let chrome = ui.chrome;
    let area = centred(area, chrome.em(64.0));
    let gap = chrome.em(if chrome.is_cramped { 0.25 } else { 0.7 });
    let head = Rect { height: chrome.em(if chrome.is_cramped { 1.3 } else { 2.4 }), ..area };
    let height = Button::height(chrome);
    let foot = Rect { y: area.bottom() - height, height, ..area };
    let body = Rect::from_edges(area.x, head.bottom() + gap, area.right(), foot.y - gap);

    let (page, pages) = match arena.next_match() {
        Some(next) => {
            let top = next_match::draw(ui, arena, next, body);
            let rest = Rect { height: top - gap - body.y, ..body };
            let table = Table::new(arena, rest, chrome);
            let page = arena.page_among(table.pages());
            table.draw(ui, page);
            (page, table.pages())
        }
        None => draw_final(ui, arena, body),
    };
    ui.regions.wheel(body, |notches| Some(ArenaCommand::Turn(notches.signum() as isize).into()));
    draw_head(ui, arena, (page, pages), head);
    buttons::draw(ui, &buttons::of_arena(arena, page, pages), foot);
    draw_toasts(ui.canvas, app.toasts(), body, chrome);
}

/// The podium is above the table if both fit, and otherwise is the first page. Returns the page
/// that shows, and how many there are.
fn draw_final(ui: &mut Ui, arena: &Arena, area: Rect) -> (usize, usize) {
    let chrome = ui.chrome;
    let top = Rect { height: (area.height * 2 / 5).max(chrome.em(9.0)), ..area };
    let rest = Rect::from_edges(area.x, top.bottom() + chrome.em(0.5), area.right(), area.bottom());
    let below = Table::new(arena, rest, chrome);
    if below.pages() == 1 {
        podium::draw(ui, arena, top);
        below.draw(ui, 0);
        return (arena.page_among(1), 1);
    }
    let table = Table::new(arena, area, chrome);
    let pages = 1 + table.pages();
    let page = arena.page_among(pages);
    match page.checked_sub(1) {
        Some(page) => table.draw(ui, page),
        None => podium::draw(ui, arena, area),
    }
    (page, pages)
}

fn draw_head(ui: &mut Ui, arena: &Arena, (page, pages): (usize, usize), mut area: Rect) {
    let chrome = ui.chrome;
    if pages > 1 && arena.next_match().is_some() {
        let button = Button::new(&format!("{}/{pages} ›", page + 1), ArenaCommand::Turn(1));
        let width = button.width(chrome);
        ui.button(Rect { x: area.right() - width, width, ..area }, &button);
        area.width -= width + chrome.em(0.5);
    }
    let title = title(arena);
    let style = chrome.bold(if chrome.is_cramped { 1.1 } else { 1.6 }, chrome.theme.text);
    ui.canvas.text_in(&title, area, Align::Left, style.shrunk_to_fit(&title, area.width));
}

/// The latest result, which is news if its match was skipped.
fn title(arena: &Arena) -> String {
    let last = match (arena.last_match(), arena.next_match()) {
        (_, None) => return "Final standings".to_owned(),
        (None, _) => {
            return format!("{} bots, {} matches", arena.standings().len(), arena.length());
        }
        (Some(last), _) => last,
    };
    let finishing = |finish| last.bout.seats.iter().find(|seat| seat.finish == finish);
    let result = match (finishing(Finish::Won), finishing(Finish::Drew)) {
        (Some(winner), _) => format!("{} won", arena.name(winner.contestant)),
        (None, Some(_)) => "a draw".to_owned(),
        (None, None) => "all forfeited".to_owned(),
    };
    format!("Match {} of {}: {result}", last.number, arena.length())
}
