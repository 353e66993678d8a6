//! Diagnostics as cards.

use std::path::Path;

use super::card::{Card, Density};
use crate::project::{Diagnostic, Excerpt, Severity, paths};
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;

/// A diagnostic as the window shows it.
pub struct ShownDiagnostic<'a> {
    pub diagnostic: &'a Diagnostic,
    /// What it means for the game, and what to do.
    pub outcome: Option<String>,
}

impl ShownDiagnostic<'_> {
    pub fn card(&self, width: i32, density: Density, chrome: &Chrome) -> Card {
        let theme = &chrome.theme;
        let diagnostic = self.diagnostic;
        let (colour, word) = match diagnostic.severity {
            Severity::Error => (theme.error, "Mistake"),
            Severity::Warning => (theme.warning, "Warning"),
        };
        let mut card = Card::new(colour, width, density, chrome);
        let style = chrome.bold(1.0, colour);
        let heading = diagnostic.place().map_or(word.to_owned(), |place| {
            // The end of a long path says the most. Nobody typed an absolute one.
            let name = paths::file_name(&place);
            let whole = format!("{word} in {place}");
            if Path::new(&place).is_relative() && style.width(&whole) <= card.text_width() {
                whole
            } else {
                format!("{word} in {name}")
            }
        });
        card.add_text(&heading, style);
        if let Some(excerpt) = &diagnostic.excerpt {
            add_source(&mut card, excerpt, chrome);
        }
        card.add_text(&diagnostic.message, chrome.regular(1.0, theme.text));
        if let Some(help) = &diagnostic.help {
            card.add_text(help, chrome.regular(0.9, theme.accent));
        }
        if let Some(outcome) = &self.outcome {
            card.add_text(outcome, chrome.regular(0.8, theme.muted));
        }
        card
    }

    /// At the top of an `area` that does not scroll, in smaller print if need be.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, chrome: &Chrome) {
        let mut card = self.card(area.width, Density::Roomy, chrome);
        for smaller in chrome.ever_smaller() {
            if card.height() > area.height {
                card = self.card(area.width, Density::Tight, &smaller);
            }
        }
        canvas.clipped(area, |canvas| card.draw(canvas, Rect { height: card.height(), ..area }));
    }
}

fn add_source(card: &mut Card, excerpt: &Excerpt, chrome: &Chrome) {
    let indent = excerpt.text.chars().take_while(|letter| *letter == ' ').count();
    let indent = indent.min(excerpt.marked.start);
    let marked = excerpt.marked.start - indent..excerpt.marked.end.saturating_sub(indent);
    let mut letters: Vec<char> = excerpt.text.chars().skip(indent).collect();
    // Something that is missing is marked past the end of the line.
    letters.resize(letters.len().max(marked.end), ' ');
    card.add_marked_code(&letters, marked, chrome.mono(0.9, chrome.theme.text));
}
