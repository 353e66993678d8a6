//! Where files cross between the page and the instance, and what goes out that way.

use std::path::Path;

use anyhow::Context;

use crate::app::{App, Reply};
use crate::classroom::{GameFolder, Lesson};
use crate::host::files::disk::write_atomically;
use crate::host::files::folders::data_folder;
use crate::host::files::trees::read_tree;
use crate::host::make_folder;
use crate::project::{FileTree, Quota, paths};

/// In the data folder. The page takes each file away, as a download or to put in a link.
const OUTBOX: &str = "outbox";
const NO_GAME: &str = "there is no game to share yet";

pub fn send(name: &str, bytes: &[u8]) -> anyhow::Result<()> {
    let outbox = data_folder()?.join(OUTBOX);
    make_folder(&outbox)?;
    write_atomically(&outbox.join(name), bytes)
}

/// The browser numbers a name that is taken.
pub fn download(what: &str, extension: &str, bytes: &[u8]) -> Reply {
    match send(&format!("gridcoil.{extension}"), bytes) {
        Ok(()) => Reply::Note(format!("the {what} is in your downloads")),
        Err(error) => Reply::Warning(format!("the {what} was not saved: {error:#}")),
    }
}

pub fn pack_recording(app: &App) -> anyhow::Result<()> {
    let mut zip = FileTree::default();
    zip.insert("game.coil", app.live().recording().context(NO_GAME)?.to_text());
    send("recording.zip", &zip.to_zip())
}

pub fn pack_rules(app: &App) -> anyhow::Result<()> {
    pack(&app.session().context(NO_GAME)?.rules_as_a_folder()?, true)
}

/// The folder as a desktop has it; or if it `is_shared`, without a lesson's answer.
pub fn pack_folder(folder: &str, is_shared: bool) -> anyhow::Result<()> {
    let name = paths::file_name(folder);
    let files = read_tree(Path::new(folder), Quota::GAME)?;
    let lesson = Lesson::find(name, &files).filter(|_| is_shared);
    pack(&GameFolder::of_tree(name, &lesson.map_or(files, |it| it.pupils_copy())), is_shared)
}

/// A link has no use for the hidden files, which are for a desktop's editor.
fn pack(game: &GameFolder, is_shared: bool) -> anyhow::Result<()> {
    let mut zip = FileTree::default();
    for (path, bytes) in game.contents().filter(|(path, _)| !(is_shared && Lesson::is_hidden(path)))
    {
        zip.insert(&paths::join(&game.name, path), bytes);
    }
    send(&format!("{}.zip", game.name), &zip.to_zip())
}
