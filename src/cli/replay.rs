//! `gridcoil replay`.

use std::path::Path;

use super::arguments::{OutputArguments, ReplayArguments};
use super::output::Output;
use super::{play, report};
use crate::app::App;
use crate::host::{self, Watcher};
use crate::timeline::Recording;

pub fn replay(arguments: &ReplayArguments) -> anyhow::Result<()> {
    let path = arguments.file.clone().map_or_else(host::last_game, Ok)?;
    let recording = host::read_recording(&path)?;
    let OutputArguments { json, trace, png, gif } = &arguments.output;
    if *json || *trace || png.is_some() || gif.is_some() {
        return without_window(&recording, &arguments.output);
    }
    let watcher = Watcher::new(Path::new("."));
    let occasions = play::occasions(None, None);
    let mut app = App::watch(recording, watcher.files(), &arguments.rules, occasions)?;
    play::show(&mut app, watcher, &arguments.window)
}

fn without_window(recording: &Recording, wanted: &OutputArguments) -> anyhow::Result<()> {
    let (mut output, mut playback) = (Output::new(wanted)?, recording.play()?);
    loop {
        report::to_stderr(playback.printed());
        if output.wants_ticks() {
            output.tick(playback.picture())?;
        }
        if !playback.step()? {
            return output.finish(playback.picture());
        }
    }
}
