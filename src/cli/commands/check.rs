//! `gridcoil check`: finds mistakes without playing.

use std::path::Path;
use std::rc::Rc;

use anyhow::bail;

use crate::classroom::prove;
use crate::host::{Disk, read_lesson, terminal, today};
use crate::level;
use crate::project::{Diagnostic, Error, SeedAndDate, Severity, counted, paths};
use crate::script::{ReviewedFile, review};

/// Deeper than any game's folders, and an end to links that lead in a circle.
const MAX_DEPTH: usize = 4;

pub fn check(words: &[String]) -> anyhow::Result<()> {
    let mut files = Vec::new();
    let mut diagnostics = Vec::new();
    for word in words {
        let before = files.len();
        if let Some(lesson) = read_lesson(Path::new(word))? {
            let flaws = prove(&lesson, word);
            if lesson.answer().is_some() && flaws.is_empty() {
                terminal::print_line(format!(
                    "{word}: the answer passes every test, and the starter does not"
                ));
            }
            diagnostics.extend(flaws);
            if Path::new(word).is_file() {
                continue;
            }
        }
        if Path::new(word).is_dir() {
            gather(word, word, 0, &mut files)?;
        } else {
            files.push(ReviewedFile { path: word.clone(), game: None });
        }
        if files.len() == before {
            diagnostics.push(
                Diagnostic::warning("this folder has no rules or levels in it").in_file(word),
            );
        }
    }
    diagnostics.extend(review(&files, Rc::new(Disk), &SeedAndDate::new(1, today())));
    terminal::report(&diagnostics);
    let errors =
        diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error).count();
    let counts =
        [(files.len(), "file"), (errors, "error"), (diagnostics.len() - errors, "warning")];
    let [checked, errors_found, warnings] = counts.map(|(count, noun)| counted(count, noun));
    terminal::print_line(format!("{checked} checked: {errors_found}, {warnings}"));
    if errors > 0 {
        bail!("not every file is ready to play");
    }
    Ok(())
}

fn gather(
    game: &str,
    folder: &str,
    depth: usize,
    found: &mut Vec<ReviewedFile>,
) -> Result<(), Error> {
    let entries = std::fs::read_dir(folder)
        .map_err(|_| Diagnostic::error("this folder cannot be read").in_file(folder))?;
    let mut names: Vec<_> =
        entries.flatten().filter_map(|it| it.file_name().into_string().ok()).collect();
    names.retain(|name| !name.starts_with(['.', '#', '~']));
    names.sort();
    // A text file beside rules is more likely to be notes than a map.
    let holds_maps = folder.split(['/', '\\']).any(|part| part == "levels")
        || depth == 0 && !names.iter().any(|name| name.to_lowercase().contains(".lua"));
    for name in names {
        let path = paths::join(folder, &name);
        let name = name.to_lowercase();
        let is_map = name.rsplit_once('.').is_some_and(|(stem, extension)| {
            level::EXTENSIONS.contains(&extension)
                && stem != "readme"
                && (holds_maps || extension != "txt")
        });
        if Path::new(&path).is_dir() {
            // A lesson's answer replaces its starter, so it is proved and not reviewed beside it.
            let is_an_answer =
                name == paths::ANSWER_FOLDER && Path::new(folder).join(paths::TASK_FILE).is_file();
            if depth < MAX_DEPTH && !is_an_answer {
                gather(game, &path, depth + 1, found)?;
            }
        } else if is_map || paths::is_lua(&name) || paths::is_lua_txt(&name) {
            found.push(ReviewedFile { path, game: Some(game.to_owned()) });
        }
    }
    Ok(())
}
