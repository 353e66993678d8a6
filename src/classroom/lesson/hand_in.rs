//! The one file that a pupil hands in. `docs/stored-data.md` describes it.

use serde::{Deserialize, Serialize};

use crate::project::{FileTree, shortened};

const VERSION: u32 = 1;
const LABEL_FILE: &str = "hand-in.json";
const GAME_FILE: &str = "last-game.coil";
const LONGEST_NAME: usize = 60;

/// Who handed in what. Later versions may only add keys, so that any gridcoil can mark any file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    version: u32,
    pub pupil: String,
    /// The title of the lesson or game.
    pub title: String,
}

impl HandIn {
    pub fn new(pupil: &str, title: &str) -> Self {
        Self {
            version: VERSION,
            pupil: shortened(pupil.trim(), LONGEST_NAME),
            title: title.to_owned(),
        }
    }

    /// Such as `Ann Lee - Off the edge.zip`, which every system allows.
    pub fn file_name(&self) -> String {
        let plain = |text: &str| {
            let words = text.split(|it: char| !it.is_alphanumeric() && it != '-' && it != '\'');
            let words = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
            String::from_iter(words.chars().take(LONGEST_NAME / 2))
        };
        format!("{} - {}.zip", plain(&self.pupil), plain(&self.title))
    }

    /// A zip of the pupil's `work`, and the text of their last game's recording.
    pub fn pack(&self, work: &FileTree, last_game: Option<&str>) -> Vec<u8> {
        let mut files = work.clone();
        files.insert(LABEL_FILE, serde_json::to_string_pretty(self).expect("it is only text"));
        if let Some(recording) = last_game {
            files.insert(GAME_FILE, recording);
        }
        files.to_zip()
    }

    /// The label and the work among the files of such a zip. `None` for any other zip.
    pub fn unpack(files: &FileTree) -> Option<(Self, FileTree)> {
        let label: Self = serde_json::from_str(&files.text(LABEL_FILE)?).ok()?;
        let work = files.filter(|path| path != LABEL_FILE && path != GAME_FILE);
        Some((Self { version: label.version, ..Self::new(&label.pupil, &label.title) }, work))
    }
}
