//! Marks a class one submission at a time, so that the page can show how far it has got.

use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::transfer;
use crate::classroom::{
    ClassMarks, Lesson, MARK_SHEET, Paper, REPORT, Submission, TestReport, report_html,
};
use crate::host::{Disk, read_class, read_lesson};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PaperSource {
    /// An index in the built-in unit.
    Unit(usize),
    /// A lesson's folder or zip.
    Path(String),
}

#[derive(Serialize)]
pub struct MarkingProgress {
    marked: usize,
    of: usize,
}

pub struct ClassMarking {
    paper: Paper,
    class: Vec<Submission>,
    reports: Vec<Vec<TestReport>>,
}

/// The titles of the built-in unit.
pub fn papers() -> Vec<String> {
    Lesson::built_in().into_iter().map(|lesson| lesson.task.title).collect()
}

impl ClassMarking {
    /// `class` is the path of a zip or a folder.
    pub fn begin(class: &str, source: &PaperSource) -> anyhow::Result<Self> {
        let lesson = match source {
            PaperSource::Unit(index) => Lesson::built_in().into_iter().nth(*index),
            PaperSource::Path(path) => read_lesson(Path::new(path))?,
        };
        let paper = Paper::of_lesson(lesson.context("there is no lesson in that zip")?, |_| true)?;
        let class = read_class(class, &paper.expected, &[])?;
        ensure!(!class.is_empty(), "there are no submissions in it");
        Ok(Self { paper, class, reports: Vec::new() })
    }

    pub fn progress(&self) -> MarkingProgress {
        MarkingProgress { marked: self.reports.len(), of: self.class.len() }
    }

    pub fn mark_next(&mut self) -> anyhow::Result<MarkingProgress> {
        if let Some(submission) = self.class.get(self.reports.len()) {
            let mut reports = self.paper.mark(submission, Rc::new(Disk));
            // A whole class's recordings would not fit in memory.
            for failure in reports.iter_mut().filter_map(|report| report.failure.as_mut()) {
                failure.recording = None;
            }
            self.reports.push(reports);
        }
        if self.reports.len() == self.class.len() {
            let marks =
                ClassMarks { paper: &self.paper, submissions: &self.class, reports: &self.reports };
            transfer::send(MARK_SHEET, &marks.sheet().to_csv()?)?;
            transfer::send(REPORT, report_html(&marks).as_bytes())?;
        }
        Ok(self.progress())
    }
}
