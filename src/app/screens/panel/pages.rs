//! What each page of the panel lists.

use super::PanelRow;
use crate::app::{Command, LiveGame, RecipeChange, Rewind, Session};
use crate::project::built_in::Shelf;
use crate::project::{Setting, name_in_words};
use crate::timeline::JournalNote;

/// Older ones are reached by rewinding.
const MAX_NOTES: usize = 200;

pub fn rule_rows(live: &LiveGame, session: &Session) -> Vec<PanelRow> {
    let recipe = live.recipe();
    let mut rows = Vec::new();
    if live.is_earlier_version_running() {
        rows.push(PanelRow::remark("These rules differ from the files."));
    }
    for rule in &session.version().rules {
        let is_on = !recipe.switched_off.contains(&rule.name);
        let command = RecipeChange::SwitchRule(rule.name.clone()).into();
        rows.push(PanelRow::Switch { label: name_in_words(&rule.name), is_on, command });
        for setting in rule.settings.iter().filter(|_| is_on) {
            let key = format!("{}.{}", rule.name, setting.name);
            let slider = recipe.sliders.get(&key);
            // A value that is still pending is shown already, so that the knob does not lag.
            let ahead = slider.filter(|_| live.has_pending_recipe());
            let value = ahead.map_or(&setting.value, |slider| &slider.value).clone();
            let setting = Setting { value, ..setting.clone() };
            rows.push(PanelRow::Setting { key, setting, is_moved: slider.is_some() });
        }
    }
    let command = RecipeChange::SwitchAutopilot.into();
    rows.push(PanelRow::Switch { label: "Autopilot".to_owned(), is_on: recipe.autopilot, command });
    for (set, name) in session.taken_over().filter(|_| !session.is_watching()) {
        let label = format!("Autopilot for {name}");
        rows.push(PanelRow::Switch { label, is_on: false, command: Command::HandBack(set) });
    }
    rows
}

pub fn shelf_rows(session: &Session) -> Vec<PanelRow> {
    let mut rows = Vec::new();
    for (heading, shelf) in [("Add a rule", Shelf::Rules), ("Add a bot", Shelf::Bots)] {
        rows.push(PanelRow::Heading(heading.to_owned()));
        let mut contents = shelf.contents();
        contents.retain(|file| session.version().rules.iter().all(|rule| rule.name != file.name));
        rows.extend(contents.into_iter().map(|file| PanelRow::Note {
            text: file.description().to_owned(),
            is_printed: false,
            command: Some(RecipeChange::Add(file.name.clone()).into()),
            title: Some(name_in_words(&file.name)),
        }));
    }
    rows
}

/// Newest first, so that the news needs no scrolling.
pub fn log_rows(session: &Session) -> Vec<PanelRow> {
    let notes = session.timeline().journal().latest(session.snapshot().tick, MAX_NOTES);
    if notes.is_empty() {
        return vec![PanelRow::remark(
            "Meals, deaths and whatever a rule prints will appear here.",
        )];
    }
    let row = |(note, is_printed): (&JournalNote, bool)| PanelRow::Note {
        title: None,
        text: format!("tick {}: {}", note.tick, note.text),
        is_printed,
        command: Some(Command::Rewind(Rewind::To(note.tick))),
    };
    notes.into_iter().map(row).collect()
}
