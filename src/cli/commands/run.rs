//! `gridcoil run`: a game with no window.

use crate::cli::arguments::RunArguments;
use crate::cli::launch;
use crate::cli::output::headless::HeadlessOutput;
use crate::host::{shutdown, terminal};
use crate::library::Game;
use crate::project::{Diagnostic, Error};
use crate::world::{KeySet, World};

const DEFAULT_TICKS: u64 = 1000;

pub fn run(arguments: &RunArguments) -> anyhow::Result<()> {
    let rules = launch::load_rules(&arguments.game)?;
    let record = arguments.game.record.as_deref();
    let mut output =
        HeadlessOutput::new(&arguments.output, record, &rules.version.sources.paths())?;
    let mut game = Game::start(&rules)?;
    let key_sets = key_sets(game.headless.engine().world(), arguments.moves.len())?;
    let longest = arguments.moves.iter().map(|moves| moves.0.len() as u64).max();
    let ticks = arguments.ticks.or(longest).unwrap_or(DEFAULT_TICKS);

    shutdown::listen()?;
    let mut played = Ok(());
    for tick in 0.. {
        let printed = game.take_output();
        if !printed.is_empty() {
            terminal::report(printed);
        }
        if played.is_err() {
            break;
        }
        if output.wants_ticks() {
            output.tick(game.snapshot()?);
        }
        if tick == ticks || game.is_over() || output.should_stop() {
            break;
        }
        for (moves, keys) in arguments.moves.iter().zip(&key_sets) {
            if let Some(&Some(direction)) = moves.0.get(tick as usize) {
                game.tap(keys.key(direction).name())?;
            }
        }
        played = game.tick();
    }

    let recorded = output.record(|| game.recording());
    output.finish(game.snapshot()?)?;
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
