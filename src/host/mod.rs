//! All that touches the machine: the window, the clock, the watcher and files.

mod disk;
mod exporter;
mod folders;
mod keeping;
mod keyboard;
mod mouse;
mod occasion;
mod schedule;
mod sound;
mod store;
mod watcher;
mod window;
mod workspace;

pub use disk::{Disk, check_writable, write_atomically};
pub use keeping::{last_game, read_recording};
pub use occasion::{random_seed, today};
pub use watcher::Watcher;
pub use window::show_in_window;
