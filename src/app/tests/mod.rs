//! The app with real scripts, files in memory and a clock that moves when it is told to.

mod buttons;
mod console;
mod count_in;
mod editor;
mod errors;
mod keys;
mod menu;
mod panel;
mod preferences;
mod recordings;
mod rewinding;
mod saves;
mod scores;
mod sounds;
mod time;
mod versions;

use std::time::Duration;

use super::*;
use crate::project::MemoryFiles;
use crate::world::Snapshot;

pub struct TestApp {
    pub app: App,
    files: Rc<MemoryFiles>,
    now: Instant,
}

/// The games are given the seeds 1, 2 and so on.
fn next_seed_and_date() -> impl FnMut() -> SeedAndDate {
    let mut seed = 0;
    move || {
        seed += 1;
        SeedAndDate { seed, date: "2026-01-01".to_owned() }
    }
}

impl TestApp {
    /// Plays `classic` and `wrap` with this as `mine.lua`.
    pub fn with(rule: &str) -> Self {
        Self::launch(&["wrap", "mine.lua"], &[("mine.lua", rule)], false).unwrap()
    }

    pub fn launch(rules: &[&str], texts: &[(&str, &str)], autopilot: bool) -> Result<Self, Error> {
        let rules = rules.iter().map(|rule| rule.to_string()).collect();
        let recipe = Recipe { rules, autopilot, ..Recipe::default() };
        Self::among(texts, |files| App::launch(files, recipe, next_seed_and_date()))
    }

    pub fn at_menu(texts: &[(&str, &str)]) -> Self {
        Self::among(texts, |files| Ok(App::at_menu(files, next_seed_and_date()))).unwrap()
    }

    fn among(
        texts: &[(&str, &str)],
        open: impl FnOnce(Rc<MemoryFiles>) -> Result<App, Error>,
    ) -> Result<Self, Error> {
        let files = Rc::new(MemoryFiles::default());
        texts.iter().for_each(|(path, text)| files.write(path, text));
        let app = open(files.clone())?;
        // Far ahead of the real clock, so that a rebuild's deadline never comes.
        let mut app = Self { app, files, now: Instant::now() + Duration::from_secs(3600) };
        app.jump(0);
        Ok(app)
    }

    pub fn press(&mut self, name: &str) {
        self.app.input(Input::Press(Keystroke::named(name).unwrap()));
    }

    pub fn release(&mut self, name: &str) {
        self.app.input(Input::Release(Keystroke::named(name).unwrap()));
    }

    pub fn tap(&mut self, names: &str) {
        for name in names.split(' ') {
            self.press(name);
            self.release(name);
        }
    }

    /// Time passes with the app looking at the clock often.
    pub fn wait(&mut self, milliseconds: u64) {
        (0..milliseconds / 5).for_each(|_| self.jump(5));
    }

    /// At `classic`'s speed, after any count-in.
    pub fn ticks(&mut self, count: u64) {
        self.jump(0);
        while self.app.game().is_some_and(|game| game.count_in().is_some()) {
            self.jump(5);
        }
        self.wait(count * 125);
    }

    /// Time passes all at once.
    pub fn jump(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        let now = self.now;
        self.app.advance(&|| now);
    }

    pub fn save(&mut self, path: &str, text: &str) {
        self.files.write(path, text);
        self.app.files_changed();
        self.jump(0);
    }

    pub fn delete(&mut self, path: &str) {
        self.files.delete(path);
        self.app.files_changed();
        self.jump(0);
    }

    pub fn game(&self) -> &Game {
        self.app.game().unwrap()
    }

    pub fn snapshot(&self) -> &Rc<Snapshot> {
        self.game().snapshot()
    }

    fn state(&self) -> (Phase, u64) {
        (self.game().phase(), self.snapshot().tick)
    }

    fn head(&self) -> (i32, i32) {
        let head = self.snapshot().snakes[0].body[0];
        (head.x, head.y)
    }

    fn toasts(&self) -> Vec<&str> {
        self.app.toasts().iter().map(|toast| toast.text.as_str()).collect()
    }

    fn reports(&mut self) -> Vec<String> {
        self.app.take_reports()
    }

    /// Expects just one report since the last were taken.
    fn assert_reported(&mut self, start: &str) {
        let reports = self.reports();
        assert!(reports.len() == 1 && reports[0].starts_with(start), "{reports:?}");
    }
}
