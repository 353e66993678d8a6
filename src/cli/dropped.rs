//! Files with no command before them, as when they are dropped on the program.

use std::ffi::OsString;
use std::path::Path;

use crate::host::{copy_to_play, is_recording, terminal};
use crate::level;
use crate::project::{Diagnostic, Error, paths};

/// `arguments`, with a command put in if there is none and all of them are files or folders.
pub fn with_a_command(
    arguments: Vec<OsString>,
    is_command: impl Fn(&OsString) -> bool,
) -> Result<Vec<OsString>, Error> {
    let Some((program, files @ [first, ..])) = arguments.split_first() else {
        return Ok(arguments);
    };
    if is_command(first) || !files.iter().all(|file| Path::new(file).exists()) {
        return Ok(arguments);
    }
    let (recordings, rest): (Vec<_>, Vec<_>) =
        files.iter().partition(|it| is_recording(Path::new(it)));
    if recordings.len() + rest.iter().filter(|it| is_level(Path::new(it))).count() > 1 {
        let message =
            "these files cannot be played together: a game has one level or one recording";
        return Err(Diagnostic::usage(message).into());
    }
    let mut line =
        vec![program.clone(), if recordings.is_empty() { "play" } else { "replay" }.into()];
    for file in recordings.into_iter().chain(rest) {
        line.extend(is_level(Path::new(file)).then(|| "--level".into()));
        line.push(file.clone());
    }
    Ok(line)
}

/// `arguments`, but if they are only a lesson that is not for working in, the pupil's copy of it.
pub fn with_a_pupils_copy(
    mut arguments: Vec<OsString>,
    is_command: impl Fn(&OsString) -> bool,
) -> anyhow::Result<Vec<OsString>> {
    let lesson = match &mut arguments[..] {
        [_, dropped] if !is_command(dropped) => dropped,
        [_, command, zip, ..] if command == "play" && paths::is_zip(&zip.to_string_lossy()) => zip,
        _ => return Ok(arguments),
    };
    if let Some(copy) = copy_to_play(Path::new(lesson))? {
        terminal::report([format!("note: your copy of the lesson is in {copy}")]);
        *lesson = copy.into();
    }
    Ok(arguments)
}

fn is_level(path: &Path) -> bool {
    let name = path.to_string_lossy();
    let is_a_map =
        level::EXTENSIONS.contains(&paths::extension(&name).as_str()) && !paths::is_lua_txt(&name);
    path.is_file() && (is_a_map || path.parent().is_some_and(|it| it.ends_with("levels")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_file_gets_its_command() {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            ("a.lua", ""),
            ("b.TXT", ""),
            ("c.lua.txt", ""),
            ("game", "gridcoil recording 1\n"),
            ("cut.coil", ""),
        ];
        files
            .iter()
            .for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
        let is_word = |word: &str| ["play", "replay", "--level", "list"].contains(&word);
        let spelt = |line: &str| -> Vec<OsString> {
            let whole = |word| {
                if is_word(word) { OsString::from(word) } else { folder.path().join(word).into() }
            };
            ["gridcoil".into()].into_iter().chain(line.split_whitespace().map(whole)).collect()
        };
        for (given, meant) in [
            ("a.lua", "play a.lua"),
            (".", "play ."),
            ("b.TXT a.lua", "play --level b.TXT a.lua"),
            ("c.lua.txt", "play c.lua.txt"),
            ("a.lua game", "replay game a.lua"),
            ("cut.coil", "replay cut.coil"),
            ("", ""),
            ("list", "list"),
            ("paly a.lua", "paly a.lua"),
        ] {
            assert_eq!(with_a_command(spelt(given), |word| word == "list"), Ok(spelt(meant)));
        }
        assert!(with_a_command(spelt("game b.TXT"), |_| false).is_err());
    }
}
