//! Files in memory, as a folder or a zip holds them. They can be sent to another thread.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::sync::Arc;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Entry, Files, decode, paths};

/// Each file's bytes by its path, which has `/` between its parts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FileTree {
    pub files: BTreeMap<String, Arc<[u8]>>,
}

/// How much may still be read from a folder or unpacked from a zip.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub files: usize,
    pub bytes: u64,
}

impl Quota {
    /// For one game or lesson.
    pub const GAME: Self = Self { files: 2000, bytes: 64 << 20 };

    /// Takes one file of `bytes`, or says why there is no room for it.
    pub fn spend(&mut self, bytes: u64) -> Result<(), String> {
        self.files = self.files.checked_sub(1).ok_or("it holds too many files")?;
        self.bytes = self.bytes.checked_sub(bytes).ok_or("its files are too large")?;
        Ok(())
    }
}

impl FileTree {
    pub fn insert(&mut self, path: &str, bytes: impl AsRef<[u8]>) {
        self.files.insert(path.to_owned(), bytes.as_ref().into());
    }

    /// `None` if there is no such file, or it is not text.
    pub fn text(&self, path: &str) -> Option<String> {
        decode(self.files.get(path)?).ok()
    }

    /// Its pictures, if any of its Lua has a sprite. Otherwise they are only screenshots.
    pub fn sprite_pictures(&self) -> Self {
        let mut lua =
            self.files.keys().filter(|path| paths::is_lua(path) && !path.contains(".gridcoil/"));
        let has_sprites = lua.any(|path| self.text(path).is_some_and(|it| it.contains("sprite")));
        self.filter(|path| has_sprites && paths::is_picture(path))
    }

    /// The files whose paths are `wanted`.
    pub fn filter(&self, wanted: impl Fn(&str) -> bool) -> Self {
        self.renamed(|path| wanted(path).then(|| path.to_owned()))
    }

    /// The files in `folder`, by their paths from there.
    pub fn inside(&self, folder: &str) -> Self {
        self.renamed(|path| Some(path.strip_prefix(folder)?.strip_prefix('/')?.to_owned()))
    }

    /// These files with those of `other`, which win where both have a path.
    pub fn with(mut self, other: Self) -> Self {
        self.files.extend(other.files);
        self
    }

    fn renamed(&self, rename: impl Fn(&str) -> Option<String>) -> Self {
        let files = self.files.iter().filter_map(|(path, it)| Some((rename(path)?, it.clone())));
        Self { files: files.collect() }
    }

    /// Unpacks a zip, or says why not. A path that would lead out of the tree is left out.
    pub fn from_zip(zip: &[u8], quota: &mut Quota) -> Result<Self, String> {
        let unreadable = |error: &dyn std::fmt::Display| format!("it cannot be unzipped: {error}");
        let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|it| unreadable(&it))?;
        let mut tree = Self::default();
        for index in 0..archive.len() {
            let file = archive.by_index(index).map_err(|it| unreadable(&it))?;
            // Some Windows programs write backslashes.
            let path = file.name().map_err(|it| unreadable(&it))?.replace('\\', "/");
            let path = path.trim_start_matches("./").to_owned();
            let size = file.size();
            quota.spend(size)?;
            let is_odd = |part: &str| ["", ".", ".."].contains(&part) || part.contains([':', '\0']);
            if file.is_file() && !path.split('/').any(is_odd) {
                let mut bytes = Vec::new();
                // The size that a zip gives may be a lie.
                file.take(size).read_to_end(&mut bytes).map_err(|it| unreadable(&it))?;
                tree.insert(&path, bytes);
            }
        }
        Ok(tree)
    }

    pub fn to_zip(&self) -> Vec<u8> {
        let write = || {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (path, bytes) in &self.files {
                zip.start_file(path, SimpleFileOptions::default())?;
                zip.write_all(bytes)?;
            }
            zip.finish()
        };
        write().expect("writing to memory cannot fail").into_inner()
    }
}

impl Files for FileTree {
    fn read(&self, path: &str) -> Entry {
        let parts = path.split(['/', '\\']).filter(|part| !["", "."].contains(part));
        let path = Vec::from_iter(parts).join("/");
        if let Some(bytes) = self.files.get(&path) {
            return Entry::of_file(&path, bytes);
        }
        let prefix = if path.is_empty() { path } else { path + "/" };
        let paths = self.files.range(prefix.clone()..).map(|(path, _)| path);
        let inside: Vec<&str> = paths.map_while(|path| path.strip_prefix(&prefix)).collect();
        if inside.is_empty() {
            return Entry::Missing;
        }
        Entry::Folder(
            inside.into_iter().filter(|it| !it.contains('/')).map(str::to_owned).collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tree(files: &[(&str, &str)]) -> FileTree {
        let mut tree = FileTree::default();
        files.iter().for_each(|(path, text)| tree.insert(path, text));
        tree
    }

    #[test]
    fn a_tree_reads_as_a_disk_does() {
        let tree = tree(&[("game/a.lua", "x\r\n"), ("game/lib/b.lua", ""), ("game2/c.lua", "")]);
        assert_eq!(tree.read("./game//a.lua"), Entry::File("x\n".into()));
        assert_eq!(tree.read("game"), Entry::Folder(vec!["a.lua".to_owned()]));
        assert_eq!(tree.read("gam"), Entry::Missing);
    }

    #[test]
    fn a_zip_gives_back_its_files_but_none_that_would_lead_outside() {
        let zip =
            tree(&[("Zoë/a.lua", "a"), ("../b.lua", "b"), ("/c.lua", "c"), ("d\\e.lua", "e")])
                .to_zip();
        let unpacked = FileTree::from_zip(&zip, &mut { Quota::GAME });
        assert_eq!(unpacked, Ok(tree(&[("Zoë/a.lua", "a"), ("d/e.lua", "e")])));
    }

    #[test]
    fn a_zip_that_is_too_large_or_no_zip_is_refused() {
        let zip = tree(&[("a", &"x".repeat(1000)), ("b", "")]).to_zip();
        let why =
            |zip, files, bytes| FileTree::from_zip(zip, &mut Quota { files, bytes }).unwrap_err();
        assert_eq!(why(&zip, 9, 999), "its files are too large");
        assert_eq!(why(&zip, 1, 1000), "it holds too many files");
        assert!(why(&zip[..40], 9, 1000).starts_with("it cannot be unzipped"));
    }
}
