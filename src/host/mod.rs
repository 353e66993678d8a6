//! All that touches the machine: the window, the clock, the watcher and files.

mod class;
mod disk;
mod errands;
mod exporter;
mod folders;
mod keeping;
mod keyboard;
mod mouse;
mod occasion;
mod parallel;
#[cfg(target_os = "linux")]
mod patcher;
mod schedule;
mod sound;
mod store;
mod terminal;
mod watcher;
mod window;
mod workspace;

pub use class::{Alone, MARK_SHEET, RANKING, Submission, submissions};
pub use disk::{Disk, check_writable, write_atomically};
pub use folders::{make_folder, make_new_folder};
pub use keeping::{is_recording, last_game, read_recording};
pub use occasion::{random_seed, today};
pub use parallel::on_all_cores;
pub use terminal::closes_with_us;
pub use watcher::Watcher;
pub use window::show_in_window;
pub use workspace::write_files;
