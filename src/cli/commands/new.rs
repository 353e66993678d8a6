//! `gridcoil new`: a folder to work in.

use std::path::Path;
use std::rc::Rc;

use crate::classroom::GameFolder;
use crate::cli::arguments::{GameArguments, NewArguments};
use crate::cli::launch;
use crate::cli::output::results;
use crate::host::{Disk, terminal, write_files};
use crate::project::Diagnostic;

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
    let game = match (&arguments.from, arguments.lesson) {
        (Some(variant), _) => {
            let game = GameArguments { rules: vec![variant.clone()], ..GameArguments::default() };
            GameFolder::from_variant(
                &name,
                variant,
                Rc::new(Disk),
                &launch::ready(&game)?.seed_and_date,
            )?
        }
        (_, Some(number)) => GameFolder::lesson(&name, number),
        _ => GameFolder::starter(&name),
    };
    write_files(&game, folder)?;

    let typed = results::quoted(folder);
    terminal::print_line(format!("Made the folder {typed}, with"));
    for file in game.files.keys().filter(|file| !file.starts_with('.')) {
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
