use std::cell::RefCell;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::Duration;

use super::device::SoundDevice;
use super::mixer::Mixer;
use super::speaker::{MAX_WAITING, serve};
use super::tunes;
use crate::world::{SOUNDS, Sound, Tune};

fn mixed(names: &[&'static str], rate: u32) -> Vec<f32> {
    let mut mixer = Mixer::new(rate);
    names.iter().for_each(|name| mixer.start(Sound::BuiltIn(name)));
    std::iter::from_fn(|| (!mixer.is_silent()).then(|| mixer.next_block())).flatten().collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_name_has_a_short_sound_that_begins_and_ends_softly_at_any_rate() {
    for (name, rate) in SOUNDS.iter().flat_map(|name| [(name, 8000), (name, 44_100)]) {
        let (samples, edge) = (tunes::samples(&Sound::BuiltIn(name), rate), rate as usize / 4000);
        assert!(peak(&samples) > 0.1 && samples.len() < rate as usize * 5 / 4, "{name}");
        assert!(peak(&samples[..edge]) < 0.03, "{name}");
        assert!(peak(&samples[samples.len() - edge..]) < 0.001, "{name}");
    }
}

#[test]
fn no_two_sounds_are_alike() {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let sounds = SOUNDS.map(|name| (name, tunes::samples(&Sound::BuiltIn(name), 8000)));
    for (index, (name, one)) in sounds.iter().enumerate() {
        for (other_name, other) in &sounds[..index] {
            let likeness = dot(one, other) / (dot(one, one) * dot(other, other)).sqrt();
            assert!(likeness.abs() < 0.5, "{name} and {other_name}");
        }
    }
}

#[test]
fn all_the_sounds_at_once_do_not_clip_and_one_asked_for_twice_plays_once() {
    assert!((0.5..0.81).contains(&peak(&mixed(&SOUNDS, 48_000))));
    assert_eq!(mixed(&["eat", "eat"], 8000), mixed(&["eat"], 8000));
}

fn tune(notes: &str, speed: f64) -> Sound {
    Sound::Tune(Tune::parse("mine".into(), notes, speed).unwrap().into())
}

#[test]
fn a_tune_has_its_pitches_at_their_times() {
    let samples = tunes::samples(&tune("A4 - . A5", 2.0), 8000);
    let hertz = |from: usize| {
        let quarter_second = samples[from..from + 2000].windows(2);
        4 * quarter_second.filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count()
    };
    assert!(hertz(4000).abs_diff(440) <= 4 && hertz(12_000).abs_diff(880) <= 4);
    assert_eq!(peak(&samples[9000..12_000]), 0.0);
}

#[test]
fn a_long_tune_is_not_started_over_itself_and_an_edited_one_has_a_new_key() {
    let mut mixer = Mixer::new(8000);
    let mut blocks = 0;
    while blocks == 0 || !mixer.is_silent() {
        mixer.start(tune("C4 - E4 -", 2.0));
        mixer.next_block();
        blocks += 1;
        assert!(blocks < 220);
    }
    let keys = [tune("C4", 8.0), tune("D4", 8.0), tune("C4", 4.0), tune("c4", 8.0)];
    let [first, higher, slower, same] = keys.map(|sound| sound.cache_key());
    assert!(first != higher && first != slower && first == same);
}

struct Tape<'a> {
    /// Without it, the device has been unplugged.
    heard: Option<&'a RefCell<Vec<f32>>>,
    on_drop: Option<SyncSender<Sound>>,
}

impl Drop for Tape<'_> {
    fn drop(&mut self) {
        if let Some(sender) = &self.on_drop {
            sender.send(Sound::BuiltIn("coin")).unwrap();
        }
    }
}

impl SoundDevice for Tape<'_> {
    fn rate(&self) -> u32 {
        8000
    }

    fn write(&mut self, samples: &[f32]) -> Option<()> {
        self.heard.map(|heard| heard.borrow_mut().extend(samples))
    }

    fn finish(&mut self) -> Option<()> {
        Some(())
    }
}

#[test]
fn sound_comes_back_with_the_device_and_what_was_missed_stays_missed() {
    let heard = RefCell::default();
    let (sender, sounds) = sync_channel(MAX_WAITING);
    ["zap", "win"].into_iter().for_each(|name| sender.send(Sound::BuiltIn(name)).unwrap());
    // The last sound is asked for only as the unplugged device is let go.
    let mut devices = [
        None,
        Some(Tape { heard: None, on_drop: Some(sender) }),
        Some(Tape { heard: Some(&heard), on_drop: None }),
    ]
    .into_iter();
    serve(&sounds, || devices.next().unwrap(), Duration::ZERO);
    assert_eq!(*heard.borrow(), mixed(&["coin"], 8000));
}

#[test]
fn a_missing_device_is_not_looked_for_at_every_sound() {
    let (sender, sounds) = sync_channel(MAX_WAITING);
    SOUNDS.into_iter().for_each(|name| sender.send(Sound::BuiltIn(name)).unwrap());
    drop(sender);
    let mut tries = 0;
    let open = || {
        tries += 1;
        None::<Tape>
    };
    serve(&sounds, open, Duration::MAX);
    assert_eq!(tries, 1);
}
