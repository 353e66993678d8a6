//! The card that shows what a save changed.

use crate::app::{ChangedLine, Changes};
use crate::view::chrome::Chrome;
use crate::view::widgets::card::{Card, Density};

/// A denser card lists fewer of the changes, but each of them whole.
pub fn card(changes: &Changes, width: i32, density: Density, chrome: &Chrome) -> Card {
    let theme = &chrome.theme;
    let (most_lines, most_values) = match density {
        Density::Roomy | Density::Tight => (6, 3),
        Density::Brief => (2, 1),
        // A value says all that one edited line does, and what it was too.
        Density::Briefest if changes.lines.len() <= 2 && !changes.values.is_empty() => (0, 1),
        Density::Briefest => (1, 0),
    };
    let values = &changes.values[..changes.values.len().min(most_values)];
    let mut lines = Vec::from_iter(&changes.lines);
    if most_lines < lines.len() {
        trim_both_sides(&mut lines, most_lines);
    }
    let hidden = changes.lines.len() + changes.values.len() - lines.len() - values.len();

    let mut card = Card::new(theme.good, width, density, chrome);
    if !lines.is_empty() && (density < Density::Brief || density == Density::Brief && hidden > 0) {
        card.add_text(&heading(changes, hidden), chrome.bold(0.9, theme.muted));
    }
    let digits = lines.iter().map(|line| line.number.to_string().len()).max().unwrap_or_default();
    for line in &lines {
        let (sign, tint) = if line.is_added { ('+', theme.good) } else { ('-', theme.warning) };
        let margin = format!("{:digits$} {sign} ", line.number);
        card.add_code(&margin, &line.text, tint, chrome.mono(0.9, theme.text));
    }
    if !lines.is_empty() {
        card.end_paragraph();
    }
    for value in values {
        card.add_text(value, chrome.bold(0.9, theme.accent));
    }
    card
}

/// Cuts `lines` down to `count`, of which at least half are new ones if there are so many.
fn trim_both_sides(lines: &mut Vec<&ChangedLine>, count: usize) {
    // A line that was replaced says more than one that was only added.
    let first_removal = lines.iter().position(|line| !line.is_added).unwrap_or_default();
    lines.drain(..first_removal.min(lines.len() - count));
    let added = lines.iter().filter(|line| line.is_added).count();
    let mut removals = count - added.min(count.div_ceil(2));
    lines.retain(|line| {
        let is_kept = line.is_added || removals > 0;
        if !line.is_added {
            removals = removals.saturating_sub(1);
        }
        is_kept
    });
    lines.truncate(count);
}

fn heading(changes: &Changes, hidden: usize) -> String {
    let mut files: Vec<&str> = changes.lines.iter().map(|line| line.file.as_str()).collect();
    files.dedup();
    match hidden {
        0 => files.join(", "),
        hidden => format!("{} ({hidden} more)", files.join(", ")),
    }
}
