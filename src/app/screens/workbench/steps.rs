//! A pupil's place in a lesson's task, and the hints that they have asked for.

use std::collections::BTreeMap;

use super::Scroll;
use crate::classroom::{Block, Step, Task};

#[derive(Default)]
pub struct Steps {
    task: Task,
    index: usize,
    /// By step.
    hints_given: BTreeMap<usize, usize>,
    scroll: Scroll,
}

impl Steps {
    pub(super) fn new(task: Task) -> Self {
        Self { task, ..Self::default() }
    }

    /// Keeps the place, so that a teacher can write a step while looking at it.
    pub(super) fn replace_task(&mut self, task: Task) {
        self.task = task;
        self.index = self.index.min(self.count() - 1);
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn count(&self) -> usize {
        self.task.steps.len()
    }

    pub fn step(&self) -> &Step {
        &self.task.steps[self.index]
    }

    /// Those of this step that have been asked for.
    pub fn hints(&self) -> &[Vec<Block>] {
        let all = &self.step().hints;
        &all[..self.hints_given.get(&self.index).map_or(0, |given| all.len().min(*given))]
    }

    pub fn has_another_hint(&self) -> bool {
        self.hints().len() < self.step().hints.len()
    }

    pub fn scroll(&self) -> &Scroll {
        &self.scroll
    }

    pub(super) fn title(&self) -> &str {
        &self.task.title
    }

    pub(super) fn turn(&mut self, by: isize) {
        self.index = self.index.saturating_add_signed(by).min(self.count() - 1);
        self.scroll = Scroll::default();
    }

    /// Scrolls to the end, where the hint appears.
    pub(super) fn give_hint(&mut self) {
        self.hints_given.insert(self.index, self.hints().len() + 1);
        self.scroll.by(isize::MAX);
    }

    pub(super) fn scroll_by(&mut self, lines: isize) {
        self.scroll.by(lines);
    }
}
