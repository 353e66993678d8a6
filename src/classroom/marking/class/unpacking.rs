//! Reads one pupil's files, within limits. A zip becomes a folder of the same name.

use std::collections::BTreeMap;
use std::io::Cursor;

use super::delivery::{Delivery, Listed, MAX_DEPTH, ZipDelivery};
use super::litter::is_litter;
use super::platforms::is_a_class;
use super::recorded::own_pictures;
use super::sniffing::known_as_no_rule;
use crate::project::paths::{self, is_zip};
use crate::project::{FileTree, Picture, decode};

const MAX_FILES: usize = 2000;
const MAX_MEGABYTES: u64 = 64;
const MAX_TEXT_MEGABYTES: u64 = 4;
/// For a zip or a recording.
const MAX_BUNDLE_MEGABYTES: u64 = 32;
const MAX_NESTED_ZIPS: usize = 3;
const MAX_PICTURES_MEGABYTES: u64 = 16;

/// Each file's text by its path, or why it is passed over.
pub type FoundFiles = BTreeMap<String, Result<String, String>>;

#[derive(Default)]
pub struct Unpacker {
    pub found: FoundFiles,
    /// They are among those passed over, until a rule turns out to have sprites.
    pub pictures: FileTree,
    picture_bytes: u64,
    pub bytes_read: u64,
    files_seen: usize,
}

impl Unpacker {
    /// `files` are paths, with their indices in the delivery's listing.
    pub fn unpack(delivery: &mut dyn Delivery, files: Vec<(String, usize)>) -> Self {
        let mut unpacker = Self::default();
        if let Err(why) = unpacker.add_all(delivery, files, 0) {
            unpacker.found.insert("the folder".to_owned(), Err(why));
        }
        unpacker
    }

    fn add_all(
        &mut self,
        delivery: &mut dyn Delivery,
        mut files: Vec<(String, usize)>,
        zips_around: usize,
    ) -> Result<(), String> {
        if self.files_seen + files.len() > MAX_FILES {
            return Err(format!("a submission can have {MAX_FILES} files"));
        }
        self.files_seen += files.len();
        // Small files come first, so that it is the large ones that the limits leave out.
        files.sort_by_key(|(path, index)| (is_zip(path), delivery.listing()[*index].size));
        for (path, index) in files {
            if let Err(why) = self.add(delivery, &path, index, zips_around) {
                self.found.insert(path, Err(why));
            }
        }
        Ok(())
    }

    fn add_picture(&mut self, delivery: &mut dyn Delivery, path: &str, index: usize) {
        let size = delivery.listing()[index].size;
        if size <= Picture::MAX_BYTES as u64
            && self.picture_bytes + size <= MAX_PICTURES_MEGABYTES << 20
        {
            self.picture_bytes += size;
            if let Ok(bytes) = delivery.read(index) {
                self.pictures.insert(path, bytes);
            }
        }
    }

    fn add(
        &mut self,
        delivery: &mut dyn Delivery,
        path: &str,
        index: usize,
        zips_around: usize,
    ) -> Result<(), String> {
        let listed = &delivery.listing()[index];
        let most = most_megabytes(path);
        if let Some(what) = known_as_no_rule(path) {
            if paths::is_picture(path) {
                self.add_picture(delivery, path, index);
            }
            return Err(what.to_owned());
        } else if listed.path.matches('/').count() > MAX_DEPTH {
            return Err(format!("more than {MAX_DEPTH} folders deep"));
        } else if is_zip(path) && zips_around == MAX_NESTED_ZIPS {
            return Err(format!("more than {MAX_NESTED_ZIPS} zips deep"));
        } else if listed.size > most << 20 {
            return Err(format!("bigger than {most} MB"));
        } else if self.bytes_read + listed.size > MAX_MEGABYTES << 20 {
            return Err(format!("a submission can have {MAX_MEGABYTES} MB"));
        }
        self.bytes_read += listed.size;
        let bytes = delivery.read(index)?;
        if !is_zip(path) {
            // The rest of the message is advice for the pupil's own screen.
            let in_brief = |why: String| why.split(':').next().unwrap_or_default().to_owned();
            let text = decode(&bytes).map_err(in_brief);
            if paths::is_recording(path)
                && let Ok(recording) = &text
            {
                for (name, picture) in own_pictures(recording) {
                    self.pictures.insert(&paths::join(path, &name), picture.bytes());
                }
            }
            self.found.insert(path.to_owned(), text);
            return Ok(());
        }
        let mut zip = ZipDelivery::open(Cursor::new(bytes))?;
        let inside = zip.listing().iter().map(|it| &it.path).zip(0..);
        let inside =
            inside.filter(|(it, _)| !it.is_empty() && !it.ends_with('/') && !is_litter(it));
        let inside = Vec::from_iter(inside.map(|(it, index)| (paths::join(path, it), index)));
        if inside.is_empty() {
            return Err("an empty zip".to_owned());
        } else if is_a_class(zip.listing().iter().map(|it| &*it.path)) {
            return Err("a whole class, to be given by its own name".to_owned());
        }
        self.add_all(&mut zip, inside, zips_around + 1)
    }
}

/// About how many bytes unpacking these files will read, apart from what is inside their zips.
pub fn bytes_to_read(listing: &[Listed], files: &[(String, usize)]) -> u64 {
    let sizes = files.iter().map(|(path, index)| (path, listing[*index].size));
    let read = sizes.filter(|(path, size)| {
        known_as_no_rule(path).is_none() && *size <= most_megabytes(path) << 20
    });
    read.map(|(_, size)| size).sum::<u64>().min(MAX_MEGABYTES << 20)
}

fn most_megabytes(path: &str) -> u64 {
    let is_a_bundle = is_zip(path) || paths::is_recording(path);
    if is_a_bundle { MAX_BUNDLE_MEGABYTES } else { MAX_TEXT_MEGABYTES }
}
