//! A folder of submissions, as a class really hands them in.

use std::fs;
use std::path::Path;

use super::disk::{Disk, in_plain_words};
use crate::classroom::is_bot;
use crate::project::{Diagnostic, Entry, Error, Files, paths};

/// A folder with one of these and no rules holds results, and is no submission.
pub const MARK_SHEET: &str = "marks.csv";
pub const RANKING: &str = "ranking.csv";
pub const FAILURES: &str = "failures.txt";

/// What systems, editors and teachers leave in a folder, in lower case.
const LITTER_STARTS: [&str; 7] = [".", "#", "~", "__macosx", "readme", "thumbs.db", "desktop.ini"];
const LITTER_ENDS: [&str; 5] = ["~", ".bak", ".swp", ".csv", ".coil"];
/// Unpacking an archive wraps the work in a folder or two.
const MOST_WRAPPINGS: usize = 3;

#[derive(Debug)]
pub struct Submission {
    /// Its name in the class's folder. A folder's ends in a slash.
    pub name: String,
    /// The Lua file or the folder of rules, or why there is none.
    pub rules: Result<String, Error>,
}

impl Submission {
    /// Its name without an extension or a slash.
    pub fn pupil(&self) -> &str {
        self.name.strip_suffix('/').unwrap_or_else(|| paths::stem(&self.name))
    }

    /// Its one file, or the first bot in its folder or in that folder's `bots`.
    pub fn bot(&self) -> Result<String, Error> {
        let path = self.rules.clone()?;
        if !self.name.ends_with('/') {
            return Ok(path);
        }
        let mut files = [path.clone(), paths::join(&path, "bots")].into_iter().flat_map(|folder| {
            let names = names_in(&folder).unwrap_or_default().into_iter();
            names.filter(|name| paths::is_lua(name)).map(move |name| paths::join(&folder, &name))
        });
        let is_a_bot =
            |file: &String| matches!(Disk.read(file), Entry::File(text) if is_bot(&text));
        let none =
            || Diagnostic::error("no file here has a function `think`").in_file(&path).into();
        files.find(is_a_bot).ok_or_else(none)
    }
}

/// In name order. Whatever might be someone's work is listed, so that nobody is overlooked.
pub fn submissions(class: &str) -> Result<Vec<Submission>, Error> {
    let names = names_in(class).map_err(|error| {
        let why = match error.kind() {
            std::io::ErrorKind::NotFound => "there is no such folder".to_owned(),
            _ => format!("this cannot be read as a folder: {}", in_plain_words(&error)),
        };
        Diagnostic::error(why).in_file(class)
    })?;
    let submission = |name: String| {
        let path = paths::join(class, &name);
        if !Path::new(&path).is_dir() {
            return Some(Submission { name, rules: one_file(path) });
        }
        let rules = unwrapped(&path);
        let has_results =
            [MARK_SHEET, RANKING, FAILURES].iter().any(|it| Path::new(&path).join(it).exists());
        (rules.is_ok() || !has_results).then(|| Submission { name: name + "/", rules })
    };
    Ok(names.into_iter().filter_map(submission).collect())
}

fn names_in(folder: &str) -> std::io::Result<Vec<String>> {
    let names = fs::read_dir(folder)?.flatten().map(|it| it.file_name().display().to_string());
    let is_litter = |name: &str| {
        LITTER_STARTS.iter().any(|start| name.starts_with(start))
            || LITTER_ENDS.iter().any(|end| name.ends_with(end))
    };
    let mut names: Vec<String> = names.filter(|name| !is_litter(&name.to_lowercase())).collect();
    names.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
    Ok(names)
}

fn one_file(path: String) -> Result<String, Error> {
    let problem = match Disk.read(&path) {
        Entry::Missing => {
            "this file cannot be opened: it is a broken link, or its name is not text"
        }
        _ if paths::is_lua_txt(&path) => "this file's name must end in .lua, not .txt",
        _ if !paths::is_lua(&path) => "this is not a .lua file or a folder",
        Entry::File(text) if text.trim().is_empty() => "this file is empty",
        _ => return Ok(path),
    };
    Err(Diagnostic::error(problem).in_file(&path).into())
}

fn unwrapped(submission: &str) -> Result<String, Error> {
    let mut folder = submission.to_owned();
    for _ in 0..=MOST_WRAPPINGS {
        let names = names_in(&folder).unwrap_or_default();
        if names.iter().any(|name| paths::is_lua(name)) {
            return Ok(folder);
        }
        let inside = names.iter().map(|name| paths::join(&folder, name));
        match &inside.filter(|path| Path::new(path).is_dir()).collect::<Vec<_>>()[..] {
            [only] => folder = only.clone(),
            _ => break,
        }
    }
    Err(Diagnostic::no_rules_in(submission).into())
}

/// The disk as one submission sees it: without the others.
pub struct Alone {
    pub own: String,
    pub others: Vec<String>,
}

impl Files for Alone {
    fn read(&self, path: &str) -> Entry {
        // Some disks ignore case, and every one ignores a `./`.
        let parts = |path: &str| -> Vec<String> {
            let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
            parts.map(str::to_lowercase).collect()
        };
        let wanted = parts(path);
        let is_own = Path::new(path).starts_with(&self.own);
        match !is_own && self.others.iter().any(|other| wanted.starts_with(&parts(other))) {
            true => Entry::Missing,
            false => Disk.read(path),
        }
    }
}
