//! Plays sounds on a thread of its own. With no device it is silent, and says nothing.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
use super::alsa::SystemDevice;
#[cfg(not(target_os = "linux"))]
use super::cpal::SystemDevice;
use super::device::SoundDevice;
use super::mixer::Mixer;
use crate::world::Sound;

/// After this much silence the device is let go, so that it can sleep.
const LINGER: Duration = Duration::from_secs(10);

/// How long to wait before looking again for a device that was not there.
const RETRY: Duration = Duration::from_secs(3);

/// A device that hangs loses sounds, rather than holding up the game.
pub(super) const MAX_WAITING: usize = 32;

/// Costs nothing until its first sound.
#[derive(Default)]
pub struct Speaker {
    sounds: Option<SyncSender<Sound>>,
}

impl Speaker {
    /// Never waits.
    pub fn play(&mut self, sound: Sound) {
        let sounds = self.sounds.get_or_insert_with(|| {
            let (sender, sounds) = sync_channel(MAX_WAITING);
            let work = move || serve(&sounds, SystemDevice::open, RETRY);
            thread::Builder::new().name("sound".to_owned()).spawn(work).ok();
            sender
        });
        sounds.try_send(sound).ok();
    }
}

pub(super) fn serve<D: SoundDevice>(
    sounds: &Receiver<Sound>,
    mut open: impl FnMut() -> Option<D>,
    retry: Duration,
) {
    let mut missed_at: Option<Instant> = None;
    for first in sounds {
        if missed_at.is_none_or(|then| then.elapsed() >= retry) {
            match open() {
                Some(device) => _ = play_until_quiet(device, first, sounds),
                None => missed_at = Some(Instant::now()),
            }
        }
    }
}

/// Returns after a long silence, or as soon as the device fails.
fn play_until_quiet(
    mut device: impl SoundDevice,
    first: Sound,
    sounds: &Receiver<Sound>,
) -> Option<()> {
    let mut mixer = Mixer::new(device.rate());
    mixer.start(first);
    loop {
        while !mixer.is_silent() {
            sounds.try_iter().for_each(|sound| mixer.start(sound));
            device.write(&mixer.next_block())?;
        }
        device.finish()?;
        mixer.start(sounds.recv_timeout(LINGER).ok()?);
    }
}
