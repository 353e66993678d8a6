//! Says whose each file of a class is, by its path alone.

use std::collections::{BTreeMap, BTreeSet};

use super::copies::CopyName;
use super::delivery::Listed;
use super::expected::{Expected, is_part_of_a_game};
use super::litter::{is_litter, is_results, is_teachers};
use super::platforms::{MoodlePath, TeamsPath};
use crate::classroom::HandIn;
use crate::project::paths;

/// What Moodle calls everyone when marking is blind.
const ANONYMOUS: &str = "Participant";

/// One pupil's part of the listing.
#[derive(Debug, Default)]
pub struct Portion {
    pub name: String,
    pub pupil: String,
    /// A platform said who it is, so the name that the pupil typed does not count.
    pub is_from_a_platform: bool,
    /// Where in the class the paths of `files` start. Empty for a file at the top.
    pub folder: String,
    /// Each file's path, and its index in the listing.
    pub files: Vec<(String, usize)>,
    /// Paths that are not to be read, and why.
    pub set_aside: Vec<(String, String)>,
}

impl Portion {
    fn of_platform(name: String, pupil: &str, folder: &str) -> Self {
        let (pupil, folder) = (pupil.to_owned(), folder.to_owned());
        Self { name, pupil, folder, is_from_a_platform: true, ..Self::default() }
    }

    fn add(&mut self, path: &str, index: usize) {
        if is_file(path) {
            self.files.push((path.to_owned(), index));
        }
    }
}

/// A path, and its index in the listing.
type Indexed<'a> = (&'a str, usize);

fn is_file(path: &str) -> bool {
    !path.is_empty() && !path.ends_with('/')
}

/// In name order. Whatever might be someone's work has a portion, so that nobody is overlooked.
pub fn portions(class_name: &str, listing: &[Listed], expected: &Expected) -> Vec<Portion> {
    let all = listing.iter().map(|it| it.path.as_str()).zip(0..);
    let all = Vec::from_iter(all.filter(|(path, _)| !is_litter(path) && !path.is_empty()));
    if all.iter().any(|(path, _)| *path == HandIn::LABEL_FILE) {
        let pupil = paths::stem(class_name).to_owned();
        let mut only = Portion { name: class_name.to_owned(), pupil, ..Portion::default() };
        all.iter().for_each(|(path, index)| only.add(path, *index));
        return vec![only];
    }

    // A pupil may well have a folder called `Working files`.
    let is_teams =
        all.iter().any(|(path, _)| TeamsPath::read(path).is_some_and(|it| it.is_submitted));
    let (mut moodle, mut teams, mut plain) = (Vec::new(), Vec::new(), Vec::new());
    let mut platform_folders = BTreeSet::new();
    for &(path, index) in &all {
        if let Some(read) = MoodlePath::read(path) {
            moodle.push((read, index));
        } else if let Some(read) = TeamsPath::read(path).filter(|_| is_teams) {
            teams.push((read, index));
        } else {
            plain.push((path, index));
            continue;
        }
        platform_folders.extend(path.match_indices('/').map(|(end, _)| &path[..=end]));
    }
    let is_empty_teams_folder = |path| is_teams && TeamsPath::read(&format!("{path}x/")).is_some();
    plain.retain(|(path, _)| {
        is_file(path) || !platform_folders.contains(path) && !is_empty_teams_folder(*path)
    });

    let mut portions = by_name(&plain, &wrapper(class_name, &all));
    portions.extend(of_moodle(&moodle));
    portions.extend(of_teams(&teams, expected));
    portions.sort_by_cached_key(|portion| {
        let name = portion.name.trim_end_matches('/');
        (name.to_lowercase(), name.to_owned())
    });
    portions
}

/// The folders that zipping or unzipping has put around the whole class, with a slash after each.
fn wrapper(class_name: &str, all: &[Indexed]) -> String {
    let mut wrapper = String::new();
    loop {
        let names = names_in(&wrapper, all);
        let mut work = names.iter().filter(|name| !is_teachers(name, |_| false));
        let (Some(only), None) = (work.next(), work.next()) else { return wrapper };
        let Some(folder) = only.strip_suffix('/') else { return wrapper };
        let inside = names_in(&format!("{wrapper}{only}"), all);
        let is_a_game = inside.contains(paths::TASK_FILE) || inside.contains(HandIn::LABEL_FILE);
        let may_be_a_pupil = |name: &&&str| match name.strip_suffix('/') {
            Some(folder) => !is_part_of_a_game(folder) && !folder.starts_with("Version "),
            None => paths::is_zip(name),
        };
        let holds_pupils = inside.iter().filter(may_be_a_pupil).count() > 1
            && !inside.iter().any(|name| paths::is_lua(name));
        // Otherwise it is the only pupil so far.
        let is_from_zipping =
            folder == class_name || wrapper.is_empty() && paths::is_zip(class_name);
        if is_a_game || inside.is_empty() || !(holds_pupils || is_from_zipping) {
            return wrapper;
        }
        wrapper += only;
    }
}

/// A folder's name ends in a slash.
fn names_in<'a>(folder: &str, all: &[Indexed<'a>]) -> BTreeSet<&'a str> {
    all.iter()
        .filter_map(|(path, _)| path.strip_prefix(folder)?.split_inclusive('/').next())
        .collect()
}

/// A portion for each file and folder. `edges.lua` and `edges (1).lua` may be two pupils' here.
fn by_name(plain: &[Indexed], wrapper: &str) -> Vec<Portion> {
    let names = names_in(wrapper, plain);
    let rules = names.iter().filter(|name| paths::is_lua(name));
    let rules = BTreeMap::from_iter(rules.map(|name| (paths::stem(name), *name)));
    let mut portions = BTreeMap::<&str, Portion>::new();
    for &(path, index) in plain {
        let Some(path) = path.strip_prefix(wrapper).filter(|it| !it.is_empty()) else { continue };
        let (name, pupil, folder, inside) = match path.split_once('/') {
            Some((folder, inside)) => {
                (&path[..=folder.len()], folder, format!("{wrapper}{folder}"), inside)
            }
            None if is_teachers(path, |name| names.contains(name)) => continue,
            None => {
                let pupil = paths::without_lua(paths::stem(path));
                let owner = rules.get(pupil).filter(|_| paths::is_recording(path));
                (*owner.unwrap_or(&path), pupil, wrapper.trim_end_matches('/').to_owned(), path)
            }
        };
        let new =
            || Portion { name: name.into(), pupil: pupil.into(), folder, ..Portion::default() };
        portions.entry(name).or_insert_with(new).add(inside, index);
    }
    let is_work = |portion: &Portion| {
        !portion.name.ends_with('/') || !is_results(portion.files.iter().map(|(path, _)| &**path))
    };
    portions.into_values().filter(is_work).collect()
}

fn of_moodle(files: &[(MoodlePath, usize)]) -> Vec<Portion> {
    let mut ids = BTreeMap::<&str, BTreeSet<&str>>::new();
    for (path, _) in files {
        ids.entry(path.pupil).or_default().insert(path.id);
    }
    let mut portions = BTreeMap::new();
    for (path, index) in files {
        let name = match path.pupil {
            pupil if pupil == ANONYMOUS || ids[pupil].len() > 1 => format!("{pupil} ({})", path.id),
            pupil => pupil.to_owned(),
        };
        let new = || Portion::of_platform(name.clone(), &name, path.folder);
        portions.entry(name.clone()).or_insert_with(new).add(path.inside, *index);
    }
    portions.into_values().collect()
}

/// With several assignments, and no telling which one the tests are for, each has its own rows.
fn of_teams(files: &[(TeamsPath, usize)], expected: &Expected) -> Vec<Portion> {
    let submitted = || files.iter().map(|(path, _)| path).filter(|path| path.is_submitted);
    let assignments = BTreeSet::from_iter(submitted().filter_map(TeamsPath::assignment));
    let is_expected = |path: &&TeamsPath| {
        expected.has_rule(&CopyName::of_rule(path.inside).original)
            || expected.is_titled_in(path.inside)
    };
    let likely =
        BTreeSet::from_iter(submitted().filter(is_expected).filter_map(TeamsPath::assignment));
    let wanted = if likely.is_empty() { assignments } else { likely };

    let mut portions = BTreeMap::new();
    // Submitted files first, so that it is their folder that a portion has.
    let (handed_in, working): (Vec<_>, Vec<_>) = files.iter().partition(|it| it.0.is_submitted);
    let mut pupils_with_rows = BTreeSet::new();
    let mut rest = Vec::new();
    for (path, index) in handed_in.into_iter().chain(working) {
        let name = match path.assignment() {
            _ if !path.is_submitted => None,
            Some(assignment) if !wanted.contains(assignment) => None,
            Some(assignment) if wanted.len() > 1 => Some(format!("{} ({assignment})", path.pupil)),
            _ => is_file(path.inside).then(|| path.pupil.to_owned()),
        };
        let Some(name) = name else {
            rest.push(path);
            continue;
        };
        pupils_with_rows.insert(path.pupil);
        let new = || Portion::of_platform(name.clone(), path.pupil, path.folder);
        portions.entry(name.clone()).or_insert_with(new).add(path.inside, *index);
    }
    for path in rest {
        if pupils_with_rows.insert(path.pupil) {
            let blank = Portion::of_platform(path.pupil.to_owned(), path.pupil, path.folder);
            portions.insert(path.pupil.to_owned(), blank);
        }
        if let Some(portion) = portions.get_mut(path.pupil).filter(|_| is_file(path.inside)) {
            let why = if path.is_submitted {
                "another assignment"
            } else {
                "a working file, not handed in"
            };
            portion.set_aside.push((path.inside.to_owned(), why.to_owned()));
        }
    }
    portions.into_values().collect()
}
