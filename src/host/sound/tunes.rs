//! What each built-in sound and each tune sounds like.

use std::f32::consts::TAU;

use crate::world::{Sound, Tune};

const VOLUME: f32 = 0.28;

/// Seconds that a note takes to swell. Any less would click.
const ATTACK: f32 = 0.005;

/// The strength of each harmonic.
type Timbre = &'static [f32];
const PURE: Timbre = &[1.0];
const BELL: Timbre = &[0.75, 0.2, 0.05];
const REED: Timbre = &[0.7, 0.0, 0.22, 0.0, 0.08];
const BUZZ: Timbre = &[0.45, 0.22, 0.15, 0.1, 0.08];

/// Times are in seconds, and pitches in hertz.
#[derive(Clone, Copy)]
struct Beep {
    start: f32,
    length: f32,
    pitch: f32,
    last_pitch: f32,
    /// How far the pitch swings either way, as a part of itself.
    wobble: f32,
    timbre: Timbre,
}

fn note(start: f32, length: f32, pitch: f32, timbre: Timbre) -> Beep {
    Beep { start, length, pitch, last_pitch: pitch, wobble: 0.0, timbre }
}

fn slide(length: f32, pitch: f32, last_pitch: f32, timbre: Timbre) -> Beep {
    Beep { last_pitch, ..note(0.0, length, pitch, timbre) }
}

/// A note every `step`, of which the last rings on for `ring`.
fn run(start: f32, step: f32, ring: f32, pitches: &[f32], timbre: Timbre) -> Vec<Beep> {
    let length = |index| if index + 1 == pitches.len() { ring } else { step * 1.5 };
    (pitches.iter().enumerate())
        .map(|(index, pitch)| note(start + step * index as f32, length(index), *pitch, timbre))
        .collect()
}

fn notes(name: &str) -> Vec<Beep> {
    match name {
        "eat" => run(0.0, 0.05, 0.1, &[523.0, 784.0], BELL),
        // Low notes that clash make a thud.
        "crash" => [190.0, 233.0, 317.0].map(|pitch| slide(0.28, pitch, pitch / 4.0, BUZZ)).into(),
        "level" => run(0.0, 0.09, 0.3, &[392.0, 494.0, 587.0, 784.0], BELL),
        // These two leave room for the bite or the crash that ended the game.
        "win" => run(0.1, 0.1, 0.55, &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0], REED),
        "lose" => run(0.22, 0.16, 0.42, &[392.0, 311.0, 262.0], REED),
        "beep" => vec![note(0.0, 0.14, 880.0, PURE)],
        "coin" => run(0.0, 0.06, 0.3, &[1175.0, 1568.0], REED),
        "zap" => vec![slide(0.18, 1700.0, 180.0, BUZZ)],
        "boing" => vec![Beep { wobble: 0.16, ..slide(0.36, 170.0, 430.0, BELL) }],
        "pop" => vec![slide(0.07, 330.0, 1200.0, PURE)],
        "alarm" => run(0.0, 0.11, 0.16, &[740.0, 587.0, 740.0, 587.0], BUZZ),
        _ => Vec::new(),
    }
}

fn notes_of_tune(tune: &Tune) -> Vec<Beep> {
    /// A note fades to nothing, so it rings a little into the next to be heard for all its beats.
    const RING: f32 = 0.08;
    let beat = 1.0 / tune.speed as f32;
    let mut beeps = Vec::new();
    let mut start = 0.0;
    for written in &tune.notes {
        let length = beat * f32::from(written.beats);
        if let Some(pitch) = written.pitch {
            let hertz = 440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2();
            beeps.push(note(start, length + RING, hertz, REED));
        }
        start += length;
    }
    beeps
}

/// The whole of a sound, at `rate` samples a second.
pub fn samples(sound: &Sound, rate: u32) -> Vec<f32> {
    let rate = rate as f32;
    let mut samples = Vec::new();
    let beeps = match sound {
        Sound::BuiltIn(name) => notes(name),
        Sound::Tune(tune) => notes_of_tune(tune),
    };
    for note in beeps {
        let (first, count) = ((note.start * rate) as usize, (note.length * rate) as usize);
        samples.resize(samples.len().max(first + count), 0.0);
        let mut turns = 0.0;
        for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
            let time = index as f32 / rate;
            let through = index as f32 / count as f32;
            let pitch = note.pitch
                * (note.last_pitch / note.pitch).powf(through)
                * (1.0 + note.wobble * (TAU * 17.0 * time).sin());
            turns = (turns + pitch / rate).fract();
            let wave: f32 = (note.timbre.iter().zip(1u8..))
                .map(|(strength, harmonic)| (strength, f32::from(harmonic)))
                // A harmonic too high for the rate would come out as another note.
                .filter(|(_, harmonic)| harmonic * pitch < rate / 2.0)
                .map(|(strength, harmonic)| strength * (TAU * turns * harmonic).sin())
                .sum();
            let envelope = (time / ATTACK).min(1.0) * (1.0 - through).powi(2);
            *sample += VOLUME * envelope * wave;
        }
    }
    samples
}
