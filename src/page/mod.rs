//! The host for a web page. Its other half is in `web`, which calls one function with JSON.
//!
//! Files are in memory, where Emscripten lets `host::files` work as it does on a disk. The page
//! stores what appears in the data folder, and takes away what appears in its outbox.

mod arrivals;
mod checking;
pub mod entry;
mod input;
mod marking;
mod pixels;
mod player;
mod pointer;
mod requests;
mod services;
mod status;
mod transfer;
