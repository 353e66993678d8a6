//! What differs between two versions of the rules: lines of the files, and values in the game.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::app::Session;
use crate::project::{Sources, paths};
use crate::world::{Datum, Snapshot, Text};

const SHOWN_FOR: Duration = Duration::from_secs(6);

/// Comparing more would hold up the game, and only the first few differences are shown.
const MAX_LINES: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangedLine {
    /// Without its folder.
    pub file: String,
    /// Counted from 1, in the version that has the line.
    pub number: usize,
    pub is_added: bool,
    pub text: String,
}

#[derive(Debug, PartialEq)]
pub struct Changes {
    pub lines: Vec<ChangedLine>,
    /// Such as "SPEED 8 → 12".
    pub values: Vec<String>,
    left: Duration,
    /// An edit in the past applies only after a rebuild. Until then, the snapshot from before it.
    uncompared: Option<Rc<Snapshot>>,
}

impl Changes {
    /// From what `session` had before an edit. `None` if there is nothing to show.
    pub fn since(old: &Sources, before: Rc<Snapshot>, session: &Session) -> Option<Self> {
        let sources = [old, &session.version().sources];
        let paths: BTreeSet<String> = sources.iter().flat_map(|version| version.paths()).collect();
        let lines: Vec<_> = paths.iter().flat_map(|path| changed_lines(path, sources)).collect();
        let values = changed_values(&before, session.snapshot());
        let uncompared = session.timeline().is_rewound().then_some(before);
        let is_empty = lines.is_empty() && values.is_empty();
        (!is_empty).then_some(Self { lines, values, left: SHOWN_FOR, uncompared })
    }

    /// Compares the values again once a rebuild has ended. Says whether it did.
    pub fn catch_up(&mut self, session: &Session) -> bool {
        let before = self.uncompared.take_if(|_| session.rebuilding().is_none());
        let Some(before) = before.filter(|before| before.tick == session.snapshot().tick) else {
            return false;
        };
        self.values = changed_values(&before, session.snapshot());
        true
    }

    /// Says whether its time is up.
    pub fn age(&mut self, elapsed: Duration) -> bool {
        self.left = self.left.saturating_sub(elapsed);
        self.left.is_zero()
    }
}

fn changed_lines(path: &str, sources: [&Sources; 2]) -> Vec<ChangedLine> {
    let [old, new] = sources.map(|version| version.text(path).unwrap_or_default());
    let same = old.lines().zip(new.lines()).take_while(|(old, new)| old == new).count();
    let [old, new]: [Vec<&str>; 2] = [&old, &new].map(|text| text.lines().skip(same).collect());
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    let [old, new] = [&old, &new].map(|lines| &lines[..(lines.len() - same_end).min(MAX_LINES)]);

    let file = paths::file_name(path);
    let line = |index: usize, is_added, text: &str| ChangedLine {
        file: file.to_owned(),
        number: same + index + 1,
        is_added,
        text: text.trim().replace('\t', " "),
    };
    let mut lines = Vec::new();
    for step in capture_diff_slices(Algorithm::Myers, old, new) {
        if step.tag() != DiffTag::Equal {
            let first = lines.len();
            lines.extend(step.old_range().map(|index| line(index, false, old[index])));
            lines.extend(step.new_range().map(|index| line(index, true, new[index])));
            // Each old line goes with the one that took its place.
            let starts = [step.old_range().start, step.new_range().start];
            lines[first..].sort_by_key(|line| line.number - starts[usize::from(line.is_added)]);
        }
    }
    lines.retain(|line| !line.text.is_empty());
    lines
}

fn changed_values(old: &Snapshot, new: &Snapshot) -> Vec<String> {
    let mut values = Vec::new();
    let mut compare = |owner: &str, old: &[(Text, Datum)], new: &[(Text, Datum)]| {
        for (name, is) in new {
            let was = old.iter().find(|(known, _)| known == name).map(|(_, was)| was.to_string());
            if let Some(was) = was.filter(|was| *was != is.to_string()) {
                values.push(format!("{owner}{name} {was} → {is}"));
            }
        }
    };
    for rule in &new.variables {
        if let Some(before) = old.variables.iter().find(|before| before.rule == rule.rule) {
            compare("", &before.variables, &rule.variables);
        }
    }
    let speed = |snapshot: &Snapshot| [("speed".into(), Datum::Number(snapshot.speed))];
    compare("game.", &speed(old), &speed(new));
    compare("game.", &old.fields, &new.fields);
    for snake in &new.snakes {
        if let Some(before) = old.snakes.iter().find(|before| before.id == snake.id) {
            compare(&format!("{}'s ", snake.name), &before.fields, &snake.fields);
        }
    }
    values
}
