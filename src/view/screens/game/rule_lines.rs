//! The rules that are on, a line each, for the card that shows before a game starts.

use crate::app::{Bindings, Session};
use crate::project::built_in::{self, description_in};
use crate::project::{RuleSummary, name_in_words};
use crate::view::chrome::Chrome;
use crate::view::widgets::card::{Card, Density};
use crate::world::{Key, Snapshot};

/// Nearly every game has these, so they get no line except as its variant.
const TAKEN_FOR_GRANTED: [&str; 3] = ["classic", "food", "no_reverse"];

const MAX_LINES: usize = 8;

#[derive(Debug, PartialEq)]
pub struct RuleLine {
    pub title: String,
    /// Such as "X: shoot", or nothing.
    pub keys: String,
    pub about: String,
}

pub fn of_session(session: &Session, bindings: &Bindings) -> Vec<RuleLine> {
    let version = session.version();
    let silent = &session.snapshot().silent_rules;
    let is_on =
        |rule: &&RuleSummary| !rule.switched_off && silent.iter().all(|it| **it != rule.name);
    let on = Vec::from_iter(version.rules.iter().filter(is_on));
    let variant = on.iter().rposition(|rule| rule.is_variant);
    let mut lines =
        Vec::from_iter(variant.map(|index| line_for_variant(on[index], session, bindings)));
    for (index, rule) in on.iter().enumerate() {
        if Some(index) != variant && !is_taken_for_granted(rule) {
            lines.push(line_for(rule, session, bindings));
        }
    }
    lines
}

fn is_taken_for_granted(rule: &RuleSummary) -> bool {
    TAKEN_FOR_GRANTED.contains(&rule.name.as_str()) && built_in::owns(&rule.path)
}

fn line_for_variant(rule: &RuleSummary, session: &Session, bindings: &Bindings) -> RuleLine {
    let variant = &session.version().variant;
    RuleLine {
        title: variant.title.clone(),
        keys: hinted_keys(rule, session.snapshot(), bindings).join(", "),
        about: variant.about.clone(),
    }
}

fn line_for(rule: &RuleSummary, session: &Session, bindings: &Bindings) -> RuleLine {
    let source = session.version().sources.text(&rule.path).unwrap_or_default();
    let steering = rule.key_sets.iter().filter(|_| !rule.is_variant);
    let mut keys = Vec::from_iter(steering.map(|set| bindings.steering_label(*set)));
    keys.extend(hinted_keys(rule, session.snapshot(), bindings));
    RuleLine {
        title: name_in_words(&rule.name),
        keys: keys.join(", "),
        about: description_in(&source).to_owned(),
    }
}

fn hinted_keys(rule: &RuleSummary, snapshot: &Snapshot, bindings: &Bindings) -> Vec<String> {
    let hooked = snapshot.hooked_hints.iter().filter(|(by, _)| **by == rule.name);
    let own: Vec<Key> = hooked.map(|(_, key)| *key).chain(rule.hinted_keys.clone()).collect();
    let hints = snapshot.senses.key_hints.iter().filter(|(key, _)| own.contains(key));
    let label = |key| bindings.key_heard_as(key, snapshot).label();
    hints.map(|(key, meaning)| format!("{}: {meaning}", label(*key))).collect()
}

/// The height that the card needs to give each rule its line, up to a number that spares the board.
pub fn height_for(lines: &[RuleLine], chrome: &Chrome) -> i32 {
    let line = chrome.regular(0.8, chrome.theme.text).line_height();
    Card::height_of(1, chrome) + lines.len().min(MAX_LINES) as i32 * line
}

/// With less room each rule has one line, and then only its name and keys.
pub fn add_to(card: &mut Card, lines: &[RuleLine], density: Density, chrome: &Chrome) {
    let theme = &chrome.theme;
    let (title, keys) = (chrome.bold(0.8, theme.text), chrome.bold(0.8, theme.accent));
    let about = chrome.regular(0.8, theme.muted);
    if density == Density::Briefest {
        let name = |line: &RuleLine| match line.keys.as_str() {
            "" => line.title.clone(),
            keys => format!("{} ({keys})", line.title),
        };
        let names = Vec::from_iter(lines.iter().map(name)).join(", ");
        if !names.is_empty() {
            card.add_text(&names, title);
        }
        return;
    }
    for line in lines {
        let words = [(&*line.title, title), (&*line.keys, keys), (&*line.about, about)];
        card.add_entry(&words, density == Density::Brief);
    }
}
