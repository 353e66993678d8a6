//! Opens a file in the user's editor, or a folder in their file manager.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// A launcher that has not failed by now is taken to be waiting for the editor to close.
const PATIENCE: Duration = Duration::from_secs(3);

/// For where no program is set for `.lua`.
const TEXT_EDITORS: &[&str] = if cfg!(windows) {
    &["notepad.exe"]
} else if cfg!(target_os = "macos") {
    &["TextEdit"]
} else {
    &["gnome-text-editor", "gedit", "kate", "kwrite", "xed", "mousepad", "pluma", "featherpad"]
};

/// May take a few seconds. The error is a sentence that says where the file is.
pub fn open(path: &Path) -> Result<(), String> {
    let path = std::path::absolute(path).unwrap_or(path.to_owned());
    if !path.exists() {
        return Err(format!("{} has been renamed, moved or deleted", path.display()));
    }
    let by_its_program = || open::that_detached_with_timeout(&path, PATIENCE).is_ok();
    let as_text = || TEXT_EDITORS.iter().any(|editor| open::with_detached(&path, *editor).is_ok());
    let is_opened = if path.is_dir() {
        by_its_program()
    } else {
        (may_have_a_program() && by_its_program()) || as_text()
    };
    if !is_opened {
        return Err(format!("No program would open it. You can find it at {}", path.display()));
    }
    Ok(())
}

/// For a type that it does not know, Windows reports no failure, and asks the pupil what to do.
fn may_have_a_program() -> bool {
    let query = || Command::new("reg").args(["query", r"HKCR\.lua"]).output();
    !cfg!(windows) || query().map_or(true, |answer| answer.status.success())
}
