//! `gridcoil replay`.

use std::path::Path;

use super::play;
use crate::app::App;
use crate::cli::arguments::{OutputArguments, ReplayArguments};
use crate::cli::output::headless::HeadlessOutput;
use crate::host::{self, Watcher, shutdown, terminal};
use crate::library::Snapshot;
use crate::timeline::Recording;

pub fn replay(arguments: &ReplayArguments) -> anyhow::Result<()> {
    let path = arguments.file.clone().map_or_else(host::last_game, Ok)?;
    let recording = host::read_recording(&path)?;
    let OutputArguments { json, trace, png, gif } = &arguments.output;
    if *json || *trace || png.is_some() || gif.is_some() {
        let inputs = [path.to_string_lossy().into_owned()];
        return without_window(&recording, HeadlessOutput::new(&arguments.output, None, &inputs)?);
    }
    let watcher = Watcher::new(Path::new("."));
    let next_seed_and_date = host::next_seed_and_date(None, None);
    let mut app = App::watch(recording, watcher.files(), &arguments.rules, next_seed_and_date)?;
    play::show(&mut app, watcher, &arguments.window)
}

fn without_window(recording: &Recording, mut output: HeadlessOutput) -> anyhow::Result<()> {
    let mut playback = recording.play()?;
    shutdown::listen()?;
    loop {
        terminal::report(playback.printed());
        if output.wants_ticks() {
            output.tick(Snapshot(playback.snapshot()));
        }
        if output.should_stop() || !playback.step()? {
            return output.finish(Snapshot(playback.snapshot()));
        }
    }
}
