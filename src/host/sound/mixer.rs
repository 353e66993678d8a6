//! Adds up the sounds that are playing.

use super::tunes;
use crate::world::Sound;

const BLOCKS_A_SECOND: usize = 100;

/// A fast game may ask for a sound on every tick, which would only be a buzz.
const SOONEST_REPEAT_IN_BLOCKS: usize = 6;

/// A longer tune is left to finish, so that asking on every tick repeats it and piles up nothing.
const LONGEST_OVERLAPPING_IN_BLOCKS: usize = 150;

/// The loudest that any number of sounds can be together.
const CEILING: f32 = 0.8;

struct Voice {
    sound: Sound,
    samples: Vec<f32>,
    played: usize,
}

pub struct Mixer {
    rate: u32,
    voices: Vec<Voice>,
}

impl Mixer {
    pub fn new(rate: u32) -> Self {
        Self { rate, voices: Vec::new() }
    }

    pub fn start(&mut self, sound: Sound) {
        let soonest = SOONEST_REPEAT_IN_BLOCKS * self.block_length();
        let longest = self.block_length() * LONGEST_OVERLAPPING_IN_BLOCKS;
        let is_in_the_way = |voice: &Voice| voice.played < soonest || voice.samples.len() > longest;
        if !self.voices.iter().any(|voice| voice.sound == sound && is_in_the_way(voice)) {
            self.voices.push(Voice {
                samples: tunes::samples(&sound, self.rate),
                sound,
                played: 0,
            });
        }
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    pub fn next_block(&mut self) -> Vec<f32> {
        let mut block = vec![0.0; self.block_length()];
        self.voices.retain_mut(|voice| {
            let rest = &voice.samples[voice.played..];
            block.iter_mut().zip(rest).for_each(|(sum, sample)| *sum += sample);
            voice.played += block.len();
            voice.played < voice.samples.len()
        });
        // Leaves one sound almost as it is, and rounds off the peaks of a crowd.
        block.into_iter().map(|sum: f32| CEILING * (sum / CEILING).tanh()).collect()
    }

    fn block_length(&self) -> usize {
        (self.rate as usize).div_ceil(BLOCKS_A_SECOND)
    }
}
