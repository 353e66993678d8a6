//! Calls the scripts' hooks, brains and timers for the tick, and checks what they answer.

use std::rc::Rc;

use super::explain::locate;
use super::handle::Handle;
use super::input::named;
use super::program::Shelved;
use super::state::{Lua, Mode, Running, Store, THE_LEVEL, mistake_with_help};
use super::words::{Word, direction_symbol, symbol_direction};
use crate::grid::{Cell, Direction};
use crate::level::{Level, LevelThing};
use crate::project::{Error, choices};
use crate::tick::{Answer, Call, Crash, Hook, RuleSet, Rules, Wish};
use crate::vm::{Item, Slot};
use crate::world::{KindId, Owner, SnakeId, Value, World};

impl Lua<'_> {
    /// Notes which rules define which hooks, so that a tick need not look.
    pub fn find_listeners(&mut self) {
        let (stack, top) = (self.stack, self.stack.top());
        self.listeners = Default::default();
        for rule in 0..self.program.rules.len() {
            for hook in Hook::ALL {
                if !stack.is_nil(self.push_hook(rule, hook)) {
                    self.listeners[hook as usize].insert(rule);
                }
                stack.truncate(top);
            }
        }
    }

    /// Leaves the rule's globals below it.
    #[inline(always)]
    fn push_hook(&self, rule: usize, hook: Hook) -> Slot {
        let globals = self.stack.fetch(Store::Globals as u8 + rule as u8);
        self.stack.push_symbol(Word::of_hook(hook).symbol());
        self.stack.get_pushed(globals)
    }

    #[inline(always)]
    fn push_snake(&self, snake: SnakeId) {
        self.stack.push_handle(Handle::Snake(snake).bits());
    }

    /// Calls a script's function as `running`. `push_again` pushes that function once more, to say
    /// where it is written if an error has no line of its own.
    #[inline(always)]
    fn run_as<T>(
        &mut self,
        running: Running,
        (handler, function): (Slot, Slot),
        push_again: impl FnOnce(&Self) -> Slot,
        read_answer: impl FnOnce(&Self, Slot) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let outer = std::mem::replace(&mut self.running, running);
        if running.mode != Mode::AnsweringEdge {
            self.edges = None;
        }
        // Not `and_then`, whose closure the compiler declines to inline here.
        let answer = match self.run(handler, function) {
            Ok(()) => read_answer(self, function),
            Err(error) => Err(error),
        };
        let answer = answer.map_err(|error| self.attribute(error, push_again(self)));
        self.running = outer;
        self.stack.truncate(handler - 1);
        answer
    }

    #[cold]
    fn attribute(&self, mut error: Error, function: Slot) -> Error {
        error.rule.get_or_insert_with(|| self.running_rule_name().to_string());
        locate(error, self.stack.definition(function).as_slice(), &self.sources)
    }

    fn push_crash(&mut self, crash: &Crash) -> Result<Slot, Error> {
        self.call_kit("crash", |lua| {
            lua.stack.push_text(crash.cause.name());
            lua.push_cell(crash.cell);
            lua.push_value(&crash.thing.map_or(Value::Nil, Value::Thing));
            lua.stack.push_list(crash.others.len(), &crash.others, |&other| lua.push_snake(other));
            lua.push_value(
                &crash.segment.map_or(Value::Nil, |segment| Value::Integer(segment as i64)),
            );
        })
    }

    #[inline(always)]
    fn read_answer(&self, hook: Hook, slot: Slot) -> Result<Answer, Error> {
        if !matches!(hook, Hook::Turn | Hook::Move | Hook::Crash | Hook::Edge | Hook::Stock)
            || self.stack.is_nil(slot)
        {
            return Ok(Answer::NoOpinion);
        }
        let word = self.stack.symbol(slot).and_then(Word::of);
        let cell = Handle::from_bits(self.stack.handle(slot));
        Ok(match (hook, self.stack.item(slot), word, cell) {
            (Hook::Turn | Hook::Move, Item::Boolean(false), ..) => Answer::Refuse,
            // So that `return a == b` and `return wraps and cell` mean what they seem to.
            (Hook::Turn | Hook::Move, Item::Boolean(true), ..) | (_, Item::Boolean(false), ..) => {
                Answer::NoOpinion
            }
            (Hook::Turn, ..) => Answer::Direction(self.answered_direction("on_turn", slot)?),
            (Hook::Move | Hook::Edge, _, _, Some(Handle::Cell(cell))) => Answer::Cell(cell),
            (Hook::Stock, _, _, Some(Handle::Cell(cell)))
                if self.world.board.size().contains(cell) =>
            {
                Answer::Cell(cell)
            }
            (Hook::Stock, ..) => {
                return Err(self.wrong_answer(
                    "`on_stock`",
                    "a cell on the board or nothing",
                    slot,
                    "Check a cell with inside(cell). With no answer, a random free cell is used.",
                ));
            }
            (Hook::Crash, _, Some(Word::Pass), _) => Answer::Pass,
            (Hook::Crash, _, Some(Word::Stop), _) => Answer::Stop,
            (Hook::Crash, ..) => {
                return Err(self.wrong_answer(
                    "`on_crash`",
                    "\"pass\", \"stop\" or nothing",
                    slot,
                    "With no answer, the snake dies.",
                ));
            }
            (Hook::Move, ..) => {
                return Err(self.wrong_answer(
                    "`on_move`",
                    "a cell, false or nothing",
                    slot,
                    "A cell is made with at(x, y) or step(cell, direction).",
                ));
            }
            _ => {
                return Err(self.wrong_answer(
                    "`on_edge`",
                    "a cell or nothing",
                    slot,
                    "A cell is made with at(x, y).",
                ));
            }
        })
    }

    #[inline]
    fn answered_direction(&self, asked: &str, slot: Slot) -> Result<Direction, Error> {
        self.stack.symbol(slot).and_then(symbol_direction).ok_or_else(|| {
            let help = choices(
                &self.name(named("", slot)).unwrap_or_default(),
                "directions",
                Direction::ALL.map(Direction::name),
            );
            self.wrong_answer(asked, "a direction or nothing", slot, &help)
        })
    }

    #[cold]
    fn wrong_answer(&self, asked: &str, expected: &str, slot: Slot, help: &str) -> Error {
        mistake_with_help(
            format!("{asked} must `return` {expected}, but it returned {}", self.describe(slot)),
            help,
        )
    }

    #[inline(always)]
    fn push_brain(&self, snake: SnakeId, pilot: Option<Shelved>) -> Slot {
        match pilot {
            Some(brain) => self.stack.push_shelved(Store::Shelf, brain),
            None => self.stack.get_index(self.stack.stored(Store::Brains), i64::from(snake.0) + 1),
        }
    }

    /// Asks `pilot`, or else its own brain, where `snake` should go. `rule` wrote that brain.
    #[inline(always)]
    pub(super) fn think(
        &mut self,
        snake: SnakeId,
        rule: usize,
        pilot: Option<Shelved>,
    ) -> Result<Option<Direction>, Error> {
        let slots = (self.push_handler(), self.push_brain(snake, pilot));
        self.push_snake(snake);
        self.run_as(
            Running { mode: Mode::Thinking, rule },
            slots,
            |lua| lua.push_brain(snake, pilot),
            Self::read_wish,
        )
    }

    #[inline(always)]
    fn read_wish(&self, slot: Slot) -> Result<Option<Direction>, Error> {
        match self.stack.symbol(slot).and_then(symbol_direction) {
            Some(direction) => Ok(Some(direction)),
            None if matches!(self.stack.item(slot), Item::Nil | Item::Boolean(false)) => Ok(None),
            None => self.answered_direction("a brain", slot).map(Some),
        }
    }

    /// Adds one of the things that a map draws, if a rule declares its kind.
    pub fn add_level_thing(&mut self, drawn: &LevelThing) -> Result<(), Error> {
        let Some(kind) =
            self.stack.find_symbol(&drawn.kind).and_then(|symbol| self.meaning(symbol).kind)
        else {
            return Ok(());
        };
        let thing = self.make_thing(kind, drawn.cell)?;
        if let (Some(to), Some(field)) = (drawn.to, self.field_named(Owner::Thing, "to")) {
            self.set_field(Handle::Thing(thing), field, Value::Cell(to))?;
        }
        Ok(())
    }
}

impl Rules for Lua<'_> {
    type Error = Error;

    #[inline]
    fn world(&mut self) -> &mut World {
        &mut self.world
    }

    #[inline]
    fn listeners(&self, hook: Hook) -> RuleSet {
        // `on_edge` may itself call `step`, which must not then ask it again.
        let has_no_edges = hook == Hook::Edge
            && matches!(self.running.mode, Mode::AnsweringEdge | Mode::Declaring);
        if has_no_edges { RuleSet::default() } else { self.listeners[hook as usize] }
    }

    #[inline(always)]
    fn ask(&mut self, rule: usize, call: Call) -> Result<Answer, Error> {
        let (stack, hook) = (self.stack, call.hook());
        let handler = self.push_handler();
        let function = self.push_hook(rule, hook);
        if stack.is_nil(function) {
            stack.truncate(handler - 1);
            return Ok(Answer::NoOpinion);
        }
        let mut mode = Mode::Playing;
        match call {
            Call::Start | Call::Level | Call::Tick => {}
            Call::Key(key) => stack.push_text(key.name()),
            Call::Stock(kind) => stack.push_text(&self.world.kinds[kind].name),
            Call::Spawn(snake) => self.push_snake(snake),
            Call::Turn(snake, direction) => {
                self.push_snake(snake);
                stack.push_symbol(direction_symbol(direction));
            }
            Call::Move(snake, to) => {
                self.push_snake(snake);
                self.push_cell(to);
            }
            Call::Crash(snake, crash) => {
                self.push_snake(snake);
                self.push_crash(crash)?;
            }
            Call::Touch(snake, thing) | Call::Eat(snake, thing) => {
                self.push_snake(snake);
                self.push_thing(thing);
            }
            Call::Die(snake, cause) => {
                self.push_snake(snake);
                stack.push_text(cause.name());
            }
            Call::Draw => (mode, self.chance.drawing) = (Mode::Drawing, None),
            Call::Edge(cell) => {
                mode = Mode::AnsweringEdge;
                self.push_cell(cell);
            }
        }
        let again = |lua: &Self| lua.push_hook(rule, hook);
        let answer = self.run_as(
            Running { mode, rule },
            (handler, function),
            again,
            #[inline(always)]
            |lua, slot| lua.read_answer(hook, slot),
        )?;
        if let (Call::Crash(snake, _), Answer::Pass | Answer::Stop) = (call, answer) {
            self.running.rule = rule;
            self.note_attribution("saved", self.world.index_of(snake));
        }
        Ok(answer)
    }

    #[inline(always)]
    fn wish(&mut self, snake: SnakeId) -> Result<Wish, Error> {
        let role = &self.roles[snake];
        let has_keys = || {
            self.world
                .index_of(snake)
                .is_some_and(|place| self.world.snakes()[place].keys.is_some())
        };
        let (rule, autopilot) = match self.program.autopilot {
            _ if role.has_brain => (role.rule, None),
            Some((rule, brain)) if has_keys() => (rule, Some(brain)),
            _ => return Ok(Wish::Keys),
        };
        self.think(snake, rule, autopilot).map(Wish::Brain)
    }

    #[inline(always)]
    fn run_timer(&mut self) -> Result<bool, Error> {
        let tick = self.world.tick;
        let Some(due) = self.timers.waiting.first_entry().filter(|timer| timer.key().0 <= tick)
        else {
            return Ok(false);
        };
        let ((_, number), rule) = due.remove_entry();
        let push_action = |lua: &Self| lua.stack.get_index(lua.stack.stored(Store::Timers), number);
        let slots = (self.push_handler(), push_action(self));
        self.run_as(Running { mode: Mode::Playing, rule }, slots, push_action, |_, _| Ok(()))?;
        let timers = self.stack.stored(Store::Timers);
        self.stack.push_nil();
        self.stack.set_index(timers, number);
        self.stack.truncate(timers - 1);
        Ok(true)
    }

    fn level(&self) -> Rc<Level> {
        self.program.levels[self.world.level].level.clone()
    }

    fn furnish_level(&mut self) -> Result<(), Error> {
        if !self.timers.waiting.is_empty() {
            self.timers.waiting.clear();
            self.stack.push_table();
            self.stack.store(Store::Timers as u8);
        }
        let program = self.program.clone();
        let entry = &program.levels[self.world.level];
        entry.level.things.iter().try_for_each(|drawn| self.add_level_thing(drawn))?;
        let Some(build) = entry.build else { return Ok(()) };
        let push_build = |lua: &Self| lua.stack.push_shelved(Store::Shelf, build);
        let slots = (self.push_handler(), push_build(self));
        self.run_as(Running { mode: Mode::Playing, rule: THE_LEVEL }, slots, push_build, |_, _| {
            Ok(())
        })
    }

    fn spawn(&mut self, kind: KindId, cell: Cell) -> Result<(), Error> {
        self.stock_thing(kind, cell)
    }
}
