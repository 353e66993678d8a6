//! What a lesson's tests last said, and which run of them is awaited.

use crate::classroom::TestReport;

#[derive(Default)]
pub struct Results {
    /// Those of the last run that ended. They stay while the next is under way.
    reports: Vec<TestReport>,
    latest_run: u64,
    is_running: bool,
}

impl Results {
    pub fn reports(&self) -> &[TestReport] {
        &self.reports
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn passed(&self) -> usize {
        self.reports.iter().filter(|report| report.failure.is_none()).count()
    }

    pub fn all_pass(&self) -> bool {
        !self.reports.is_empty() && self.passed() == self.reports.len()
    }

    pub fn summary(&self) -> String {
        match self.reports.len() {
            0 if self.is_running => "Testing…".to_owned(),
            0 => "No tests".to_owned(),
            1 if self.all_pass() => "The test passes".to_owned(),
            count if self.all_pass() => format!("All {count} tests pass"),
            count => format!("{} of {count} tests pass", self.passed()),
        }
    }

    /// Gives the new run's number.
    pub(super) fn begin_run(&mut self) -> u64 {
        self.is_running = true;
        self.latest_run += 1;
        self.latest_run
    }

    /// Gives the reports that these replace, or `None` if there has been a save since they began.
    pub(super) fn end_run(&mut self, run: u64, new: Vec<TestReport>) -> Option<Vec<TestReport>> {
        (run == self.latest_run).then(|| {
            self.is_running = false;
            std::mem::replace(&mut self.reports, new)
        })
    }
}
