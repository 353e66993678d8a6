//! Carries out the app's effects in a page.

use std::collections::BTreeSet;

use serde::Serialize;

use super::transfer;
use crate::app::{App, Effect, Reply, TestRun};
use crate::host::answers::{self, deliver};
use crate::host::exporter::Exporter;
use crate::host::files::store::ProfileStore;
use crate::host::files::{folders, lessons};
use crate::host::sound;

/// The browser converts it to its own.
const SAMPLE_RATE: u32 = 22_050;

/// The part of an [`Effect`] that only the page's script can carry out.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PageEffect {
    /// The samples come with the first use of each name. An edited tune has a new one.
    PlaySound {
        name: String,
        rate: u32,
        samples: Option<Vec<f32>>,
    },
    /// In another instance. Answered by `Input::Tested`.
    RunTests {
        run: TestRun,
    },
    /// A folder has been made to be edited.
    ShowCode,
    Report {
        text: String,
    },
}

pub struct Services {
    pub exporter: Exporter,
    pub effects: Vec<PageEffect>,
    /// Files may have been written since the page last looked.
    pub has_written: bool,
    store: ProfileStore,
    sounds_sent: BTreeSet<String>,
}

impl Services {
    pub fn new() -> Self {
        Self {
            exporter: Exporter::new(transfer::download),
            effects: Vec::new(),
            has_written: false,
            store: ProfileStore::new(folders::data_folder()),
            sounds_sent: BTreeSet::new(),
        }
    }

    /// Gives `app` the stored scores and preferences.
    pub fn load(&mut self, app: &mut App) {
        let replies = self.store.load();
        self.reply(replies, app);
    }

    /// For the outcome of anything that may have written a file.
    pub fn reply(&mut self, replies: Vec<Reply>, app: &mut App) {
        self.has_written |= !replies.is_empty();
        deliver(replies, app);
    }

    pub fn serve(&mut self, app: &mut App) {
        for effect in app.take_effects() {
            let replies = self.perform(effect);
            self.reply(replies, app);
        }
    }

    fn perform(&mut self, effect: Effect) -> Vec<Reply> {
        match effect {
            Effect::Report(text) => self.effects.push(PageEffect::Report { text }),
            Effect::PlaySound(played) => {
                let name = played.cache_key();
                let is_new = self.sounds_sent.insert(name.clone());
                let samples = is_new.then(|| sound::samples(&played, SAMPLE_RATE));
                self.effects.push(PageEffect::PlaySound { name, rate: SAMPLE_RATE, samples });
            }
            Effect::FindGames => return vec![answers::games()],
            Effect::FindMaps => return vec![answers::maps()],
            Effect::OpenMap(path) => return vec![answers::open_map(path)],
            Effect::WriteCopy(copy) => {
                self.effects.push(PageEffect::ShowCode);
                return vec![answers::write_copy(&copy)];
            }
            Effect::FindLessons => return vec![answers::lessons()],
            Effect::CopyLesson(source) => return vec![answers::copy_lesson(&source)],
            Effect::RunTests(run) => self.effects.push(PageEffect::RunTests { run }),
            Effect::HandIn { label, folder, last_game } => {
                let name = label.file_name();
                let zip = lessons::pack(&label, &folder, last_game.as_deref());
                let sent = zip.and_then(|zip| transfer::send(&name, &zip));
                let place = sent.map(|()| format!("{name}, in your downloads"));
                return vec![Reply::HandedIn(place.map_err(answers::error_in_words))];
            }
            Effect::Open(_) => self.effects.push(PageEffect::ShowCode),
            Effect::SaveLevel { path, text } => return vec![answers::save_level(&path, text)],
            Effect::ReadRecording(path) => return vec![answers::read_recording(path)],
            Effect::Export { what, extension, bytes } => {
                return vec![transfer::download(what, extension, &bytes)];
            }
            Effect::ExportPicture => self.exporter.wants_picture = true,
            Effect::ToggleFilm => self.exporter.wants_film ^= true,
            Effect::Autosave(text) => return vec![answers::autosave(&text)],
            Effect::StoreScore { category, score } => return self.store.add_score(category, score),
            Effect::StoreRun(run) => return self.store.add_run(*run),
            Effect::FindRuns => return self.store.find_runs(),
            Effect::ReadRun(id) => return vec![self.store.read_run(id)],
            Effect::StoreMemory { game, kept } => return self.store.keep(game, kept),
            Effect::StorePreferences { before, after } => {
                return self.store.change_preferences(before, after);
            }
            // The menu has no such button here.
            Effect::Quit => {}
        }
        Vec::new()
    }
}
