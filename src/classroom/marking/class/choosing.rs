//! Picks the files to be marked from all that one pupil handed in.

use std::collections::{BTreeMap, BTreeSet};

use super::candidates::{best_folder, is_blank, last_copies};
use super::copies::CopyName;
use super::expected::Expected;
use super::platforms::version_of;
use super::recorded;
use super::sniffing::is_lua;
use super::unpacking::FoundFiles;
use super::work::{WorkFile, named_for_play, other_files};
use crate::classroom::HandIn;
use crate::project::paths::{self, TEACHERS_FOLDERS};

/// The fields are as in a `Submission`.
#[derive(Default)]
pub struct ChosenFiles {
    pub work: Vec<WorkFile>,
    pub spare: Vec<WorkFile>,
    pub passed_over: Vec<(String, String)>,
    /// The folder of the work, and the name typed in the Hand in file, if it came from one.
    pub label: Option<(String, HandIn)>,
}

pub fn choose(mut found: FoundFiles, expected: &Expected) -> ChosenFiles {
    pass_over_earlier_versions(&mut found);
    if best_folder(&found, expected).is_none() {
        open_last_recording(&mut found);
    }
    let Some((folder, candidates)) = best_folder(&found, expected) else {
        return ChosenFiles {
            passed_over: passed_over(&found, &[], None),
            ..ChosenFiles::default()
        };
    };
    let (rules, rejected) = last_copies(candidates, expected);
    let mut work = named_for_play(&rules, expected);
    let (used, spare) = other_files(&found, folder, &work);
    work.extend(used);
    let label = found.get(&paths::join(folder, HandIn::LABEL_FILE));
    let label = label.and_then(|text| HandIn::from_label(text.as_ref().ok()?));
    let folder = folder.to_owned();
    found.extend(rejected.into_iter().map(|(path, why)| (path, Err(why.to_owned()))));
    let passed_over = passed_over(&found, &work, Some(&folder));
    ChosenFiles { work, spare, passed_over, label: label.map(|label| (folder, label)) }
}

fn pass_over_earlier_versions(found: &mut FoundFiles) {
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
fn open_last_recording(found: &mut FoundFiles) {
    let recordings = found.keys().filter(|path| paths::is_recording(path));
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
            Err(why) => _ = found.insert(path, Err(why)),
        }
    }
}

/// Leaves out what a lesson or Hand in put beside the work in `folder`, as that is expected.
fn passed_over(
    found: &FoundFiles,
    work: &[WorkFile],
    folder: Option<&str>,
) -> Vec<(String, String)> {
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
            Ok(_) if paths::is_recording(path) => "a recording",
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
