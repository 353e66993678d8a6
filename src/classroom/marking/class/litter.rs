//! What systems, editors, teachers and gridcoil itself leave among the work.

use crate::project::paths;

pub const MARK_SHEET: &str = "marks.csv";
pub const REPORT: &str = "report.html";
pub const RANKING: &str = "ranking.csv";
pub const FAILURES: &str = "failures.txt";

/// Hidden files, backups and lock files, which nobody meant to hand in.
pub fn is_litter(path: &str) -> bool {
    path.to_lowercase().split('/').any(|name| {
        name.starts_with('.')
            || name.starts_with("~$")
            || name.starts_with('#') && name.ends_with('#')
            || ["~", ".bak", ".swp", ".tmp"].iter().any(|end| name.ends_with(end))
            || ["__macosx", "thumbs.db", "desktop.ini"].contains(&name)
    })
}

pub fn is_readme(path: &str) -> bool {
    paths::stem(path).eq_ignore_ascii_case("readme")
}

/// Whether a file at the top of a class is no pupil's. `is_beside` knows the other files there.
pub fn is_teachers(name: &str, is_beside: impl Fn(&str) -> bool) -> bool {
    let is_numbered = name.split_once('-').is_some_and(|(start, _)| start.parse::<u32>().is_ok());
    is_readme(name)
        || paths::extension(name) == "csv"
        || name == REPORT
        || is_numbered && paths::is_recording(name) && is_beside(RANKING)
}

/// Whether a folder with these files is one that `mark` or `arena` wrote.
pub fn is_results<'a>(mut files: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_work = |path| paths::is_lua(path) || paths::is_lua_txt(path) || paths::is_zip(path);
    files.clone().any(|path| [MARK_SHEET, RANKING, FAILURES].contains(&path)) && !files.any(is_work)
}
