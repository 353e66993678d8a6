//! The recorded keys, played from some tick under other rules.

use std::fmt;
use std::rc::Rc;

use super::log::{Log, LogEvent};
use super::piloting::piloted_as;
use super::replay::HasTime;
use crate::grid::Cell;
use crate::project::Error;
use crate::script::{Detail, Engine, RulesVersion};
use crate::world::{Event, SnakeId, Snapshot, Status};

/// How many ticks of a future are drawn.
pub const TRAIL_TICKS: u64 = 300;
/// A snake that outlives the recording is followed this much further, to show where it went.
const OVERRUN: u64 = 4;

/// How a future ends, for the first keyboard snake, or else the first snake.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Alive { score: i64 },
    Died { tick: u64, score: i64 },
    Won { tick: u64, score: i64 },
    Lost { tick: u64, score: i64 },
    Failed { tick: u64, error: Error },
}

impl Outcome {
    pub(super) fn of(last: &Snapshot) -> Self {
        let hero = last.hero();
        let (tick, score) = (last.tick, hero.map_or(0, |snake| snake.score));
        match (last.status, hero.is_none_or(|snake| snake.alive)) {
            // Among several snakes, a win may be another's.
            (Status::Won, is_alive) if is_alive || last.snakes.len() < 2 => {
                Self::Won { tick, score }
            }
            (_, false) => {
                Self::Died { tick: hero.and_then(|snake| snake.died_at).unwrap_or(tick), score }
            }
            (Status::Playing, true) => Self::Alive { score },
            (_, true) => Self::Lost { tick, score },
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Alive { score } => write!(out, "alive, score {score}"),
            Self::Died { tick, score } => write!(out, "died at tick {tick}, score {score}"),
            Self::Won { tick, score } => write!(out, "won at tick {tick}, score {score}"),
            Self::Lost { tick, score } => write!(out, "lost at tick {tick}, score {score}"),
            Self::Failed { tick, .. } => write!(out, "a rule fails at tick {tick}"),
        }
    }
}

/// A future, from the tick shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    /// Each snake's head from where it is now, in order of id. Neighbours may be far apart, as
    /// across an edge.
    pub heads: Vec<(SnakeId, Vec<Cell>)>,
    /// What snakes die of running into, which for an edge is just off the board.
    pub deaths: Vec<Cell>,
    /// `None` while it is being worked out.
    pub outcome: Option<Outcome>,
}

impl Trail {
    pub(super) fn extend(
        &mut self,
        heads: impl Iterator<Item = (SnakeId, Cell)>,
        events: &[Event],
    ) {
        for (snake, head) in heads {
            match self.heads.binary_search_by_key(&snake, |(id, _)| *id) {
                Ok(index) => {
                    let cells = &mut self.heads[index].1;
                    cells.extend(Some(head).filter(|head| cells.last() != Some(head)));
                }
                Err(index) => self.heads.insert(index, (snake, vec![head])),
            }
        }
        self.deaths.extend(events.iter().filter_map(|event| match event {
            Event::Died { cell, .. } => Some(*cell),
            _ => None,
        }));
    }
}

pub struct WhatIf {
    /// The tick shown, with the edit applied.
    pub start: Option<Rc<Snapshot>>,
    pub trail: Trail,
    /// Dropped once the outcome is known.
    engine: Option<Engine>,
    from: u64,
    /// The rules in question, if the autopilot is to be switched where the log switches it.
    rules: Option<Rc<RulesVersion>>,
}

impl WhatIf {
    /// `edited` is the game at the tick `from`, or the error that the edit caused.
    pub fn new(edited: Result<Engine, Error>, from: u64, rules: Option<Rc<RulesVersion>>) -> Self {
        let mut what_if = Self { start: None, trail: Trail::default(), engine: None, from, rules };
        match edited {
            Ok(mut engine) => {
                let start = engine.snapshot(Detail::Inspector);
                what_if.trail.extend(start.heads(), &[]);
                what_if.start = Some(Rc::new(start));
                what_if.engine = Some(engine);
            }
            Err(error) => what_if.trail.outcome = Some(Outcome::Failed { tick: from, error }),
        }
        what_if
    }

    /// Plays some more of it, and says how far it has got, or `None` once it is done.
    pub fn advance(&mut self, log: &Log, has_time: HasTime) -> Option<f32> {
        let mut engine = self.engine.take()?;
        while engine.world().tick < log.ticks && !engine.is_over() {
            let tick = engine.world().tick;
            let played = engine.tick(&log.keys_at(tick));
            if let Err(error) = played.and_then(|()| self.follow_autopilot(&mut engine, log)) {
                self.trail.outcome = Some(Outcome::Failed { tick: tick + 1, error });
                return None;
            }
            self.extend_trail(&mut engine);
            if !has_time() {
                self.engine = Some(engine);
                return Some((tick - self.from) as f32 / (log.ticks - self.from) as f32);
            }
        }
        self.trail.outcome = Some(Outcome::of(&engine.snapshot(Detail::Inspector)));
        for _ in 0..OVERRUN {
            let has_death = |engine: &Engine| {
                engine.world().events.iter().any(|event| matches!(event, Event::Died { .. }))
            };
            if engine.is_over() || engine.tick(&[]).is_err() || has_death(&engine) {
                break;
            }
            self.extend_trail(&mut engine);
        }
        None
    }

    /// Switches the autopilot as it was switched after the tick just played.
    fn follow_autopilot(&self, engine: &mut Engine, log: &Log) -> Result<(), Error> {
        let tick = engine.world().tick;
        let Some(rules) = &self.rules else { return Ok(()) };
        let mut before = None;
        for event in log.events_at(tick) {
            let LogEvent::Edit { version, .. } = event else { continue };
            let before = before.replace(version).unwrap_or_else(|| log.version_at(tick - 1));
            if version.recipe.autopilot != before.recipe.autopilot {
                engine.reload(&piloted_as(rules, version), false)?;
            }
        }
        Ok(())
    }

    fn extend_trail(&mut self, engine: &mut Engine) {
        engine.take_output();
        let world = engine.world();
        if world.tick <= self.from + TRAIL_TICKS {
            let living = world.snakes().iter().filter(|snake| snake.is_alive());
            self.trail.extend(living.map(|snake| (snake.id, snake.head())), &world.events);
        }
    }
}
