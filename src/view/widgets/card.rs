//! A card of wrapped text, laid out for one width. It is as tall as its words need.

use std::ops::Range;

use crate::app::Command;
use crate::project::shortened;
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::Style;
use crate::view::theme::mix;
use crate::world::Colour;

/// Cards are laid out for every frame, and a line of a file can be megabytes long.
const MAX_LETTERS: usize = 4000;

/// Above and below the words, in ems.
const TIGHT_MARGIN: f32 = 0.12;

/// How freely a card uses its room, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Density {
    /// With wide margins and large headings.
    Roomy,
    Tight,
    /// In a shorter wording, where there is one.
    Brief,
    Briefest,
}

impl Density {
    pub const ALL: [Self; 4] = [Self::Roomy, Self::Tight, Self::Brief, Self::Briefest];

    /// Between two cards.
    pub fn gap(self, chrome: &Chrome) -> i32 {
        chrome.em(if self == Self::Roomy { 0.5 } else { 0.15 })
    }
}

/// What a line has besides its words.
enum Ornament {
    /// A ground as wide as the card.
    Band(Colour),
    /// An underlined stretch of the line, in pixels.
    Mark(Range<i32>),
    /// A sample of a trail, left of the words.
    Swatch { colour: Colour, is_dashed: bool },
    /// From 0 to 1.
    Progress(f32),
}

#[derive(Default)]
struct Line {
    /// From the top of the card.
    y: i32,
    height: i32,
    /// Each with its distance from the left margin.
    runs: Vec<(i32, String, Style)>,
    ornaments: Vec<Ornament>,
}

pub struct Card {
    /// What a click on it asks for.
    pub command: Option<Command>,
    /// From 0 to 1, where nothing of it is left.
    pub faded: f32,
    chrome: Chrome,
    edge: Colour,
    lines: Vec<Line>,
    side_margin: i32,
    top_margin: i32,
    paragraph_gap: i32,
    text_width: i32,
    next_y: i32,
}

impl Card {
    pub fn new(edge: Colour, width: i32, density: Density, chrome: &Chrome) -> Self {
        let margins =
            if density == Density::Roomy { [0.9, 0.6, 0.35] } else { [0.55, TIGHT_MARGIN, 0.0] };
        let [side_margin, top_margin, paragraph_gap] = margins.map(|ems| chrome.em(ems));
        Self {
            command: None,
            faded: 0.0,
            chrome: *chrome,
            edge,
            lines: Vec::new(),
            side_margin,
            top_margin,
            paragraph_gap,
            text_width: width - 2 * side_margin,
            next_y: top_margin,
        }
    }

    /// The height that so many lines need in tight cards, of which there may be two.
    pub fn height_of(lines: i32, chrome: &Chrome) -> i32 {
        let margins = 2 * chrome.em(TIGHT_MARGIN);
        let second_card = if lines > 1 { margins + Density::Tight.gap(chrome) } else { 0 };
        lines * chrome.regular(0.9, chrome.theme.text).line_height() + margins + second_card
    }

    pub fn height(&self) -> i32 {
        self.lines.last().map_or(0, |line| line.y + line.height) + self.top_margin
    }

    pub fn text_width(&self) -> i32 {
        self.text_width
    }

    pub fn add_text(&mut self, text: &str, style: Style) {
        self.add_phrases(&[(text, style)]);
    }

    /// One paragraph. A phrase shares a line with the one before only if all of it fits there.
    pub fn add_phrases(&mut self, phrases: &[(&str, Style)]) {
        self.add_indented(phrases, 0);
        self.end_paragraph();
    }

    /// A line of a list. Its last phrase runs on from the others, and is cut short if `is_brief`.
    pub fn add_entry(&mut self, phrases: &[(&str, Style)], is_brief: bool) {
        let Some((&(last, style), before)) = phrases.split_last() else { return };
        let before = Vec::from_iter(before.iter().copied().filter(|(text, _)| !text.is_empty()));
        let pen = self.add_indented(&before, 0).unwrap_or(0);
        let last = shortened(last.trim(), MAX_LETTERS);
        let room = self.text_width - pen;
        let beside = match style.wrap(&last, room).first() {
            _ if is_brief => style.ellipsis(&last, room).into_owned(),
            // A word that had to be broken is better on the next line.
            Some(row) if last[row.len()..].starts_with(' ') || row.len() == last.len() => {
                row.to_string()
            }
            _ => String::new(),
        };
        let rest = if is_brief { "" } else { last[beside.len()..].trim_start() };
        if let Some(line) = self.lines.last_mut() {
            line.runs.push((pen, beside, style));
        }
        if !rest.is_empty() {
            self.add_indented(&[(rest, style)], self.chrome.em(1.0));
        }
    }

    /// A line of a trail's legend.
    pub fn add_key(&mut self, colour: Colour, is_dashed: bool, phrases: &[(&str, Style)]) {
        let first = self.lines.len();
        self.add_indented(phrases, self.chrome.em(1.6));
        if let Some(line) = self.lines.get_mut(first) {
            line.ornaments.push(Ornament::Swatch { colour, is_dashed });
        }
    }

    /// Code on a tinted ground, right of a `margin` such as its line number.
    pub fn add_code(&mut self, margin: &str, code: &str, tint: Colour, style: Style) {
        let first = self.lines.len();
        self.add_indented(&[(code, style)], style.width(margin));
        let ground = mix(self.chrome.theme.panel, tint, 0.14);
        for line in &mut self.lines[first..] {
            line.ornaments.push(Ornament::Band(ground));
        }
        if let Some(line) = self.lines.get_mut(first) {
            let mut style = style;
            style.colour = tint;
            line.runs.push((0, margin.to_owned(), style));
        }
    }

    /// Keeps every space, so that the mark stays on the right letters.
    pub fn add_marked_code(&mut self, letters: &[char], marked: Range<usize>, style: Style) {
        let columns = (self.text_width * 10 / style.width("0123456789").max(1)).max(1) as usize;
        let mut start = 0;
        while start < letters.len().min(MAX_LETTERS) {
            let rest = &letters[start..];
            let length = match rest.get(..columns).filter(|_| rest.len() > columns) {
                Some(row) => row.iter().rposition(|it| *it == ' ').map_or(columns, |at| at + 1),
                None => rest.len(),
            };
            let letters = &rest[..length];
            let first = start;
            start += length;
            let edge = |index: usize| {
                style.width(&String::from_iter(&letters[..index.saturating_sub(first).min(length)]))
            };
            let ground = Ornament::Band(self.chrome.theme.background);
            let line = self.begin_line(style.line_height());
            line.runs.push((0, String::from_iter(letters), style));
            line.ornaments = vec![ground, Ornament::Mark(edge(marked.start)..edge(marked.end))];
        }
        self.end_paragraph();
    }

    pub fn add_progress(&mut self, done: f32) {
        self.begin_line(self.chrome.em(0.8)).ornaments.push(Ornament::Progress(done));
    }

    pub fn end_paragraph(&mut self) {
        self.next_y += self.paragraph_gap;
    }

    /// Gives the place on the last line where another phrase could start.
    fn add_indented(&mut self, phrases: &[(&str, Style)], indent: i32) -> Option<i32> {
        let mut pen = None;
        for &(text, style) in phrases {
            let text = shortened(text, MAX_LETTERS);
            let rows = style.wrap(&text, self.text_width - indent);
            let fits = |x: &i32| rows.len() == 1 && x + style.width(rows[0]) <= self.text_width;
            let mut shared = pen.filter(fits);
            for row in rows {
                if shared.is_none() {
                    self.begin_line(style.line_height());
                }
                let x = shared.take().unwrap_or(indent);
                pen = Some(x + style.width(row) + self.chrome.em(0.5));
                if let Some(line) = self.lines.last_mut() {
                    line.runs.push((x, row.to_owned(), style));
                }
            }
        }
        pen
    }

    fn begin_line(&mut self, height: i32) -> &mut Line {
        let index = self.lines.len();
        self.lines.push(Line { y: self.next_y, height, ..Line::default() });
        self.next_y += height;
        &mut self.lines[index]
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let chrome = &self.chrome;
        chrome.card(canvas, area, self.edge);
        for line in &self.lines {
            let x = area.x + self.side_margin;
            let row = Rect::new(x, area.y + line.y, self.text_width, line.height);
            for ornament in &line.ornaments {
                self.draw_ornament(canvas, ornament, row);
            }
            for (indent, text, style) in &line.runs {
                // This puts words of two sizes on one baseline.
                let drop = (row.height - style.line_height()) * 7 / 9;
                canvas.text(text, row.x + indent, row.y + drop, *style);
            }
        }
        if self.faded > 0.0 {
            canvas.fill(area, chrome.theme.background.with_opacity(self.faded.into()));
        }
    }

    fn draw_ornament(&self, canvas: &mut Canvas, ornament: &Ornament, row: Rect) {
        let Self { chrome, edge, .. } = self;
        let stripe = |height| Rect { y: row.y + (row.height - height) / 2, height, ..row };
        match ornament {
            Ornament::Band(colour) => {
                let spill = chrome.em(0.2);
                canvas
                    .fill(Rect { x: row.x - spill, width: row.width + 2 * spill, ..row }, *colour);
            }
            Ornament::Mark(stretch) => {
                let mark = Rect { x: row.x + stretch.start, width: stretch.len() as i32, ..row };
                let height = chrome.em(0.12).max(1);
                canvas.fill(mark, mix(chrome.theme.background, *edge, 0.25));
                canvas.fill(Rect { y: mark.bottom() - height, height, ..mark }, *edge);
            }
            Ornament::Swatch { colour, is_dashed } => {
                let line = stripe(chrome.em(0.22).max(2));
                let dashes =
                    if *is_dashed { &[(0.0, 0.5), (0.75, 0.5)][..] } else { &[(0.0, 1.25)] };
                for &(start, length) in dashes {
                    let dash =
                        Rect { x: row.x + chrome.em(start), width: chrome.em(length), ..line };
                    canvas.fill_rounded(dash, line.height / 2, *colour);
                }
            }
            Ornament::Progress(done) => {
                let bar = stripe(chrome.em(0.4));
                let filled = Rect { width: (bar.width as f32 * done) as i32, ..bar };
                canvas.fill_rounded(bar, bar.height / 2, chrome.theme.raised);
                canvas.fill_rounded(filled, bar.height / 2, chrome.theme.accent);
            }
        }
    }
}
