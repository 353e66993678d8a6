//! The one form in which every mistake is reported, in the terminal and in the window.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    #[default]
    Error,
    Warning,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    pub file: Option<String>,
    /// Counted from 1.
    pub line: Option<usize>,
    /// For maps, where a line alone does not say which cell. Counted from 1.
    pub column: Option<usize>,
    pub excerpt: Option<Excerpt>,
    /// One plain sentence.
    pub message: String,
    /// What to write instead, or the names that do exist.
    pub help: Option<String>,
    /// The rule that was running.
    pub rule: Option<String>,
    /// The mistake is in the command line, not in a file.
    pub is_usage: bool,
    /// It only says that some code does nothing yet, as is usual in a lesson's starter.
    pub is_about_a_stub: bool,
}

/// A line of source, with tabs as spaces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    pub text: String,
    /// The place to mark, in characters.
    pub marked: Range<usize>,
}

impl Excerpt {
    /// Longer lines are cut down to the part around the mark.
    const WIDTH: usize = 160;

    /// Marks the characters `marked` of `line`, or else all of its code.
    pub fn new(line: &str, marked: Option<Range<usize>>) -> Self {
        let line: Vec<char> =
            line.trim_end().chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
        let indent = line.iter().take_while(|c| c.is_whitespace()).count();
        let marked = marked.unwrap_or(indent..line.len());
        let skipped =
            if line.len() > Self::WIDTH { marked.start.saturating_sub(Self::WIDTH / 4) } else { 0 };
        let start = marked.start - skipped;
        let end = marked.end.saturating_sub(skipped).min(Self::WIDTH).max(start + 1);
        Self { text: line.iter().skip(skipped).take(Self::WIDTH).collect(), marked: start..end }
    }
}

impl Diagnostic {
    pub fn error(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    /// A warning that some code does nothing.
    pub fn stub_warning(message: impl Into<String>) -> Self {
        Self { is_about_a_stub: true, ..Self::warning(message) }
    }

    /// An error in the command line, not in a file.
    pub fn usage(message: impl Into<String>) -> Self {
        Self { is_usage: true, ..Self::error(message) }
    }

    pub fn not_found(path: &str) -> Self {
        Self::error("there is no such file or folder").in_file(path)
    }

    pub fn no_rules_in(folder: &str) -> Self {
        Self::error("this folder has no .lua files in it").in_file(folder)
    }

    /// All on one line, without the source and the help.
    pub fn in_brief(&self) -> String {
        self.place().map(|place| place + ": ").unwrap_or_default() + &self.message
    }

    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub fn in_file(self, file: &str) -> Self {
        Self { file: Some(file.to_owned()), ..self }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Points at a line of `source`, and at some of its characters.
    pub fn at_line(self, source: &str, line: usize, marked: Option<Range<usize>>) -> Self {
        let text =
            source.split('\n').nth(line.wrapping_sub(1)).filter(|text| !text.trim().is_empty());
        Self { line: Some(line), excerpt: text.map(|text| Excerpt::new(text, marked)), ..self }
    }

    /// `file:line`, or as much of it as is known.
    pub fn place(&self) -> Option<String> {
        let numbers =
            [self.line, self.column].into_iter().flatten().map(|number| format!(":{number}"));
        Some(self.file.clone()? + &numbers.collect::<String>())
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(out, "{place}: ")?;
        }
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        write!(out, "{severity}: {}", self.message)?;
        if let (Some(line), Some(Excerpt { text, marked })) = (self.line, &self.excerpt) {
            let (before, marks) = (" ".repeat(marked.start), "^".repeat(marked.len()));
            write!(out, "\n{line:>5} | {text}\n      | {before}{marks}")?;
        }
        self.help
            .as_ref()
            .map_or(Ok(()), |help| write!(out, "\n      = {}", help.replace('\n', "\n        ")))
    }
}

impl std::error::Error for Diagnostic {}

/// Boxed, so that the result of a hook that went well stays small.
pub type Error = Box<Diagnostic>;
