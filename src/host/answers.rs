//! The effects that need only files, which every host carries out alike.

use std::path::Path;

use super::files::trees::read_lesson;
use super::files::{games, lessons, levels, recordings};
use crate::app::{App, AppEvent, LessonSource, Reply};
use crate::classroom::{GameFolder, TestReport};
use crate::project::Diagnostic;

pub fn deliver(replies: impl IntoIterator<Item = Reply>, app: &mut App) {
    for reply in replies {
        app.handle(AppEvent::Reply(reply));
    }
}

pub fn error_in_words(error: anyhow::Error) -> String {
    format!("{error:#}")
}

pub fn games() -> Reply {
    Reply::Games(games::own_games())
}

pub fn maps() -> Reply {
    Reply::Maps(levels::own_maps())
}

pub fn open_map(path: Option<String>) -> Reply {
    Reply::Map(match path {
        Some(path) => levels::open_level(&path).map_err(|error| error.in_brief()),
        None => levels::new_map().map_err(error_in_words),
    })
}

pub fn write_copy(copy: &GameFolder) -> Reply {
    let folder = games::save_copy(copy).map_err(error_in_words);
    Reply::Copied(folder.map(|folder| folder.display().to_string()))
}

pub fn lessons() -> Reply {
    Reply::Lessons(lessons::offers())
}

pub fn copy_lesson(source: &LessonSource) -> Reply {
    Reply::LessonCopied(lessons::copy(source).map_err(error_in_words))
}

pub fn run_tests(folder: &str) -> Vec<TestReport> {
    let error = match read_lesson(Path::new(folder)) {
        Ok(Some(lesson)) => return lesson.run_tests(),
        Ok(None) => Diagnostic::error(format!("{folder} has gone, or has lost its task.md")),
        Err(error) => *error,
    };
    vec![TestReport::failed("the lesson can be read", error)]
}

pub fn save_level(path: &str, text: String) -> Reply {
    let saved = levels::save_level(Path::new(path), &text).map_err(error_in_words);
    Reply::LevelSaved(saved.map(|()| text))
}

pub fn read_recording(path: String) -> Reply {
    let read = recordings::read_text(Path::new(&path)).map_err(|why| why.message);
    Reply::Recording(path, read)
}

pub fn autosave(text: &str) -> Reply {
    Reply::Autosaved(recordings::write_last_game(text).map_err(error_in_words))
}
