//! The Learn page: the unit, teachers' own lessons, and copies that were made earlier.

use super::MenuCommand;
use crate::app::{Command, KeyPress, LessonOffer, Response};

#[derive(Default)]
pub struct LessonList {
    offers: Vec<LessonOffer>,
    chosen: usize,
    /// Enter would make a new copy of the chosen lesson, and not reopen the last.
    is_on_new_copy: bool,
}

impl LessonList {
    pub fn offers(&self) -> &[LessonOffer] {
        &self.offers
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    pub fn is_on_new_copy(&self) -> bool {
        self.is_on_new_copy
    }

    pub(super) fn offer(&mut self, offers: Vec<LessonOffer>) {
        self.offers = offers;
        self.choose(self.chosen);
    }

    pub(super) fn forget_offers(&mut self) {
        self.offers.clear();
    }

    pub(super) fn choose(&mut self, index: usize) -> Option<&LessonOffer> {
        self.chosen = index.min(self.offers.len().saturating_sub(1));
        self.is_on_new_copy = false;
        self.offers.get(index)
    }

    pub(super) fn press(&mut self, press: KeyPress) -> Response {
        let has_both = self.offers.get(self.chosen).is_some_and(LessonOffer::can_start_afresh);
        let command = |command: MenuCommand| Response::Used(Some(Command::Menu(command)));
        match press.key.name().as_str() {
            "up" => _ = self.choose(self.chosen.saturating_sub(1)),
            "down" => _ = self.choose(self.chosen + 1),
            "left" | "right" => self.is_on_new_copy = has_both && !self.is_on_new_copy,
            _ if press.is_repeat => return Response::Ignored,
            "escape" => return command(MenuCommand::Back),
            "enter" | "space" if self.is_on_new_copy => {
                return command(MenuCommand::NewCopy(self.chosen));
            }
            "enter" | "space" => return command(MenuCommand::Lesson(self.chosen)),
            _ => return Response::Ignored,
        }
        Response::Used(None)
    }
}
