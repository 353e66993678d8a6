//! Which files make up a lesson, and which of them are the pupil's.

use std::rc::Rc;

use super::Task;
use crate::classroom::testing::{Suite, TestReport};
use crate::project::paths::{self, ANSWER_FOLDER, TASK_FILE, TEACHERS_FOLDERS, TESTS_FOLDER};
use crate::project::{Diagnostic, FileTree, built_in};

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Its folder's name.
    pub name: String,
    pub task: Task,
    /// By their paths from the lesson's folder.
    pub files: FileTree,
}

fn is_in(folder: &str, path: &str) -> bool {
    path.split_once('/').is_some_and(|(first, _)| first.eq_ignore_ascii_case(folder))
}

impl Lesson {
    /// The lesson among `files`, at the top or in a folder, as in a zip. `None` if there is no task.
    pub fn find(name: &str, files: &FileTree) -> Option<Self> {
        let files = files.filter(|path| !Self::is_hidden(path));
        let tasks = files.files.keys().filter(|path| paths::file_name(path) == TASK_FILE);
        let folder = paths::folder_of(tasks.min_by_key(|path| path.matches('/').count())?);
        let files = if folder.is_empty() { files.clone() } else { files.inside(folder) };
        let mut task = Task::read(&files.text(TASK_FILE)?);
        if task.title.is_empty() {
            task.title = name.to_owned();
        }
        Some(Self { name: name.to_owned(), task, files })
    }

    /// In the order in which they are taught.
    pub fn built_in() -> Vec<Self> {
        let mut all = FileTree::default();
        for (path, text) in built_in::scripts_under("lessons") {
            all.insert(&path, text);
        }
        let folders =
            all.files.keys().filter_map(|path| path.strip_suffix(TASK_FILE)?.strip_suffix('/'));
        folders
            .filter_map(|folder| Self::find(folder.split_once('-')?.1, &all.inside(folder)))
            .collect()
    }

    /// Whether a file of a lesson's folder is the pupil's to change and hand in.
    pub fn is_work(path: &str) -> bool {
        let is_teachers = TEACHERS_FOLDERS.iter().any(|it| is_in(it, path));
        let is_output =
            paths::is_recording(path) || paths::is_zip(path) || paths::extension(path) == "gif";
        !is_teachers && !is_output && path != TASK_FILE && !Self::is_hidden(path)
    }

    /// Whether a path is one that a system or an editor made for itself.
    pub fn is_hidden(path: &str) -> bool {
        path.split('/').any(|part| part.starts_with(['.', '~']) || part == "__MACOSX")
    }

    /// All but the answer.
    pub fn pupils_copy(&self) -> FileTree {
        self.files.filter(|path| !is_in(ANSWER_FOLDER, path))
    }

    /// The starter, or in a pupil's copy what they have made of it.
    pub fn work(&self) -> FileTree {
        self.files.filter(Self::is_work)
    }

    /// The starter with the answer's files over it, if there is an answer.
    pub fn answer(&self) -> Option<FileTree> {
        let answer = self.files.inside(ANSWER_FOLDER);
        answer.files.keys().any(|path| !path.ends_with(".md")).then(|| self.work().with(answer))
    }

    /// The lesson with `work` in place of the starter's rules. Its task, tests and support rules
    /// stay, and so do the starter's levels and modules, unless `work` has its own.
    pub fn with_work(&self, work: &FileTree) -> Self {
        let files = self.pupils_copy().filter(|path| !is_rule(path));
        Self { files: files.with(work.filter(Self::is_work)), ..self.clone() }
    }

    /// Its files of tests, by their paths from the lesson's folder.
    pub fn suites(&self) -> Vec<Suite> {
        let tests = self.files.inside(TESTS_FOLDER).files.into_keys().filter(|path| is_rule(path));
        let suites = tests.map(|name| Suite {
            path: paths::join(TESTS_FOLDER, &name),
            rules: vec![".".to_owned()],
        });
        suites.collect()
    }

    pub fn no_tests_error(folder: &str) -> Diagnostic {
        let error = Diagnostic::error("this lesson has no tests").in_file(folder);
        error.with_help("They go in its folder `tests`.")
    }

    /// Runs every test. Messages name the files by their paths from the lesson's folder.
    pub fn run_tests(&self) -> Vec<TestReport> {
        let files = Rc::new(self.files.clone());
        self.suites()
            .into_iter()
            .flat_map(|suite| TestReport::of_suite(&suite, files.clone()))
            .collect()
    }
}

fn is_rule(path: &str) -> bool {
    !path.contains('/') && paths::is_lua(path)
}
