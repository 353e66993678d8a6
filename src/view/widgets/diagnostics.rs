//! Diagnostics as cards.

use std::path::Path;

use super::card::{Card, Density};
use crate::project::{Diagnostic, Excerpt, Severity};
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::Align;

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
            let name = place.rsplit(['/', '\\']).next().unwrap_or_default();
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

/// For a place that does not scroll.
pub struct DiagnosticList {
    cards: Vec<Card>,
    /// How many more there was no room for.
    hidden: usize,
    pub height: i32,
}

impl DiagnosticList {
    /// Takes the diagnostics that fit in `width` by `most_height`. The first is in smaller print
    /// if need be.
    pub fn new(
        diagnostics: &[ShownDiagnostic],
        width: i32,
        most_height: i32,
        chrome: &Chrome,
    ) -> Self {
        let mut cards = Vec::new();
        let mut height = 0;
        let note_height = chrome.regular(0.85, chrome.theme.muted).line_height();
        for (number, shown) in diagnostics.iter().enumerate() {
            let gap = if number == 0 { 0 } else { chrome.em(0.5) };
            let kept_for_note = if number + 1 < diagnostics.len() { note_height } else { 0 };
            let room = (most_height - height - gap - kept_for_note).max(0);
            let mut card = shown.card(width, Density::Roomy, chrome);
            if number > 0 && card.height() > room {
                height += note_height;
                break;
            }
            for smaller in chrome.ever_smaller() {
                if card.height() > room {
                    card = shown.card(width, Density::Tight, &smaller);
                }
            }
            height += gap + card.height().min(room);
            cards.push(card);
        }
        Self { hidden: diagnostics.len() - cards.len(), cards, height }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, chrome: &Chrome) {
        let mut y = area.y;
        for card in &self.cards {
            let place = Rect { y, height: card.height(), ..area };
            canvas.clipped(Rect { height: self.height, ..area }, |canvas| card.draw(canvas, place));
            y = place.bottom() + chrome.em(0.5);
        }
        if self.hidden > 0 {
            let style = chrome.regular(0.85, chrome.theme.muted);
            let height = style.line_height();
            let row = Rect { y: area.y + self.height - height, height, ..area };
            let note = format!("and {} more in the terminal", self.hidden);
            canvas.text_in(&note, row, Align::Centre, style);
        }
    }
}
