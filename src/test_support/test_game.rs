//! A game for a test to play, with its files in memory.

use std::rc::Rc;

use crate::grid::Direction;
use crate::level::sketch;
use crate::project::{Error, MemoryFiles, Recipe, SeedAndDate, Sources};
use crate::script::RulesVersion;
use crate::timeline::{Applied, Timeline};
use crate::world::{KeyEvent, KeySet, SnakeSnapshot, Snapshot};

/// As an older recording holds it, for a test that counts the tables which the rules make.
pub const FIRST_CLASSIC: (&str, &str) = (
    "<built-in>/variants/classic.lua",
    "variant { title = 'Classic' } use 'food' use 'no_reverse'
     player { name = 'Green', colour = '#3fb950', keys = 'arrows' }",
);

pub struct TestGame {
    pub timeline: Timeline,
    pub files: Rc<MemoryFiles>,
    pub recipe: Recipe,
}

impl TestGame {
    /// `classic`, or the variant that `source` declares, with `source` as the rule `mine.lua`.
    pub fn of(source: &str) -> Self {
        Self::with("mine.lua", &[("mine.lua", source)])
    }

    /// `rules` is as on a command line.
    #[track_caller]
    pub fn with(rules: &str, files: &[(&str, &str)]) -> Self {
        Self::start(recipe(rules), files, 1).unwrap_or_else(|error| panic!("{error}"))
    }

    pub fn start(recipe: Recipe, files: &[(&str, &str)], seed: u64) -> Result<Self, Error> {
        let memory = Rc::new(MemoryFiles::default());
        files.iter().for_each(|(path, text)| memory.write(path, text));
        let seed_and_date = SeedAndDate::new(seed, "2027-03-14".to_owned());
        let version = RulesVersion::load(&recipe, &Sources::new(memory.clone()), &seed_and_date)?;
        Ok(Self {
            timeline: Timeline::start(Rc::new(version), seed_and_date)?,
            files: memory,
            recipe,
        })
    }

    /// The error that `source` gives, at loading or within a few ticks.
    #[track_caller]
    pub fn error_of(source: &str) -> Error {
        let started = Self::start(recipe("mine.lua"), &[("mine.lua", source)], 1);
        started.and_then(|mut game| game.try_play("U....")).expect_err("there should be an error")
    }

    /// What `source` has printed by tick 0.
    pub fn printed_by(source: &str) -> Vec<String> {
        Self::of(source).printed()
    }

    /// One tick for each of `UDLR.`, with that arrow key tapped before it.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Self {
        self.try_play(moves).unwrap_or_else(|error| panic!("{error}"));
        self
    }

    pub fn try_play(&mut self, moves: &str) -> Result<(), Error> {
        for letter in moves.chars() {
            if let Some(index) = "URDL".find(letter) {
                self.tap(KeySet::Arrows, Direction::ALL[index]);
            }
            self.timeline.tick()?;
        }
        Ok(())
    }

    #[track_caller]
    pub fn wait(&mut self, ticks: usize) -> &mut Self {
        self.play(&".".repeat(ticks))
    }

    pub fn tap(&mut self, keys: KeySet, direction: Direction) -> &mut Self {
        self.timeline.key(KeyEvent::Press(keys.key(direction)));
        self.timeline.key(KeyEvent::Release(keys.key(direction)));
        self
    }

    /// Saves `mine.lua`.
    #[track_caller]
    pub fn save(&mut self, source: &str) -> Applied {
        self.files.write("mine.lua", source);
        self.reload().unwrap_or_else(|error| panic!("{error}"))
    }

    /// Applies the files and the recipe as they now are.
    pub fn reload(&mut self) -> Result<Applied, Error> {
        let sources = Sources::new(self.files.clone());
        let version = RulesVersion::load(&self.recipe, &sources, self.timeline.seed_and_date())?;
        self.timeline.edit(Rc::new(version))
    }

    /// Shows a tick, and waits for whatever that sets off.
    pub fn seek(&mut self, tick: u64) -> &mut Self {
        self.timeline.seek(tick);
        self.finish_work();
        self
    }

    /// In the smallest slices, carrying on past an error in the latest rules.
    pub fn finish_work(&mut self) {
        while !matches!(self.timeline.work_while(&|| false), Ok(None)) {}
        self.timeline.work_while(&|| true).unwrap();
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.timeline.snapshot()
    }

    /// Counted from 1, as in Lua.
    pub fn snake(&self, number: usize) -> &SnakeSnapshot {
        &self.snapshot().snakes[number - 1]
    }

    pub fn printed(&mut self) -> Vec<String> {
        self.timeline.take_printed()
    }

    /// `drawing` may be indented. See [`sketch`] for its symbols.
    #[track_caller]
    pub fn shows(&mut self, drawing: &str) -> &mut Self {
        let expected: String = drawing.split_whitespace().map(|row| format!("{row}\n")).collect();
        let board = sketch(self.snapshot());
        assert!(board == expected, "expected\n{expected}but the board is\n{board}");
        self
    }
}

pub fn recipe(rules: &str) -> Recipe {
    Recipe { rules: rules.split_whitespace().map(str::to_owned).collect(), ..Recipe::default() }
}
