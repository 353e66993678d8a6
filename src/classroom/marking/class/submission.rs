//! What one pupil handed in, and the reading of a whole class.

use super::choosing::{ChosenFiles, choose};
use super::delivery::{Delivery, MAX_LISTED};
use super::expected::Expected;
use super::layout::{Portion, portions};
use super::unpacking::{Unpacker, bytes_to_read};
use super::work::WorkFile;
use crate::project::{Diagnostic, Error, FileTree, paths, shortened};

const MAX_SUBMISSIONS: usize = 2000;
/// Of all that is read and unzipped.
const MAX_MEGABYTES: u64 = 512;
const MAX_NAMED: usize = 8;
const LONGEST_PATH: usize = 120;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Submission {
    /// Its name in the class, where a folder's ends in a slash; or the name that a platform gives.
    pub name: String,
    pub pupil: String,
    /// Where in the class its paths start.
    pub folder: String,
    /// The rules, and then the files that they use. Empty if there is nothing to mark.
    pub work: Vec<WorkFile>,
    /// The other files in the rules' folder, in case a rule works out the name of one.
    pub spare: Vec<WorkFile>,
    /// For its sprites, by their paths in the game that is played.
    pub pictures: FileTree,
    /// Each path, and why.
    pub passed_over: Vec<(String, String)>,
}

impl Submission {
    pub fn marked_in_brief(&self) -> String {
        listed(self.work.iter().map(|file| shortened(&file.path, LONGEST_PATH)))
    }

    pub fn passed_over_in_brief(&self) -> String {
        let with_reason =
            |(path, why): &(String, String)| format!("{} ({why})", shortened(path, LONGEST_PATH));
        listed(self.passed_over.iter().map(with_reason))
    }

    /// `None` if there is something to mark.
    pub fn why_unmarked(&self) -> Option<String> {
        self.work.is_empty().then(|| match self.passed_over.is_empty() {
            true => "nothing was handed in".to_owned(),
            false => format!("nothing to mark: found {}", self.passed_over_in_brief()),
        })
    }

    fn new(portion: Portion, chosen: ChosenFiles, pictures: &FileTree) -> Self {
        let Portion { name, mut pupil, folder, set_aside, is_from_a_platform, .. } = portion;
        let ChosenFiles { work, spare, mut passed_over, label } = chosen;
        // A folder around a Hand in file was named by the teacher, who knows best.
        if let Some((labelled, label)) = label
            && (labelled.is_empty() || !name.ends_with('/'))
            && !is_from_a_platform
            && !label.pupil.is_empty()
        {
            pupil = label.pupil;
        }
        passed_over.extend(set_aside);
        let has_sprites = work.iter().any(|file| file.text.contains("sprite"));
        let home = work.first().filter(|_| has_sprites).map(|rule| paths::folder_of(&rule.path));
        let pictures = match home {
            Some("") => pictures.clone(),
            Some(home) => pictures.inside(home),
            None => FileTree::default(),
        };
        let prefix = paths::join(home.unwrap_or_default(), "");
        passed_over.retain(|(path, _)| {
            path.strip_prefix(&prefix).is_none_or(|it| !pictures.files.contains_key(it))
        });
        Self { name, pupil, folder, work, spare, pictures, passed_over }
    }
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MAX_NAMED);
    let more = (more > 0).then(|| format!("and {more} more"));
    Vec::from_iter(items.take(MAX_NAMED).chain(more)).join(", ")
}

/// The submissions in name order. `class` is the path of the folder or zip. It fails only if the class
/// as a whole is beyond the limits.
pub fn read_class(
    class: &str,
    delivery: &mut dyn Delivery,
    expected: &Expected,
) -> Result<Vec<Submission>, Error> {
    let too_large = |limit: String| {
        let error =
            Diagnostic::error(format!("this is too large for a class, which can have {limit}"));
        Err(error.in_file(class).with_help("Is it the right one? If so, take it in parts.").into())
    };
    if delivery.listing().len() > MAX_LISTED {
        return too_large(format!("{MAX_LISTED} files and folders"));
    }
    let name = paths::file_name(class.trim_end_matches(['/', '\\']));
    let portions = portions(name, delivery.listing(), expected);
    if portions.len() > MAX_SUBMISSIONS {
        return too_large(format!("{MAX_SUBMISSIONS} submissions"));
    }
    // The listing tells at once, unless the bulk is inside the pupils' own zips.
    let too_bulky = || too_large(format!("{MAX_MEGABYTES} MB of text and zips"));
    let listed = portions.iter().map(|portion| bytes_to_read(delivery.listing(), &portion.files));
    if listed.sum::<u64>() > MAX_MEGABYTES << 20 {
        return too_bulky();
    }
    let mut bytes_read = 0;
    let mut submissions = Vec::new();
    for mut portion in portions {
        let unpacked = Unpacker::unpack(delivery, std::mem::take(&mut portion.files));
        let submission =
            Submission::new(portion, choose(unpacked.found, expected), &unpacked.pictures);
        let pictures = submission.pictures.files.values().map(|bytes| bytes.len() as u64);
        bytes_read += unpacked.bytes_read + pictures.sum::<u64>();
        if bytes_read > MAX_MEGABYTES << 20 {
            return too_bulky();
        }
        submissions.push(submission);
    }
    Ok(submissions)
}
