//! `gridcoil new`: a folder to work in.

use std::path::Path;
use std::rc::Rc;

use crate::classroom::{GameFolder, Lesson};
use crate::cli::arguments::{GameArguments, NewArguments};
use crate::cli::launch;
use crate::cli::output::results;
use crate::host::{Disk, read_lesson, terminal, write_files};
use crate::project::{Diagnostic, Error, choices};

/// What `--lesson 1` to `4` give. Teachers' scripts rely on these, wherever they stand in the unit.
const NUMBERED_LESSONS: [&str; 4] = ["wrapping", "state", "fairness", "bots"];

pub fn new(arguments: &NewArguments) -> anyhow::Result<()> {
    let folder = Path::new(&arguments.name);
    let is_empty = folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    if arguments.name.is_empty() {
        return Err(Diagnostic::usage("the new folder needs a name").into());
    } else if folder.symlink_metadata().is_ok() && !is_empty {
        let taken = Diagnostic::usage("this is already there, and has been left as it is");
        return Err(taken.in_file(&arguments.name).with_help("Choose another name.").into());
    }
    let whole_path = std::path::absolute(folder)?;
    let name = whole_path.file_name().unwrap_or_default().to_string_lossy();
    let game = match (&arguments.from, &arguments.lesson) {
        (Some(source), _) => copy_of(source, &name)?,
        (_, Some(lesson)) if arguments.answer => {
            GameFolder::of_tree(&name, &built_in_lesson(lesson)?.files)
        }
        (_, Some(lesson)) => GameFolder::of_tree(&name, &built_in_lesson(lesson)?.pupils_copy()),
        _ => GameFolder::starter(&name),
    };
    write_files(&game, folder)?;

    let typed = results::quoted(folder);
    terminal::print_line(format!("Made the folder {typed}, with"));
    for file in game.contents().map(|(path, _)| path).filter(|file| !file.starts_with('.')) {
        terminal::print_line(format!("  {file}"));
    }
    terminal::print_line(format!(
        "\nPlay it:  gridcoil play {typed}\nTest it:  gridcoil test {typed}"
    ));
    let first = Some(GameFolder::FIRST_RULE).filter(|rule| game.files.contains_key(*rule));
    terminal::print_line(format!(
        "While it plays, change {} in your editor, and save.",
        first.unwrap_or("a rule")
    ));
    Ok(())
}

fn copy_of(source: &str, name: &str) -> Result<GameFolder, Error> {
    if let Some(lesson) = read_lesson(Path::new(source))? {
        return Ok(GameFolder::of_tree(name, &lesson.pupils_copy()));
    }
    let game = GameArguments { rules: vec![source.to_owned()], ..GameArguments::default() };
    GameFolder::from_variant(name, source, Rc::new(Disk), &launch::load_rules(&game)?.seed_and_date)
}

pub fn built_in_lesson(word: &str) -> Result<Lesson, Error> {
    let numbered =
        word.parse().ok().and_then(|number: usize| NUMBERED_LESSONS.get(number.checked_sub(1)?));
    if let Some(name) = numbered {
        terminal::report([format!(
            "note: --lesson {word} is the lesson `{name}`. `gridcoil list` names them all"
        )]);
    }
    let name = numbered.copied().unwrap_or(word);
    let lessons = Lesson::built_in();
    let help = choices(name, "lessons", lessons.iter().map(|lesson| &lesson.name));
    let unknown = Diagnostic::usage(format!("there is no lesson called `{word}`")).with_help(help);
    Ok(lessons.into_iter().find(|lesson| lesson.name == name).ok_or(unknown)?)
}
