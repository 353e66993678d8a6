//! Keeps the draft and its file alike, whichever of them changes.

use super::{Editor, EditorCommand};
use crate::app::{App, Errand};
use crate::level::Draft;
use crate::project::Entry;

pub struct LevelFile {
    /// What was last read from it or written to it.
    known: Entry,
    /// The draft has a change that the file lacks.
    pub is_wanted: bool,
    /// Why the file, as someone has since saved it, is no level. It is not written over.
    mistake: Option<String>,
    /// Why the last attempt to write failed.
    failure: Option<String>,
}

impl LevelFile {
    pub fn new(known: Entry) -> Self {
        Self { known, is_wanted: false, mistake: None, failure: None }
    }
}

impl Editor {
    /// Why the file does not hold the draft, if it should.
    pub fn why_unsaved(&self) -> Option<&str> {
        let has_no_floor = self.areas().is_empty().then_some("a level needs some floor");
        self.file.mistake.as_deref().or(has_no_floor).or(self.file.failure.as_deref())
    }

    pub fn has_a_file(&self) -> bool {
        self.file.known != Entry::Missing
    }
}

impl App {
    /// Answers [`Errand::SaveLevel`].
    pub fn note_level_saved(&mut self, text: String, saved: Result<(), String>) {
        let Some(Editor { file, .. }) = &mut self.editor else { return };
        file.is_wanted = saved.is_err();
        file.failure = saved.err();
        if file.failure.is_none() {
            file.known = Entry::File(text.into());
        }
        self.revision += 1;
    }

    /// Ends a stroke that closing the window has cut short.
    pub fn finish_editing(&mut self) {
        self.editor_command(EditorCommand::Lift);
    }

    /// The text of a level that has changes which could not be saved, and the reason.
    pub fn unsaved_level(&self) -> Option<(String, &str)> {
        let editor = self.editor.as_ref().filter(|editor| editor.file.is_wanted)?;
        editor.draft.to_text().zip(editor.why_unsaved())
    }

    pub(super) fn save_level(&mut self) {
        let is_due = |editor: &Editor| editor.file.is_wanted && editor.stroke.is_none();
        if self.editor.as_ref().is_some_and(is_due) {
            // The watcher may not have told of a save from elsewhere yet.
            self.read_level_save();
        }
        if let Some(editor) =
            self.editor.as_ref().filter(|it| is_due(it) && it.file.mistake.is_none())
            && let Some(text) = editor.draft.to_text()
        {
            self.errands.push(Errand::SaveLevel { path: editor.path.clone(), text });
        }
    }

    /// Takes in a save from another program, as a step that can be undone. Says if there was one.
    pub(in crate::app) fn read_level_save(&mut self) -> bool {
        let Some(editor) = &mut self.editor else { return false };
        let entry = self.menu.files.read(&editor.path);
        if entry == editor.file.known {
            return false;
        }
        (editor.file.known, editor.file.mistake) = (entry.clone(), None);
        let read = match entry {
            Entry::Missing => return true,
            Entry::File(text) => Draft::read(&editor.path, &text).map_err(|error| {
                let line = error.line.map(|line| format!(" on line {line}")).unwrap_or_default();
                format!("the file has a mistake{line}: {}", error.message)
            }),
            Entry::Unreadable(why) => Err(format!("the file cannot be read: {why}")),
            Entry::Folder(_) => Err("there is a folder in the file's place".to_owned()),
        };
        match read {
            Ok((_, false)) => {
                editor.file.mistake =
                    Some("the file now draws a whole snake, which would be lost".into());
            }
            Ok((draft, true)) => {
                editor.lift();
                let before = std::mem::replace(&mut editor.draft, draft);
                editor.end_step(before);
                editor.areas.take();
                editor.file.is_wanted = false;
            }
            Err(mistake) => editor.file.mistake = Some(mistake),
        }
        true
    }
}
