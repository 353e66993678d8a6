//! The game that a test is playing.

use std::cell::RefCell;
use std::rc::Rc;

use super::board;
use super::forbidding::{check_allowed, forbiddable};
use super::options::{Options, as_typed};
use super::state::{Heard, state};
use crate::level::sketch;
use crate::project::{
    Diagnostic, Entry, Error, Files, Memory, Overlay, Sources, apply_kept, built_in, choices,
    paths, shortened,
};
use crate::script::{RulesVersion, Subject, expose_locals};
use crate::timeline::{Headless, Recording};
use crate::world::{Datum, Event, Key, KeyEvent, Text};

/// The rules that a test's `board` and `extra` become.
const BOARD: &str = "the test's board.lua";
const EXTRA: &str = "the test's extra.lua";
const LONGEST_HINT: usize = 500;

pub struct Playground {
    test_path: String,
    /// What every game of the test file includes.
    rules: Vec<String>,
    files: Rc<dyn Files>,
    game: Option<Headless>,
    /// The keys given to `start`, and what that game could remember.
    started_with: (Datum, Memory),
    /// For the next tick.
    key_events: Vec<KeyEvent>,
    heard: Heard,
    /// The board was drawn, and has only the things that were drawn on it.
    is_unstocked: bool,
    /// Built-in rules that this test's games may not use.
    forbidden: Vec<Text>,
    /// How many of those hold for the whole file. It is known once the first test begins.
    forbidden_in_file: Option<usize>,
    pub hint: Option<String>,
    /// What the last `expect_board` wanted, if the board was otherwise.
    pub expected_board: Option<String>,
}

impl Playground {
    pub fn new(test_path: String, rules: Vec<String>, files: Rc<dyn Files>) -> Self {
        Self {
            test_path,
            rules,
            files,
            game: None,
            started_with: (Datum::Nil, Memory::new()),
            key_events: Vec::new(),
            heard: Heard::default(),
            is_unstocked: false,
            forbidden: Vec::new(),
            forbidden_in_file: None,
            hint: None,
            expected_board: None,
        }
    }

    pub fn begin_test(&mut self) {
        self.forbidden.truncate(*self.forbidden_in_file.get_or_insert(self.forbidden.len()));
        self.hint = None;
        self.clear();
    }

    fn clear(&mut self) {
        self.expected_board = None;
        self.game = None;
        self.key_events = Vec::new();
        self.heard = Heard::default();
    }

    pub fn recording(&self) -> Option<Recording> {
        self.game.as_ref().map(Headless::recording)
    }

    pub fn board(&mut self) -> Option<String> {
        Some(sketch(&self.game.as_mut()?.snapshot().ok()?))
    }

    /// Plays the same rules again, with what they have kept. `changes` win over the keys of `start`.
    fn next_game(&mut self, changes: &Datum) -> Result<(), Error> {
        let kept = self.game()?.engine().kept().clone();
        let (keys, mut memory) = self.started_with.clone();
        apply_kept(&mut memory, &kept);
        let keys = match (&keys, changes) {
            (Datum::Record(keys), Datum::Record(changes)) => {
                let is_kept = |(name, _): &&(Text, Datum)| changes.iter().all(|it| it.0 != *name);
                Datum::Record(keys.iter().filter(is_kept).chain(&**changes).cloned().collect())
            }
            (_, Datum::Record(_)) => changes.clone(),
            _ => keys,
        };
        self.start(&keys, memory)
    }

    fn start(&mut self, keys: &Datum, memory: Memory) -> Result<(), Error> {
        self.clear();
        let mut options = Options::read(keys)?;
        options.seed_and_date.memory = memory.clone();
        self.started_with = (keys.clone(), memory);
        let mut rules = Vec::from_iter(options.extra.clone().map(|extra| (EXTRA, extra)));
        let mut version = self.load(&options, &rules, &[])?;
        check_allowed(&version, &options.recipe, &self.forbidden)
            .inspect_err(|_| self.hint = None)?;
        let exposed = self.with_locals_exposed(&version);
        if let Some(board) = &options.board {
            // It goes first, so that the test's own rule can change what was drawn.
            rules.insert(0, (BOARD, board::rule_for(board, &options, &version.kinds)?.into()));
        }
        if options.board.is_some() || !exposed.is_empty() {
            version = self.load(&options, &rules, &exposed)?;
        }
        self.is_unstocked = options.board.is_some() && !options.stock;
        let started = Headless::start(Rc::new(version), options.seed_and_date);
        self.game = Some(started.map_err(|error| self.with_advice(error))?);
        self.collect_output()
    }

    /// For a test file that calls functions or reads variables: the user's rules, each changed so
    /// that all its top-level locals can be reached.
    fn with_locals_exposed(&self, version: &RulesVersion) -> Vec<(String, Text)> {
        let Entry::File(test) = self.files.read(&self.test_path) else { return Vec::new() };
        if !test.contains("call") && !test.contains("variable") {
            return Vec::new();
        }
        let own =
            version.rules.iter().filter(|rule| !built_in::owns(&rule.path) && rule.path != EXTRA);
        let exposed = |path: &String| {
            Some((path.clone(), expose_locals(&version.sources.text(path)?)?.into()))
        };
        own.filter_map(|rule| exposed(&rule.path)).collect()
    }

    /// A rule may count on a thing that every real game has.
    fn with_advice(&self, mut error: Error) -> Error {
        if self.is_unstocked && error.message.contains("nil") {
            let advice = "A test's board has only the things that are drawn on it, unless `start` has stock = true.";
            error.help =
                Some(error.help.take().map_or(advice.into(), |help| format!("{help}\n{advice}")));
        }
        error
    }

    fn load(
        &self,
        options: &Options,
        test_rules: &[(&'static str, Text)],
        replaced_files: &[(String, Text)],
    ) -> Result<RulesVersion, Error> {
        let beside_the_test = |name: &String| match name.contains('.') {
            true => paths::join(paths::folder_of(&self.test_path), name),
            false => name.clone(),
        };
        let mut recipe = options.recipe.clone();
        recipe.level = recipe.level.as_ref().map(beside_the_test);
        recipe.rules = recipe.rules.iter().map(beside_the_test).chain(self.rules.clone()).collect();
        recipe.rules.extend(test_rules.iter().map(|(name, _)| name.to_string()));
        let texts = test_rules.iter().map(|(name, text)| (name.to_string(), text.clone()));
        let files = Overlay {
            texts: texts.chain(replaced_files.to_vec()).collect(),
            files: self.files.clone(),
        };
        let sources = Sources::new(Rc::new(files));
        let loaded = RulesVersion::load(&recipe, &sources, &options.seed_and_date);
        let error = match loaded {
            Ok(version) if version.launch_errors.is_empty() => return Ok(version),
            Ok(version) => version.launch_errors[0].clone(),
            Err(error) => *error,
        };
        Err(Diagnostic { is_usage: false, ..error }.into())
    }

    fn game(&mut self) -> Result<&mut Headless, Error> {
        let not_started = || {
            Diagnostic::error("there is no game yet")
                .with_help("Begin the test with start { ... }.")
                .into()
        };
        self.game.as_mut().ok_or_else(not_started)
    }

    fn press(&mut self, key: Key) -> Result<(), Error> {
        if Key::undo() == Some(key) && self.game()?.snapshot()?.ticks_on_key {
            return self.game()?.undo();
        }
        self.key_events.push(KeyEvent::Press(key));
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Error> {
        let keys = std::mem::take(&mut self.key_events);
        if self.game()?.engine().is_over() {
            return Ok(());
        }
        self.game()?.tick(&keys).map_err(|error| self.with_advice(error))?;
        self.collect_output()
    }

    fn collect_output(&mut self) -> Result<(), Error> {
        /// A rule that chatters must not fill the memory.
        const MAX_HEARD: usize = 10_000;
        const LONGEST_HEARD: usize = 1000;
        let game = self.game()?.engine();
        let printed = game.take_output();
        let events = game.world().events.clone();
        let hear = |list: &mut Vec<Datum>, text: &str| {
            if list.len() < MAX_HEARD {
                list.push(Datum::Text(String::from_iter(text.chars().take(LONGEST_HEARD)).into()));
            }
        };
        printed.iter().for_each(|line| hear(&mut self.heard.printed, line));
        for event in events {
            match event {
                Event::Said(text) => hear(&mut self.heard.said, &text),
                Event::Sound(name) => hear(&mut self.heard.sounds, &name),
                _ => {}
            }
        }
        Ok(())
    }
}

fn key(name: &Datum) -> Result<Key, Error> {
    key_named(&as_typed(name))
}

pub fn key_named(name: &str) -> Result<Key, Error> {
    Key::named(name).ok_or_else(|| {
        let help = choices(name, "keys", Key::all().map(Key::name));
        Diagnostic::error(format!("there is no key called `{name}`")).with_help(help).into()
    })
}

impl Subject for Rc<RefCell<Playground>> {
    fn request(&mut self, name: &str, details: &Datum) -> Result<Datum, Error> {
        let playground = &mut *self.borrow_mut();
        match (name, details) {
            ("start", keys) => playground.start(keys, Memory::new())?,
            ("tick", _) => playground.tick()?,
            ("press", name) => playground.press(key(name)?)?,
            ("release", name) => playground.key_events.push(KeyEvent::Release(key(name)?)),
            ("click", Datum::Cell(cell)) => playground.key_events.push(KeyEvent::Click(*cell)),
            ("click", other) => {
                let message = format!("`click` needs a cell such as at(3, 4), but got {other}");
                return Err(Diagnostic::error(message).into());
            }
            ("next_game", changes) => playground.next_game(changes)?,
            ("hint", Datum::Text(hint)) => playground.hint = Some(shortened(hint, LONGEST_HINT)),
            ("forbid", Datum::Text(rule)) => playground.forbidden.push(forbiddable(rule)?),
            ("evaluate", Datum::Text(code)) => {
                let value = playground.game()?.evaluate(code)?;
                return playground.collect_output().map(|()| value);
            }
            ("speed", _) => return Ok(Datum::Number(playground.game()?.engine().world().speed)),
            ("is_dangerous", &Datum::Cell(cell)) => {
                let world = playground.game()?.engine().world();
                // As a brain will find it, in the coming tick.
                return Ok(Datum::Boolean(world.board.is_dangerous(cell, world.tick + 1)));
            }
            ("describe", _) => {
                let snapshot = playground.game.as_mut().map(Headless::snapshot).transpose()?;
                return Ok(
                    snapshot.map_or(Datum::Nil, |it| Datum::Text(board::describe(&it).into()))
                );
            }
            ("compare", Datum::Text(expected)) => {
                let snapshot = playground.game()?.snapshot()?;
                let compared = board::compare(expected, &sketch(&snapshot), snapshot.tick);
                let rows = expected.split_whitespace().map(|row| format!("{row}\n"));
                playground.expected_board = compared.is_err().then(|| rows.collect());
                compared?;
            }
            // The request "state".
            _ => return Ok(state(&playground.game()?.snapshot()?, &playground.heard)),
        }
        Ok(Datum::Nil)
    }
}
