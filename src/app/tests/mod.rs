//! The app with real scripts, files in memory and a clock that moves when it is told to.

pub mod arena;
mod buttons;
mod console;
mod count_in;
mod editor;
mod errors;
mod holding;
mod keys;
mod layouts;
mod memory;
mod menu;
mod options;
mod panel;
mod piloting;
mod pins;
mod preferences;
mod recordings;
mod rewinding;
mod runs;
mod saves;
mod scores;
mod sounds;
mod time;
mod turns;
mod versions;
mod workbench;

use std::rc::Rc;
use std::time::Duration;

use super::console::*;
use super::dialog::*;
use super::editor::*;
use super::menu::*;
use super::panel::*;
use super::*;
use crate::project::{Error, Files, MemoryFiles, Recipe, SeedAndDate, Sources};
use crate::world::{Snapshot, Sound};

/// A point a tick, until X ends the game.
pub const SCORE_BY_TICKS: &str = "function on_tick() game.snakes[1].score = game.tick end
    function on_key(key) if key == 'x' then lose() end end";

pub struct TestApp {
    pub app: App,
    files: Rc<MemoryFiles>,
    now: Duration,
    /// Those that no test has taken yet.
    effects: Vec<Effect>,
}

/// The games are given the seeds 1, 2 and so on.
fn next_seed_and_date() -> impl FnMut() -> SeedAndDate {
    let mut seed = 0;
    move || {
        seed += 1;
        SeedAndDate::new(seed, "2026-01-01".to_owned())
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
        let mut app = Self { app, files, now: Duration::ZERO, effects: Vec::new() };
        app.jump(0);
        Ok(app)
    }

    pub fn press(&mut self, name: &str) {
        self.input(KeyInput::Press(Keystroke::named(name).unwrap()));
    }

    pub fn release(&mut self, name: &str) {
        self.input(KeyInput::Release(Keystroke::named(name).unwrap()));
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
        while self.app.session().is_some_and(|game| game.count_in().is_some()) {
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
        self.app.handle(AppEvent::FilesChanged);
        self.jump(0);
    }

    pub fn delete(&mut self, path: &str) {
        self.files.delete(path);
        self.app.handle(AppEvent::FilesChanged);
        self.jump(0);
    }

    pub fn session(&self) -> &Session {
        self.app.session().unwrap()
    }

    pub fn snapshot(&self) -> &Rc<Snapshot> {
        self.session().snapshot()
    }

    fn state(&self) -> (Phase, u64) {
        (self.session().phase(), self.snapshot().tick)
    }

    fn head(&self) -> (i32, i32) {
        let head = self.snapshot().snakes[0].body[0];
        (head.x, head.y)
    }

    fn toasts(&self) -> Vec<&str> {
        self.app.toasts().iter().map(|toast| toast.text.as_str()).collect()
    }

    pub fn reply(&mut self, reply: Reply) {
        self.app.handle(AppEvent::Reply(reply));
    }

    pub fn input(&mut self, input: KeyInput) {
        self.app.handle(AppEvent::Key(input));
    }

    /// Takes the effects that `pick` wants, and leaves the rest.
    pub fn take<T>(&mut self, pick: impl Fn(&Effect) -> Option<T>) -> Vec<T> {
        self.effects.extend(self.app.take_effects());
        let picked = self.effects.iter().filter_map(&pick).collect();
        self.effects.retain(|effect| pick(effect).is_none());
        picked
    }

    pub fn reports(&mut self) -> Vec<String> {
        self.take(
            |effect| if let Effect::Report(text) = effect { Some(text.clone()) } else { None },
        )
    }

    fn sounds(&mut self) -> Vec<&'static str> {
        self.take(
            |it| if let Effect::PlaySound(Sound::BuiltIn(name)) = it { Some(*name) } else { None },
        )
    }

    fn new_scores(&mut self) -> Vec<i64> {
        self.take(|it| if let Effect::StoreScore { score, .. } = it { Some(*score) } else { None })
    }

    /// Those of the live game's best runs.
    pub fn listed_scores(&self) -> Vec<i64> {
        let scores = self.app.scores();
        scores.runs_of(&scores.category().name).iter().map(|run| run.score).collect()
    }

    /// In a game of [`SCORE_BY_TICKS`]: plays a new one, which ends with this score a while ago.
    pub fn score(&mut self, points: u64) {
        self.tap("n up");
        self.ticks(points - 1);
        self.tap("x");
        self.wait(1200);
    }

    fn panel_rows(&self) -> Vec<PanelRow> {
        self.app.any_panel().rows(self.app.live())
    }

    fn standing(&self) -> Option<Standing> {
        self.app.scores().standing(self.session())
    }

    pub fn best_score(&self, recipe: &Recipe) -> Option<i64> {
        let date = self.app.scores().date(self.app.session());
        let category =
            super::scores::category::category_of(recipe, &Sources::new(self.files.clone()), date)?;
        self.app.scores().best().get(&category.name).copied()
    }

    /// Expects just one report since the last were taken.
    fn assert_reported(&mut self, start: &str) {
        let reports = self.reports();
        assert!(reports.len() == 1 && reports[0].starts_with(start), "{reports:?}");
    }
}
