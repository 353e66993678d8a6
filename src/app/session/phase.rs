//! Whether time is running in a game, and if not then why.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the first key.
    Ready,
    Playing,
    Paused,
    /// A rule called `wait_for_key`.
    Waiting,
    /// Stopped on the last good tick, because the next one failed.
    Faulted,
    /// Still stopped there, but the rules have since been saved.
    Mended,
    Over,
}
