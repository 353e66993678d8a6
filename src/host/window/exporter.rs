//! Carries out the keys that save a recording, a picture or a film.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::app::{App, Export};
use crate::host::files::disk::{in_plain_words, write_atomically};
use crate::host::files::folders::make_data_folder;
use crate::view::{Film, Screen};

const LONGEST_FILM: Duration = Duration::from_secs(120);

#[derive(Default)]
pub(super) struct Exporter {
    /// With the time at which it began.
    film: Option<(Film, Instant)>,
}

impl Exporter {
    /// To be called with each frame as soon as it is drawn.
    pub fn take_frame(&mut self, app: &mut App, screen: &mut Screen, now: Instant) {
        for export in app.take_exports() {
            match export {
                Export::Recording => {
                    let text = app.recording().map(|recording| recording.to_text());
                    save(app, "recording", "coil", text.map(String::into_bytes));
                }
                Export::Png => save(app, "picture", "png", screen.to_png()),
                Export::Film if self.film.is_some() => self.end_film(app, now),
                Export::Film => {
                    let (_, width, height) = screen.frame();
                    self.film = Some((Film::new(width, height), now));
                }
            }
        }
        if let Some((film, began)) = &mut self.film {
            film.add(screen, now - *began);
            screen.mark_as_filmed(app);
        }
    }

    pub fn limit_film(&mut self, app: &mut App, now: Instant) {
        let is_spent =
            |(film, began): &(Film, Instant)| film.is_full() || now - *began >= LONGEST_FILM;
        if self.film.as_ref().is_some_and(is_spent) {
            app.announce(Ok("the film is as long as it can be".to_owned()));
            self.end_film(app, now);
        }
    }

    pub fn end_film(&mut self, app: &mut App, now: Instant) {
        if let Some((film, began)) = self.film.take() {
            save(app, "film", "gif", Some(film.finish(now - began)));
        }
    }
}

fn save(app: &mut App, what: &str, extension: &str, bytes: Option<Vec<u8>>) {
    let Some(bytes) = bytes else {
        return app.announce(Err(format!("there is no {what} to save yet")));
    };
    let saved = write_new(Path::new(""), extension, &bytes)
        .or_else(|_| write_new(&make_data_folder()?, extension, &bytes));
    app.announce(match saved {
        Ok(path) => Ok(format!("{what} saved as {}", path.display())),
        Err(error) => Err(format!("the {what} was not saved: {error:#}")),
    });
}

/// Takes the first name that is free, by making the file, so that two windows cannot share one.
fn write_new(folder: &Path, extension: &str, bytes: &[u8]) -> anyhow::Result<PathBuf> {
    let mut number = 1;
    let path = loop {
        let path = folder.join(format!("gridcoil-{number}.{extension}"));
        match File::create_new(&path) {
            Ok(_) => break path,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => {
                anyhow::bail!("{} cannot be written: {}", path.display(), in_plain_words(&error))
            }
        }
    };
    write_atomically(&path, bytes).inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}
