//! Weighs the files that may be a pupil's rules: first their folders, and then their copies.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::copies::CopyName;
use super::expected::{Expected, is_part_of_a_game};
use super::sniffing::{is_lua, is_named_as_lua};
use super::unpacking::FoundFiles;
use crate::classroom::is_bot;
use crate::project::paths;
use crate::script::has_tests;

/// A file that may be a rule.
pub struct Candidate<'a> {
    pub path: &'a str,
    pub text: &'a str,
    pub name: CopyName,
    /// It is neither empty nor the starter's.
    is_changed: bool,
}

/// Of the folders with Lua in them, the one that is likeliest to be the work, with that Lua.
pub fn best_folder<'a>(
    found: &'a FoundFiles,
    expected: &Expected,
) -> Option<(&'a str, Vec<Candidate<'a>>)> {
    let mut folders = BTreeMap::<&str, Vec<Candidate>>::new();
    for (path, content) in found {
        if let Some(text) = content.as_ref().ok().filter(|text| is_lua(path, text)) {
            let name = CopyName::of_rule(path);
            let is_changed = !is_blank(text) && !expected.is_untouched(&name.original, text);
            let candidate = Candidate { path, text, name, is_changed };
            folders.entry(paths::folder_of(path)).or_default().push(candidate);
        }
    }
    let lessons = found.keys().filter(|path| paths::file_name(path) == paths::TASK_FILE);
    let games: BTreeSet<&str> =
        folders.keys().copied().chain(lessons.map(|path| paths::folder_of(path))).collect();
    let is_inside_a_game = |folder: &str| {
        ancestors(folder).any(|it| {
            is_part_of_a_game(paths::file_name(it)) && games.contains(paths::folder_of(it))
        })
    };
    folders.retain(|folder, files| {
        !is_inside_a_game(folder) && files.iter().any(|it| !is_blank(it.text))
    });
    folders.into_iter().max_by_key(|(folder, files)| likelihood(folder, files, expected))
}

pub fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

/// A folder, and each one around it.
fn ancestors(folder: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder), |it| Some(paths::folder_of(it)))
        .take_while(|it| !it.is_empty())
}

/// Each reason counts for more than all those after it.
fn likelihood(folder: &str, files: &[Candidate], expected: &Expected) -> impl Ord + use<> {
    let is_at_the_top =
        folder.is_empty() && files.iter().any(|it| it.is_changed && paths::is_lua(it.path));
    let is_expected = |file: &Candidate| {
        expected.has_rule(&file.name.original) || expected.is_a_bot && is_bot(file.text)
    };
    let copy = |name: &str| {
        let CopyName { original, order } =
            CopyName::of(if paths::is_zip(name) { paths::stem(name) } else { name });
        (original, order)
    };
    (
        is_at_the_top,
        files.iter().any(is_expected),
        files.iter().any(|it| it.is_changed),
        files.iter().any(|it| is_named_as_lua(it.path)),
        !folder.split('/').any(paths::is_zip),
        Reverse(ancestors(folder).count()),
        Vec::from_iter(folder.split('/').map(copy)),
    )
}

/// The rules to play, and the paths of the other candidates with the reason for each.
pub fn last_copies<'a>(
    mut files: Vec<Candidate<'a>>,
    expected: &Expected,
) -> (Vec<Candidate<'a>>, Vec<(String, &'static str)>) {
    let mut rejected = Vec::new();
    // Never all of them: whatever is left is the pupil's answer, however it looks.
    let mut reject = |files: &mut Vec<Candidate>, why, is_unwanted: &dyn Fn(&Candidate) -> bool| {
        if files.iter().any(|file| !is_unwanted(file) && !is_blank(file.text)) {
            let unwanted = files.extract_if(.., |file| is_unwanted(file));
            rejected.extend(unwanted.map(|file| (file.path.to_owned(), why)));
        }
    };
    let key = |file: &Candidate| file.name.original.to_lowercase();
    reject(&mut files, "tests", &|file| has_tests(file.text));
    reject(&mut files, "the lesson has its own", &|file| {
        expected.is_support(&file.name.original) && !expected.has_rule(&file.name.original)
    });
    if files.iter().any(|file| is_named_as_lua(file.path) && file.is_changed) {
        let named =
            BTreeSet::from_iter(files.iter().filter(|it| is_named_as_lua(it.path)).map(key));
        reject(&mut files, "not a .lua file", &|file| !named.contains(&key(file)));
    }
    files.sort_by_cached_key(|file| {
        let merit = (
            !is_blank(file.text),
            file.name.order.clone(),
            file.is_changed,
            paths::is_lua(file.path),
        );
        (key(file), Reverse(merit))
    });
    files.dedup_by(|other, last| {
        let is_a_copy = key(other) == key(last);
        rejected.extend(is_a_copy.then(|| (other.path.to_owned(), "another copy counts")));
        is_a_copy
    });
    (files, rejected)
}
