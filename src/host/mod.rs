//! All that touches the machine: the window, the clock, the watcher and files.

mod class;
mod clock;
mod destination;
mod disk;
mod errands;
mod exporter;
mod folders;
mod keeping;
mod keyboard;
mod mouse;
mod parallel;
#[cfg(target_os = "linux")]
mod patcher;
mod results;
mod schedule;
mod seed_and_date;
pub mod shutdown;
mod sound;
mod store;
pub mod terminal;
mod watcher;
mod window;
mod workspace;

pub use class::{Alone, FAILURES, MARK_SHEET, RANKING, Submission, submissions};
pub use clock::PROCESSOR_CLOCK;
pub use destination::{Destination, Format};
pub use disk::{Disk, is_read_only};
pub use folders::make_folder;
pub use keeping::{is_recording, last_game, read_recording};
pub use parallel::on_all_cores;
pub use results::{Producer, ResultsFolder};
pub use seed_and_date::{random_seed, today};
pub use watcher::Watcher;
pub use window::show_in_window;
pub use workspace::write_files;
