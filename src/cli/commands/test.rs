//! `gridcoil test`: runs tests that are written in Lua.

use std::path::Path;
use std::rc::Rc;

use anyhow::bail;

use crate::classroom::Suite;
use crate::cli::output::results;
use crate::host::{self, Destination, Disk, Format, terminal};
use crate::project::{Diagnostic, Entry, Error, Sources, paths};
use crate::timeline::Recording;

pub fn test(words: &[String], record: Option<&Path>) -> anyhow::Result<()> {
    let (mut passed, mut failed) = (0, 0);
    let mut could_record = false;
    for suite in words.iter().map(|word| suites(word)).collect::<Result<Vec<_>, _>>()?.concat() {
        terminal::print_line(&suite.path);
        let verdicts = suite.run(Rc::new(Disk)).unwrap_or_else(|error| {
            terminal::report([error]);
            failed += 1;
            Vec::new()
        });
        for verdict in verdicts {
            terminal::report(&verdict.printed);
            if verdict.failure.is_some() {
                failed += 1;
                terminal::print_line(format!("  FAIL  {}", verdict.name));
            } else {
                passed += 1;
                terminal::print_line(format!("  ok    {}", verdict.name));
            }
            terminal::report(&verdict.failure);
            terminal::report(verdict.hint.iter().map(|hint| format!("hint: {hint}")));
            match (&verdict.recording, record) {
                (Some(recording), Some(folder)) => {
                    let file = folder.join(results::recording_name(passed + failed, &verdict.name));
                    match save(recording, &file) {
                        Ok(()) => terminal::print_line(format!(
                            "        watch it: gridcoil replay {}",
                            results::quoted(&file)
                        )),
                        Err(error) => results::warn_unsaved(&error),
                    }
                }
                (recording, _) => could_record |= recording.is_some(),
            }
        }
    }
    terminal::print_line(format!("{passed} passed, {failed} failed"));
    if could_record {
        terminal::report(["note: to watch a failed test, add --record FOLDER"]);
    }
    if failed > 0 {
        bail!("not every test passed");
    }
    Ok(())
}

fn save(recording: &Recording, file: &Path) -> anyhow::Result<()> {
    file.parent().map_or(Ok(()), host::make_folder)?;
    Destination::new(file, Format::Recording, &[])?.write(recording.to_text().as_bytes())
}

/// The test files that a word names. Those in a game's `tests` folder test that game.
pub fn suites(word: &str) -> Result<Vec<Suite>, Error> {
    let sources = Sources::new(Rc::new(Disk));
    let lua_files = |folder: &str| match sources.read(folder) {
        Entry::Folder(names) => names
            .iter()
            .filter(|name| paths::is_lua(name))
            .map(|name| paths::join(folder, name))
            .collect(),
        _ => Vec::new(),
    };
    let files = match sources.read(word) {
        Entry::Missing => return Err(Diagnostic::not_found(word).into()),
        Entry::Folder(_) => {
            let in_tests = lua_files(&paths::join(word, paths::TESTS_FOLDER));
            if in_tests.is_empty() { lua_files(word) } else { in_tests }
        }
        _ => vec![word.to_owned()],
    };
    if files.is_empty() {
        let message = "there are no tests in this folder, or in a folder `tests` inside it";
        return Err(Diagnostic::error(message).in_file(word).into());
    }
    let suite = |path: String| {
        let folder = paths::folder_of(&path);
        let game =
            Some(paths::folder_of(folder)).filter(|parent| !parent.is_empty()).unwrap_or(".");
        let is_in_a_game =
            paths::file_name(folder) == paths::TESTS_FOLDER && !lua_files(game).is_empty();
        Suite { rules: Vec::from_iter(is_in_a_game.then(|| game.to_owned())), path }
    };
    Ok(files.into_iter().map(suite).collect())
}
