//! The first three ranks, each on its step. Equal bots stand on one together.

use crate::app::arena::Arena;
use crate::classroom::Tally;
use crate::project::counted;
use crate::view::canvas::Rect;
use crate::view::text::{Align, Style};
use crate::view::theme::BLACK;
use crate::view::widgets::{Ui, centred};
use crate::world::Colour;

/// From the left: each rank, its step's share of the height, and its medal.
const STEPS: [(usize, f32, Colour); 3] = [
    (2, 0.46, Colour::hex(0xb9c2cf)),
    (1, 0.60, Colour::hex(0xf5c542)),
    (3, 0.34, Colour::hex(0xdb9a62)),
];

pub fn draw(ui: &mut Ui, arena: &Arena, area: Rect) {
    let Ui { chrome, theme, .. } = *ui;
    let placed = Vec::from_iter(arena.standings().iter().filter(|tally| tally.rank <= STEPS.len()));
    let area = explain_ties(ui, &placed, area);
    let steps = STEPS.into_iter().filter(|step| placed.iter().any(|tally| tally.rank == step.0));
    let count = steps.clone().count().max(1) as i32;
    let gap = chrome.em(0.2);
    let area = centred(area, chrome.em(15.0) * count);
    let width = (area.width + gap) / count - gap;

    // One size for all, so that the winner's name is never the smallest.
    let large = chrome.bold(1.5, theme.text);
    let is_roomy = placed.len() == count as usize
        && placed.iter().all(|tally| large.width(arena.name(tally.contestant)) <= width);
    let style = if is_roomy { large } else { chrome.bold(1.0, theme.text) };
    for (index, (rank, share, medal)) in (0..).zip(steps) {
        let column = Rect { x: area.x + index * (width + gap), width, ..area };
        let height = (area.height as f32 * share) as i32;
        let step = Rect { y: area.bottom() - height, height, ..column };
        let holders = Vec::from_iter(placed.iter().filter(|tally| tally.rank == rank));
        ui.canvas.fill_rounded(step, chrome.em(0.4), medal);
        draw_step(ui, holders[0], step, area.height >= chrome.em(15.0));
        let names = Vec::from_iter(holders.iter().map(|tally| arena.name(tally.contestant)));
        draw_names(ui, &names, style, Rect { height: area.height - height - gap, ..column });
    }
}

/// Says why bots with equal wins are on different steps, if any are. Returns the room above that.
fn explain_ties(ui: &mut Ui, placed: &[&Tally], area: Rect) -> Rect {
    if !placed.windows(2).any(|pair| pair[0].wins == pair[1].wins && pair[0].rank != pair[1].rank) {
        return area;
    }
    let style = ui.chrome.regular(0.9, ui.theme.muted);
    let height = style.line_height();
    let line = Rect { y: area.bottom() - height, height, ..area };
    ui.canvas.text_in("Equal wins go by draws, then ticks lived", line, Align::Centre, style);
    Rect { height: area.height - height, ..area }
}

/// The rank is above the wins on a tall podium, and beside them on a low one.
fn draw_step(ui: &mut Ui, tally: &Tally, step: Rect, is_tall: bool) {
    let chrome = ui.chrome;
    let rank = ["1st", "2nd", "3rd"][tally.rank - 1];
    let wins = counted(tally.wins, "win");
    if !is_tall {
        let line = Rect { height: step.height.min(chrome.em(2.4)), ..step };
        let words = format!("{rank}: {wins}");
        let style = chrome.bold(1.1, BLACK).shrunk_to_fit(&words, step.width - chrome.em(0.4));
        return ui.canvas.text_in(&words, line, Align::Centre, style);
    }
    let top = Rect { height: chrome.em(3.2), ..step };
    ui.canvas.text_in(rank, top, Align::Centre, chrome.bold(2.2, BLACK));
    let line = Rect { y: top.bottom(), height: chrome.em(1.3), ..step };
    ui.canvas.text_in(&wins, line, Align::Centre, chrome.regular(1.1, BLACK));
}

/// Standing on the bottom of `area`. The table has any that there is no room for.
fn draw_names(ui: &mut Ui, names: &[&str], style: Style, area: Rect) {
    let height = style.line_height();
    let room = (area.height / height).max(1) as usize;
    let mut lines = Vec::from_iter(names.iter().map(|name| name.to_string()));
    // A long name that stands alone takes a line for each word, rather than being cut.
    if let [name] = names
        && style.width(name) > area.width
        && name.split_whitespace().count() <= room
    {
        lines = name.split_whitespace().map(str::to_owned).collect();
    }
    if lines.len() > room {
        lines.truncate(room - 1);
        let rest = names.len() - lines.len();
        lines.push(if room > 1 { format!("and {rest} more") } else { format!("{rest} bots") });
    }
    for (above, line) in (1..).zip(lines.iter().rev()) {
        let place = Rect { y: area.bottom() - above * height, height, ..area };
        ui.canvas.text_in(line, place, Align::Centre, style.shrunk_to_fit(line, area.width));
    }
}
