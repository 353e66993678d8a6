//! Lessons on the disk: finding teachers' own, making pupils' copies, and handing in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};

use super::disk::write_atomically;
use super::folders::{entries, in_first_that_works, make_folder, own_folders, plain_name};
use super::games::write_copy;
use super::trees::{read_lesson, read_tree};
use crate::app::{LessonOffer, LessonSource};
use crate::classroom::{GameFolder, HandIn, Lesson};
use crate::project::{Quota, paths};

const COPIES: &str = "lessons";
const HAND_INS: &str = "to hand in";
/// The program may lie among downloads, which must not all be unpacked.
const LARGEST_ZIP: u64 = 8 << 20;

/// The unit, then teachers' lessons, then the copies that neither leads to.
pub fn offers() -> Vec<LessonOffer> {
    let program = std::env::current_exe().ok();
    let beside = program.as_deref().and_then(Path::parent);
    offers_among(&Vec::from_iter(beside.into_iter().chain([Path::new(".")])), &own_folders(COPIES))
}

/// Makes a new copy for a pupil, and gives its folder.
pub fn copy(source: &LessonSource) -> anyhow::Result<String> {
    copy_into(source, &own_folders(COPIES))
}

/// The pupil's copy of a lesson's zip, or of a teacher's folder that has the answer in it. `None`
/// for any other path, which can be played where it is.
pub fn copy_to_play(path: &Path) -> anyhow::Result<Option<String>> {
    let is_teachers = |lesson: &Lesson| path.is_file() || lesson.pupils_copy() != lesson.files;
    let lesson = read_lesson(path).map_err(|error| *error)?.filter(is_teachers);
    lesson.as_ref().map(continued_copy).transpose()
}

/// The folder of the pupil's copy of a teacher's lesson, which is made if there is none.
pub fn continued_copy(lesson: &Lesson) -> anyhow::Result<String> {
    up_to_date_copy(lesson, &own_folders(COPIES))
}

/// The folder of a copy that has just this work in it, which is made if there is none.
pub fn exact_copy(lesson: &Lesson) -> anyhow::Result<String> {
    let homes = own_folders(COPIES);
    let same = lessons_in(&homes).into_iter().find(|(_, copy)| copy.files == lesson.pupils_copy());
    same.map_or_else(|| write(&plain_name(&lesson.name), lesson, &homes), |(folder, _)| Ok(folder))
}

/// The zip of the work in `folder`.
pub fn pack(label: &HandIn, folder: &str, last_game: Option<&str>) -> anyhow::Result<Vec<u8>> {
    let files = read_tree(Path::new(folder), Quota::GAME).map_err(|it| anyhow!(it.in_brief()))?;
    let files = files.filter(|path| !paths::is_picture(path)).with(files.sprite_pictures());
    Ok(label.pack(&files.filter(Lesson::is_work), last_game))
}

/// Writes the zip of the work in `folder`, over any earlier one of that pupil's, and gives its path.
pub fn hand_in(label: &HandIn, folder: &str, last_game: Option<&str>) -> anyhow::Result<String> {
    let zip = pack(label, folder, last_game)?;
    in_first_that_works(&own_folders(HAND_INS), |folder| {
        let path = folder.join(label.file_name());
        make_folder(folder)?;
        write_atomically(&path, &zip).map(|()| path.display().to_string())
    })
}

fn offers_among(places: &[&Path], homes: &[PathBuf]) -> Vec<LessonOffer> {
    let copies = lessons_in(homes);
    let unit = Lesson::built_in().into_iter().enumerate();
    let unit = unit.map(|(index, lesson)| (LessonSource::Unit(index), lesson));
    let teachers = lessons_in(places).into_iter();
    let teachers = teachers.filter(|(path, _)| !copies.iter().any(|(copy, _)| is_same(path, copy)));
    let teachers = teachers.map(|(path, lesson)| (LessonSource::Path(path), lesson));
    let offer = |lesson: &Lesson, source, copy| LessonOffer {
        title: lesson.task.title.clone(),
        summary: lesson.task.summary.clone(),
        source,
        copy,
    };
    let mut offers = Vec::new();
    let mut known = Vec::new();
    for (source, lesson) in unit.chain(teachers) {
        let name = folder_name(&source, &lesson);
        let copy = latest_copy(&name, &lesson, &copies);
        // A zip often lies beside the folder that was unpacked from it.
        let identity = (name, lesson.task.title.clone());
        if !known.contains(&identity) {
            known.push(identity);
            offers.push(offer(&lesson, Some(source), copy));
        }
    }
    for (folder, lesson) in copies {
        if !offers.iter().any(|offer| offer.copy.as_ref() == Some(&folder)) {
            offers.push(offer(&lesson, None, Some(folder)));
        }
    }
    offers
}

fn copy_into(source: &LessonSource, homes: &[PathBuf]) -> anyhow::Result<String> {
    let lesson = match source {
        LessonSource::Unit(index) => Lesson::built_in().into_iter().nth(*index),
        LessonSource::Path(path) => {
            read_lesson(Path::new(path)).map_err(|it| anyhow!(it.in_brief()))?
        }
    };
    let lesson = lesson.context("it is no longer there")?;
    write(&folder_name(source, &lesson), &lesson, homes)
}

/// The latest copy. If the teacher has since changed the task or the tests, a new one with its work.
fn up_to_date_copy(lesson: &Lesson, homes: &[PathBuf]) -> anyhow::Result<String> {
    let name = plain_name(&lesson.name);
    let copies = lessons_in(homes);
    let latest = latest_copy(&name, lesson, &copies);
    let Some((folder, copy)) =
        copies.into_iter().find(|(folder, _)| Some(folder) == latest.as_ref())
    else {
        return write(&name, lesson, homes);
    };
    let teachers_part = lesson.pupils_copy().filter(|path| !Lesson::is_work(path));
    if teachers_part.files.keys().all(|path| copy.files.text(path) == lesson.files.text(path)) {
        return Ok(folder);
    }
    write(&name, &lesson.with_work(&copy.work()), homes)
}

fn write(name: &str, lesson: &Lesson, homes: &[PathBuf]) -> anyhow::Result<String> {
    let copy = GameFolder::of_tree(name, &lesson.pupils_copy());
    in_first_that_works(homes, |home| Ok(write_copy(&copy, home)?.display().to_string()))
}

/// Each with its path. Whatever cannot be read is passed over.
fn lessons_in(places: &[impl AsRef<Path>]) -> Vec<(String, Lesson)> {
    let paths = places.iter().flat_map(|place| entries(place.as_ref()));
    let small = paths.filter(|path| fs::metadata(path).is_ok_and(|it| it.len() <= LARGEST_ZIP));
    small.filter_map(|path| Some((path.to_str()?.to_owned(), read_lesson(&path).ok()??))).collect()
}

/// What the first copy is called. Later ones have `_2` and so on after that.
fn folder_name(source: &LessonSource, lesson: &Lesson) -> String {
    let name = plain_name(&lesson.name);
    match source {
        LessonSource::Unit(index) => format!("lesson-{}-{name}", index + 1),
        LessonSource::Path(_) => name,
    }
}

/// The title tells apart two teachers' lessons whose files have one name.
fn latest_copy(name: &str, lesson: &Lesson, copies: &[(String, Lesson)]) -> Option<String> {
    let number = |copy: &Lesson| match copy.name.strip_prefix(name)? {
        "" => Some(1),
        suffix => suffix.strip_prefix('_')?.parse::<u32>().ok(),
    };
    // A task with no heading takes its title from its folder.
    let is_titled_alike =
        |copy: &Lesson| copy.task.title == lesson.task.title || copy.task.title == copy.name;
    let alike = copies.iter().filter(|(_, copy)| is_titled_alike(copy));
    let latest = alike.filter_map(|(folder, copy)| Some((number(copy)?, folder))).max();
    latest.map(|(_, folder)| folder.clone())
}

fn is_same(one: &str, other: &str) -> bool {
    fs::canonicalize(one).ok() == fs::canonicalize(other).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::FileTree;

    #[test]
    fn pictures_are_handed_in_only_with_work_that_has_sprites() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("cat.png"), b"\x89PNG").unwrap();
        for (rule, is_packed) in [("game.speed = 4", false), ("sprite { file = 'cat.png' }", true)]
        {
            fs::write(folder.path().join("a.lua"), rule).unwrap();
            let zip = pack(&HandIn::new("Ann", "Pets"), folder.path().to_str().unwrap(), None);
            let files = FileTree::from_zip(&zip.unwrap(), &mut { Quota::GAME }).unwrap();
            assert_eq!(files.files.contains_key("cat.png"), is_packed, "{rule}");
        }
    }

    fn teachers_zip(title: &str) -> Vec<u8> {
        let mut files = FileTree::default();
        files.insert("maze/task.md", format!("# {title}"));
        files.insert("maze/maze.lua", "-- starter");
        files.insert("maze/answer/maze.lua", "-- answer");
        files.to_zip()
    }

    #[test]
    fn a_teacher_s_zip_follows_the_unit_and_its_copy_has_no_answer() {
        let (beside, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let homes = [home.path().to_owned()];
        fs::write(beside.path().join("maze.zip"), teachers_zip("A maze")).unwrap();
        fs::write(beside.path().join("broken.zip"), "PK").unwrap();
        let offers = offers_among(&[beside.path(), beside.path()], &homes);
        assert_eq!((offers.len(), &*offers[8].title, &offers[8].copy), (9, "A maze", &None));

        let folder = copy_into(offers[8].source.as_ref().unwrap(), &homes).unwrap();
        assert!(Path::new(&folder).join("maze.lua").exists());
        assert!(!Path::new(&folder).join("answer").exists());
        assert_eq!(offers_among(&[beside.path()], &homes)[8].copy, Some(folder.clone()));

        fs::write(beside.path().join("maze.zip"), teachers_zip("Another")).unwrap();
        let offers = offers_among(&[beside.path()], &homes);
        assert_eq!((&offers[8].copy, &offers[9].copy), (&None, &Some(folder)));
    }

    #[test]
    fn a_lesson_that_the_teacher_has_changed_gives_a_new_copy_with_the_work_so_far() {
        let home = tempfile::tempdir().unwrap();
        let homes = [home.path().to_owned()];
        let mut lesson = Lesson::built_in().remove(0);
        let first = up_to_date_copy(&lesson, &homes).unwrap();
        fs::write(format!("{first}/numbers.lua"), "-- mine").unwrap();
        assert_eq!(up_to_date_copy(&lesson, &homes).unwrap(), first);

        lesson.files.insert("tests/numbers.lua", "-- mended");
        let second = up_to_date_copy(&lesson, &homes).unwrap();
        let read = |folder: &str, file| fs::read_to_string(format!("{folder}/{file}")).unwrap();
        assert_eq!(read(&second, "tests/numbers.lua"), "-- mended");
        assert_eq!([read(&first, "numbers.lua"), read(&second, "numbers.lua")], ["-- mine"; 2]);
        assert_ne!(first, second);
    }

    #[test]
    fn a_new_copy_leaves_the_earlier_one_whole_and_on_offer() {
        let home = tempfile::tempdir().unwrap();
        let homes = [home.path().to_owned()];
        let first = copy_into(&LessonSource::Unit(0), &homes).unwrap();
        fs::write(format!("{first}/numbers.lua"), "-- mine").unwrap();
        let second = copy_into(&LessonSource::Unit(0), &homes).unwrap();
        assert_eq!(fs::read_to_string(format!("{first}/numbers.lua")).unwrap(), "-- mine");
        let offers = offers_among(&[], &homes);
        assert_eq!((&offers[0].copy, &offers[8].copy), (&Some(second), &Some(first)));
    }
}
