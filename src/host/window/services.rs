//! Carries out the app's effects on a desktop.

use std::path::Path;
use std::time::Instant;

use super::background::Background;
use super::exporter::{self, Exporter};
use crate::app::{App, AppEvent, Effect, Reply};
use crate::host::files::store::ProfileStore;
use crate::host::files::writer::Writer;
use crate::host::files::{folders, lessons, recordings, workspace};
use crate::host::sound::Speaker;
use crate::host::{opener, terminal};

pub struct Services {
    pub exporter: Exporter,
    pub wants_to_quit: bool,
    speaker: Speaker,
    writer: Writer,
    background: Background,
}

impl Services {
    /// Gives `app` what is stored.
    pub fn open(app: &mut App) -> Self {
        let mut store = ProfileStore::new(folders::data_folder());
        deliver(store.load(), app);
        let writer = Writer::start(store);
        Self {
            exporter: Exporter::default(),
            wants_to_quit: false,
            speaker: Speaker::default(),
            writer,
            background: Background::new(),
        }
    }

    /// Carries out the effects that are waiting, and answers those that have ended.
    pub fn serve(&mut self, app: &mut App) {
        deliver(self.writer.replies(), app);
        deliver(self.background.replies(), app);
        for effect in app.take_effects() {
            deliver(self.perform(effect), app);
        }
    }

    /// Saves all that is owed, and waits for that.
    pub fn close(mut self, app: &mut App) {
        self.serve(app);
        app.handle(AppEvent::Closing);
        self.serve(app);
        deliver(self.writer.finish(), app);
        deliver(self.exporter.end_film(Instant::now()), app);
        for effect in app.take_effects() {
            if let Effect::Report(text) = effect {
                terminal::report([text]);
            }
        }
    }

    fn perform(&mut self, effect: Effect) -> Option<Reply> {
        let in_words = |error: anyhow::Error| format!("{error:#}");
        match effect {
            Effect::Report(text) => terminal::report([text]),
            Effect::PlaySound(name) => self.speaker.play(name),
            Effect::FindGames => return Some(Reply::Games(workspace::own_games())),
            Effect::WriteCopy(copy) => {
                let folder = workspace::save_copy(&copy).map_err(in_words);
                return Some(Reply::Copied(folder.map(|folder| folder.display().to_string())));
            }
            Effect::FindLessons => {
                self.background.start(|| Some(Reply::Lessons(lessons::offers())))
            }
            Effect::CopyLesson(source) => {
                return Some(Reply::LessonCopied(lessons::copy(&source).map_err(in_words)));
            }
            Effect::RunTests(run) => self.background.run_tests(run),
            Effect::HandIn { label, folder, last_game } => self.writer.add(move |_| {
                let written = lessons::hand_in(&label, &folder, last_game.as_deref());
                vec![Reply::HandedIn(written.map_err(in_words))]
            }),
            Effect::Open(path) => {
                self.background
                    .start(move || opener::open(path.as_ref()).err().map(Reply::NotOpened));
            }
            Effect::SaveLevel { path, text } => {
                let saved = workspace::save_level(Path::new(&path), &text).map_err(in_words);
                return Some(Reply::LevelSaved(saved.map(|()| text)));
            }
            Effect::ReadRecording(path) => {
                let read = recordings::read_text(Path::new(&path)).map_err(|why| why.message);
                return Some(Reply::Recording(path, read));
            }
            Effect::Export { what, extension, bytes } => {
                return Some(exporter::save(what, extension, &bytes));
            }
            Effect::ExportPicture => self.exporter.wants_picture = true,
            Effect::ToggleFilm => self.exporter.wants_film ^= true,
            Effect::Autosave(text) => self.writer.add(move |_| {
                vec![Reply::Autosaved(recordings::write_last_game(&text).map_err(in_words))]
            }),
            Effect::StoreScore { mix, score } => {
                self.writer.add(move |store| store.add_score(mix, score));
            }
            Effect::StorePreferences { before, after } => {
                self.writer.add(|store| store.change_preferences(before, after));
            }
            Effect::Quit => self.wants_to_quit = true,
        }
        None
    }
}

pub fn deliver(replies: impl IntoIterator<Item = Reply>, app: &mut App) {
    replies.into_iter().for_each(|reply| app.handle(AppEvent::Reply(reply)));
}
