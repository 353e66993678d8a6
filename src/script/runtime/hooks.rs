//! Calls the scripts' hooks, brains and timers for the tick, and checks what they answer.

use std::rc::Rc;

use super::args::{self, Named};
use super::calls::note_attribution;
use super::fields::push_value;
use super::registry::Registry;
use super::spawn::{add_level_thing, stock_thing};
use super::state::{Lua, Mode, Running, THE_LEVEL};
use crate::grid::{Cell, Direction};
use crate::level::Level;
use crate::project::{Error, choices};
use crate::script::explain::locate;
use crate::script::model::{ApiName, Handle, LuaRef, error_with_help, symbol_direction};
use crate::tick::{Answer, Call, Crash, Hook, RuleSet, Rules, Wish};
use crate::vm::{Item, Slot, Stack};
use crate::world::{KindId, SnakeId, Value, World};

/// Notes which rules define which hooks, so that a tick need not look.
pub fn find_listeners(lua: &mut Lua) {
    let stack = lua.stack;
    let top = lua.stack.top();
    let had_edges = std::mem::take(&mut lua.listeners)[Hook::Edge as usize];
    for rule in 0..lua.program.rules.len() {
        let is_silent = lua.is_silent(rule);
        for hook in Hook::ALL {
            // A silent rule still sets itself up, and `ask` notes the levels that it misses.
            let can_hear = !is_silent || matches!(hook, Hook::Start | Hook::Level);
            // A rule from before `on_click` may have a variable of that name.
            let is_hook = |value| hook != Hook::Click || stack.item(value) == Item::Function;
            if can_hear && push_hook(stack, rule, hook).is_some_and(is_hook) {
                lua.listeners[hook as usize].insert(rule);
            }
            stack.truncate(top);
        }
    }
    lua.world.needs_a_survey |= lua.listeners[Hook::Edge as usize] != had_edges;
}

/// Says whether the rule is silent, and so must hear of the level when it wakes.
#[cold]
fn put_off_level(lua: &mut Lua, rule: usize) -> bool {
    let name = lua.program.rules[rule].name.clone();
    lua.switches.silent.get_mut(&name).map(|silence| silence.missed_level = true).is_some()
}

#[cold]
fn note_hook_run(lua: &mut Lua, rule: usize, hook: Hook) {
    let name = lua.program.rules[rule].name.clone();
    if let Some(run) = &mut lua.hooks_run {
        run.insert((name, hook as usize));
    }
}

/// The file and name of each hook that is defined, and has not run since `hooks_run` was set.
pub fn idle_hooks(lua: &Lua) -> Vec<(String, &'static str)> {
    let mut idle = Vec::new();
    for (index, rule) in lua.program.rules.iter().enumerate() {
        for hook in Hook::ALL {
            let key = (rule.name.clone(), hook as usize);
            let has_run = lua.hooks_run.as_ref().is_some_and(|run| run.contains(&key));
            if lua.listeners[hook as usize].contains(index) && !has_run {
                idle.push((rule.path.clone(), ApiName::of_hook(hook).text()));
            }
        }
    }
    idle
}

/// Pushes the rule's globals, and then its function for `hook`, if it has one.
#[inline(always)]
fn push_hook(stack: Stack, rule: usize, hook: Hook) -> Option<Slot> {
    let globals = Registry::Globals as u8 + rule as u8;
    stack.fetch_field(globals, ApiName::of_hook(hook).symbol()).then(|| stack.top())
}

/// Calls a script's function as `running`. `push_again` pushes that function once more, to say
/// where it is written if an error has no line of its own.
#[inline(always)]
fn run_as<T>(
    lua: &mut Lua,
    running: Running,
    (handler, function): (Slot, Slot),
    push_again: impl FnOnce(&Lua) -> Slot,
    read_result: impl FnOnce(&Lua, Slot) -> Result<T, Error>,
) -> Result<T, Error> {
    let outer = std::mem::replace(&mut lua.running, running);
    if running.mode != Mode::AnsweringEdge {
        lua.edges = None;
    }
    // Not `and_then`, whose closure the compiler declines to inline here.
    let answer = match lua.run(handler, function) {
        Ok(()) => read_result(lua, function),
        Err(error) => Err(error),
    };
    let answer = answer.map_err(|error| blame_function(lua, error, push_again(lua)));
    lua.running = outer;
    lua.stack.truncate(handler - 1);
    answer
}

#[cold]
fn blame_function(lua: &Lua, mut error: Error, function: Slot) -> Error {
    error.rule.get_or_insert_with(|| lua.running_rule_name().to_string());
    locate(error, lua.stack.definition(function).as_slice(), &lua.sources)
}

fn push_crash(lua: &mut Lua, crash: &Crash) -> Result<Slot, Error> {
    lua.call_prelude("crash", |lua| {
        lua.stack.push_text(crash.cause.name());
        lua.push_cell(crash.cell);
        push_value(lua, &crash.thing.map_or(Value::Nil, Value::Thing));
        lua.stack.push_list(crash.others.len(), &crash.others, |&other| lua.push_snake(other));
        let segment = crash.segment.map(|segment| Value::Integer(segment as i64));
        push_value(lua, &segment.unwrap_or(Value::Nil));
    })
}

#[inline(always)]
fn read_answer(lua: &Lua, hook: Hook, slot: Slot) -> Result<Answer, Error> {
    let asks = matches!(hook, Hook::Turn | Hook::Move | Hook::Crash | Hook::Edge | Hook::Stock);
    if asks && !lua.stack.is_nil(slot) {
        read_opinion(lua, hook, slot)
    } else {
        Ok(Answer::NoOpinion)
    }
}

#[inline(never)]
fn read_opinion(lua: &Lua, hook: Hook, slot: Slot) -> Result<Answer, Error> {
    let api_name = lua.stack.symbol(slot).and_then(ApiName::of);
    let cell = Handle::from_bits(lua.stack.handle(slot));
    Ok(match (hook, lua.stack.item(slot), api_name, cell) {
        (Hook::Turn | Hook::Move, Item::Boolean(false), ..) => Answer::Refuse,
        // So that `return a == b` and `return wraps and cell` mean what they seem to.
        (Hook::Turn | Hook::Move, Item::Boolean(true), ..) | (_, Item::Boolean(false), ..) => {
            Answer::NoOpinion
        }
        (Hook::Turn, ..) => Answer::Direction(answered_direction(lua, "`on_turn`", slot)?),
        (Hook::Move | Hook::Edge, _, _, Some(Handle::Cell(cell))) => Answer::Cell(cell),
        (Hook::Stock, _, _, Some(Handle::Cell(cell))) if lua.world.board.size().contains(cell) => {
            Answer::Cell(cell)
        }
        (Hook::Crash, _, Some(ApiName::Pass), _) => Answer::Pass,
        (Hook::Crash, _, Some(ApiName::Stop), _) => Answer::Stop,
        _ => return Err(wrong_hook_answer(lua, hook, slot)),
    })
}

#[cold]
fn wrong_hook_answer(lua: &Lua, hook: Hook, slot: Slot) -> Error {
    let (expected, help) = match hook {
        Hook::Stock => (
            "a cell on the board",
            "Check a cell with inside(cell). With no answer, a random free cell is used.",
        ),
        Hook::Crash => ("\"pass\", \"stop\"", "With no answer, the snake dies."),
        Hook::Move => ("a cell, false", "A cell is made with at(x, y) or step(cell, direction)."),
        _ => ("a cell", "A cell is made with at(x, y)."),
    };
    wrong_answer(lua, &format!("`{}`", ApiName::of_hook(hook).text()), expected, slot, help)
}

#[inline(never)]
fn answered_direction(lua: &Lua, asked: &str, slot: Slot) -> Result<Direction, Error> {
    lua.stack.symbol(slot).and_then(symbol_direction).ok_or_else(|| {
        let given = args::name(lua, Named("", slot)).unwrap_or_default();
        let help = choices(&given, "directions", Direction::ALL.map(Direction::name));
        wrong_answer(lua, asked, "a direction", slot, &help)
    })
}

#[cold]
fn wrong_answer(lua: &Lua, asked: &str, expected: &str, slot: Slot, help: &str) -> Error {
    let found = args::describe(lua, slot);
    let message = format!("{asked} must `return` {expected} or nothing, but it returned {found}");
    error_with_help(message, help)
}

#[inline(always)]
fn push_brain(lua: &Lua, snake: SnakeId, pilot: Option<LuaRef>) -> Slot {
    match pilot {
        Some(brain) => lua.stack.push_ref(brain),
        None => lua.stack.push_stored_item(Registry::Brains, i64::from(snake.0) + 1),
    }
}

/// Asks `pilot`, or else its own brain, where `snake` should go. `rule` wrote that brain.
#[inline(always)]
pub fn think(
    lua: &mut Lua,
    snake: SnakeId,
    rule: usize,
    pilot: Option<LuaRef>,
) -> Result<Option<Direction>, Error> {
    let slots = (lua.push_handler(), push_brain(lua, snake, pilot));
    lua.push_snake(snake);
    let again = move |lua: &Lua| push_brain(lua, snake, pilot);
    run_as(lua, Running { mode: Mode::Thinking, rule }, slots, again, read_wish)
}

#[inline(always)]
fn read_wish(lua: &Lua, slot: Slot) -> Result<Option<Direction>, Error> {
    match lua.stack.symbol(slot).and_then(symbol_direction) {
        Some(direction) => Ok(Some(direction)),
        None if matches!(lua.stack.item(slot), Item::Nil | Item::Boolean(false)) => Ok(None),
        None => answered_direction(lua, "a brain", slot).map(Some),
    }
}

#[inline(never)]
fn run_due_timer(lua: &mut Lua) -> Result<bool, Error> {
    let tick = lua.world.tick;
    let Some(due) = lua.timers.waiting.first_entry().filter(|timer| timer.key().0 <= tick) else {
        return Ok(false);
    };
    let ((_, number), rule) = due.remove_entry();
    let push_action = |lua: &Lua| lua.stack.push_stored_item(Registry::Timers, number);
    let slots = (lua.push_handler(), push_action(lua));
    lua.switches.is_in_silent_timer = lua.is_silent(rule);
    run_as(lua, Running { mode: Mode::Playing, rule }, slots, push_action, |_, _| Ok(()))?;
    lua.switches.is_in_silent_timer = false;
    lua.stack.set_stored_item(Registry::Timers, number, None);
    Ok(true)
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
        let stack = self.stack;
        let hook = call.hook();
        let handler = self.push_handler();
        let function = match push_hook(stack, rule, hook) {
            Some(function) if hook != Hook::Level || !put_off_level(self, rule) => function,
            _ => {
                stack.truncate(handler - 1);
                return Ok(Answer::NoOpinion);
            }
        };
        if self.hooks_run.is_some() {
            note_hook_run(self, rule, hook);
        }
        let mut mode = Mode::Playing;
        match call {
            Call::Start | Call::Level | Call::Tick => {}
            Call::Key(key) => stack.push_text(key.name()),
            Call::Click(cell) => self.push_cell(cell),
            Call::Stock(kind) => stack.push_text(&self.world.kinds[kind].name),
            Call::Spawn(snake) => self.push_snake(snake),
            Call::Turn(snake, direction) => {
                self.push_snake(snake);
                self.push_direction(direction);
            }
            Call::Move(snake, to) => {
                self.push_snake(snake);
                self.push_cell(to);
            }
            Call::Crash(snake, crash) => {
                self.push_snake(snake);
                push_crash(self, crash)?;
            }
            Call::Touch(snake, thing) | Call::Eat(snake, thing) => {
                self.push_snake(snake);
                self.push_thing(thing);
            }
            Call::Die(snake, cause) => {
                self.push_snake(snake);
                stack.push_text(cause.name());
            }
            Call::Draw => {
                mode = Mode::Drawing;
                self.chance.drawing = None;
            }
            Call::Edge(cell) => {
                mode = Mode::AnsweringEdge;
                self.push_cell(cell);
            }
        }
        let again = move |lua: &Lua| {
            push_hook(lua.stack, rule, hook);
            lua.stack.top()
        };
        let answer = run_as(
            self,
            Running { mode, rule },
            (handler, function),
            again,
            #[inline(always)]
            move |lua, slot| read_answer(lua, hook, slot),
        )?;
        if let (Call::Crash(snake, _), Answer::Pass | Answer::Stop) = (call, answer) {
            self.running.rule = rule;
            note_attribution(self, "saved", self.world.index_of(snake));
        }
        Ok(answer)
    }

    #[inline(always)]
    fn wish(&mut self, snake: SnakeId) -> Result<Wish, Error> {
        let origin = &self.origins[snake];
        let is_piloted = |index: usize| {
            self.world.snakes()[index].keys.is_some_and(|set| !self.world.taken_over.contains(&set))
        };
        let (rule, autopilot) = match self.program.autopilot {
            _ if origin.has_brain => (origin.rule, None),
            Some((rule, brain)) if self.world.index_of(snake).is_some_and(is_piloted) => {
                (rule, Some(brain))
            }
            _ => return Ok(Wish::Keys),
        };
        think(self, snake, rule, autopilot).map(Wish::Brain)
    }

    #[inline(always)]
    fn run_timer(&mut self) -> Result<bool, Error> {
        if self.timers.waiting.is_empty() { Ok(false) } else { run_due_timer(self) }
    }

    fn level(&self) -> Rc<Level> {
        self.program.levels[self.world.level].level.clone()
    }

    fn furnish_level(&mut self) -> Result<(), Error> {
        self.switches.silent.values_mut().for_each(|silence| silence.missed_level = false);
        if !self.timers.waiting.is_empty() {
            self.timers.waiting.clear();
            self.stack.push_table();
            self.stack.pop_into(Registry::Timers);
        }
        let program = self.program.clone();
        let entry = &program.levels[self.world.level];
        for drawn in &entry.level.things {
            add_level_thing(self, drawn)?;
        }
        let Some(build) = entry.build else { return Ok(()) };
        let push_build = |lua: &Lua| lua.stack.push_ref(build);
        let slots = (self.push_handler(), push_build(self));
        let running = Running { mode: Mode::Playing, rule: THE_LEVEL };
        run_as(self, running, slots, push_build, |_, _| Ok(()))
    }

    fn spawn(&mut self, kind: KindId, cell: Cell) -> Result<(), Error> {
        stock_thing(self, kind, cell)
    }
}
