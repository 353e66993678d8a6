//! The one file that a pupil hands in. `docs/stored-data.md` describes it.

use serde::{Deserialize, Serialize};

use crate::project::{FileTree, shortened};

const VERSION: u32 = 1;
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
    pub const LABEL_FILE: &str = "hand-in.json";
    pub const GAME_FILE: &str = "last-game.coil";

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
        files
            .insert(Self::LABEL_FILE, serde_json::to_string_pretty(self).expect("it is only text"));
        if let Some(recording) = last_game {
            files.insert(Self::GAME_FILE, recording);
        }
        files.to_zip()
    }

    /// Reads the text of a [`Self::LABEL_FILE`].
    pub fn from_label(text: &str) -> Option<Self> {
        let label: Self = serde_json::from_str(text).ok()?;
        Some(Self { version: label.version, ..Self::new(&label.pupil, &label.title) })
    }

    /// The label and the work among the files of such a zip. `None` for any other zip.
    pub fn unpack(files: &FileTree) -> Option<(Self, FileTree)> {
        let label = Self::from_label(&files.text(Self::LABEL_FILE)?)?;
        Some((label, files.filter(|path| path != Self::LABEL_FILE && path != Self::GAME_FILE)))
    }
}
