//! What a tick needs from the rules, and the ways of putting a question to all of them.

use std::rc::Rc;

use crate::grid::{Cell, Direction, Edges};
use crate::level::Level;
use crate::world::{Cause, Key, KindId, Pending, SnakeId, ThingId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Start,
    Level,
    Spawn,
    Key,
    Click,
    Turn,
    Move,
    Crash,
    Touch,
    Eat,
    Die,
    Tick,
    Draw,
    Edge,
    Stock,
}

impl Hook {
    pub const ALL: [Self; 15] = {
        use Hook::*;
        [
            Start, Level, Spawn, Key, Click, Turn, Move, Crash, Touch, Eat, Die, Tick, Draw, Edge,
            Stock,
        ]
    };
}

/// A hook with its arguments.
#[derive(Clone, Copy, Debug)]
pub enum Call<'a> {
    Start,
    Level,
    Spawn(SnakeId),
    Key(Key),
    Click(Cell),
    Turn(SnakeId, Direction),
    Move(SnakeId, Cell),
    Crash(SnakeId, &'a Crash),
    Touch(SnakeId, ThingId),
    Eat(SnakeId, ThingId),
    Die(SnakeId, &'a Cause),
    Tick,
    Draw,
    Edge(Cell),
    Stock(KindId),
}

impl Call<'_> {
    pub fn hook(&self) -> Hook {
        match self {
            Self::Start => Hook::Start,
            Self::Level => Hook::Level,
            Self::Spawn(..) => Hook::Spawn,
            Self::Key(..) => Hook::Key,
            Self::Click(..) => Hook::Click,
            Self::Turn(..) => Hook::Turn,
            Self::Move(..) => Hook::Move,
            Self::Crash(..) => Hook::Crash,
            Self::Touch(..) => Hook::Touch,
            Self::Eat(..) => Hook::Eat,
            Self::Die(..) => Hook::Die,
            Self::Tick => Hook::Tick,
            Self::Draw => Hook::Draw,
            Self::Edge(..) => Hook::Edge,
            Self::Stock(..) => Hook::Stock,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    pub cause: Cause,
    pub cell: Cell,
    pub thing: Option<ThingId>,
    pub others: Vec<SnakeId>,
    /// Counted from 1, as the snake that was hit would lie after moving.
    pub segment: Option<usize>,
}

impl Crash {
    pub fn new(cause: Cause, cell: Cell) -> Self {
        Self { cause, cell, thing: None, others: Vec::new(), segment: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    NoOpinion,
    Refuse,
    Direction(Direction),
    Cell(Cell),
    Pass,
    Stop,
}

/// Who steers a snake in this tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    Keys,
    Brain(Option<Direction>),
}

/// Rules by their index in the running order. Iterating gives them in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RuleSet(u128);

impl RuleSet {
    pub const CAPACITY: usize = u128::BITS as usize;

    pub fn insert(&mut self, rule: usize) {
        self.0 |= 1 << rule;
    }

    pub fn contains(self, rule: usize) -> bool {
        self.0 >> rule & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for RuleSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

pub trait Rules {
    type Error;

    fn world(&mut self) -> &mut World;
    /// The rules that define a hook.
    fn listeners(&self, hook: Hook) -> RuleSet;
    fn ask(&mut self, rule: usize, call: Call) -> Result<Answer, Self::Error>;
    fn wish(&mut self, snake: SnakeId) -> Result<Wish, Self::Error>;
    /// Runs the next timer that is due, and says whether there was one.
    fn run_timer(&mut self) -> Result<bool, Self::Error>;
    /// The level that [`World::level`] points to.
    fn level(&self) -> Rc<Level>;
    /// On a board just cleared: drops the timers, adds the level's things and runs its `build`.
    fn furnish_level(&mut self) -> Result<(), Self::Error>;
    /// Makes a thing with its fields.
    fn spawn(&mut self, kind: KindId, cell: Cell) -> Result<(), Self::Error>;
}

/// Where a step off the board lands, if any rule says.
#[cold]
fn landing<R: Rules>(rules: &mut R, outside: Cell) -> Result<Option<Cell>, R::Error> {
    for rule in rules.listeners(Hook::Edge) {
        if let Answer::Cell(cell) = rules.ask(rule, Call::Edge(outside))? {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}

/// `cell` itself, unless it is off the board and the edge leads somewhere.
#[inline]
pub(super) fn across_edge<R: Rules>(rules: &mut R, cell: Cell) -> Result<Cell, R::Error> {
    if rules.world().board.size().contains(cell) {
        return Ok(cell);
    }
    Ok(landing(rules, cell)?.unwrap_or(cell))
}

#[inline]
pub fn step<R: Rules>(rules: &mut R, from: Cell, direction: Direction) -> Result<Cell, R::Error> {
    across_edge(rules, from.step(direction))
}

/// The rules' answers for the whole rim, so that a search need not call them.
pub fn survey_edges<R: Rules>(rules: &mut R) -> Result<Rc<Edges>, R::Error> {
    let mut edges = Edges::default();
    if !rules.listeners(Hook::Edge).is_empty() {
        rules.world().is_surveying_edges = true;
        let found = Edges::survey(rules.world().board.size(), |outside| landing(rules, outside));
        let world = rules.world();
        world.is_surveying_edges = false;
        world.needs_a_survey = false;
        edges = found?;
    }
    // Snapshots share the one that is kept, and the view can tell that nothing has changed.
    let kept = &mut rules.world().surveyed_edges;
    if **kept != edges {
        *kept = Rc::new(edges);
    }
    Ok(kept.clone())
}

/// Asks one rule, then deals with whatever its hook set off.
#[inline(always)]
pub(super) fn consult<R: Rules>(
    rules: &mut R,
    rule: usize,
    call: Call,
) -> Result<Answer, R::Error> {
    let answer = rules.ask(rule, call)?;
    if !rules.world().pending.is_empty() {
        resolve_pending(rules)?;
    }
    Ok(answer)
}

#[inline(always)]
pub(super) fn tell_all<R: Rules>(rules: &mut R, call: Call) -> Result<(), R::Error> {
    for rule in rules.listeners(call.hook()) {
        consult(rules, rule, call)?;
    }
    Ok(())
}

/// The first answer to a crash. What those hooks set off is left pending.
pub(super) fn put_crash<R: Rules>(
    rules: &mut R,
    snake_index: usize,
    crash: &Crash,
) -> Result<Answer, R::Error> {
    let snake = rules.world().snakes()[snake_index].id;
    for rule in rules.listeners(Hook::Crash) {
        let answer = rules.ask(rule, Call::Crash(snake, crash))?;
        if answer != Answer::NoOpinion || !rules.world().snakes()[snake_index].is_alive() {
            return Ok(answer);
        }
    }
    Ok(Answer::NoOpinion)
}

/// Works through the pending events in a loop, so that a chain of them cannot overflow the stack.
#[cold]
pub(super) fn resolve_pending<R: Rules>(rules: &mut R) -> Result<(), R::Error> {
    while let Some(pending) = rules.world().pending.pop_front() {
        match pending {
            Pending::Hit(snake_index, cause) if rules.world().snakes()[snake_index].is_alive() => {
                let crash = Crash::new(cause, rules.world().snakes()[snake_index].head());
                if put_crash(rules, snake_index, &crash)? == Answer::NoOpinion {
                    rules.world().kill(snake_index, crash.cause, crash.cell);
                }
            }
            Pending::Spawned(snake_index) if rules.world().snakes()[snake_index].is_alive() => {
                let snake = rules.world().snakes()[snake_index].id;
                for rule in rules.listeners(Hook::Spawn) {
                    rules.ask(rule, Call::Spawn(snake))?;
                }
            }
            Pending::MissedLevel(rule) => _ = rules.ask(rule, Call::Level)?,
            _ => {}
        }
    }
    Ok(())
}

/// `on_die` for each death so far, and for any that those hooks cause.
#[inline(always)]
pub(super) fn tell_deaths<R: Rules>(rules: &mut R) -> Result<(), R::Error> {
    if rules.world().deaths.is_empty() { Ok(()) } else { tell_each_death(rules) }
}

#[cold]
fn tell_each_death<R: Rules>(rules: &mut R) -> Result<(), R::Error> {
    while !rules.world().deaths.is_empty() {
        let mut deaths = std::mem::take(&mut rules.world().deaths);
        deaths.sort_by_key(|(snake_index, _)| *snake_index);
        for (snake_index, cause) in deaths {
            let snake = &rules.world().snakes()[snake_index];
            if !snake.is_removed() {
                let id = snake.id;
                tell_all(rules, Call::Die(id, &cause))?;
            }
        }
    }
    Ok(())
}
