//! A game being played: one VM, with its world and rules.

use super::budgets::{FOR_THE_HOST, Run};
use super::capture::Detail;
use super::clock::given_clock;
use super::handle::Handle;
use super::state::{Lua, Mode, State, Store};
use super::{Attribution, RulesVersion, api};
use crate::grid::Direction;
use crate::project::{Diagnostic, Error, SeedAndDate, Sources};
use crate::tick::{self, Ticker};
use crate::vm::Vm;
use crate::world::{Event, KeyEvent, SnakeId, Snapshot, Status, World};

/// After any error a game is half way through something, and must be dropped.
pub struct Engine {
    vm: Vm<State>,
    ticker: Ticker,
    seed: u64,
    pub run: Run,
}

pub(super) fn new_vm(sources: &Sources, seed_and_date: &SeedAndDate) -> Result<Vm<State>, Error> {
    let date = seed_and_date.date.as_str().into();
    let mut vm =
        Vm::new(State { sources: sources.clone(), date, ..State::default() }, given_clock());
    api::install(&mut vm.lua())?;
    Ok(vm)
}

impl Lua<'_> {
    /// Ends a tick or a reload.
    #[inline(always)]
    fn tidy_up(&mut self) {
        if self.world.has_removals {
            self.forget_removed();
        }
        if self.world.board.has_sealed_floor()
            && self.world.events.contains(&Event::LevelBegan { again: false })
        {
            self.warn_of_sealed_floor();
        }
    }

    fn forget_removed(&mut self) {
        let stack = self.stack;
        let (kept, brains) = (stack.stored(Store::Kept), stack.stored(Store::Brains));
        let forget = |table, key| {
            stack.push_nil();
            stack.set_index(table, key);
        };
        self.world
            .removed_things()
            .for_each(|thing| forget(kept, Handle::Thing(thing).bits() as i64));
        for snake in self.world.snakes().iter().filter(|snake| snake.is_removed()) {
            forget(kept, Handle::Snake(snake.id).bits() as i64);
            forget(brains, i64::from(snake.id.0) + 1);
        }
        stack.truncate(kept - 1);
        let State { world, roles, .. } = &mut **self;
        world.forget_removed();
        roles.retain(|snake| world.index_of(snake).is_some());
    }

    #[cold]
    fn warn_of_sealed_floor(&mut self) {
        let Some(first) = self.world.board.sealed().next() else { return };
        let count = self.world.board.sealed().count();
        let cells = if count == 1 { "1 cell".to_owned() } else { format!("{count} cells") };
        let warning = Diagnostic::warning(format!(
            "no snake can reach {cells} of floor, starting at {first}, so no food goes there"
        ));
        let file = self.program.levels[self.world.level].origin.clone();
        self.warnings.push(Diagnostic {
            file,
            ..warning.with_help("Open a gap in the wall around it, or fill it with wall.")
        });
    }
}

impl Engine {
    /// Plays up to tick 0.
    pub fn start(
        version: &RulesVersion,
        seed_and_date: &SeedAndDate,
        run: Run,
    ) -> Result<Self, Error> {
        let mut vm = new_vm(&version.sources, seed_and_date)?;
        let mut lua = vm.lua();
        lua.begin_budget(run.budget(0, 0));
        let program = lua.load(&version.recipe, seed_and_date.seed)?;
        lua.world = World::new(program.variant.seed.unwrap_or(seed_and_date.seed));
        lua.stack.allow(FOR_THE_HOST);
        lua.push_baseline(&program)?;
        lua.stack.store(Store::Baseline as u8);
        lua.running.mode = Mode::Playing;
        lua.adopt(program)?;
        lua.find_listeners();
        lua.begin_budget(lua.tick_budget(run));
        tick::start_game(&mut lua)?;
        lua.tidy_up();
        Ok(Self { vm, ticker: Ticker::default(), seed: seed_and_date.seed, run })
    }

    #[inline]
    pub fn world(&self) -> &World {
        &self.vm.host().world
    }

    pub fn is_over(&self) -> bool {
        self.world().status != Status::Playing
    }

    #[inline]
    pub fn tick(&mut self, keys: &[KeyEvent]) -> Result<(), Error> {
        let mut lua = self.vm.lua();
        lua.begin_budget(lua.tick_budget(self.run));
        self.ticker.tick(&mut lua, keys)?;
        lua.tidy_up();
        Ok(())
    }

    /// Asks the recipe's contestant where `snake` should go in the coming tick.
    pub fn ask_contestant(&mut self, snake: SnakeId) -> Result<Option<Direction>, Error> {
        let mut lua = self.vm.lua();
        let Some((rule, brain)) = lua.program.autopilot else { return Ok(None) };
        lua.stack.allow(lua.move_budget());
        // So that a bot reads the same `game.tick` here as in any other game.
        lua.world.tick += 1;
        let wish = lua.think(snake, rule, Some(brain));
        lua.world.tick -= 1;
        wish
    }

    /// Merges a version into the game. Gives sentences about edits that cannot show yet.
    /// An edit `mends` if the last tick that was tried failed.
    pub fn reload(&mut self, version: &RulesVersion, mends: bool) -> Result<Vec<String>, Error> {
        let mut lua = self.vm.lua();
        lua.sources = version.sources.clone();
        // The new rules load beside the running ones, with as much memory as in a new game.
        lua.begin_budget(self.run.budget(0, lua.stack.memory()));
        let (old, program) = (lua.program.clone(), lua.load_again(&version.recipe, self.seed)?);
        lua.stack.allow(FOR_THE_HOST);
        lua.running.mode = Mode::Playing;
        let (newcomers, notices) = lua.merge_in(program, mends)?;
        lua.begin_budget(lua.tick_budget(self.run));
        lua.follow_level(&old)?;
        tick::catch_up(&mut lua, newcomers)?;
        lua.tidy_up();
        Ok(notices)
    }

    /// Runs a line of Lua as if in a hook, and gives its value if it has one.
    pub fn console(&mut self, line: &str) -> Result<Option<String>, Error> {
        let mut lua = self.vm.lua();
        lua.begin_budget(lua.tick_budget(self.run));
        let value = lua.run_line(line)?;
        tick::catch_up(&mut lua, tick::RuleSet::default())?;
        lua.tidy_up();
        Ok(value)
    }

    /// What the last tick, reload or console line did, and where.
    pub fn attributions(&self) -> &[Attribution] {
        &self.vm.host().attributions
    }

    pub fn snapshot(&mut self, detail: Detail) -> Snapshot {
        let mut lua = self.vm.lua();
        lua.stack.allow(FOR_THE_HOST);
        let snapshot = lua.stack.unobserved(|| lua.snapshot(detail));
        lua.stack.truncate(0);
        snapshot
    }

    #[inline]
    pub fn has_output(&self) -> bool {
        !self.vm.host().printed.lines.is_empty() || !self.vm.host().warnings.is_empty()
    }

    pub(super) fn take_warnings(&mut self) -> Vec<Diagnostic> {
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
