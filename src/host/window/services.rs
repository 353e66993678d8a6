//! Carries out the app's effects on a desktop.

use std::time::Instant;

use super::background::Background;
use super::reporter::Reporter;
use crate::app::{App, AppEvent, Effect, Reply};
use crate::host::answers::{self, deliver};
use crate::host::exporter::{Exporter, save_to_disk};
use crate::host::files::store::ProfileStore;
use crate::host::files::writer::Writer;
use crate::host::files::{folders, lessons};
use crate::host::sound::Speaker;
use crate::host::{opener, terminal};

pub struct Services {
    pub exporter: Exporter,
    pub wants_to_quit: bool,
    speaker: Speaker,
    writer: Writer,
    background: Background,
    reporter: Reporter,
}

impl Services {
    /// Gives `app` what is stored.
    pub fn open(app: &mut App) -> Self {
        let mut store = ProfileStore::new(folders::data_folder());
        deliver(store.load(), app);
        let writer = Writer::start(store);
        Self {
            exporter: Exporter::new(save_to_disk),
            wants_to_quit: false,
            speaker: Speaker::default(),
            writer,
            background: Background::new(),
            reporter: Reporter::start(|text| terminal::report([text])),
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
                self.reporter.report(text);
            }
        }
        self.reporter.finish();
    }

    fn perform(&mut self, effect: Effect) -> Option<Reply> {
        match effect {
            Effect::Report(text) => self.reporter.report(text),
            Effect::PlaySound(sound) => self.speaker.play(sound),
            Effect::FindGames => return Some(answers::games()),
            Effect::FindMaps => return Some(answers::maps()),
            Effect::OpenMap(path) => return Some(answers::open_map(path)),
            Effect::WriteCopy(copy) => return Some(answers::write_copy(&copy)),
            Effect::FindLessons => self.background.start(|| Some(answers::lessons())),
            Effect::CopyLesson(source) => return Some(answers::copy_lesson(&source)),
            Effect::RunTests(run) => self.background.run_tests(run),
            Effect::HandIn { label, folder, last_game } => self.writer.add(move |_| {
                let written = lessons::hand_in(&label, &folder, last_game.as_deref());
                vec![Reply::HandedIn(written.map_err(answers::error_in_words))]
            }),
            Effect::Open(path) => {
                self.background
                    .start(move || opener::open(path.as_ref()).err().map(Reply::NotOpened));
            }
            Effect::SaveLevel { path, text } => return Some(answers::save_level(&path, text)),
            Effect::ReadRecording(path) => return Some(answers::read_recording(path)),
            Effect::Export { what, extension, bytes } => {
                return Some(save_to_disk(what, extension, &bytes));
            }
            Effect::ExportPicture => self.exporter.wants_picture = true,
            Effect::ToggleFilm => self.exporter.wants_film ^= true,
            Effect::Autosave(text) => self.writer.add(move |_| vec![answers::autosave(&text)]),
            Effect::StoreScore { category, score } => {
                self.writer.add(move |store| store.add_score(category, score));
            }
            Effect::StoreRun(run) => self.writer.add(|store| store.add_run(*run)),
            Effect::FindRuns => self.writer.add(ProfileStore::find_runs),
            // On the writer's thread, so that it comes after the run has been written.
            Effect::ReadRun(id) => self.writer.add(|store| vec![store.read_run(id)]),
            Effect::StoreMemory { game, kept } => self.writer.add(|store| store.keep(game, kept)),
            Effect::StorePreferences { before, after } => {
                self.writer.add(|store| store.change_preferences(before, after));
            }
            Effect::Quit => self.wants_to_quit = true,
        }
        None
    }
}
