//! What `run` and `replay` print and draw of a game that has no window.

use std::io::{BufWriter, StdoutLock, Write, stdout};
use std::rc::Rc;
use std::time::Duration;

use super::arguments::OutputArguments;
use super::{report, state};
use crate::host::{check_writable, write_atomically};
use crate::script::Diagnostic;
use crate::view::{self, Film, Screen};
use crate::world::Picture;

const PNG_SIZE: (usize, usize) = (960, 720);
const GIF_SIZE: (usize, usize) = (640, 600);

pub struct Output<'a> {
    wanted: &'a OutputArguments,
    out: BufWriter<StdoutLock<'static>>,
    film: Option<(Film, Screen)>,
    /// When the last tick that was filmed comes, at the game's own speed, and how long it lasts.
    clock: (Duration, Duration),
}

impl<'a> Output<'a> {
    pub fn new(wanted: &'a OutputArguments) -> anyhow::Result<Self> {
        wanted.gif.as_deref().map(check_writable).transpose()?;
        let film =
            wanted.gif.as_ref().map(|_| (Film::new(GIF_SIZE.0, GIF_SIZE.1), Screen::default()));
        Ok(Self { wanted, out: BufWriter::new(stdout().lock()), film, clock: Default::default() })
    }

    /// Whether [`Self::tick`] has any use for a picture, which takes time to make.
    pub fn wants_ticks(&self) -> bool {
        self.wanted.trace || self.film.as_ref().is_some_and(|(film, _)| !film.is_full())
    }

    pub fn tick(&mut self, picture: Picture) -> anyhow::Result<()> {
        if self.wanted.trace {
            writeln!(self.out, "{}", state::json(&picture))?;
        }
        if let Some((film, screen)) = self.film.as_mut().filter(|(film, _)| !film.is_full()) {
            let (tick, lasts) = (picture.tick, Duration::try_from_secs_f64(1.0 / picture.speed));
            self.clock = (self.clock.0 + self.clock.1, lasts.unwrap_or_default());
            film.add_picture(screen, &Rc::new(picture), self.clock.0);
            if film.is_full() {
                let message = format!("the GIF is as big as it can be, and ends at tick {tick}");
                report::to_stderr([Diagnostic::warning(message)]);
            }
        }
        Ok(())
    }

    pub fn finish(mut self, last: Picture) -> anyhow::Result<()> {
        match (self.wanted.trace, self.wanted.json) {
            (true, _) => {}
            (_, true) => writeln!(self.out, "{}", state::json(&last))?,
            _ => write!(self.out, "{}", state::text(&last))?,
        }
        self.out.flush()?;
        if let Some(path) = &self.wanted.png {
            write_atomically(path, &view::still(&Rc::new(last), PNG_SIZE.0, PNG_SIZE.1))?;
        }
        if let Some((path, (film, _))) = self.wanted.gif.as_ref().zip(self.film) {
            write_atomically(path, &film.finish(self.clock.0))?;
        }
        Ok(())
    }
}
