//! Finds the crashes that the planned moves would cause, and puts them to the rules.

use super::rules::{put_crash, resolve_pending};
use super::{Answer, Crash, Rules};
use crate::grid::Cell;
use crate::world::{Cause, World};

/// A snake that is due to move in this tick.
#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub snake_index: usize,
    pub target: Cell,
    fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Moves,
    Stays,
    Dies,
}

impl Mover {
    pub fn new(snake_index: usize) -> Self {
        Self { snake_index, target: Cell::default(), fate: Fate::Moves }
    }

    pub fn stay(&mut self) {
        self.fate = Fate::Stays;
    }

    pub fn stays(&self) -> bool {
        matches!(self.fate, Fate::Stays)
    }

    fn moves(&self, world: &World) -> bool {
        matches!(self.fate, Fate::Moves) && world.snakes()[self.snake_index].is_alive()
    }
}

/// How a snake will lie, as far as others are concerned.
#[derive(Clone, Copy, PartialEq)]
enum Stance {
    Still,
    Moving,
    /// It dies of the board itself, and blocks nobody.
    Gone,
}

#[derive(Default)]
pub struct Judge {
    /// By the snake's index.
    stances: Vec<Stance>,
    /// Each with the index of its mover.
    crashes: Vec<(usize, Crash)>,
    /// Likewise. They are held back until the phase ends, since until then every snake keeps its
    /// old cells.
    deaths: Vec<(usize, Cause)>,
}

impl Judge {
    /// Leaves in `movers` only those that do move.
    pub fn judge<R: Rules>(
        &mut self,
        rules: &mut R,
        movers: &mut Vec<Mover>,
    ) -> Result<(), R::Error> {
        if is_plain_sailing(rules.world(), movers) {
            Ok(())
        } else {
            self.judge_crashes(rules, movers)
        }
    }

    #[inline(never)]
    fn judge_crashes<R: Rules>(
        &mut self,
        rules: &mut R,
        movers: &mut Vec<Mover>,
    ) -> Result<(), R::Error> {
        self.crashes.clear();
        self.deaths.clear();
        for index in 0..movers.len() {
            self.find_obstacles(rules.world(), movers, index);
            self.put_to_rules(rules, movers)?;
        }
        self.take_stances(rules.world(), movers);
        (0..movers.len()).for_each(|index| self.find_snakes(rules.world(), movers, index));
        while !self.crashes.is_empty() {
            self.put_to_rules(rules, movers)?;
            self.find_stopped_tails(rules.world(), movers);
        }
        let world = rules.world();
        self.deaths.sort_by_key(|(index, _)| *index);
        for (index, cause) in self.deaths.drain(..) {
            world.kill(movers[index].snake_index, cause, movers[index].target);
        }
        movers.retain(|mover| mover.moves(world));
        Ok(())
    }

    fn find_obstacles(&mut self, world: &World, movers: &[Mover], index: usize) {
        let target = movers[index].target;
        if !movers[index].moves(world) {
            return;
        }
        if !world.board.size().contains(target) {
            self.crashes.push((index, Crash::new(Cause::Edge, target)));
        }
        if world.board.is_wall(target) {
            self.crashes.push((index, Crash::new(Cause::Wall, target)));
        }
        let mut solid: Vec<_> = world.solid_things_at(target).collect();
        solid.sort();
        let crash_into = |thing| Crash { thing: Some(thing), ..Crash::new(Cause::Thing, target) };
        self.crashes.extend(solid.into_iter().map(|thing| (index, crash_into(thing))));
    }

    fn take_stances(&mut self, world: &World, movers: &[Mover]) {
        self.stances.clear();
        self.stances.resize(world.snakes().len(), Stance::Still);
        for mover in movers {
            self.stances[mover.snake_index] = match mover.fate {
                Fate::Stays => Stance::Still,
                _ if mover.moves(world) => Stance::Moving,
                _ => Stance::Gone,
            };
        }
    }

    fn find_snakes(&mut self, world: &World, movers: &[Mover], index: usize) {
        let Mover { snake_index, target, .. } = movers[index];
        if self.stances[snake_index] != Stance::Moving {
            return;
        }
        let after_moving = |(other, segment): (usize, usize)| match self.stances[other] {
            Stance::Still => Some((other, segment + 1)),
            Stance::Moving if segment + 1 < world.snakes()[other].length() => {
                Some((other, segment + 2))
            }
            _ => None,
        };
        let mut bodies: Vec<_> = world.snakes_at(target).filter_map(after_moving).collect();
        bodies.sort();
        if let Some(own) = bodies.iter().position(|&(other, _)| other == snake_index) {
            let segment = Some(bodies.remove(own).1);
            self.crashes.push((index, Crash { segment, ..Crash::new(Cause::Itself, target) }));
        }
        self.crashes
            .extend(crash_with(world, Cause::Snake, target, &bodies).map(|crash| (index, crash)));
        // Any longer snake leaves a neck to run into.
        let swaps_with = |other: &Mover| {
            let (this, that) = (&world.snakes()[snake_index], &world.snakes()[other.snake_index]);
            world.plays_fairly
                && (this.length(), that.length()) == (1, 1)
                && (other.target, target) == (this.head(), that.head())
        };
        let meets = |other: &&Mover| {
            (other.target == target || swaps_with(other))
                && other.snake_index != snake_index
                && self.stances[other.snake_index] == Stance::Moving
        };
        let heads: Vec<_> =
            movers.iter().filter(meets).map(|other| (other.snake_index, 1)).collect();
        self.crashes
            .extend(crash_with(world, Cause::Head, target, &heads).map(|crash| (index, crash)));
    }

    /// A snake that has just been stopped keeps its tail where a follower counted on its leaving.
    fn find_stopped_tails(&mut self, world: &World, movers: &[Mover]) {
        for stopped in movers.iter().filter(|mover| mover.stays()) {
            if std::mem::replace(&mut self.stances[stopped.snake_index], Stance::Still)
                != Stance::Moving
            {
                continue;
            }
            let length = world.snakes()[stopped.snake_index].length();
            for (index, follower) in
                movers.iter().enumerate().filter(|(_, mover)| mover.moves(world))
            {
                if world
                    .snakes_at(follower.target)
                    .any(|hit| hit == (stopped.snake_index, length - 1))
                {
                    let crash = crash_with(
                        world,
                        Cause::Snake,
                        follower.target,
                        &[(stopped.snake_index, length)],
                    );
                    self.crashes.extend(crash.map(|crash| (index, crash)));
                }
            }
        }
        self.crashes.sort_by_key(|(index, _)| *index);
    }

    fn put_to_rules<R: Rules>(
        &mut self,
        rules: &mut R,
        movers: &mut [Mover],
    ) -> Result<(), R::Error> {
        for (index, crash) in self.crashes.drain(..) {
            let mover = &mut movers[index];
            if mover.moves(rules.world()) {
                mover.fate = match put_crash(rules, mover.snake_index, &crash)? {
                    Answer::NoOpinion => {
                        self.deaths.push((index, crash.cause));
                        Fate::Dies
                    }
                    Answer::Pass if crash.cause != Cause::Edge => Fate::Moves,
                    _ => Fate::Stays,
                };
                resolve_pending(rules)?;
            }
        }
        Ok(())
    }
}

/// In most ticks every snake moves, every target is safe and no two are the same.
#[inline(always)]
fn is_plain_sailing(world: &World, movers: &[Mover]) -> bool {
    for (index, mover) in movers.iter().enumerate() {
        let is_contested = || movers[..index].iter().any(|other| other.target == mover.target);
        if !mover.moves(world) || !world.board.is_safe(mover.target) || is_contested() {
            return false;
        }
    }
    true
}

/// `hits` are indices of snakes, each with the segment hit.
fn crash_with(world: &World, cause: Cause, cell: Cell, hits: &[(usize, usize)]) -> Option<Crash> {
    let segment = Some(hits.first()?.1);
    let others = hits.iter().map(|&(snake_index, _)| world.snakes()[snake_index].id).collect();
    Some(Crash { others, segment, ..Crash::new(cause, cell) })
}
