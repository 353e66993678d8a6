//! Random streams and checksums. Recordings depend on every bit of both, so neither may change.

use std::hash::Hasher;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A 64-bit FNV-1a hash, which is the same on every platform and with every compiler.
#[derive(Clone, Copy, Debug)]
pub struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Checksum {
    pub fn add(&mut self, number: i64) {
        self.write(&number.to_le_bytes());
    }
}

impl Hasher for Checksum {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// Only `next_u64` comes from `rand`, whose ranges and shuffles differ between its versions.
#[derive(Clone, Debug, PartialEq)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// The stream that `name` gets in the game of this seed.
    pub fn new(seed: u64, name: &str) -> Self {
        let mut hash = Checksum::default();
        hash.add(seed as i64);
        hash.write(name.as_bytes());
        Self::from_number(hash.finish())
    }

    /// Spreads one number over the generator's state with SplitMix64.
    fn from_number(mut number: u64) -> Self {
        let mut state = [0; 32];
        for word in state.chunks_exact_mut(8) {
            number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (number ^ (number >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            word.copy_from_slice(&(mixed ^ (mixed >> 31)).to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// A stream for one decision, so that the draws it needs do not shift later decisions.
    pub fn substream(&mut self) -> Self {
        Self::from_number(self.bits())
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 to `most`, both included, each equally likely.
    pub fn up_to(&mut self, most: u64) -> u64 {
        let mask = u64::MAX.checked_shr(most.leading_zeros()).unwrap_or(0);
        loop {
            let drawn = self.bits() & mask;
            if drawn <= most {
                return drawn;
            }
        }
    }

    /// An index into a list of `length` items, which must not be empty.
    pub fn index(&mut self, length: usize) -> usize {
        self.up_to(length as u64 - 1) as usize
    }

    /// At least 0 and below 1.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }
}
