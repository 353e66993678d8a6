//! A folder or zip whose files are listed first, and read only if they may be someone's work.

use std::io::{Read, Seek};

use zip::ZipArchive;
use zip::result::ZipError;

/// The most files and folders in a class.
pub const MAX_LISTED: usize = 100_000;
/// The most folders around a file.
pub const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug)]
pub struct Listed {
    /// With `/` between its parts. A folder's also ends in one.
    pub path: String,
    pub size: u64,
}

pub trait Delivery {
    /// It may stop once it is longer than [`MAX_LISTED`].
    fn listing(&self) -> &[Listed];

    /// The file at that index of the listing, up to its listed size; or why it cannot be read.
    fn read(&mut self, index: usize) -> Result<Vec<u8>, String>;
}

pub struct ZipDelivery<R> {
    archive: ZipArchive<R>,
    listing: Vec<Listed>,
}

impl<R: Read + Seek> ZipDelivery<R> {
    /// Reads only the zip's index.
    pub fn open(zip: R) -> Result<Self, String> {
        let archive = ZipArchive::new(zip).map_err(in_plain_words)?;
        let mut listing = Vec::new();
        for index in 0..archive.len().min(MAX_LISTED + 1) {
            let entry = archive.by_index_data(index).map_err(in_plain_words)?;
            let path = tidied(&entry.name().map_err(in_plain_words)?);
            listing.push(Listed { path, size: entry.size() });
        }
        Ok(Self { archive, listing })
    }
}

impl<R: Read + Seek> Delivery for ZipDelivery<R> {
    fn listing(&self) -> &[Listed] {
        &self.listing
    }

    fn read(&mut self, index: usize) -> Result<Vec<u8>, String> {
        let file = self.archive.by_index(index).map_err(in_plain_words)?;
        // The listed size may be a lie. One byte more tells, and reaches the checksum if it is true.
        let size = self.listing[index].size;
        let mut bytes = Vec::new();
        match file.take(size.saturating_add(1)).read_to_end(&mut bytes) {
            Ok(length) if length as u64 <= size => Ok(bytes),
            _ => Err("it is damaged in the zip".to_owned()),
        }
    }
}

/// These paths never reach a disk, so one that leads outside loses only those parts.
fn tidied(path: &str) -> String {
    // Some Windows programs write backslashes.
    let parts = path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
    Vec::from_iter(parts).join("/") + if path.ends_with(['/', '\\']) { "/" } else { "" }
}

fn in_plain_words(error: ZipError) -> String {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => "it needs a password".into(),
        ZipError::InvalidArchive(_) => "it is not a zip, or is damaged or cut short".into(),
        _ => format!("it cannot be unzipped: {error}"),
    }
}
