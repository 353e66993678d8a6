//! All that touches the machine: the window, the clock, the watcher and files.

mod disk;
mod keyboard;
mod mouse;
mod occasion;
mod schedule;
mod watcher;
mod window;

pub use disk::{Disk, write_atomically};
pub use occasion::{random_seed, today};
pub use watcher::Watcher;
pub use window::show_in_window;
