//! A line of Lua that is typed in the window and run against the game.

use crate::app::{Command, KeyPress, Keystroke, Response, Session};
use crate::project::Error;

const MAX_REMARKS: usize = 100;

/// Something in the list above the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Asked(String),
    Answer(String),
    Error(String),
    Help(String),
}

#[derive(Default)]
pub struct Console {
    is_open: bool,
    line: Vec<char>,
    /// How many characters are before it.
    caret: usize,
    /// Oldest first, as are the remarks.
    history: Vec<Vec<char>>,
    /// The index in the history that is shown, and what was being typed before.
    recalled: Option<(usize, Vec<char>)>,
    remarks: Vec<Remark>,
}

impl Console {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// What is before the caret, and what is after it.
    pub fn line(&self) -> (String, String) {
        let (before, after) = self.line.split_at(self.caret);
        (before.iter().collect(), after.iter().collect())
    }

    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// Opens only on a game, and asks for a pause if someone is steering it.
    pub fn toggle(&mut self, session: Option<&Session>) -> Option<Command> {
        self.is_open = !self.is_open && session.is_some();
        (self.is_open && session?.needs_the_keys()).then_some(Command::Pause)
    }

    /// Closes if a game that needs the keys has been started. Says whether it did.
    pub fn give_way(&mut self, session: Option<&Session>) -> bool {
        session.is_some_and(Session::needs_the_keys) && std::mem::take(&mut self.is_open)
    }

    pub fn type_letter(&mut self, letter: char) {
        self.line.insert(self.caret, letter);
        self.caret += 1;
    }

    pub fn press(&mut self, press: KeyPress) -> Response {
        if press.zoom().is_some() || matches!(press.key, Keystroke::Function(_)) {
            return Response::Ignored;
        }
        match press.key.name().as_str() {
            "enter" => return Response::Used(self.take_line().map(Command::RunLua)),
            "escape" => self.is_open = false,
            "home" => self.caret = 0,
            "end" => self.caret = self.line.len(),
            "delete" if self.caret < self.line.len() => _ = self.line.remove(self.caret),
            "backspace" if self.caret > 0 => {
                self.caret -= 1;
                self.line.remove(self.caret);
            }
            "left" => self.caret = self.caret.saturating_sub(1),
            "right" => self.caret = (self.caret + 1).min(self.line.len()),
            "up" => self.recall_older(),
            "down" => self.recall_newer(),
            _ => {}
        }
        Response::Used(None)
    }

    pub fn show_answer(&mut self, line: String, answer: Result<Vec<String>, Error>) {
        self.remarks.push(Remark::Asked(line));
        match answer {
            Ok(lines) => self.remarks.extend(lines.into_iter().map(Remark::Answer)),
            Err(error) => {
                let place = error.place().filter(|_| error.file.as_deref() != Some("console"));
                let place = place.map(|place| format!("{place}: ")).unwrap_or_default();
                self.remarks.push(Remark::Error(place + &error.message));
                self.remarks.extend(error.help.clone().map(Remark::Help));
            }
        }
        self.remarks.drain(..self.remarks.len().saturating_sub(MAX_REMARKS));
    }

    fn recall_older(&mut self) {
        let index = self.recalled.as_ref().map_or(self.history.len(), |(index, _)| *index);
        if let Some(older) = index.checked_sub(1) {
            self.recalled.get_or_insert_with(|| (older, self.line.clone())).0 = older;
            self.show(self.history[older].clone());
        }
    }

    fn recall_newer(&mut self) {
        let Some((index, draft)) = self.recalled.take() else { return };
        match self.history.get(index + 1).cloned() {
            Some(line) => {
                self.recalled = Some((index + 1, draft));
                self.show(line);
            }
            None => self.show(draft),
        }
    }

    fn show(&mut self, line: Vec<char>) {
        self.caret = line.len();
        self.line = line;
    }

    /// Empties the line into the history, unless it is blank.
    fn take_line(&mut self) -> Option<String> {
        let letters = std::mem::take(&mut self.line);
        self.caret = 0;
        self.recalled = None;
        let line = Some(String::from_iter(&letters)).filter(|line| !line.trim().is_empty())?;
        if self.history.last() != Some(&letters) {
            self.history.push(letters);
        }
        Some(line)
    }
}
