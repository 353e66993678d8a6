//! The folder that `mark` or `arena` leaves its results in.
//!
//! Results gather in a hidden folder inside it, and take the place of the last run's only once they
//! are whole. Nothing is replaced or removed unless that run wrote it and nobody has changed it.

mod manifest;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::anyhow;
use tempfile::TempDir;

use super::disk::{
    check_unprotected, explain_write, is_open_elsewhere, is_read_only, with_retries,
    write_atomically,
};
use super::folders::{make_folder, make_new_folder};
use manifest::Manifest;

/// A command that has results. Each has its own manifest, so that two can share a folder.
pub struct Producer {
    /// Names the manifest, and the folder when none is chosen.
    pub name: &'static str,
    /// The files of an earlier run that left no manifest, as its sheets tell of them.
    pub files_by_sheets: fn(&Path) -> Vec<String>,
}

pub struct ResultsFolder {
    path: PathBuf,
    manifest_path: PathBuf,
    earlier: Manifest,
    staged: Mutex<Manifest>,
    staging: TempDir,
    /// Dropped after `staging`, which is inside it.
    _made: Option<RemovedIfEmpty>,
}

struct RemovedIfEmpty(PathBuf);

impl Drop for RemovedIfEmpty {
    fn drop(&mut self) {
        fs::remove_dir(&self.0).ok();
    }
}

impl ResultsFolder {
    /// The `chosen` folder, or else a new one. Fails now if any of `names`, which are the files
    /// that the run may come to write, could not be put in place later.
    pub fn open(
        chosen: Option<&Path>,
        producer: &Producer,
        names: &[String],
    ) -> anyhow::Result<Self> {
        let is_new = !chosen.is_some_and(Path::exists);
        let path = match chosen {
            Some(folder) => make_folder(folder).map(|()| folder.to_owned())?,
            None => make_new_folder(Path::new(""), producer.name)?,
        };
        let _made = is_new.then(|| RemovedIfEmpty(path.clone()));
        let manifest_path = path.join(format!(".gridcoil-{}.json", producer.name));
        let earlier = Manifest::read(&manifest_path)?
            .unwrap_or_else(|| Manifest::of_files(&path, &(producer.files_by_sheets)(&path)));
        let staging = tempfile::Builder::new().prefix(".gridcoil-").tempdir_in(&path);
        let staging = explain_write(&path, staging)?;
        let folder =
            Self { path, manifest_path, earlier, staged: Mutex::default(), staging, _made };
        names.iter().try_for_each(|name| folder.check_free(name))?;
        explain_write(&folder.manifest_path, check_unprotected(&folder.manifest_path))?;
        Ok(folder)
    }

    /// `name` is a file's, or a folder's and a file's with a slash between.
    pub fn stage(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        let path = self.staging.path().join(name);
        path.parent().map_or(Ok(()), make_folder)?;
        write_atomically(&path, bytes)?;
        self.staged.lock().unwrap_or_else(PoisonError::into_inner).add(name, bytes);
        Ok(())
    }

    /// Puts what was staged in the place of the earlier results, and gives the folder's path.
    pub fn publish(self) -> anyhow::Result<PathBuf> {
        let staged = self.staged.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let mut touched =
            staged.names().chain(self.earlier.names()).map(|name| self.path.join(name));
        if let Some(open) = touched.find(|path| is_open_elsewhere(path)) {
            return Err(self.set_aside(&staged, &open)?);
        }
        staged.names().try_for_each(|name| self.check_free(name))?;
        // If the moves are cut short, the next run must know the old files and the new.
        self.earlier.merged_with(&staged).write(&self.manifest_path)?;
        // Removed first: where case is ignored, an old name may be a new file's too.
        for name in self.earlier.names().filter(|name| !staged.lists(name)) {
            self.remove_stale(name)?;
        }
        self.move_into(&self.path, &staged)?;
        Ok(self.path)
    }

    /// Keeps both runs whole when an earlier file was opened during this one, and says so.
    fn set_aside(&self, staged: &Manifest, open: &Path) -> anyhow::Result<anyhow::Error> {
        let folder = make_new_folder(&self.path, "newer")?;
        self.move_into(&folder, staged)?;
        let (open, folder) = (open.display(), folder.display());
        Ok(anyhow!("{open} is open in another program, so the new results are in {folder}"))
    }

    fn move_into(&self, folder: &Path, staged: &Manifest) -> anyhow::Result<()> {
        for name in staged.names() {
            let path = folder.join(name);
            path.parent().map_or(Ok(()), make_folder)?;
            explain_write(
                &path,
                with_retries(|| fs::rename(self.staging.path().join(name), &path)),
            )?;
        }
        staged.write(&folder.join(self.manifest_path.file_name().unwrap_or_default()))
    }

    fn check_free(&self, name: &str) -> anyhow::Result<()> {
        let path = self.path.join(name);
        if let Some(folder) = self.subfolder_of(name)
            && folder.symlink_metadata().is_ok_and(|metadata| !metadata.is_dir())
        {
            return Err(in_the_way(&folder, "it is not a folder that an earlier run made"));
        }
        if path.symlink_metadata().is_err() {
            Ok(())
        } else if !self.earlier.lists(name) {
            Err(in_the_way(&path, "it is not from an earlier run"))
        } else if !self.earlier.is_unchanged(&self.path, name) {
            Err(in_the_way(&path, "it has been changed since an earlier run wrote it"))
        } else {
            explain_write(&path, check_unprotected(&path))
        }
    }

    fn remove_stale(&self, name: &str) -> anyhow::Result<()> {
        let path = self.path.join(name);
        if self.earlier.is_unchanged(&self.path, name) && !is_read_only(&path) {
            explain_write(&path, with_retries(|| fs::remove_file(&path)))?;
            drop(self.subfolder_of(name).map(RemovedIfEmpty));
        }
        Ok(())
    }

    fn subfolder_of(&self, name: &str) -> Option<PathBuf> {
        name.split_once('/').map(|(folder, _)| self.path.join(folder))
    }
}

fn in_the_way(path: &Path, why: &str) -> anyhow::Error {
    anyhow!("{} is in the way: {why}. Move it, or give --out another folder.", path.display())
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    const MARKS: Producer = Producer { name: "marks", files_by_sheets: |_| Vec::new() };

    fn run(folder: &Path, text: &str) -> anyhow::Result<ResultsFolder> {
        let results = ResultsFolder::open(Some(folder), &MARKS, &["marks.csv".to_owned()])?;
        results.stage("marks.csv", text.as_bytes())?;
        results.stage(&format!("{text}.txt"), b"")?;
        Ok(results)
    }

    #[test]
    fn a_sheet_that_is_open_in_excel_costs_neither_the_old_results_nor_the_new() {
        let root = tempfile::tempdir().unwrap();
        let read = |name| fs::read_to_string(root.path().join(name)).unwrap();
        run(root.path(), "old").unwrap().publish().unwrap();
        let under_way = run(root.path(), "new").unwrap();
        // Others may only read it.
        let _excel = fs::File::options()
            .read(true)
            .share_mode(1)
            .open(root.path().join("marks.csv"))
            .unwrap();

        let said = under_way.publish().unwrap_err().to_string();
        assert!(said.contains("is open in another program, so the new results are in"), "{said}");
        assert_eq!(["marks.csv", "old.txt", "newer/marks.csv"].map(read), ["old", "", "new"]);

        let said = format!("{:#}", run(root.path(), "later").err().unwrap());
        assert!(
            said.ends_with("marks.csv cannot be written: it is open in another program"),
            "{said}"
        );
    }
}
