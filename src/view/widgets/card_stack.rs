//! Cards one under another, which scroll if they are taller than their place.

use std::cell::Cell;
use std::rc::Rc;

use super::Ui;
use super::card::Card;
use super::regions::DragStep;
use crate::app::Command;
use crate::view::canvas::Rect;
use crate::view::chrome::Chrome;

pub struct CardStack {
    cards: Vec<Card>,
    gap: i32,
}

/// How far a stack has scrolled. It lives from frame to frame, as only the view knows what fits.
#[derive(Default)]
pub struct StackScroll {
    /// In pixels. The mouse moves it between frames.
    offset: Rc<Cell<i32>>,
    /// A stack of another height has other cards, and is shown from its top.
    stack_height: i32,
}

impl CardStack {
    pub fn new(cards: Vec<Card>, gap: i32) -> Self {
        Self { cards, gap }
    }

    pub fn height(&self) -> i32 {
        (self.cards.iter().map(|card| card.height() + self.gap).sum::<i32>() - self.gap).max(0)
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect, scroll: &mut StackScroll) {
        let height = self.height();
        let hidden = (height - area.height).max(0);
        if std::mem::replace(&mut scroll.stack_height, height) != height {
            scroll.offset.set(0);
        }
        let offset = scroll.offset.get().min(hidden);
        if hidden > 0 {
            scroll.follow_mouse(ui, area, hidden);
        }
        let mut y = area.y - offset;
        for card in &self.cards {
            let place = Rect { y, height: card.height(), ..area };
            ui.canvas.clipped(area, |canvas| card.draw(canvas, place));
            if let Some(command) = &card.command {
                ui.regions.click(place.intersection(area), command.clone());
            }
            y = place.bottom() + self.gap;
        }
        if hidden > 0 && !area.is_empty() {
            let track = track(area, ui.chrome);
            let share = i64::from(track.height) * i64::from(area.height) / i64::from(height);
            let length = (share as i32).max(ui.chrome.em(1.0)).min(track.height);
            let along = i64::from(track.height - length) * i64::from(offset) / i64::from(hidden);
            let thumb = Rect { y: track.y + along as i32, height: length, ..track };
            ui.canvas.fill_rounded(track, track.width / 2, ui.theme.raised);
            ui.canvas.fill_rounded(thumb, track.width / 2, ui.theme.accent);
        }
    }
}

/// In the window's margin, right of the cards.
fn track(area: Rect, chrome: &Chrome) -> Rect {
    Rect { x: area.right() + chrome.em(0.15), width: chrome.em(0.3), ..area }
}

impl StackScroll {
    /// The wheel scrolls. A click turns the page, and from the last one goes back to the first.
    fn follow_mouse(&self, ui: &mut Ui, area: Rect, hidden: i32) {
        let notch = ui.chrome.em(2.0);
        let offset = self.offset.clone();
        ui.regions.wheel(area, move |notches| {
            offset.set(offset.get().saturating_add(notches.saturating_mul(notch)).clamp(0, hidden));
            Some(Command::Redraw)
        });
        let page = (area.height - notch).max(notch);
        let offset = self.offset.clone();
        ui.regions.drag(area, move |drag| {
            (drag.step == DragStep::Begin).then(|| {
                let now = offset.get();
                offset.set(if now < hidden { (now + page).min(hidden) } else { 0 });
                Command::Redraw
            })
        });
    }
}
