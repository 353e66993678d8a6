//! Tunes that rules write, and the sounds that a host is asked to play.

use std::hash::Hasher;
use std::sync::Arc;

use super::Checksum;

const MAX_BEATS: usize = 256;
const MAX_SECONDS: f64 = 20.0;

/// Semitones above C, from A to G.
const LETTERS: [i32; 7] = [9, 11, 0, 2, 4, 5, 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// As MIDI numbers it: C4 is 60. `None` is a rest.
    pub pitch: Option<u8>,
    pub beats: u16,
}

#[derive(Debug, PartialEq)]
pub struct Tune {
    pub name: String,
    pub notes: Vec<Note>,
    /// Beats a second.
    pub speed: f64,
}

impl Tune {
    /// Reads notes such as `C4 F#4 - . Bb3`. An error is a sentence for whoever wrote them.
    pub fn parse(name: String, written: &str, speed: f64) -> Result<Self, String> {
        let beats = written.split_whitespace().count();
        if beats > MAX_BEATS || beats as f64 / speed > MAX_SECONDS {
            return Err(format!(
                "this tune is too long: one can have {MAX_BEATS} notes, and last {MAX_SECONDS} seconds"
            ));
        }
        let mut notes: Vec<Note> = Vec::new();
        for word in written.split_whitespace() {
            match (word, notes.last_mut()) {
                ("-", Some(held)) => held.beats += 1,
                ("-" | ".", _) => notes.push(Note { pitch: None, beats: 1 }),
                _ => {
                    let shown = String::from_iter(word.chars().take(20));
                    let pitch = pitch_of(word).ok_or(format!("`{shown}` is not a note"))?;
                    notes.push(Note { pitch: Some(pitch), beats: 1 });
                }
            }
        }
        if notes.iter().all(|note| note.pitch.is_none()) {
            return Err("a tune needs at least one note".to_owned());
        }
        Ok(Self { name, notes, speed })
    }
}

fn pitch_of(word: &str) -> Option<u8> {
    let (letter, shift, octave) = match *word.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let step = LETTERS.get(usize::from(letter.to_ascii_uppercase().checked_sub(b'A')?))?;
    let octave = (b'1'..=b'8').contains(&octave).then(|| i32::from(octave - b'0'))?;
    u8::try_from(12 * (octave + 1) + step + shift).ok()
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sound {
    /// One of [`super::SOUNDS`].
    BuiltIn(&'static str),
    Tune(Arc<Tune>),
}

impl Sound {
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(name) => name,
            Self::Tune(tune) => &tune.name,
        }
    }

    /// For a cache of samples. Unlike the name, it changes when a tune is edited.
    pub fn cache_key(&self) -> String {
        let Self::Tune(tune) = self else { return self.name().to_owned() };
        let mut sum = Checksum::default();
        sum.write(&tune.speed.to_le_bytes());
        for note in &tune.notes {
            sum.write(&[note.pitch.unwrap_or(0)]);
            sum.write(&note.beats.to_le_bytes());
        }
        format!("{} {:016x}", tune.name, sum.finish())
    }
}
