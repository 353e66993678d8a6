//! `gridcoil run`: a game with no window.

use super::arguments::{Moves, RunArguments};
use super::launch;
use super::output::Output;
use crate::host::{shutdown, terminal};
use crate::project::{Diagnostic, Error};
use crate::timeline::Headless;
use crate::world::{KeyEvent, KeySet, World};

const DEFAULT_TICKS: u64 = 1000;

pub fn run(arguments: &RunArguments) -> anyhow::Result<()> {
    let (version, seed_and_date) = launch::ready(&arguments.game)?;
    let record = arguments.game.record.as_deref();
    let mut output = Output::new(&arguments.output, record, &version.sources.paths())?;
    let mut headless = Headless::start(version, seed_and_date)?;
    let key_sets = key_sets(headless.game().world(), arguments.moves.len())?;
    let longest = arguments.moves.iter().map(|moves| moves.0.len() as u64).max();
    let ticks = arguments.ticks.or(longest).unwrap_or(DEFAULT_TICKS);

    shutdown::listen()?;
    let (mut keys, mut played) = (Vec::new(), Ok(()));
    for tick in 0.. {
        if headless.game().has_output() {
            terminal::report(headless.game().take_output());
        }
        if played.is_err() {
            break;
        }
        if output.wants_ticks() {
            output.tick(headless.snapshot()?);
        }
        if tick == ticks || headless.game().is_over() || output.should_stop() {
            break;
        }
        tap_keys(&mut keys, &arguments.moves, &key_sets, tick as usize);
        played = headless.tick(&keys);
    }

    let recorded = output.record(|| headless.recording());
    output.finish(headless.snapshot()?)?;
    recorded?;
    Ok(played?)
}

/// The keys of the first `wanted` keyboard players.
fn key_sets(world: &World, wanted: usize) -> Result<Vec<KeySet>, Error> {
    let mut sets = Vec::new();
    for keys in world.snakes().iter().filter_map(|snake| snake.keys) {
        if !sets.contains(&keys) {
            sets.push(keys);
        }
    }
    // With no player on them, the arrows can still be heard by `on_key`.
    if sets.is_empty() {
        sets.push(KeySet::Arrows);
    }
    if wanted > sets.len() {
        let message = format!(
            "--moves is given {wanted} times, but this game has keys for only {}",
            sets.len()
        );
        return Err(Diagnostic::usage(message).into());
    }
    Ok(sets)
}

fn tap_keys(keys: &mut Vec<KeyEvent>, moves: &[Moves], key_sets: &[KeySet], tick: usize) {
    keys.clear();
    for (moves, set) in moves.iter().zip(key_sets) {
        if let Some(&Some(direction)) = moves.0.get(tick) {
            keys.extend([
                KeyEvent::Press(set.key(direction)),
                KeyEvent::Release(set.key(direction)),
            ]);
        }
    }
}
