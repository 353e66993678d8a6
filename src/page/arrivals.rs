//! What is dropped on the page or comes in a link. None of it is trusted, and none replaces a file.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use anyhow::{anyhow, bail, ensure};

use crate::classroom::{Delivery, GameFolder, HandIn, Lesson, ZipDelivery, is_part_of_a_game};
use crate::host::files::folders::plain_name;
use crate::host::files::trees::read_tree;
use crate::host::files::{games, lessons};
use crate::host::{is_recording, read_recording, write_files};
use crate::level;
use crate::project::{FileTree, NOT_A_PICTURE, Picture, Quota, decode, paths};
use crate::timeline::Recording;

/// A browser stores about five times this for a whole site.
const MAX_KEPT: Quota = Quota { files: 300, bytes: 1 << 20 };

pub enum Arrival {
    Recording(Box<Recording>),
    /// The folder of a game or a lesson, to be played.
    Folder(String),
    /// The paths of files that have joined the folder that is being worked in.
    Added(Vec<String>),
    /// The work of several pupils.
    Class,
}

/// Loose files go to `folder`. A lesson that `is_shared` by a link or a page is the teacher's, so
/// it leads to the pupil's own copy.
pub fn receive(files: &[String], folder: Option<&str>, is_shared: bool) -> anyhow::Result<Arrival> {
    match files {
        [file] if is_recording(Path::new(file)) => {
            Ok(Arrival::Recording(Box::new(read_recording(Path::new(file))?)))
        }
        [zip] if paths::is_zip(zip) && !is_shared && is_a_class(zip) => Ok(Arrival::Class),
        [zip] if paths::is_zip(zip) => receive_zip(zip, is_shared),
        _ if files.iter().any(|file| paths::is_zip(file)) => Ok(Arrival::Class),
        _ => receive_loose(files, folder),
    }
}

/// Judged by the zip's index alone, since a class can be large.
fn is_a_class(zip: &str) -> bool {
    let opened = File::open(zip).ok().and_then(|zip| ZipDelivery::open(BufReader::new(zip)).ok());
    let Some(zip) = opened else { return false };
    let listed = zip.listing().iter().map(|it| it.path.as_str());
    let listed = Vec::from_iter(listed.filter(|path| !Lesson::is_hidden(path)));
    let rules = listed.iter().filter(|path| paths::is_lua(path));
    let game_folders: BTreeSet<_> = rules
        .map(|path| path.split('/').rev().skip(1).collect::<Vec<_>>())
        .filter(|folders| !folders.iter().any(|folder| is_part_of_a_game(folder)))
        .collect();
    game_folders.len() > 1 || listed.iter().any(|path| paths::is_zip(path))
}

fn receive_zip(zip: &str, is_shared: bool) -> anyhow::Result<Arrival> {
    let files = read_tree(Path::new(zip), Quota::GAME).map_err(|it| anyhow!(it.message))?;
    let (name, files) = without_outer_folders(paths::stem(zip), &files);
    if let [(path, _)] = Vec::from_iter(&files.files)[..]
        && paths::is_recording(path)
    {
        let text = files.text(path).unwrap_or_default();
        return Ok(Arrival::Recording(Box::new(Recording::from_text(path, &text)?)));
    }
    let handed_in = HandIn::unpack(&files);
    let files = fit_to_keep(handed_in.as_ref().map_or(&files, |(_, work)| work))?;
    // A pupil can take their work home in the file that they hand in.
    let of_the_unit = handed_in.and_then(|(label, _)| {
        let mut unit = Lesson::built_in().into_iter();
        Some(unit.find(|lesson| lesson.task.title == label.title)?.with_work(&files))
    });
    Ok(Arrival::Folder(match of_the_unit.or_else(|| Lesson::find(&name, &files)) {
        Some(lesson) if is_shared || lesson.answer().is_some() => lessons::continued_copy(&lesson)?,
        Some(lesson) => lessons::exact_copy(&lesson)?,
        None => keep_game(&name, &files)?,
    }))
}

/// With the name of the innermost folder that holds all the files, or else `name`.
fn without_outer_folders(name: &str, files: &FileTree) -> (String, FileTree) {
    let mut name = name.to_owned();
    let mut tree = files.filter(|path| !Lesson::is_hidden(path));
    while let Some((outer, _)) = tree.files.keys().next().and_then(|it| it.split_once('/')) {
        let inside = tree.inside(outer);
        if inside.files.len() < tree.files.len() {
            break;
        }
        name = outer.to_owned();
        tree = inside;
    }
    (name, tree)
}

/// The texts and pictures, unless there are too many.
fn fit_to_keep(files: &FileTree) -> anyhow::Result<FileTree> {
    let kept = files.filter(|path| !paths::is_recording(path) && files.text(path).is_some());
    within_quota(kept.with(files.sprite_pictures()))
}

fn within_quota(kept: FileTree) -> anyhow::Result<FileTree> {
    let mut quota = MAX_KEPT;
    for bytes in kept.files.values() {
        quota.spend(bytes.len() as u64).map_err(|why| {
            anyhow!(
                "{why}: a game in a browser can have {} files, and 1 MB of text and pictures",
                MAX_KEPT.files
            )
        })?;
    }
    Ok(kept)
}

/// The same game that comes twice is kept once.
fn keep_game(name: &str, files: &FileTree) -> anyhow::Result<String> {
    let has_a_rule = files.files.keys().any(|path| !path.contains('/') && paths::is_lua(path));
    ensure!(has_a_rule, "it has no game in it: there is no .lua file at its top");
    let game = GameFolder::of_tree(&plain_name(name), files);
    let is_the_same = |folder: &String| {
        let known = read_tree(Path::new(folder), Quota::GAME);
        known.is_ok_and(|known| GameFolder::of_tree(&game.name, &known) == game)
    };
    match games::own_games().into_iter().find(is_the_same) {
        Some(folder) => Ok(folder),
        None => Ok(games::save_copy(&game)?.display().to_string()),
    }
}

fn receive_loose(files: &[String], folder: Option<&str>) -> anyhow::Result<Arrival> {
    let mut tree = FileTree::default();
    for file in files {
        let name = paths::file_name(file);
        if paths::is_picture(name) {
            let bytes = fs::read(file)?;
            ensure!(Picture::new(&bytes).is_some(), "{name} cannot be read: {NOT_A_PICTURE}");
            tree.insert(name, bytes);
            continue;
        }
        let place = match paths::extension(name).as_str() {
            "lua" => name.to_owned(),
            _ if paths::is_lua_txt(name) => paths::stem(name).to_owned(),
            map if level::EXTENSIONS.contains(&map) => paths::join("levels", name),
            _ => bail!("{name} is not a rule, a level, a picture, a recording or a zip"),
        };
        let text =
            decode(&fs::read(file)?).map_err(|why| anyhow!("{name} cannot be read: {why}"))?;
        tree.insert(&place, text);
    }
    let mut tree = within_quota(tree)?;
    let Some(folder) = folder else {
        if !tree.files.keys().any(|path| paths::is_lua(path)) {
            let has_a_picture = tree.files.keys().any(|path| paths::is_picture(path));
            ensure!(!has_a_picture, "a picture needs a game to join: make a copy of one first");
            let names = tree.files.keys().map(|path| format!("{:?}", paths::file_name(path)));
            let rule = format!("levels {{ {} }}\n", Vec::from_iter(names).join(", "));
            tree.insert(GameFolder::FIRST_RULE, rule);
        }
        let name = files.first().map_or("", |file| paths::stem(file));
        return keep_game(name, &tree).map(Arrival::Folder);
    };
    let with_a_free_name = |path: &String| Some((free_name(folder, path), tree.text(path)?));
    let files = tree.files.keys().filter_map(with_a_free_name).collect();
    let mut added = GameFolder { name: String::new(), files, pictures: FileTree::default() };
    for (path, bytes) in tree.filter(paths::is_picture).files {
        added.pictures.insert(&free_name(folder, &path), bytes);
    }
    write_files(&added, Path::new(folder))?;
    Ok(Arrival::Added(added.contents().map(|(path, _)| paths::join(folder, path)).collect()))
}

fn free_name(folder: &str, path: &str) -> String {
    let (stem, extension) = path.rsplit_once('.').unwrap_or((path, ""));
    let numbered = (2..).map(|number| format!("{stem}_{number}.{extension}"));
    let mut names = std::iter::once(path.to_owned()).chain(numbered);
    names.find(|name| !Path::new(folder).join(name).exists()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PNG: &[u8] = b"\x89PNG\r\n\0";

    #[test]
    fn a_dropped_picture_joins_the_game_and_replaces_none() {
        let (inbox, game) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let dropped = inbox.path().join("cat.png");
        fs::write(&dropped, PNG).unwrap();
        for name in ["cat.png", "cat_2.png"] {
            receive(&[dropped.display().to_string()], game.path().to_str(), false).unwrap();
            assert_eq!(fs::read(game.path().join(name)).unwrap(), PNG);
        }
    }

    #[test]
    fn a_zip_keeps_the_pictures_of_its_sprites_within_the_quota() {
        let mut zip = FileTree::default();
        zip.insert("a.lua", "sprite { name = 'cat', file = 'cat.png' }");
        zip.insert("cat.png", PNG);
        let game = GameFolder::of_tree("pets", &fit_to_keep(&zip).unwrap());
        assert!(game.contents().any(|(path, bytes)| path == "cat.png" && bytes == PNG));
        zip.insert("dog.jpg", vec![0; 1 << 20]);
        assert!(fit_to_keep(&zip).unwrap_err().to_string().contains("too large"));
    }
}
