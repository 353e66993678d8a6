//! `gridcoil mark`: the same tests on each submission of a class.

use std::path::Path;
use std::rc::Rc;

use super::{new, test};
use crate::classroom::{
    ClassMarks, FAILURES, MARK_SHEET, Paper, REPORT, Submission, TestReport, report_html,
};
use crate::cli::arguments::MarkArguments;
use crate::cli::output::{earlier_results, results};
use crate::host::{self, Disk, Producer, ResultsFolder, shutdown, terminal};
use crate::project::{Diagnostic, Error, paths};

const MARK: Producer = Producer { name: "marks", files_by_sheets: earlier_results::of_mark };

pub fn mark(arguments: &MarkArguments) -> anyhow::Result<()> {
    let paper = paper(arguments)?;
    let class = class(arguments, &paper)?;
    shutdown::listen()?;
    let files = possible_files(&class, &paper.test_names());
    let out = ResultsFolder::open(arguments.out.as_deref(), &MARK, &files)?;

    let mark_one = |index: usize, submission: &Submission| {
        let mut reports = paper.mark(submission, Rc::new(Disk));
        let folder = folder_name(index, submission);
        if let Err(error) = save_failures(submission, &mut reports, &out, &folder) {
            results::warn_unsaved(&error);
        }
        reports
    };
    let reports = host::on_all_cores(&class, mark_one, terminal::progress(class.len(), "marked"))?;

    let marks = ClassMarks { paper: &paper, submissions: &class, reports: &reports };
    out.stage(MARK_SHEET, &marks.sheet().to_csv()?)?;
    out.stage(REPORT, report_html(&marks).as_bytes())?;
    terminal::print_line(marks.table().to_table());
    let folder = out.publish()?;
    terminal::print_line(format!("The mark sheet is {}", folder.join(MARK_SHEET).display()));
    if reports.iter().flatten().any(|report| report.failure.is_some()) {
        terminal::print_line(
            "Beside it is a folder of messages and recordings for each submission that failed a test",
        );
    }
    terminal::print_line(format!("The report is {}", folder.join(REPORT).display()));
    let partly_marked = class.iter().filter(|it| !it.work.is_empty() && !it.passed_over.is_empty());
    if let count @ 1.. = partly_marked.count() {
        terminal::print_line(format!(
            "Both say which files were passed over in {count} of those marked"
        ));
    }
    Ok(())
}

/// What is on the disk comes before a built-in lesson of the same name.
fn paper(MarkArguments { tests, class, .. }: &MarkArguments) -> Result<Paper, Error> {
    let read_lesson = |path: &Path| host::read_lesson_without(path, Some(Path::new(class)));
    let path = Path::new(tests);
    if let Some(lesson) = read_lesson(path)? {
        return Paper::of_lesson(lesson, |_| true);
    } else if path.is_file() && paths::is_zip(tests) {
        let error = Diagnostic::error("there is no lesson in this zip").in_file(tests);
        return Err(error
            .with_help("The lesson or its tests come first, and then the class.")
            .into());
    } else if !path.exists() && !paths::looks_like_a_path(tests) {
        let not_found =
            |unknown: Error| Diagnostic { help: unknown.help, ..Diagnostic::not_found(tests) };
        return Paper::of_lesson(new::built_in_lesson(tests).map_err(not_found)?, |_| true);
    }
    let suites = test::suites(tests)?;
    // Some of a lesson's tests need its support rules as much as all of them do.
    if let Some(game) = suites.first().and_then(|suite| suite.rules.first())
        && let Some(lesson) = read_lesson(Path::new(game))?
    {
        return Paper::of_lesson(lesson, |name| {
            suites.iter().any(|it| paths::file_name(&it.path) == name)
        });
    }
    let whole_path = path.canonicalize().unwrap_or_default();
    Paper::of_suites(
        &whole_path.file_stem().unwrap_or_default().to_string_lossy(),
        suites,
        Rc::new(Disk),
    )
}

/// Without the teacher's own files, which may lie among the pupils'.
fn class(arguments: &MarkArguments, paper: &Paper) -> Result<Vec<Submission>, Error> {
    let mut own = vec![Path::new(&arguments.tests)];
    own.extend(arguments.out.as_deref());
    let class = host::read_class(&arguments.class, &paper.expected, &own)?;
    if class.is_empty() {
        let help = "It should hold a file or a folder from each pupil.";
        let error = Diagnostic::error("there are no submissions here").in_file(&arguments.class);
        return Err(error.with_help(help).into());
    }
    Ok(class)
}

fn folder_name(index: usize, submission: &Submission) -> String {
    results::numbered(index + 1, &submission.pupil)
}

/// What is written if everyone fails every test.
fn possible_files(class: &[Submission], tests: &[&str]) -> Vec<String> {
    let mut files = vec![MARK_SHEET.to_owned(), REPORT.to_owned()];
    for (index, submission) in class.iter().enumerate() {
        let folder = folder_name(index, submission);
        files.push(format!("{folder}/{FAILURES}"));
        for (test, number) in tests.iter().zip(1..) {
            files.push(format!("{folder}/{}", results::recording_name(number, test)));
        }
    }
    files
}

/// Takes the recordings out of the reports, so that a whole class's are never in memory.
fn save_failures(
    submission: &Submission,
    reports: &mut [TestReport],
    out: &ResultsFolder,
    folder: &str,
) -> anyhow::Result<()> {
    let mut messages = String::new();
    for (report, number) in reports.iter_mut().zip(1..) {
        let Some(failure) = &mut report.failure else { continue };
        messages += &format!("Test {number}: {}\n{}\n\n", report.name, failure.error);
        if let Some(recording) = failure.recording.take() {
            let name = format!("{folder}/{}", results::recording_name(number, &report.name));
            out.stage(&name, recording.as_bytes())?;
        }
    }
    if messages.is_empty() {
        return Ok(());
    }
    // A stray rule plays too, and explains many a puzzling failure.
    let rules =
        Vec::from_iter(submission.work.iter().filter(|it| it.is_rule()).map(|it| &*it.path));
    if rules.len() > 1 {
        messages.insert_str(
            0,
            &format!("The rules that were played together: {}\n\n", rules.join(", ")),
        );
    }
    // It is read in a terminal as often as in an editor.
    out.stage(&format!("{folder}/{FAILURES}"), terminal::escaped(&messages).as_bytes())
}
