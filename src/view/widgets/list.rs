//! A column of rows that scrolls by the wheel, by its bar, and to show the chosen row.

use std::cell::Cell;
use std::rc::Rc;

use super::regions::Regions;
use super::ui::Ui;
use crate::app::Command;
use crate::view::canvas::Rect;

const ROWS_A_NOTCH: isize = 2;

/// How far a list has scrolled. It lives from frame to frame, as only the view knows what fits.
#[derive(Default)]
pub struct List {
    /// The first row in sight, which the wheel moves between frames.
    top: Rc<Cell<usize>>,
    /// A row that is taller than the list, and how many of its pixels have gone off the top.
    within: Rc<Cell<(usize, i32)>>,
    /// The chosen row that was last brought into sight.
    revealed: Option<usize>,
}

pub struct Rows<'a> {
    pub count: usize,
    pub chosen: Option<usize>,
    /// Of a row, given its number and its width.
    pub height: &'a dyn Fn(usize, i32) -> i32,
    pub draw: &'a dyn Fn(&mut Ui, usize, Rect),
}

impl List {
    /// If `row` is newly chosen, brings the row above it into sight too.
    pub fn show_heading_of(&mut self, row: usize) {
        if self.revealed != Some(row) {
            self.top.set(self.top.get().min(row.saturating_sub(1)));
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, area: Rect, rows: Rows) {
        let chrome = ui.chrome;
        let bar = chrome.em(0.3);
        let width = area.width - 2 * bar;
        let height = |row| (rows.height)(row, width);
        let top_to_end_with = |last: usize| {
            let mut used = 0;
            let fitting = (0..=last).rev().take_while(|row| {
                used += height(*row);
                used <= area.height
            });
            fitting.last().unwrap_or(last)
        };
        let Some(last) = rows.count.checked_sub(1) else { return };
        let lowest = top_to_end_with(last);
        let mut top = self.top.get().min(lowest);
        if std::mem::replace(&mut self.revealed, rows.chosen) != rows.chosen
            && let Some(chosen) = rows.chosen.map(|chosen| chosen.min(last))
        {
            top = top.clamp(top_to_end_with(chosen), chosen);
        }
        self.top.set(top);
        let shared = self.top.clone();
        let within = self.within.clone();
        let overhang = (height(top) - area.height).max(0);
        let offset = if within.get().0 == top { within.get().1.min(overhang) } else { 0 };
        let notch = chrome.em(2.0);
        ui.regions.wheel(area, move |notches| {
            let further = offset.saturating_add(notches.saturating_mul(notch)).clamp(0, overhang);
            if further == offset {
                let rows = if overhang > 0 { 1 } else { ROWS_A_NOTCH };
                shared.set(shared.get().saturating_add_signed(notches as isize * rows).min(lowest));
            }
            within.set((top, further));
            Some(Command::Redraw)
        });

        let regions = &mut *ui.regions;
        ui.canvas.clipped(area, |canvas| {
            let mut y = area.y - offset;
            for row in top..rows.count {
                let place = Rect { y, width, height: height(row), ..area };
                // Regions are not clipped, so a row that is cut off does not answer the mouse.
                let is_cut = place.y < area.y || row > top && place.bottom() > area.bottom();
                let regions = if is_cut { &mut Regions::default() } else { &mut *regions };
                if rows.chosen == Some(row) {
                    canvas.outline(place, bar, chrome.em(0.12).max(2), chrome.theme.accent);
                }
                (rows.draw)(&mut Ui::new(canvas, regions, chrome), row, place);
                y = place.bottom();
                if y >= area.bottom() {
                    break;
                }
            }
        });
        if lowest > 0 {
            let track = Rect { x: area.right() - bar, width: bar, ..area };
            let share = area.height * (rows.count - lowest) as i32 / rows.count as i32;
            let height = share.max(chrome.em(1.0)).min(area.height);
            let y = area.y + (area.height - height) * top as i32 / lowest as i32;
            ui.canvas.fill_rounded(track, bar / 2, chrome.theme.raised);
            ui.canvas.fill_rounded(Rect { y, height, ..track }, bar / 2, chrome.theme.muted);
            let grip = Rect { x: track.x - bar, width: 3 * bar, ..track };
            let above = Rect { height: y - area.y, ..grip };
            let below = Rect::from_edges(grip.x, y + height, grip.right(), grip.bottom());
            let page = (rows.count - lowest).saturating_sub(1).max(1);
            for (part, to) in [(above, top.saturating_sub(page)), (below, top + page)] {
                let shared = self.top.clone();
                ui.regions.drag(part, move |_| {
                    shared.set(to);
                    Some(Command::Redraw)
                });
            }
        }
    }
}
