//! What each page of the panel lists.

use std::collections::VecDeque;

use super::{Page, PanelCommand, values};
use crate::app::{App, Command, Game, Rewind};
use crate::project::Setting;
use crate::project::built_in::Shelf;
use crate::timeline::Note;

/// Older ones are reached by rewinding.
const MOST_NOTES: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Heading(String),
    Switch {
        label: String,
        is_on: bool,
        command: Command,
    },
    /// `is_moved` if its value was chosen in the panel.
    Setting {
        key: String,
        setting: Setting,
        is_moved: bool,
    },
    /// `change` is there if it has just changed, and says what it was.
    Value {
        name: String,
        value: String,
        change: Option<String>,
    },
    Note {
        title: Option<String>,
        text: String,
        is_printed: bool,
        command: Option<Command>,
    },
}

impl Row {
    pub(super) fn remark(text: &str) -> Self {
        Self::Note { title: None, text: text.to_owned(), is_printed: false, command: None }
    }
}

impl App {
    pub fn panel_rows(&self) -> Vec<Row> {
        let Some(game) = self.game() else { return Vec::new() };
        match self.panel.page {
            Page::Rules => self.rule_rows(game),
            Page::Add => shelf_rows(game),
            Page::Values => {
                let (now, timeline) = (game.snapshot(), game.timeline());
                let unedited = self.panel.unedited.as_ref().filter(|old| old.tick == now.tick);
                let before = now.tick.checked_sub(1).and_then(|tick| timeline.snapshot_at(tick));
                values::rows(now, unedited.into_iter().chain(before).map(|old| &**old))
            }
            Page::Log => log_rows(game),
        }
    }

    fn rule_rows(&self, game: &Game) -> Vec<Row> {
        let (recipe, mut rows) = (self.wanted_recipe(), Vec::new());
        if self.is_earlier_version_running() {
            rows.push(Row::remark("These rules differ from the files."));
        }
        for rule in &game.version().rules {
            let is_on = !recipe.switched_off.contains(&rule.name);
            let command = PanelCommand::SwitchRule(rule.name.clone()).into();
            rows.push(Row::Switch { label: rule.name.clone(), is_on, command });
            for setting in rule.settings.iter().filter(|_| is_on) {
                let key = format!("{}.{}", rule.name, setting.name);
                let slider = recipe.sliders.get(&key);
                // The knob keeps up with the hand, while the game follows.
                let ahead = slider.filter(|_| self.panel.wanted.is_some());
                let value = ahead.map_or(&setting.value, |slider| &slider.value).clone();
                let setting = Setting { value, ..setting.clone() };
                rows.push(Row::Setting { key, setting, is_moved: slider.is_some() });
            }
        }
        let command = PanelCommand::SwitchAutopilot.into();
        rows.push(Row::Switch { label: "Autopilot".to_owned(), is_on: recipe.autopilot, command });
        rows
    }
}

fn shelf_rows(game: &Game) -> Vec<Row> {
    let mut rows = Vec::new();
    for (heading, shelf) in [("Add a rule", Shelf::Rules), ("Add a bot", Shelf::Bots)] {
        rows.push(Row::Heading(heading.to_owned()));
        let mut contents = shelf.contents();
        contents.retain(|file| game.version().rules.iter().all(|rule| rule.name != file.name));
        rows.extend(contents.into_iter().map(|file| Row::Note {
            text: file.description().to_owned(),
            is_printed: false,
            command: Some(PanelCommand::Add(file.name.clone()).into()),
            title: Some(file.name),
        }));
    }
    rows
}

/// Newest first, so that the news needs no scrolling.
fn log_rows(game: &Game) -> Vec<Row> {
    fn latest(notes: &VecDeque<Note>, tick: u64) -> impl Iterator<Item = &Note> {
        notes.range(..notes.partition_point(|note| note.tick <= tick)).rev().take(MOST_NOTES)
    }
    let (journal, tick) = (game.timeline().journal(), game.snapshot().tick);
    let causes = latest(&journal.causes, tick).map(|note| (note, false));
    let mut notes: Vec<_> =
        causes.chain(latest(&journal.printed, tick).map(|note| (note, true))).collect();
    if notes.is_empty() {
        return vec![Row::remark("Meals, deaths and whatever a rule prints will appear here.")];
    }
    notes.sort_by_key(|(note, _)| std::cmp::Reverse(note.tick));
    let row = |(note, is_printed): (&Note, bool)| Row::Note {
        title: None,
        text: format!("tick {}: {}", note.tick, note.text),
        is_printed,
        command: Some(Command::Rewind(Rewind::To(note.tick))),
    };
    notes.into_iter().map(row).collect()
}
