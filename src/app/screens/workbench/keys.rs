//! The workbench by keys: a ring that moves among its buttons.

use super::WorkbenchCommand::{self, *};
use super::{HandInStage, Workbench};
use crate::app::{Command, KeyPress, Keystroke, Response};

impl Workbench {
    /// Shift+Tab takes the keys from the game.
    pub fn is_called_by(&self, press: KeyPress) -> bool {
        self.has_pane && press.shift && press.key == Keystroke::Tab
    }

    pub fn has_the_keys(&self) -> bool {
        self.focus.is_some() || self.form.is_some() || self.inspection.is_some()
    }

    /// The button that Enter would press.
    pub fn focus(&self) -> Option<WorkbenchCommand> {
        self.focus
    }

    pub fn press(&mut self, press: KeyPress) -> Response {
        let is_typing = self.form.as_ref().is_some_and(|form| form.is_asking());
        let scroll = if self.inspection.is_some() { ScrollReason } else { ScrollTask };
        let command = match press.key.name().as_str() {
            "tab" => return self.move_focus(if press.shift { -1 } else { 1 }),
            "left" => return self.move_focus(-1),
            "right" => return self.move_focus(1),
            "up" => Some(scroll(-1)),
            "down" => Some(scroll(1)),
            "backspace" | "delete" => {
                if let Some(form) = &mut self.form {
                    form.erase();
                }
                None
            }
            _ if press.is_repeat => None,
            "escape" => Some(Back),
            "enter" if is_typing => self.focus.or(Some(Pack)),
            "enter" => self.focus.or(Some(Back)),
            // The letters of a name must not also be shortcuts.
            _ if is_typing && !matches!(press.key, Keystroke::Function(_)) => None,
            "space" => self.focus.or(Some(Watch)),
            "pageup" => Some(PreviousStep),
            "pagedown" => Some(NextStep),
            _ => return Response::Ignored,
        };
        Response::Used(command.map(Command::from))
    }

    pub fn type_letter(&mut self, letter: char) {
        if let Some(form) = &mut self.form {
            form.type_letter(letter);
        }
    }

    /// Whether the button for `command` is there, and not greyed out.
    pub fn offers(&self, command: WorkbenchCommand) -> bool {
        self.buttons().contains(&command) || self.form_buttons().contains(&command)
    }

    pub(super) fn move_focus(&mut self, by: isize) -> Response {
        let stops = if self.form.is_some() { self.form_buttons() } else { self.buttons() };
        let index = stops.iter().position(|stop| Some(*stop) == self.focus);
        let next = index.map_or(0, |index| (index + stops.len()).saturating_add_signed(by));
        self.focus = Some(stops[next % stops.len()]);
        Response::Used(Some(Command::Pause))
    }

    /// In the order in which the ring visits them.
    fn buttons(&self) -> Vec<WorkbenchCommand> {
        let mut buttons = Vec::new();
        if let Some(inspection) = &self.inspection {
            buttons.extend(inspection.can_be_watched().then_some(Watch));
            buttons.push(Back);
            if !self.has_pane {
                return buttons;
            }
        }
        buttons.extend([OpenFile, OpenFolder, HandIn]);
        let Some(steps) = &self.steps else { return buttons };
        buttons.push(Fold);
        if !self.is_folded {
            buttons.extend((steps.index() > 0).then_some(PreviousStep));
            buttons.extend(steps.has_another_hint().then_some(Hint));
            buttons.extend((steps.index() + 1 < steps.count()).then_some(NextStep));
            let reports = self.results.reports().iter().enumerate();
            let crosses = reports.filter(|(_, report)| report.failure.is_some());
            buttons.extend(crosses.map(|(index, _)| Inspect(index)));
        }
        buttons
    }

    fn form_buttons(&self) -> Vec<WorkbenchCommand> {
        match &self.form {
            None => Vec::new(),
            Some(form) if form.can_pack() => vec![Pack, Back],
            Some(form) if matches!(form.stage, HandInStage::Written(_)) => {
                vec![OpenFolderOfZip, Back]
            }
            Some(_) => vec![Back],
        }
    }
}
