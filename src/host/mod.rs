//! All that touches the machine: the window, the clock, the watcher and files.

mod clock;
mod files;
mod opener;
mod parallel;
mod seed_and_date;
pub mod shutdown;
mod sound;
pub mod terminal;
mod watcher;
mod window;

pub use clock::PROCESSOR_CLOCK;
pub use files::class::read_class;
pub use files::destination::{Destination, Format};
pub use files::disk::{Disk, is_read_only};
pub use files::folders::make_folder;
pub use files::lessons::copy_to_play;
pub use files::recordings::{is_recording, last_game, read_recording};
pub use files::results::{Producer, ResultsFolder};
pub use files::trees::{read_lesson, read_lesson_without};
pub use files::workspace::write_files;
pub use parallel::on_all_cores;
pub use seed_and_date::{random_seed, today};
pub use watcher::Watcher;
pub use window::show_in_window;
