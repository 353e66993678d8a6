//! A line of Lua that is typed in the window and run against the game.

use super::{App, Command, Game, Input, Keystroke};

const MOST_ENTRIES: usize = 100;

/// Something in the list above the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Asked(String),
    Answer(String),
    Mistake(String),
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
    /// The place in the history that is shown, and what was being typed before.
    recalled: Option<(usize, Vec<char>)>,
    remarks: Vec<Remark>,
    /// Whether the latest key was Ctrl with + or -, whose character is not meant for the line.
    is_zooming: bool,
}

impl Console {
    /// What is before the caret, and what is after it.
    pub fn line(&self) -> (String, String) {
        let (before, after) = self.line.split_at(self.caret);
        (before.iter().collect(), after.iter().collect())
    }

    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    fn edit(&mut self, key: Keystroke) {
        let name = if let Keystroke::Game(key) = key { key.name() } else { "" };
        match (key, name) {
            (Keystroke::Home, _) => self.caret = 0,
            (Keystroke::End, _) => self.caret = self.line.len(),
            (Keystroke::Delete, _) if self.caret < self.line.len() => {
                self.line.remove(self.caret);
            }
            (_, "backspace") if self.caret > 0 => {
                self.caret -= 1;
                self.line.remove(self.caret);
            }
            (_, "left") => self.caret = self.caret.saturating_sub(1),
            (_, "right") => self.caret = (self.caret + 1).min(self.line.len()),
            (_, "up") => self.recall_older(),
            (_, "down") => self.recall_newer(),
            _ => {}
        }
    }

    fn recall_older(&mut self) {
        let place = self.recalled.as_ref().map_or(self.history.len(), |(place, _)| *place);
        if let Some(older) = place.checked_sub(1) {
            self.recalled.get_or_insert_with(|| (older, self.line.clone())).0 = older;
            self.show(self.history[older].clone());
        }
    }

    fn recall_newer(&mut self) {
        let Some((place, draft)) = self.recalled.take() else { return };
        match self.history.get(place + 1).cloned() {
            Some(line) => {
                self.recalled = Some((place + 1, draft));
                self.show(line);
            }
            None => self.show(draft),
        }
    }

    fn show(&mut self, line: Vec<char>) {
        (self.caret, self.line) = (line.len(), line);
    }

    /// Empties the line into the history, unless it is blank.
    fn take_line(&mut self) -> Option<String> {
        let letters = std::mem::take(&mut self.line);
        (self.caret, self.recalled) = (0, None);
        let line = Some(String::from_iter(&letters)).filter(|line| !line.trim().is_empty())?;
        if self.history.last() != Some(&letters) {
            self.history.push(letters);
        }
        Some(line)
    }
}

impl App {
    /// The console, while it is open.
    pub fn console(&self) -> Option<&Console> {
        Some(&self.console).filter(|console| console.is_open)
    }

    pub(super) fn toggle_console(&mut self) {
        self.console.is_open = !self.console.is_open && self.game.is_some();
        if self.console.is_open
            && let Some(game) = self.game.as_mut().filter(|game| game.needs_the_keys())
        {
            game.pause();
        }
    }

    /// Closes the console if a game that needs the keys has been started. Says whether it did.
    pub(super) fn yield_console(&mut self) -> bool {
        let yields = self.console.is_open && self.game().is_some_and(Game::needs_the_keys);
        self.console.is_open &= !yields;
        yields
    }

    /// Says whether the console took it. Function keys and releases keep their usual meaning.
    pub(super) fn type_in_console(&mut self, input: Input) -> bool {
        if !self.console.is_open {
            return false;
        }
        match input {
            Input::Typed(_) if self.console.is_zooming => {}
            Input::Typed(letter) => {
                self.console.line.insert(self.console.caret, letter);
                self.console.caret += 1;
            }
            Input::Press(key) | Input::Repeat(key) => {
                self.console.is_zooming = self.zoom_shortcut(key).is_some();
                if self.console.is_zooming || matches!(key, Keystroke::Function(_)) {
                    return false;
                }
                match key {
                    Keystroke::Escape => self.command(Command::Console),
                    Keystroke::Game(key) if key.name() == "enter" => self.run_console_line(),
                    _ => self.console.edit(key),
                }
            }
            Input::Release(_) | Input::FocusLost => {
                self.console.is_zooming = false;
                return false;
            }
        }
        self.revision += 1;
        true
    }

    fn run_console_line(&mut self) {
        let Some((game, line)) = self.game.as_mut().zip(self.console.take_line()) else { return };
        let (outcome, remarks) =
            (game.console(&line, &mut self.messages), &mut self.console.remarks);
        remarks.push(Remark::Asked(line));
        match outcome {
            Ok(answers) => remarks.extend(answers.into_iter().map(Remark::Answer)),
            Err(error) => {
                let place = error.place().filter(|_| error.file.as_deref() != Some("console"));
                let place = place.map(|place| format!("{place}: ")).unwrap_or_default();
                remarks.push(Remark::Mistake(place + &error.message));
                remarks.extend(error.help.clone().map(Remark::Help));
            }
        }
        remarks.drain(..remarks.len().saturating_sub(MOST_ENTRIES));
    }
}
