//! A scratch folder to run the program in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Folder(tempfile::TempDir);

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    /// Copies a file or a whole folder of the project to the same path here.
    pub fn copy_from_project(&self, name: &str) {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
        let Ok(entries) = source.read_dir() else {
            return self.write(name, fs::read(source).unwrap());
        };
        for entry in entries {
            self.copy_from_project(&format!("{name}/{}", entry.unwrap().file_name().display()));
        }
    }

    /// In name order, hidden ones too.
    pub fn names_in(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().display().to_string()));
        names.sort();
        names
    }

    pub fn make_read_only(&self, name: &str) {
        let mut permissions = fs::metadata(self.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(self.path(name), permissions).unwrap();
    }

    /// `line` is what would follow `gridcoil`.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridcoil"));
        command.env("GRIDCOIL_HOME", self.path("home")).env_remove("DISPLAY");
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command
    }

    pub fn gridcoil(&self, line: &str) -> Output {
        let done = self.command(line).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            status: done.status.code().unwrap(),
            stdout: text(done.stdout),
            stderr: text(done.stderr),
        }
    }

    /// As [`Self::gridcoil`], for a command that must exit with 0.
    #[track_caller]
    pub fn succeed(&self, line: &str) -> Output {
        let output = self.gridcoil(line);
        assert_eq!(output.status, 0, "gridcoil {line}\n{}{}", output.stdout, output.stderr);
        output
    }
}

impl Output {
    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }
}
