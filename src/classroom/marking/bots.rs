//! Finds the bot in a submission, for the arena.

use super::class::{Submission, WorkFile};
use crate::classroom::is_bot;
use crate::project::{Diagnostic, Error, paths};

/// A submission's files, by paths that start with the class's own.
pub struct ClassBot {
    /// The path of the file that thinks, or why there is none.
    pub source: Result<String, Error>,
    pub texts: Vec<(String, String)>,
}

impl ClassBot {
    pub fn of(submission: &Submission, class: &str) -> Self {
        let root = paths::join(class, &submission.folder);
        let path_of = |file: &WorkFile| paths::join(&root, &file.path);
        let is_loose = submission.work.first().is_some_and(|file| file.path == submission.name);
        let files = submission.work.iter().chain(&submission.spare);
        let mut texts = Vec::from_iter(files.map(|it| (path_of(it), it.text.clone())));
        if !is_loose {
            // A module is asked for by its first name, whichever copy counts.
            let renamed = |file: &WorkFile| {
                (paths::join(paths::folder_of(&path_of(file)), &file.played_as), file.text.clone())
            };
            texts.extend(submission.work.iter().filter(|file| file.is_rule()).map(renamed));
        }

        let may_think =
            |file: &&WorkFile| file.is_rule() || paths::folder_of(&file.played_as) == "bots";
        // A loose file takes part whatever it holds, and its forfeits say what is wrong.
        let bot = submission.work.iter().filter(may_think).find(|it| is_loose || is_bot(&it.text));
        let none = || {
            let why = submission.why_unmarked().map(|why| why.replacen("to mark", "to play", 1));
            let why = why.unwrap_or_else(|| "no file here has a function `think`".to_owned());
            Diagnostic::error(why).in_file(&paths::join(class, &submission.name)).into()
        };
        Self { source: bot.map(path_of).ok_or_else(none), texts }
    }
}
