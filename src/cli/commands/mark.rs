//! `gridcoil mark`: the same tests on each submission of a class.

use std::path::Path;
use std::rc::Rc;

use super::test;
use crate::classroom::{Suite, Verdict, contain_panic};
use crate::cli::arguments::MarkArguments;
use crate::cli::output::sheet::{Sheet, SheetValue};
use crate::cli::output::{earlier_results, results};
use crate::host::{
    self, Alone, Disk, FAILURES, MARK_SHEET, Producer, ResultsFolder, Submission, shutdown,
    terminal,
};
use crate::project::{Diagnostic, Entry, Error, Files, Sources, paths};

const MARK: Producer = Producer { name: "marks", files_by_sheets: earlier_results::of_mark };

/// A pupil's `error` can be any length, so the sheet keeps only its start.
const LONGEST_REASON: usize = 300;

/// The tests, and the names in each file of them.
type Paper = Vec<(Suite, Vec<String>)>;
/// For each test, why it failed.
type Marks = Vec<Option<Error>>;

pub fn mark(arguments: &MarkArguments) -> anyhow::Result<()> {
    let with_names = |suite: Suite| suite.names(Rc::new(Disk)).map(|names| (suite, names));
    let paper: Paper =
        test::suites(&arguments.tests)?.into_iter().map(with_names).collect::<Result<_, _>>()?;
    let class = class(arguments)?;
    let names: Vec<&str> = paper.iter().flat_map(|(_, names)| names).map(String::as_str).collect();
    shutdown::listen()?;
    let out =
        ResultsFolder::open(arguments.out.as_deref(), &MARK, &possible_files(&class, &names))?;
    let path_of = |submission: &Submission| paths::join(&arguments.folder, &submission.name);

    let mark_one = |index: usize, submission: &Submission| {
        let others = class.iter().filter(|other| other.name != submission.name).map(path_of);
        let verdicts = verdicts(
            &paper,
            submission,
            Rc::new(Alone { own: path_of(submission), others: others.collect() }),
        );
        if let Err(error) =
            save_failures(submission, &verdicts, &out, &folder_name(index, submission))
        {
            results::warn_unsaved(&error);
        }
        verdicts.into_iter().map(|verdict| verdict.failure).collect::<Marks>()
    };
    let marks = host::on_all_cores(&class, mark_one, terminal::progress(class.len(), "marked"))?;

    let mut table = Sheet::new(["Submission", "Passed", "Of", "Tests", "First failure"]);
    let mut sheet =
        Sheet::new([&["Submission", "Passed", "Of"], &names[..], &["First failure"]].concat());
    for (submission, marks) in class.iter().zip(&marks) {
        let passed = marks.iter().filter(|failure| failure.is_none()).count();
        let start = [submission.name.as_str().into(), passed.into(), marks.len().into()];
        let reason =
            marks.iter().flatten().next().map(|error| error.in_brief()).unwrap_or_default();
        let reason = SheetValue::from(&*reason.chars().take(LONGEST_REASON).collect::<String>());
        let signs: String = marks.iter().map(|it| if it.is_none() { '.' } else { 'F' }).collect();
        let ones = marks.iter().map(|failure| usize::from(failure.is_none()).into());
        table.add(start.iter().cloned().chain([signs.as_str().into(), reason.clone()]));
        sheet.add(start.into_iter().chain(ones).chain([reason]));
    }
    out.stage(MARK_SHEET, &sheet.to_csv()?)?;
    terminal::print_line(table.to_table());
    let folder = out.publish()?;
    terminal::print_line(format!("The mark sheet is {}", folder.join(MARK_SHEET).display()));
    if marks.iter().flatten().any(Option::is_some) {
        terminal::print_line(
            "Beside it is a folder of messages and recordings for each submission that failed a test",
        );
    }
    Ok(())
}

fn folder_name(index: usize, submission: &Submission) -> String {
    results::numbered(index + 1, submission.pupil())
}

/// What is written if everyone fails every test.
fn possible_files(class: &[Submission], tests: &[&str]) -> Vec<String> {
    let mut files = vec![MARK_SHEET.to_owned()];
    for (index, submission) in class.iter().enumerate() {
        let folder = folder_name(index, submission);
        files.push(format!("{folder}/{FAILURES}"));
        for (test, number) in tests.iter().zip(1..) {
            files.push(format!("{folder}/{}", results::recording_name(number, test)));
        }
    }
    files
}

/// Without the teacher's own files, which may lie among the pupils'.
fn class(arguments: &MarkArguments) -> Result<Vec<Submission>, Error> {
    let own = [Some(Path::new(&arguments.tests)), arguments.out.as_deref()];
    let own: Vec<_> = own.iter().flatten().filter_map(|path| path.canonicalize().ok()).collect();
    let mut class = host::submissions(&arguments.folder)?;
    class.retain(|submission| {
        let path = Path::new(&arguments.folder).join(&submission.name).canonicalize();
        !path.is_ok_and(|path| own.iter().any(|own| own.starts_with(&path)))
    });
    if class.is_empty() {
        let message = "there are no submissions in this folder";
        let help = "It should hold a .lua file, or a folder of them, from each pupil.";
        return Err(Diagnostic::error(message).in_file(&arguments.folder).with_help(help).into());
    }
    Ok(class)
}

/// One for each test on the paper. The submission takes the place of the tests' own game.
fn verdicts(paper: &Paper, submission: &Submission, files: Rc<dyn Files>) -> Vec<Verdict> {
    let run = |(suite, names): &(Suite, Vec<String>)| {
        let rules = submission.rules.clone();
        let ran = rules.and_then(|it| {
            contain_panic(|| Suite { rules: vec![it], ..suite.clone() }.run(files.clone()))
        });
        ran.unwrap_or_else(|error| {
            let failed = |name: &String| Verdict {
                name: name.clone(),
                failure: Some(error.clone()),
                ..Verdict::default()
            };
            names.iter().map(failed).collect()
        })
    };
    paper.iter().flat_map(run).collect()
}

fn save_failures(
    submission: &Submission,
    verdicts: &[Verdict],
    out: &ResultsFolder,
    folder: &str,
) -> anyhow::Result<()> {
    let mut messages = String::new();
    for (verdict, number) in verdicts.iter().zip(1..) {
        let Some(failure) = &verdict.failure else { continue };
        messages += &format!("Test {number}: {}\n{failure}\n\n", verdict.name);
        if let Some(recording) = &verdict.recording {
            let name = format!("{folder}/{}", results::recording_name(number, &verdict.name));
            out.stage(&name, recording.to_text().as_bytes())?;
        }
    }
    if messages.is_empty() {
        return Ok(());
    }
    // A stray copy of a rule plays too, and explains many a puzzling failure.
    if let Ok(Entry::Folder(rules)) =
        submission.rules.as_ref().map(|it| Sources::new(Rc::new(Disk)).read(it))
    {
        messages.insert_str(
            0,
            &format!("The rules that were played together: {}\n\n", rules.join(", ")),
        );
    }
    // It is read in a terminal as often as in an editor.
    out.stage(&format!("{folder}/{FAILURES}"), terminal::escaped(&messages).as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stands in for a bug that only one submission meets.
    struct PanicsOnAnn;

    impl Files for PanicsOnAnn {
        fn read(&self, path: &str) -> Entry {
            match path {
                "tests.lua" => Entry::File("test('it starts', function() start {} end)".into()),
                "bob.lua" => Entry::File("game.speed = 4".into()),
                "ann.lua" => panic!("a bug"),
                _ => Entry::Missing,
            }
        }
    }

    #[test]
    fn a_panic_fails_only_the_submission_that_met_it() {
        let suite = Suite { path: "tests.lua".into(), rules: Vec::new() };
        let paper = vec![(suite, vec!["it starts".to_owned()])];
        let [ann, bob] = ["ann.lua", "bob.lua"].map(|name| {
            let submission = Submission { name: name.into(), rules: Ok(name.into()) };
            verdicts(&paper, &submission, Rc::new(PanicsOnAnn)).remove(0).failure
        });
        assert!(ann.unwrap().message.contains("a fault in gridcoil itself"));
        assert_eq!(bob, None);
    }
}
