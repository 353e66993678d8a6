//! Text with bold, code and lists in it, wrapped to a width, and scrolled if it is too tall.

use super::ui::{Button, Ui};
use crate::app::Command;
use crate::app::workbench::{Scroll, WorkbenchCommand};
use crate::classroom::{Block, Span, SpanStyle};
use crate::view::canvas::{Canvas, Rect};
use crate::view::chrome::Chrome;
use crate::view::text::Style;
use crate::view::theme::mix;
use crate::world::Colour;

const LINES_A_NOTCH: isize = 2;

/// Laid out from (0, 0), and added to at the bottom.
pub struct Prose<'a> {
    chrome: &'a Chrome,
    left: i32,
    right: i32,
    bottom: i32,
    /// What lies behind the words, the lowest first.
    grounds: Vec<(Rect, Colour)>,
    words: Vec<(i32, i32, String, Style)>,
}

impl<'a> Prose<'a> {
    /// For drawing in `area`, which also has to hold the scroll bar.
    pub fn new(chrome: &'a Chrome, area: Rect) -> Self {
        let right = area.width - chrome.em(0.7);
        Self { chrome, left: 0, right, bottom: 0, grounds: Vec::new(), words: Vec::new() }
    }

    pub fn height(&self) -> i32 {
        self.bottom
    }

    pub fn add_blocks(&mut self, blocks: &[Block]) {
        for block in blocks {
            match block {
                Block::Paragraph(spans) => {
                    self.add_gap(0.5);
                    self.add_spans(spans, 0);
                }
                Block::Item(marker, spans) => {
                    self.add_gap(0.25);
                    let style = self.chrome.bold(1.0, self.chrome.theme.accent);
                    self.words.push((self.left, self.bottom, marker.clone(), style));
                    self.add_spans(spans, style.width(marker) + self.chrome.em(0.4));
                }
                Block::Code(code) => self.add_code(code),
            }
        }
    }

    pub fn add_text(&mut self, text: &str, style: Style) {
        self.add_gap(0.4);
        for line in style.wrap(text, self.right - self.left) {
            self.words.push((self.left, self.bottom, line.to_owned(), style));
            self.bottom += style.line_height();
        }
    }

    /// What lies between backticks is code. All else stays as it was written.
    pub fn add_message(&mut self, text: &str) {
        self.add_blocks(&Self::blocks_of(text));
    }

    /// A paragraph for each line of a message.
    pub fn blocks_of(message: &str) -> Vec<Block> {
        let paragraph = |line: &str| {
            let styles = [SpanStyle::Plain, SpanStyle::Code].into_iter().cycle();
            let span = |(text, style): (&str, _)| Span { text: text.to_owned(), style };
            Block::Paragraph(line.split('`').zip(styles).map(span).collect())
        };
        message.lines().map(paragraph).collect()
    }

    /// A line that is too long goes on further in than it began.
    pub fn add_code(&mut self, code: &str) {
        let style = self.chrome.mono(0.92, self.chrome.theme.text);
        let pad = self.chrome.em(0.4);
        self.add_gap(0.4);
        let top = self.bottom;
        self.bottom += pad;
        for line in code.replace('\t', "  ").lines() {
            let room = self.right - self.left - 2 * pad;
            let first = style.wrap(line, room).first().copied().unwrap_or_default();
            let indent = style.width(&" ".repeat(line.len() - line.trim_start().len() + 4));
            let indent = indent.min(room / 2);
            let rest = style.wrap(line[first.len()..].trim(), room - indent);
            for (x, part) in [(0, first)].into_iter().chain(rest.into_iter().map(|it| (indent, it)))
            {
                self.words.push((self.left + pad + x, self.bottom, part.to_owned(), style));
                self.bottom += style.line_height();
            }
        }
        self.bottom += pad;
        let ground = Rect::from_edges(self.left, top, self.right, self.bottom);
        self.grounds.push((ground, self.chrome.theme.background));
    }

    pub fn add_hint(&mut self, heading: &str, blocks: &[Block]) {
        let theme = &self.chrome.theme;
        let pad = self.chrome.em(0.5);
        self.add_gap(0.6);
        let (top, layer) = (self.bottom, self.grounds.len());
        (self.left, self.right) = (self.left + pad, self.right - pad);
        self.add_text(heading, self.chrome.bold(0.9, theme.warning));
        self.bottom -= self.chrome.em(0.4);
        self.add_blocks(blocks);
        (self.left, self.right) = (self.left - pad, self.right + pad);
        self.bottom += pad;
        let ground = Rect::from_edges(self.left, top, self.right, self.bottom);
        self.grounds.insert(layer, (ground, mix(theme.panel, theme.warning, 0.12)));
    }

    /// As much as fits in `area`, from `offset` pixels down.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, offset: i32) {
        let line = self.style(SpanStyle::Plain).line_height();
        let top = area.y - offset;
        canvas.clipped(area, |canvas| {
            for (ground, colour) in &self.grounds {
                let ground = Rect { x: area.x + ground.x, y: top + ground.y, ..*ground };
                canvas.fill_rounded(ground, self.chrome.em(0.3), *colour);
            }
            let is_in_sight = |y: i32| (area.y - 2 * line..area.bottom()).contains(&(top + y));
            for (x, y, text, style) in self.words.iter().filter(|word| is_in_sight(word.1)) {
                canvas.text(text, area.x + x, top + y, *style);
            }
        });
    }

    /// On a card's ground. `command` scrolls it by so many lines.
    pub fn draw_scrolling(
        &self,
        ui: &mut Ui,
        area: Rect,
        scroll: &Scroll,
        command: fn(isize) -> WorkbenchCommand,
    ) {
        let Ui { chrome, theme, .. } = *ui;
        let line = self.style(SpanStyle::Plain).line_height();
        let hidden = (self.bottom - area.height).max(0);
        let offset =
            (scroll.within(((hidden + line - 1) / line) as usize) as i32 * line).min(hidden);
        self.draw(ui.canvas, area, offset);
        if hidden == 0 || area.is_empty() {
            return;
        }
        ui.regions
            .wheel(area, move |notches| Some(command(notches as isize * LINES_A_NOTCH).into()));
        let page = (area.height / line - 2).max(1) as isize;
        let bar = chrome.em(0.35);
        let track = Rect { x: area.right() - bar, width: bar, ..area };
        let share =
            |part: i32| (i64::from(area.height) * i64::from(part) / i64::from(self.bottom)) as i32;
        let thumb =
            Rect { y: area.y + share(offset), height: share(area.height).max(bar), ..track };
        ui.canvas.fill_rounded(track, bar / 2, theme.raised);
        ui.canvas.fill_rounded(thumb, bar / 2, theme.muted);
        let (left, right) = (track.x - bar, track.right() + bar);
        ui.regions.click(Rect::from_edges(left, area.y, right, thumb.y), command(-page).into());
        let below = Rect::from_edges(left, thumb.bottom(), right, area.bottom());
        ui.regions.click(below, command(page).into());
        if offset > 0 {
            let above = Rect { width: area.width - 2 * bar, height: line, ..area };
            fade(ui, above, |row| line - row);
        }
        if offset < hidden {
            draw_more(ui, Rect { width: area.width - 2 * bar, ..area }, command(page).into());
        }
    }

    fn add_gap(&mut self, ems: f32) {
        self.bottom += if self.words.is_empty() { 0 } else { self.chrome.em(ems) };
    }

    fn style(&self, style: SpanStyle) -> Style {
        let theme = &self.chrome.theme;
        match style {
            SpanStyle::Plain => self.chrome.regular(1.0, theme.text),
            SpanStyle::Bold => self.chrome.bold(1.0, theme.text),
            SpanStyle::Code => self.chrome.mono(1.0, theme.accent),
        }
    }

    fn add_spans(&mut self, spans: &[Span], indent: i32) {
        let left = self.left + indent;
        let line = self.style(SpanStyle::Plain).line_height();
        let mut x = left;
        for word in self.words_of(spans, self.right - left) {
            let width: i32 = word.iter().map(|(text, style)| style.width(text.trim_end())).sum();
            let mut is_too_wide = x + width > self.right;
            for (text, style) in word {
                is_too_wide |= x + style.width(text.trim_end()) > self.right;
                if std::mem::take(&mut is_too_wide) && x > left {
                    (x, self.bottom) = (left, self.bottom + line);
                }
                self.words.push((x, self.bottom, text.to_owned(), style));
                x += style.width(text);
            }
        }
        self.bottom += line;
    }

    /// What must stay on one line if it can: a word with its punctuation, or a piece of code.
    fn words_of<'s>(&self, spans: &'s [Span], room: i32) -> Vec<Vec<(&'s str, Style)>> {
        let mut words: Vec<Vec<(&str, Style)>> = Vec::new();
        for span in spans {
            let style = self.style(span.style);
            let is_whole = span.style == SpanStyle::Code && style.width(&span.text) <= room;
            for piece in span.text.split_inclusive(|it| it == ' ' && !is_whole) {
                let is_long = style.width(piece.trim_end()) > room;
                let letters = piece.split_inclusive(|_| is_long);
                for part in letters {
                    let is_open = |word: &&mut Vec<(&str, Style)>| {
                        word.last().is_some_and(|(text, _)| !text.ends_with(' '))
                    };
                    match words.last_mut().filter(is_open) {
                        Some(word) => word.push((part, style)),
                        None => words.push(vec![(part, style)]),
                    }
                }
            }
        }
        words
    }
}

/// A thin bar alone is overlooked, so the text fades out over a button that shows the rest.
fn draw_more(ui: &mut Ui, area: Rect, command: Command) {
    let chrome = ui.chrome;
    let height = chrome.em(2.6).min(area.height / 2);
    fade(ui, Rect { y: area.bottom() - height, height, ..area }, |row| row * 3 / 2);
    let button = Button::new("More ↓", command);
    let (width, height) = (button.width(chrome), chrome.em(1.5));
    ui.button(Rect::new(area.right() - width, area.bottom() - height, width, height), &button);
}

/// Hides each row of `area` under the card's ground, wholly where its `depth` is the area's height.
fn fade(ui: &mut Ui, area: Rect, depth: impl Fn(i32) -> i32) {
    for row in 0..area.height {
        let alpha = (depth(row) * 255 / area.height).min(255) as u8;
        ui.canvas
            .fill(Rect { y: area.y + row, height: 1, ..area }, Colour { alpha, ..ui.theme.panel });
    }
}
