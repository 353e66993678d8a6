//! What `run` and `replay` print and save of a game that has no window.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use crate::cli::arguments::OutputArguments;
use crate::host::{Destination, Format, shutdown, terminal};
use crate::library::{Recording, Snapshot};
use crate::project::Diagnostic;
use crate::view::{self, Film, Screen};

const PNG_SIZE: (usize, usize) = (960, 720);
const GIF_SIZE: (usize, usize) = (640, 600);
/// A system call for each line would take nearly as long as making the line.
const TRACE_BATCH_BYTES: usize = 8 << 10;

pub struct HeadlessOutput<'a> {
    wanted: &'a OutputArguments,
    /// Lines of the trace that are yet to be printed.
    trace: String,
    record: Option<Destination>,
    png: Option<Destination>,
    gif: Option<Destination>,
    film: Option<(Film, Screen)>,
    /// When the last tick that was filmed begins, at the game's own speed.
    tick_start: Duration,
    tick_length: Duration,
}

impl<'a> HeadlessOutput<'a> {
    /// Fails if a file could not be written later. `inputs` are the paths that the command reads.
    pub fn new(
        wanted: &'a OutputArguments,
        record: Option<&Path>,
        inputs: &[String],
    ) -> anyhow::Result<Self> {
        let destination = |path: Option<&Path>, format| {
            path.map(|path| Destination::new(path, format, inputs)).transpose()
        };
        let record = destination(record, Format::Recording)?;
        let png = destination(wanted.png.as_deref(), Format::Png)?;
        let gif = destination(wanted.gif.as_deref(), Format::Gif)?;
        for pair in [(&png, &record), (&gif, &record), (&gif, &png)] {
            if let (Some(one), Some(other)) = pair {
                one.check_differs_from(other)?;
            }
        }
        let film = gif.as_ref().map(|_| (Film::new(GIF_SIZE.0, GIF_SIZE.1), Screen::default()));
        Ok(Self {
            wanted,
            trace: String::new(),
            record,
            png,
            gif,
            film,
            tick_start: Duration::ZERO,
            tick_length: Duration::ZERO,
        })
    }

    /// Whether the process has been told to stop, or nobody is left to play for.
    #[inline]
    pub fn should_stop(&self) -> bool {
        let has_files = || self.record.is_some() || self.png.is_some() || self.gif.is_some();
        shutdown::is_requested() || !(terminal::is_stdout_open() || has_files())
    }

    fn is_tracing(&self) -> bool {
        self.wanted.trace && terminal::is_stdout_open()
    }

    /// Whether [`Self::tick`] has any use for a snapshot, which takes time to make.
    pub fn wants_ticks(&self) -> bool {
        self.is_tracing() || self.film.as_ref().is_some_and(|(film, _)| !film.is_full())
    }

    pub fn tick(&mut self, snapshot: Snapshot) {
        if self.is_tracing() {
            self.trace += &format!("{}\n", snapshot.to_json());
            if self.trace.len() >= TRACE_BATCH_BYTES {
                self.print_trace();
            }
        }
        if let Some((film, screen)) = self.film.as_mut().filter(|(film, _)| !film.is_full()) {
            let tick = snapshot.tick();
            self.tick_start += self.tick_length;
            self.tick_length =
                Duration::try_from_secs_f64(1.0 / snapshot.0.speed).unwrap_or_default();
            film.add_snapshot(screen, &Rc::new(snapshot.0), self.tick_start);
            if film.is_full() {
                let message = format!("the GIF is as big as it can be, and ends at tick {tick}");
                terminal::report([Diagnostic::warning(message)]);
            }
        }
    }

    fn print_trace(&mut self) {
        terminal::print(std::mem::take(&mut self.trace));
    }

    pub fn record(&self, recording: impl FnOnce() -> Recording) -> anyhow::Result<()> {
        self.record.as_ref().map_or(Ok(()), |file| file.write(recording().to_text().as_bytes()))
    }

    /// A file that cannot be written does not cost the other.
    pub fn finish(mut self, last: Snapshot) -> anyhow::Result<()> {
        match (self.wanted.trace, self.wanted.json) {
            (true, _) => self.print_trace(),
            (_, true) => terminal::print_line(last.to_json()),
            _ => terminal::print(last.to_string()),
        }
        let still = || view::still(&Rc::new(last.0), PNG_SIZE.0, PNG_SIZE.1);
        let png = self.png.take().map_or(Ok(()), |file| file.write(&still()));
        let gif = self.gif.take().zip(self.film.take());
        png.and(gif.map_or(Ok(()), |(file, (film, _))| file.write(&film.finish(self.tick_start))))
    }
}

/// A replay that fails still prints its trace so far.
impl Drop for HeadlessOutput<'_> {
    fn drop(&mut self) {
        self.print_trace();
    }
}
