//! The panel of diagnostics.

use std::ops::Range;

use crate::project::{Diagnostic, Excerpt, Severity};
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::{Align, Style};
use crate::view::theme::mix;
use crate::world::Colour;

/// A diagnostic as the window shows it.
pub struct ShownDiagnostic<'a> {
    pub diagnostic: &'a Diagnostic,
    /// What it means for the game, and what to do.
    pub outcome: Option<String>,
}

struct CardLine {
    text: String,
    style: Style,
    /// For a line of source: the characters to mark, which may be none.
    marked: Option<Range<usize>>,
    /// From the top of its card.
    y: i32,
}

/// One diagnostic, laid out for one width.
struct DiagnosticCard {
    colour: Colour,
    lines: Vec<CardLine>,
    height: i32,
}

pub struct DiagnosticList {
    cards: Vec<DiagnosticCard>,
    /// How many more there was no room for.
    hidden: usize,
    pub height: i32,
}

impl DiagnosticList {
    /// Takes the diagnostics that fit in `width` by `most_height`. The first is cut short if need be.
    pub fn new(
        diagnostics: &[ShownDiagnostic],
        width: i32,
        most_height: i32,
        chrome: &Chrome,
    ) -> Self {
        let mut cards = Vec::new();
        let mut height = 0;
        let note_height = Self::note_style(chrome).line_height();
        for (number, shown) in diagnostics.iter().enumerate() {
            let gap = if number == 0 { 0 } else { chrome.em(0.5) };
            let kept_for_note = if number + 1 < diagnostics.len() { note_height } else { 0 };
            let room = (most_height - height - gap - kept_for_note).max(0);
            let mut card = DiagnosticCard::new(shown, width, chrome);
            if number > 0 && card.height > room {
                height += note_height;
                break;
            }
            card.cut_to(room, chrome);
            height += gap + card.height;
            cards.push(card);
        }
        Self { hidden: diagnostics.len() - cards.len(), cards, height }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, chrome: &Chrome) {
        let mut y = area.y;
        for card in &self.cards {
            card.draw(canvas, Rect { y, height: card.height, ..area }, chrome);
            y += card.height + chrome.em(0.5);
        }
        if self.hidden > 0 {
            let style = Self::note_style(chrome);
            let row = Rect { y: y - chrome.em(0.3), height: style.line_height(), ..area };
            let note = format!("and {} more in the terminal", self.hidden);
            canvas.text_in(&note, row, Align::Centre, style);
        }
    }

    fn note_style(chrome: &Chrome) -> Style {
        chrome.regular(0.85, chrome.theme.muted)
    }
}

impl DiagnosticCard {
    fn new(shown: &ShownDiagnostic, width: i32, chrome: &Chrome) -> Self {
        let theme = &chrome.theme;
        let diagnostic = shown.diagnostic;
        let (colour, word) = match diagnostic.severity {
            Severity::Error => (theme.error, "Mistake"),
            Severity::Warning => (theme.warning, "Warning"),
        };
        let width = width - 2 * chrome.em(0.9);
        let gap = chrome.em(0.5);
        let mut card = Self { colour, lines: Vec::new(), height: chrome.em(0.7) };

        let style = chrome.bold(1.0, colour);
        let heading = diagnostic.place().map_or(word.to_owned(), |place| {
            // The end of a long path says the most.
            let name = place.rsplit(['/', '\\']).next().unwrap_or_default();
            let whole = format!("{word} in {place}");
            if style.width(&whole) <= width { whole } else { format!("{word} in {name}") }
        });
        card.add_text(&heading, style, width, gap);
        if let Some(excerpt) = &diagnostic.excerpt {
            card.add_source(excerpt, chrome.mono(0.9, theme.text), width, gap);
        }
        card.add_text(&diagnostic.message, chrome.regular(1.0, theme.text), width, gap);
        if let Some(help) = &diagnostic.help {
            card.add_text(help, chrome.regular(0.9, theme.accent), width, gap);
        }
        if let Some(outcome) = &shown.outcome {
            card.add_text(outcome, chrome.regular(0.8, theme.muted), width, gap);
        }
        card.height += chrome.em(0.3);
        card
    }

    fn add_text(&mut self, text: &str, style: Style, width: i32, gap: i32) {
        for text in style.wrap(text, width) {
            self.lines.push(CardLine {
                text: text.to_owned(),
                style,
                marked: None,
                y: self.height,
            });
            self.height += style.line_height();
        }
        self.height += gap;
    }

    /// Source is broken at any character, so that the mark stays on the right ones.
    fn add_source(&mut self, excerpt: &Excerpt, style: Style, width: i32, gap: i32) {
        let indent = excerpt.text.chars().take_while(|letter| *letter == ' ').count();
        let indent = indent.min(excerpt.marked.start);
        let marked = excerpt.marked.start - indent..excerpt.marked.end.saturating_sub(indent);
        let mut letters: Vec<char> = excerpt.text.chars().skip(indent).collect();
        // Something that is missing is marked past the end of the line.
        letters.resize(letters.len().max(marked.end), ' ');
        let columns = ((width - 2 * gap) * 10 / style.width("0123456789").max(1)).max(1) as usize;
        for (row, letters) in letters.chunks(columns).enumerate() {
            let column = |index: usize| index.saturating_sub(row * columns).min(letters.len());
            let marked = Some(column(marked.start)..column(marked.end));
            self.lines.push(CardLine {
                text: letters.iter().collect(),
                style,
                marked,
                y: self.height,
            });
            self.height += style.line_height() + gap;
        }
        self.height += gap;
    }

    fn cut_to(&mut self, height: i32, chrome: &Chrome) {
        if self.height > height {
            self.height = height;
            self.lines.retain(|line| line.y + line.style.line_height() + chrome.em(0.5) <= height);
            if let Some(last) = self.lines.last_mut() {
                last.text.pop();
                last.text.push('…');
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, chrome: &Chrome) {
        chrome.card(canvas, area, self.colour);
        let (side, gap) = (chrome.em(0.9), chrome.em(0.5));
        for line in &self.lines {
            let height = line.style.line_height();
            let row = Rect::new(area.x + side, area.y + line.y, area.width - 2 * side, height);
            let Some(marked) = &line.marked else {
                canvas.text(&line.text, row.x, row.y, line.style);
                continue;
            };
            let (x, y) = (row.x + gap, row.y + gap / 2);
            canvas.fill(Rect { height: height + gap, ..row }, chrome.theme.background);
            let edge =
                |column| x + line.style.width(&line.text.chars().take(column).collect::<String>());
            let mark = Rect::from_edges(edge(marked.start), y, edge(marked.end), y + height);
            let underline = chrome.em(0.12).max(1);
            canvas.fill(mark, mix(chrome.theme.background, self.colour, 0.25));
            canvas.fill(
                Rect { y: mark.bottom() - underline, height: underline, ..mark },
                self.colour,
            );
            canvas.text(&line.text, x, y, line.style);
        }
    }
}
