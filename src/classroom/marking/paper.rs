//! The tests that a class is marked by, and the running of them on one submission.

use std::rc::Rc;

use super::class::{Expected, Submission};
use crate::classroom::{Lesson, Suite, TestReport, contain_panic};
use crate::project::{Diagnostic, Entry, Error, FileTree, Files, Sources, paths};

/// Where a submission appears to be, beside tests that are no lesson's. No real folder on Windows
/// can have this name.
const WORK_FOLDER: &str = "<work>";

pub struct Paper {
    pub title: String,
    pub expected: Expected,
    /// Each file of tests, and the names in it.
    suites: Vec<(Suite, Vec<String>)>,
    lesson: Option<Lesson>,
}

impl Paper {
    /// The lesson's test files that are `wanted`, by file name. Fails if one does not load.
    pub fn of_lesson(lesson: Lesson, wanted: impl Fn(&str) -> bool) -> Result<Self, Error> {
        let mut suites = lesson.suites();
        suites.retain(|suite| wanted(paths::file_name(&suite.path)));
        if suites.is_empty() {
            return Err(Lesson::no_tests_error(&lesson.name).into());
        }
        let mut paper = Self::of_suites(&lesson.task.title, suites, Rc::new(lesson.files.clone()))?;
        paper.expected.title = Some(lesson.task.title.clone());
        paper.expected.support =
            lesson.files.inside(paths::SUPPORT_FOLDER).files.into_keys().collect();
        Ok(Self { lesson: Some(lesson), ..paper })
    }

    /// A submission takes the place of the suites' own game. Fails if one does not load.
    pub fn of_suites(title: &str, suites: Vec<Suite>, files: Rc<dyn Files>) -> Result<Self, Error> {
        let sources = Sources::new(files.clone());
        let mut expected = Expected::default();
        for suite in &suites {
            expected
                .named_by_tests
                .extend(rules_named_in(&sources.text(&suite.path).unwrap_or_default()));
            for game in &suite.rules {
                let Entry::Folder(names) = sources.read(game) else { continue };
                for name in names.iter().filter(|name| paths::is_lua(name)) {
                    let text = sources.text(&paths::join(game, name)).unwrap_or_default();
                    expected.starter.insert(name, text.as_bytes());
                }
            }
        }
        let with_names = |suite: Suite| suite.names(files.clone()).map(|names| (suite, names));
        let suites = suites.into_iter().map(with_names).collect::<Result<_, _>>()?;
        Ok(Self { title: title.to_owned(), expected, suites, lesson: None })
    }

    pub fn test_names(&self) -> Vec<&str> {
        self.suites.iter().flat_map(|(_, names)| names).map(String::as_str).collect()
    }

    /// A report for each test, or none if there is nothing to mark. `teachers_files` are those that
    /// `of_suites` was given. The submission sees no other's files.
    pub fn mark(&self, submission: &Submission, teachers_files: Rc<dyn Files>) -> Vec<TestReport> {
        if submission.work.is_empty() {
            return Vec::new();
        }
        let mut work = submission.pictures.clone();
        for file in submission.work.iter().chain(&submission.spare) {
            work.insert(&file.played_as, &file.text);
        }
        let (game, files): (_, Rc<dyn Files>) = match &self.lesson {
            Some(lesson) => (".", Rc::new(AnyCase(lesson.with_work(&work).files))),
            None => (WORK_FOLDER, Rc::new(WithWork { work: AnyCase(work), teachers_files })),
        };
        let run = |(suite, names): &(Suite, Vec<String>)| {
            let suite = Suite { rules: vec![game.to_owned()], path: suite.path.clone() };
            match contain_panic(|| suite.run(files.clone())) {
                Ok(verdicts) => Vec::from_iter(verdicts.into_iter().map(TestReport::from)),
                Err(error) => {
                    names.iter().map(|name| TestReport::failed(name, *error.clone())).collect()
                }
            }
        };
        let mut reports = Vec::from_iter(self.suites.iter().flat_map(run));
        for failure in reports.iter_mut().filter_map(|report| report.failure.as_mut()) {
            name_as_handed_in(&mut failure.error, game, submission);
        }
        reports
    }
}

/// Makes a message name the pupil's file as the pupil did.
fn name_as_handed_in(error: &mut Diagnostic, game: &str, submission: &Submission) {
    let Some(played_as) =
        error.file.as_ref().and_then(|it| it.strip_prefix(game)?.strip_prefix('/'))
    else {
        return;
    };
    let file = submission.work.iter().find(|file| file.played_as == played_as);
    error.file = Some(file.map_or(played_as, |file| &file.path).to_owned());
}

/// The words given as `rules` to a test's `start`.
fn rules_named_in(tests: &str) -> Vec<String> {
    let values = tests.split("rules").skip(1).filter_map(|after| {
        let value = after.trim_start().strip_prefix('=')?.trim_start();
        let end = match value.chars().next()? {
            '{' => '}',
            quote @ ('"' | '\'') => quote,
            _ => return None,
        };
        value[1..].split(end).next()
    });
    let words =
        values.flat_map(|value| value.split(|it: char| it.is_whitespace() || ",\"'".contains(it)));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// A pupil's `require "Maths"` found `maths.lua` on Windows and macOS, so it must when it is marked.
struct AnyCase(FileTree);

impl Files for AnyCase {
    fn read(&self, path: &str) -> Entry {
        let entry = self.0.read(path);
        if entry != Entry::Missing {
            return entry;
        }
        let wanted = path.trim_start_matches("./").trim_start_matches('/');
        let other = self.0.files.keys().find(|it| it.eq_ignore_ascii_case(wanted));
        other.map_or(entry, |path| self.0.read(path))
    }
}

struct WithWork {
    work: AnyCase,
    teachers_files: Rc<dyn Files>,
}

impl Files for WithWork {
    fn read(&self, path: &str) -> Entry {
        match path.strip_prefix(WORK_FOLDER) {
            Some(inside) => self.work.read(inside),
            None => self.teachers_files.read(path),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::marking::class::WorkFile;

    /// Stands in for a bug that only one submission meets.
    struct Panics;

    impl Files for Panics {
        fn read(&self, _path: &str) -> Entry {
            panic!("a bug")
        }
    }

    #[test]
    fn a_panic_fails_only_the_submission_that_met_it() {
        let mut tests = FileTree::default();
        tests.insert("tests.lua", "test('it starts', function() start {} end)");
        let tests = Rc::new(tests);
        let suite = Suite { path: "tests.lua".into(), rules: Vec::new() };
        let paper = Paper::of_suites("", vec![suite], tests.clone()).unwrap();
        let rule = WorkFile {
            played_as: "a.lua".into(),
            path: "a.lua".into(),
            text: "game.speed = 4".into(),
        };
        let submission = Submission { work: vec![rule], ..Submission::default() };
        let failure = paper.mark(&submission, Rc::new(Panics)).remove(0).failure.unwrap();
        assert!(failure.error.message.contains("a fault in gridcoil itself"));
        assert_eq!(paper.mark(&submission, tests)[0].failure, None);
    }
}
