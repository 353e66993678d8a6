//! What the mixer needs of a sound card.

/// Takes one channel of samples from -1 to 1. `None` means that it has gone away.
pub trait SoundDevice {
    /// Samples a second.
    fn rate(&self) -> u32;
    /// Waits until there is room for the samples.
    fn write(&mut self, samples: &[f32]) -> Option<()>;
    /// Says that nothing follows for now.
    fn finish(&mut self) -> Option<()>;
}
