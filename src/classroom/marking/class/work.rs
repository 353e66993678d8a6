//! Makes the chosen files into a game's folder.

use std::collections::BTreeSet;

use super::candidates::Candidate;
use super::expected::{Expected, USED_FOLDERS};
use super::sniffing::is_lua;
use super::unpacking::FoundFiles;
use crate::project::paths;

const QUOTES: [char; 2] = ['"', '\''];

#[derive(Clone, Debug, PartialEq)]
pub struct WorkFile {
    /// Its path in the game that is played.
    pub played_as: String,
    /// Its path among the pupil's files.
    pub path: String,
    pub text: String,
}

impl WorkFile {
    pub fn is_rule(&self) -> bool {
        !self.played_as.contains('/') && paths::is_lua(&self.played_as)
    }
}

/// A rule is known by its file's name, and replaces any other of that name. So the name that a pupil
/// happened to choose must not reach the game.
pub fn named_for_play(rules: &[Candidate], expected: &Expected) -> Vec<WorkFile> {
    let mut starter = expected.starter.files.keys();
    let only_starter = starter.next().filter(|_| starter.next().is_none() && rules.len() == 1);
    let mut taken = BTreeSet::from_iter(rules.iter().map(|rule| rule.name.original.clone()));
    let loads = Vec::from_iter(rules.iter().map(|rule| (rule.path, loaded_names(rule.text))));
    let mut work = Vec::new();
    for rule in rules {
        let name = &rule.name.original;
        let is_used_by_name = |name: &str| {
            let stem = paths::without_lua(name);
            expected.named_by_tests.iter().any(|it| it == stem)
                || loads.iter().any(|(path, names)| *path != rule.path && names.contains(stem))
        };
        let own_name = paths::file_name(rule.path);
        let played_as = if paths::is_lua(own_name) && own_name != name && is_used_by_name(own_name)
        {
            own_name.to_owned()
        } else if is_used_by_name(name) && !expected.is_support(name) {
            name.clone()
        } else if let Some(name) = expected.rule_called(name).or(only_starter) {
            name.clone()
        } else if expected.would_displace(name) || name.starts_with(['#', '~']) {
            let mut free = format!("my_{name}");
            while !taken.insert(free.clone()) {
                free.insert_str(0, "my_");
            }
            free
        } else {
            name.clone()
        };
        work.push(WorkFile { played_as, path: rule.path.to_owned(), text: rule.text.to_owned() });
    }
    work.sort_by(|a, b| a.played_as.cmp(&b.played_as));
    work
}

/// What some Lua gives to `use` and `require`.
fn loaded_names(lua: &str) -> BTreeSet<&str> {
    let loads = |before: &str| {
        let before = before.trim_end_matches([' ', '(']);
        before.ends_with("use") || before.ends_with("require")
    };
    let pairs = lua.split(QUOTES).zip(lua.split(QUOTES).skip(1));
    pairs
        .filter(|(before, _)| loads(before))
        .map(|(_, name)| paths::without_lua(paths::file_name(name)))
        .collect()
}

/// What is in `folder` beside the rules: the files that they seem to use, and the rest.
pub fn other_files(
    found: &FoundFiles,
    folder: &str,
    rules: &[WorkFile],
) -> (Vec<WorkFile>, Vec<WorkFile>) {
    let prefix = paths::join(folder, "");
    let others = found.iter().filter_map(|(path, content)| {
        let (inside, text) = (path.strip_prefix(&prefix)?, content.as_ref().ok()?);
        let is_a_rule = !inside.contains('/') && is_lua(inside, text);
        let file = || WorkFile { played_as: inside.into(), path: path.clone(), text: text.clone() };
        (!is_a_rule && inside != paths::TASK_FILE && !paths::is_recording(inside)).then(file)
    });
    let quoted = rules.iter().flat_map(|rule| rule.text.split(QUOTES).skip(1));
    let named = BTreeSet::from_iter(quoted.map(first_word).chain(USED_FOLDERS));
    others.partition(|file| named.contains(first_word(&file.played_as)))
}

/// `maps` for `./maps/one.txt`, `maps.one` or `maps.txt`.
fn first_word(path: &str) -> &str {
    path.trim_start_matches("./").split(['/', '.']).next().unwrap_or_default()
}
