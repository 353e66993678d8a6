//! Writes what the user exports, and takes pictures and films from the frames.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::app::{App, Reply};
use crate::host::files::disk::{explain_write, write_atomically};
use crate::host::files::folders::make_data_folder;
use crate::view::{Film, Screen};

const LONGEST_FILM: Duration = Duration::from_secs(120);

/// Gives the user a file: what it is in a word, its extension, and its bytes.
pub type Save = fn(&str, &str, &[u8]) -> Reply;

pub struct Exporter {
    pub save: Save,
    /// Both take effect at the next frame.
    pub wants_picture: bool,
    pub wants_film: bool,
    /// With the time at which it began.
    film: Option<(Film, Instant)>,
}

impl Exporter {
    pub fn new(save: Save) -> Self {
        Self { save, wants_picture: false, wants_film: false, film: None }
    }

    /// To be called with each frame as soon as it is drawn.
    pub fn take_frame(&mut self, app: &App, screen: &mut Screen, now: Instant) -> Vec<Reply> {
        let mut replies = Vec::new();
        if std::mem::take(&mut self.wants_picture) {
            replies.push(match screen.to_png() {
                Some(bytes) => (self.save)("picture", "png", &bytes),
                None => Reply::Warning("there is no picture to save yet".to_owned()),
            });
        }
        if self.wants_film {
            let (_, width, height) = screen.frame();
            let (film, began) = self.film.get_or_insert_with(|| (Film::new(width, height), now));
            film.add(screen, now - *began);
            screen.mark_as_filmed(app);
        } else {
            replies.extend(self.end_film(now));
        }
        replies
    }

    pub fn limit_film(&mut self, now: Instant) -> Vec<Reply> {
        let Some((film, began)) = &self.film else { return Vec::new() };
        if !film.is_full() && now - *began < LONGEST_FILM {
            return Vec::new();
        }
        let note = Reply::Note("the film is as long as it can be".to_owned());
        std::iter::once(note).chain(self.end_film(now)).collect()
    }

    pub fn end_film(&mut self, now: Instant) -> Option<Reply> {
        self.wants_film = false;
        let (film, began) = self.film.take()?;
        Some((self.save)("film", "gif", &film.finish(now - began)))
    }
}

/// To the current folder, or failing that to gridcoil's own.
pub fn save_to_disk(what: &str, extension: &str, bytes: &[u8]) -> Reply {
    let saved = write_new(Path::new(""), extension, bytes)
        .or_else(|_| write_new(&make_data_folder()?, extension, bytes));
    match saved {
        Ok(path) => {
            let path = std::path::absolute(&path).unwrap_or(path);
            let name = path.file_name().unwrap_or_default().display();
            let folder = path.parent().unwrap_or(&path).display();
            Reply::Note(format!("{what} saved as {name} in {folder}"))
        }
        Err(error) => Reply::Warning(format!("the {what} was not saved: {error:#}")),
    }
}

/// Takes the first name that is free, by making the file, so that two windows cannot share one.
fn write_new(folder: &Path, extension: &str, bytes: &[u8]) -> anyhow::Result<PathBuf> {
    let mut number = 1;
    let path = loop {
        let path = folder.join(format!("gridcoil-{number}.{extension}"));
        match File::create_new(&path) {
            Ok(_) => break path,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return explain_write(&path, Err(error)),
        }
    };
    write_atomically(&path, bytes).inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}
