//! Picks the files to be marked from all that one pupil handed in.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::copies::CopyName;
use super::expected::{Expected, TEACHERS_FOLDERS, USED_FOLDERS, is_part_of_a_game};
use super::platforms::version_of;
use super::recorded;
use super::sniffing::{is_lua, is_named_as_lua};
use super::unpacking::{Found, is_zip};
use crate::classroom::{HandIn, is_bot};
use crate::project::paths;
use crate::script::has_tests;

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

#[derive(Default)]
pub struct Choice {
    /// The rules, and then the files that they may use. Empty if there is nothing to mark.
    pub work: Vec<WorkFile>,
    /// Each path, and why.
    pub passed_over: Vec<(String, String)>,
    /// The folder of the work, and the name typed in the Hand in file, if it came from one.
    pub label: Option<(String, HandIn)>,
}

/// A file that may be a rule.
struct Candidate<'a> {
    path: &'a str,
    text: &'a str,
    name: CopyName,
    is_changed: bool,
}

pub fn choose(mut found: Found, expected: &Expected) -> Choice {
    pass_over_earlier_versions(&mut found);
    if best_folder(&found, expected).is_none() {
        open_last_recording(&mut found);
    }
    let Some((folder, candidates)) = best_folder(&found, expected) else {
        return Choice { passed_over: passed_over(&found, &[], None), ..Choice::default() };
    };
    let (rules, rejected) = last_copies(candidates, expected);
    let mut work = named_for_play(&rules, expected);
    work.extend(used_files(&found, folder, &work));
    let label = found.get(&paths::join(folder, HandIn::LABEL_FILE));
    let label = label.and_then(|text| HandIn::from_label(text.as_ref().ok()?));
    let folder = folder.to_owned();
    found.extend(rejected.into_iter().map(|(path, why)| (path, Err(why.to_owned()))));
    let passed_over = passed_over(&found, &work, Some(&folder));
    Choice { work, passed_over, label: label.map(|label| (folder, label)) }
}

fn pass_over_earlier_versions(found: &mut Found) {
    let mut highest = BTreeMap::<String, u64>::new();
    for (parent, number) in found.keys().filter_map(|path| version_of(path)) {
        let so_far = highest.entry(parent.to_owned()).or_default();
        *so_far = number.max(*so_far);
    }
    for (path, content) in found {
        if version_of(path).is_some_and(|(parent, number)| number < highest[parent]) {
            *content = Err("an earlier version".to_owned());
        }
    }
}

/// Makes the last recording that has rules of the pupil's into a folder of them.
fn open_last_recording(found: &mut Found) {
    let recordings = found.keys().filter(|path| paths::extension(path) == "coil");
    let mut recordings = Vec::from_iter(recordings.cloned());
    recordings.sort_by_cached_key(|path| {
        let CopyName { original, order } = CopyName::of(paths::stem(path));
        (original, order)
    });
    for path in recordings.into_iter().rev() {
        let Some(Ok(text)) = found.get(&path) else { continue };
        match recorded::own_files(text) {
            Ok(files) => {
                found.remove(&path);
                found.extend(
                    files.into_iter().map(|(name, text)| (paths::join(&path, &name), Ok(text))),
                );
                return;
            }
            Err(why) => drop(found.insert(path, Err(why))),
        }
    }
}

/// Of the folders with Lua in them, the one that is likeliest to be the work, with that Lua.
fn best_folder<'a>(found: &'a Found, expected: &Expected) -> Option<(&'a str, Vec<Candidate<'a>>)> {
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

fn is_blank(text: &str) -> bool {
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
            CopyName::of(if is_zip(name) { paths::stem(name) } else { name });
        (original, order)
    };
    (
        is_at_the_top,
        files.iter().any(is_expected),
        files.iter().any(|it| it.is_changed),
        files.iter().any(|it| is_named_as_lua(it.path)),
        !folder.split('/').any(is_zip),
        Reverse(ancestors(folder).count()),
        Vec::from_iter(folder.split('/').map(copy)),
    )
}

/// The rules to play, and the paths of the other candidates with the reason for each.
fn last_copies<'a>(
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

/// A rule is known by its file's name, and replaces any other of that name. So the name that a pupil
/// happened to choose must not reach the game.
fn named_for_play(rules: &[Candidate], expected: &Expected) -> Vec<WorkFile> {
    let mut starter = expected.starter.files.keys();
    let only_starter = starter.next().filter(|_| starter.next().is_none() && rules.len() == 1);
    let mut taken = BTreeSet::from_iter(rules.iter().map(|rule| rule.name.original.clone()));
    let mut work = Vec::new();
    for rule in rules {
        let name = &rule.name.original;
        let is_used_by_name = |name: &str| {
            let stem = paths::without_lua(name);
            expected.named_by_tests.iter().any(|it| it == stem)
                || rules.iter().any(|other| other.path != rule.path && mentions(other.text, stem))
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

/// Whether some Lua has a text that starts with this name, as `use`, `require` and `levels` take.
fn mentions(lua: &str, name: &str) -> bool {
    lua.match_indices(name).any(|(start, _)| {
        let before = lua[..start].trim_end_matches("./");
        before.ends_with(['"', '\''])
            && lua[start + name.len()..].starts_with(['"', '\'', '.', '/'])
    })
}

/// The modules, levels and bots that go with the rules in `folder`.
fn used_files(found: &Found, folder: &str, rules: &[WorkFile]) -> Vec<WorkFile> {
    let prefix = paths::join(folder, "");
    let mut unused = Vec::from_iter(found.iter().filter_map(|(path, content)| {
        let (inside, text) = (path.strip_prefix(&prefix)?, content.as_ref().ok()?);
        let is_a_rule = !inside.contains('/') && is_lua(inside, text);
        let file = || WorkFile { played_as: inside.into(), path: path.clone(), text: text.clone() };
        (!is_a_rule && inside != paths::TASK_FILE && paths::extension(inside) != "coil").then(file)
    }));
    let first_part = |file: &WorkFile| {
        paths::stem(file.played_as.split('/').next().unwrap_or_default()).to_owned()
    };
    let mut used =
        Vec::from_iter(unused.extract_if(.., |file| USED_FOLDERS.contains(&&*first_part(file))));
    // Anything else must be named by a rule or a module.
    let names = BTreeSet::from_iter(unused.iter().map(first_part));
    let lua =
        Vec::from_iter(rules.iter().chain(&used).filter(|file| paths::is_lua(&file.played_as)));
    let named = BTreeSet::from_iter(
        names.into_iter().filter(|name| lua.iter().any(|it| mentions(&it.text, name))),
    );
    used.extend(unused.into_iter().filter(|file| named.contains(&first_part(file))));
    used
}

/// Leaves out what a lesson or Hand in put beside the work in `folder`, which is no news.
fn passed_over(found: &Found, work: &[WorkFile], folder: Option<&str>) -> Vec<(String, String)> {
    let marked = BTreeSet::from_iter(work.iter().map(|file| &file.path));
    let is_packaging = |path: &str| {
        let inside = folder.and_then(|folder| path.strip_prefix(&paths::join(folder, "")));
        let first_part = inside.and_then(|inside| inside.split('/').next());
        [HandIn::LABEL_FILE, HandIn::GAME_FILE].contains(&paths::file_name(path))
            && folder.is_some()
            || first_part.is_some_and(|it| it == paths::TASK_FILE || TEACHERS_FOLDERS.contains(&it))
    };
    let with_reason = |(path, content): (&String, &Result<String, String>)| {
        let why = match content {
            Err(why) => why,
            Ok(text) if is_blank(text) => "empty",
            Ok(_) if paths::extension(path) == "coil" => "a recording",
            Ok(text) if is_lua(path, text) => "not in the folder that counts",
            Ok(_) => "not Lua",
        };
        (path.clone(), why.to_owned())
    };
    found
        .iter()
        .filter(|(path, _)| !marked.contains(path) && !is_packaging(path))
        .map(with_reason)
        .collect()
}
