//! All that touches the machine: the window, the clock, the watcher and files.
//!
//! A web page has the modules that are not left out for `wasm`, with its files in memory.

pub mod answers;
mod clock;
pub mod exporter;
pub mod files;
mod seed_and_date;
pub mod sound;

pub use clock::PROCESSOR_CLOCK;
pub use files::class::read_class;
pub use files::destination::{Destination, Format};
pub use files::disk::Disk;
pub use files::folders::make_folder;
pub use files::games::write_files;
pub use files::lessons::copy_to_play;
pub use files::levels::open_level;
pub use files::recordings::{is_recording, last_game, read_recording};
pub use files::results::{Producer, ResultsFolder};
pub use files::trees::{read_lesson, read_lesson_without};
pub use seed_and_date::{next_seed_and_date, today};

#[cfg(not(target_family = "wasm"))]
mod fonts;
#[cfg(not(target_family = "wasm"))]
mod opener;
#[cfg(not(target_family = "wasm"))]
mod parallel;
#[cfg(not(target_family = "wasm"))]
pub mod shutdown;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
#[cfg(not(target_family = "wasm"))]
mod watcher;
#[cfg(not(target_family = "wasm"))]
mod window;

#[cfg(not(target_family = "wasm"))]
pub use {parallel::on_all_cores, watcher::Watcher, window::show_in_window};
