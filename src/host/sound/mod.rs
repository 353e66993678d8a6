//! What each sound is, and the desktop's way of playing it.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
mod cpal;
mod device;
mod mixer;
#[cfg(not(target_family = "wasm"))]
mod speaker;
#[cfg(test)]
mod tests;
mod tunes;

#[cfg(not(target_family = "wasm"))]
pub use speaker::Speaker;
pub use tunes::samples;
