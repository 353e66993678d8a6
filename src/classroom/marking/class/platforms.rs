//! The paths that learning platforms give to a class's files.

use std::collections::BTreeSet;

const MOODLE_MARK: &str = "_assignsubmission_";
const TEAMS_SUBMITTED: &str = "Submitted files";
const TEAMS_WORKING: &str = "Working files";

/// `NAME_4105_assignsubmission_file/edges.lua`, with or without a `_` before the slash, or with one
/// in place of it.
pub struct MoodlePath<'a> {
    /// All before the pupil's own path.
    pub folder: &'a str,
    pub pupil: &'a str,
    pub id: &'a str,
    pub inside: &'a str,
}

impl<'a> MoodlePath<'a> {
    pub fn read(path: &'a str) -> Option<Self> {
        let (before, after) = path.split_once(MOODLE_MARK)?;
        let (pupil, id) = before.rsplit('/').next()?.rsplit_once('_')?;
        id.parse::<u64>().ok()?;
        let rest = &after[after.find(['_', '/', '.'])?..];
        // Unless it is the pupil's folder, zipped again.
        let inside = match rest.strip_prefix('_').unwrap_or(rest) {
            end if end.starts_with('.') => &path[path.len() - after.len()..],
            end => end.trim_start_matches('/'),
        };
        Some(Self { folder: &path[..path.len() - rest.len()], pupil, id, inside })
    }
}

/// `Submitted files/NAME/ASSIGNMENT/Version 2/edges.lua`, or the same under `Working files`.
pub struct TeamsPath<'a> {
    /// All before the pupil's own path.
    pub folder: &'a str,
    pub pupil: &'a str,
    pub is_submitted: bool,
    pub inside: &'a str,
}

impl<'a> TeamsPath<'a> {
    pub fn read(path: &'a str) -> Option<Self> {
        let mut rest = path;
        loop {
            let (name, after) = rest.split_once('/')?;
            let is_submitted = name.eq_ignore_ascii_case(TEAMS_SUBMITTED);
            if is_submitted || name.eq_ignore_ascii_case(TEAMS_WORKING) {
                let (pupil, inside) = after.split_once('/')?;
                let folder = &path[..path.len() - inside.len() - 1];
                return Some(Self { folder, pupil, is_submitted, inside });
            }
            rest = after;
        }
    }

    pub fn assignment(&self) -> Option<&'a str> {
        let (folder, _) = self.inside.split_once('/')?;
        version_number(folder).is_none().then_some(folder)
    }
}

/// Whether a platform has filed these paths under more than one pupil.
pub fn is_a_class<'a>(paths: impl Iterator<Item = &'a str>) -> bool {
    let pupil = |path| {
        let of_teams = || TeamsPath::read(path).filter(|it| it.is_submitted).map(|it| it.pupil);
        MoodlePath::read(path).map(|it| it.id).or_else(of_teams)
    };
    BTreeSet::from_iter(paths.filter_map(pupil)).len() > 1
}

/// For a path through a folder such as `Version 2`: what comes before that folder, and its number.
pub fn version_of(path: &str) -> Option<(&str, u64)> {
    let mut start = 0;
    for (end, _) in path.match_indices('/') {
        if let Some(number) = version_number(&path[start..end]) {
            return Some((&path[..start], number));
        }
        start = end + 1;
    }
    None
}

fn version_number(folder: &str) -> Option<u64> {
    folder.to_lowercase().strip_prefix("version ")?.parse().ok()
}
