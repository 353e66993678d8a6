//! A game being played: one VM, with its world and rules.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::console;
use super::load::load_program;
use super::model::{CONSOLE, FOR_THE_HOST, Handle, Run, move_budget};
use super::reload::{
    adopt, build_texts, give_first_values, load_again, merge_in, push_baseline, reload_level,
};
use super::rules_version::RulesVersion;
use super::runtime::{
    Attribution, CopyLimits, Detail, Lua, Mode, Registry, State, find_listeners, idle_hooks,
    take_snapshot, think, ticks_on_key,
};
use super::setup::new_vm;
use crate::grid::Direction;
use crate::project::{Diagnostic, Error, Kept, SeedAndDate, counted};
use crate::tick::{self, Hook, Ticker};
use crate::vm::{Budget, LinesRun, Vm};
use crate::world::{Datum, Event, KeyEvent, SnakeId, Snapshot, Status, World};

/// After any error the engine is left in the middle of a step, and must be dropped.
pub struct Engine {
    vm: Vm<State>,
    ticker: Ticker,
    seed: u64,
    run: Run,
    /// It changes only with `run` and the rules.
    tick_budget: Budget,
}

/// Ends a tick, a reload or a console line.
#[inline(always)]
fn finish_step(lua: &mut Lua) {
    if lua.world.has_removals {
        forget_removed(lua);
    }
    if lua.world.board.has_sealed_floor()
        && lua.world.events.contains(&Event::LevelBegan { again: false })
    {
        warn_of_sealed_floor(lua);
    }
    if !lua.listeners[Hook::Edge as usize].is_empty() {
        survey_edges_if_in_doubt(lua);
    }
}

/// Keeps the look of the edges true. An `on_edge` can change its own variables, so it is asked
/// here, where every replay asks too, and not for a snapshot.
fn survey_edges_if_in_doubt(lua: &mut Lua) {
    // A meal is what opens a door in most games, and no built-in rule has doors.
    let is_own = |rule: usize| !lua.program.rules[rule].is_built_in;
    let may_have_opened = lua.world.events.iter().any(|event| matches!(event, Event::Ate { .. }))
        && { lua.listeners[Hook::Edge as usize] }.any(is_own);
    if (lua.world.needs_a_survey || may_have_opened) && lua.semantics.surveys_edges_to_show_them() {
        // A mistake is for the step that meets it to report.
        tick::survey_edges(lua).ok();
    }
}

fn forget_removed(lua: &mut Lua) {
    let forget = |table, key| lua.stack.set_stored_item(table, key, None);
    for thing in lua.world.removed_things() {
        forget(Registry::RefFields, Handle::Thing(thing).bits() as i64);
    }
    for snake in lua.world.snakes().iter().filter(|snake| snake.is_removed()) {
        forget(Registry::RefFields, Handle::Snake(snake.id).bits() as i64);
        forget(Registry::Brains, i64::from(snake.id.0) + 1);
    }
    let State { world, origins, .. } = &mut **lua;
    world.forget_removed();
    origins.retain(|snake| world.index_of(snake).is_some());
}

#[cold]
fn warn_of_sealed_floor(lua: &mut Lua) {
    let Some(first) = lua.world.board.sealed().next() else { return };
    let cells = counted(lua.world.board.sealed().count(), "cell");
    let warning = Diagnostic::warning(format!(
        "no snake can reach {cells} of floor, starting at {first}, so no food goes there"
    ));
    let warning = warning.with_help("Open a gap in the wall around it, or fill it with wall.");
    let file = lua.program.levels[lua.world.level].origin.clone();
    lua.warnings.push(Diagnostic { file, ..warning });
}

impl Engine {
    /// Plays up to tick 0.
    pub fn start(
        version: &RulesVersion,
        seed_and_date: &SeedAndDate,
        run: Run,
    ) -> Result<Self, Error> {
        let vm = new_vm(&version.sources, seed_and_date, version.recipe.semantics)?;
        Self::start_in(vm, version, seed_and_date, run)
    }

    /// As [`Self::start`], for a replay that is to tell which hooks have run, and perhaps which
    /// lines its start runs.
    pub fn start_observed(
        version: &RulesVersion,
        seed_and_date: &SeedAndDate,
        notes_lines: bool,
    ) -> Result<Self, Error> {
        let mut vm = new_vm(&version.sources, seed_and_date, version.recipe.semantics)?;
        vm.lua().hooks_run = Some(BTreeSet::new());
        if notes_lines {
            vm.lua().stack.begin_noting_lines();
        }
        Self::start_in(vm, version, seed_and_date, Run::Replay)
    }

    fn start_in(
        mut vm: Vm<State>,
        version: &RulesVersion,
        seed_and_date: &SeedAndDate,
        run: Run,
    ) -> Result<Self, Error> {
        let mut lua = vm.lua();
        lua.begin_budget(run.budget(0, 0));
        let program = load_program(&mut lua, &version.recipe, seed_and_date.seed)?;
        lua.world = World::new(program.variant.seed.unwrap_or(seed_and_date.seed));
        lua.world.plays_without_snakes = lua.semantics.plays_without_snakes();
        lua.world.plays_fairly = lua.semantics.plays_fairly();
        lua.stack.allow(FOR_THE_HOST);
        push_baseline(&mut lua, &program)?;
        lua.stack.pop_into(Registry::Baseline);
        lua.running.mode = Mode::Playing;
        adopt(&mut lua, program)?;
        find_listeners(&mut lua);
        let tick_budget = lua.tick_budget(run);
        lua.begin_budget(tick_budget);
        tick::start_game(&mut lua)?;
        finish_step(&mut lua);
        Ok(Self { vm, ticker: Ticker::default(), seed: seed_and_date.seed, run, tick_budget })
    }

    /// Ends a replay: what comes next has not been done before.
    pub fn go_live(&mut self) {
        self.run = Run::Live;
        self.tick_budget = self.vm.host().tick_budget(self.run);
    }

    #[inline]
    pub fn world(&self) -> &World {
        &self.vm.host().world
    }

    pub fn ticks_on_key(&self) -> bool {
        ticks_on_key(self.vm.host())
    }

    /// What the rules have given `keep` in this game.
    pub fn kept(&self) -> &Rc<Kept> {
        &self.vm.host().kept
    }

    pub fn is_over(&self) -> bool {
        self.world().status != Status::Playing
    }

    #[inline]
    pub fn tick(&mut self, keys: &[KeyEvent]) -> Result<(), Error> {
        let mut lua = self.vm.lua();
        lua.begin_budget(self.tick_budget);
        self.ticker.tick(&mut lua, keys)?;
        finish_step(&mut lua);
        Ok(())
    }

    /// Asks the recipe's contestant where `snake` should go in the coming tick.
    pub fn ask_contestant(&mut self, snake: SnakeId) -> Result<Option<Direction>, Error> {
        let mut lua = self.vm.lua();
        let Some((rule, brain)) = lua.program.autopilot else { return Ok(None) };
        lua.stack.allow(move_budget(lua.program.largest_area, lua.baseline_bytes));
        // So that a bot reads the same `game.tick` here as in any other game.
        lua.world.tick += 1;
        let wish = think(&mut lua, snake, rule, Some(brain));
        lua.world.tick -= 1;
        wish
    }

    /// Merges a version into the game. Gives sentences about edits that cannot show yet.
    /// An edit `mends` if the last tick that was tried failed.
    pub fn reload(&mut self, version: &RulesVersion, mends: bool) -> Result<Vec<String>, Error> {
        let mut lua = self.vm.lua();
        let old_builds = build_texts(&lua);
        let known_fields = lua.world.schema.each_ref().map(Vec::len);
        lua.sources = version.sources.clone();
        // The new rules load beside the running ones, with as much memory as in a new game.
        lua.begin_budget(self.run.budget(0, lua.stack.memory()));
        let old = lua.program.clone();
        let program = load_again(&mut lua, &version.recipe, self.seed)?;
        if program.senses.ticks_on_key != old.senses.ticks_on_key {
            // An edit wins over what a hook has set.
            lua.sense_changes.ticks_on_key = None;
        }
        if program.autopilot.is_none() {
            // Once it is switched on again, it has every snake.
            lua.world.taken_over.clear();
        }
        lua.stack.allow(FOR_THE_HOST);
        lua.running.mode = Mode::Playing;
        let (newcomers, mut notices) = merge_in(&mut lua, program, mends)?;
        if lua.semantics.follows_edits_closely() {
            notices.extend(give_first_values(&mut lua, &old, known_fields, self.run)?);
        }
        lua.world.needs_a_survey = true;
        self.tick_budget = lua.tick_budget(self.run);
        lua.begin_budget(self.tick_budget);
        notices.extend(reload_level(&mut lua, &old, &old_builds)?);
        tick::catch_up(&mut lua, newcomers)?;
        finish_step(&mut lua);
        Ok(notices)
    }

    /// Runs a line of Lua as if in a hook, and gives its value if it has one.
    pub fn console(&mut self, line: &str) -> Result<Option<String>, Error> {
        Ok(self.run_line(line, CopyLimits::GLANCE)?.map(|value| value.to_string()))
    }

    /// The same for a test, which gets the whole value, and any error in the line on its own line.
    pub fn evaluate(&mut self, line: &str) -> Result<Datum, Error> {
        match self.run_line(line, CopyLimits::WHOLE) {
            Ok(value) => Ok(value.unwrap_or(Datum::Nil)),
            Err(error) if error.file.as_deref() == Some(CONSOLE) => {
                Err(Diagnostic::error(error.message).into())
            }
            Err(error) => Err(error),
        }
    }

    fn run_line(&mut self, line: &str, limits: CopyLimits) -> Result<Option<Datum>, Error> {
        let mut lua = self.vm.lua();
        lua.begin_budget(self.tick_budget);
        let value = console::run_line(&mut lua, line, limits)?;
        tick::catch_up(&mut lua, tick::RuleSet::default())?;
        finish_step(&mut lua);
        Ok(value)
    }

    /// What the last tick, reload or console line did, and where.
    pub fn attributions(&self) -> &[Attribution] {
        &self.vm.host().attributions
    }

    /// What printed `text` in the last tick, such as "poison.lua line 21".
    pub fn printer_of(&self, text: &str) -> Option<&str> {
        let printers = &self.vm.host().printed.printers;
        printers.iter().find(|(printed, _)| printed == text).map(|(_, by)| by.as_str())
    }

    /// Makes the engine too slow to play on with.
    pub fn begin_noting_lines(&mut self) {
        self.vm.lua().stack.begin_noting_lines();
    }

    pub fn take_lines_run(&mut self) -> LinesRun {
        self.vm.lua().stack.take_lines_run()
    }

    /// After [`Self::start_observed`]: the file and name of each hook that has yet to run.
    pub fn idle_hooks(&mut self) -> Vec<(String, &'static str)> {
        idle_hooks(&self.vm.lua())
    }

    pub fn snapshot(&mut self, detail: Detail) -> Snapshot {
        let mut lua = self.vm.lua();
        lua.stack.allow(FOR_THE_HOST);
        let snapshot = lua.stack.unobserved(|| take_snapshot(&mut lua, detail));
        lua.stack.truncate(0);
        snapshot
    }

    #[inline]
    pub fn has_output(&self) -> bool {
        !self.vm.host().printed.lines.is_empty() || !self.vm.host().warnings.is_empty()
    }

    pub fn take_warnings(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.vm.lua().warnings)
    }

    /// What `print` has written, and any warnings, since this was last called.
    pub fn take_output(&mut self) -> Vec<String> {
        let mut lua = self.vm.lua();
        let mut lines = std::mem::take(&mut lua.printed.lines);
        lines.extend(lua.warnings.drain(..).map(|warning| warning.to_string()));
        lines
    }
}
