//! A lesson's `task.md`, as steps of plain text that any host can draw.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Task {
    /// From the `#` heading. Empty if there is none.
    pub title: String,
    /// The first paragraph above the steps.
    pub summary: String,
    /// One for each `##` heading, and never none. What is above the first heading joins its step.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    pub title: String,
    pub blocks: Vec<Block>,
    /// One for each `>` quotation, to be shown one at a time on request.
    pub hints: Vec<Vec<Block>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Block {
    Paragraph(Vec<Span>),
    /// An item of a list, with its number or bullet.
    Item(String, Vec<Span>),
    Code(String),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Span {
    pub text: String,
    pub style: SpanStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SpanStyle {
    Plain,
    Bold,
    Code,
}

impl Task {
    /// Any text is a task. HTML in it stays text, and links and pictures give their words.
    pub fn read(markdown: &str) -> Self {
        let mut reader = TaskReader::default();
        Parser::new(markdown).for_each(|event| reader.take(event));
        reader.end_block();
        reader.task.steps.push(reader.step);
        reader.task
    }
}

#[derive(Default)]
struct TaskReader {
    task: Task,
    step: Step,
    spans: Vec<Span>,
    /// The next number of each open list, if it has numbers.
    lists: Vec<Option<u64>>,
    marker: Option<String>,
    quote_depth: usize,
    bold_depth: usize,
}

impl TaskReader {
    fn take(&mut self, event: Event) {
        match event {
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => self.add(&text),
            Event::SoftBreak | Event::HardBreak => self.add(" "),
            Event::Code(code) => {
                self.spans.push(Span { text: code.to_string(), style: SpanStyle::Code })
            }
            Event::Start(Tag::Strong | Tag::Emphasis | Tag::Heading { .. }) => self.bold_depth += 1,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => self.bold_depth -= 1,
            Event::End(TagEnd::Heading(level)) => self.end_heading(level),
            Event::Start(Tag::List(first)) => {
                self.end_block();
                self.lists.push(first);
            }
            Event::End(TagEnd::List(_)) => _ = self.lists.pop(),
            Event::Start(Tag::Item) => self.begin_item(),
            Event::Start(Tag::BlockQuote(_)) => {
                self.end_block();
                self.step.hints.extend((self.quote_depth == 0).then(Vec::new));
                self.quote_depth += 1;
            }
            Event::End(TagEnd::BlockQuote(_)) => self.quote_depth -= 1,
            Event::Start(Tag::CodeBlock(_))
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::HtmlBlock) => self.end_block(),
            Event::End(TagEnd::CodeBlock) => {
                let code = self.take_text().trim_end().to_owned();
                self.push(Block::Code(code));
            }
            _ => {}
        }
    }

    fn add(&mut self, text: &str) {
        let style = if self.bold_depth > 0 { SpanStyle::Bold } else { SpanStyle::Plain };
        match self.spans.last_mut() {
            Some(last) if last.style == style => last.text += text,
            _ => self.spans.push(Span { text: text.to_owned(), style }),
        }
    }

    fn take_text(&mut self) -> String {
        self.spans.drain(..).map(|span| span.text).collect()
    }

    fn begin_item(&mut self) {
        self.marker = Some(match self.lists.last_mut() {
            Some(Some(number)) => format!("{}.", std::mem::replace(number, *number + 1)),
            _ => "•".to_owned(),
        });
    }

    fn end_heading(&mut self, level: HeadingLevel) {
        self.bold_depth -= 1;
        match level {
            HeadingLevel::H1 if self.task.title.is_empty() => self.task.title = self.take_text(),
            HeadingLevel::H1 | HeadingLevel::H2 if self.quote_depth == 0 => {
                if !self.step.title.is_empty() {
                    self.task.steps.push(std::mem::take(&mut self.step));
                }
                self.step.title = self.take_text();
            }
            _ => self.end_block(),
        }
    }

    fn end_block(&mut self) {
        let spans = std::mem::take(&mut self.spans);
        if spans.is_empty() {
            return;
        }
        if self.task.summary.is_empty() && self.task.steps.is_empty() && self.step.title.is_empty()
        {
            self.task.summary = spans.iter().map(|span| span.text.as_str()).collect();
        }
        let block = match self.marker.take() {
            Some(marker) => Block::Item(marker, spans),
            None => Block::Paragraph(spans),
        };
        self.push(block);
    }

    fn push(&mut self, block: Block) {
        match self.step.hints.last_mut().filter(|_| self.quote_depth > 0) {
            Some(hint) => hint.push(block),
            None => self.step.blocks.push(block),
        }
    }
}
