//! A game as the files of a folder that plays the same, for someone to edit.

use std::rc::Rc;

use super::GameFolder;
use crate::classroom::is_bot;
use crate::project::built_in::{self, Shelf};
use crate::project::{Entry, Error, FileTree, Files, Recipe, SeedAndDate, Sources, paths};
use crate::script::RulesVersion;

impl GameFolder {
    /// Gathers the rules, levels, bots, modules, pictures and tests that `recipe` leads to. Its
    /// first rule is taken to be the variant.
    pub fn copy_of(
        recipe: &Recipe,
        files: Rc<dyn Files>,
        seed_and_date: &SeedAndDate,
    ) -> Result<Self, Error> {
        let sources = Sources::new(files.clone());
        let version = RulesVersion::load(recipe, &sources, seed_and_date)?;
        if recipe.level.is_some() {
            // The copy still names the variant's own levels, so `sources` must learn of them.
            RulesVersion::load(&Recipe { level: None, ..recipe.clone() }, &sources, seed_and_date)?;
        }
        let variant = recipe.rules.first().map_or("classic", String::as_str);
        let is_folder = matches!(sources.read(variant), Entry::Folder(_));
        let root = if is_folder { variant } else { paths::folder_of(variant) };
        let texts: Vec<(String, String)> = (sources.entries().into_keys())
            .filter_map(|path| sources.text(&path).map(|text| (path, text.to_string())))
            .collect();
        let tests = if is_folder { tests_of(root, &*files) } else { Vec::new() };
        let mut files = super::editor_files();
        files.extend(tests);
        for (path, text) in &texts {
            if let Some(inside) = path_in_copy(path, text, root, &version, &texts) {
                files.insert(inside, text.clone());
            }
        }
        let mut pictures = FileTree::default();
        for (path, entry) in sources.entries() {
            if let Entry::Picture(picture) = entry {
                let inside = path_in_copy(&path, "", root, &version, &[]);
                pictures
                    .insert(inside.as_deref().unwrap_or(paths::file_name(&path)), picture.bytes());
            }
        }
        // A folder's rules run in name order, so the file that sets the order must come first.
        let mut first = "0_start.lua".to_owned();
        while files.keys().any(|name| name.starts_with('0') && *name <= first) && first.len() < 40 {
            first.insert(0, '0');
        }
        files.insert(first, running_order(&version));
        let name = paths::without_lua(paths::file_name(variant));
        let name = name.trim_start_matches("my_").trim_end_matches(|c: char| c.is_ascii_digit());
        Ok(Self { name: format!("my_{name}").trim_end_matches('_').to_owned(), files, pictures })
    }
}

/// The files in a game's `tests` folder, which its rules never read.
fn tests_of(game: &str, files: &dyn Files) -> Vec<(String, String)> {
    let Entry::Folder(names) = files.read(&paths::join(game, paths::TESTS_FOLDER)) else {
        return Vec::new();
    };
    let text = |path: String| match files.read(&paths::join(game, &path)) {
        Entry::File(text) => Some((path, text.to_string())),
        _ => None,
    };
    names.iter().filter_map(|name| text(paths::join(paths::TESTS_FOLDER, name))).collect()
}

/// Where a file goes in the folder. Only rules may lie at its top.
fn path_in_copy(
    path: &str,
    text: &str,
    root: &str,
    version: &RulesVersion,
    texts: &[(String, String)],
) -> Option<String> {
    let name = paths::file_name(path);
    let stem = paths::stem(path);
    if version.rules.iter().any(|rule| rule.path == path) {
        return Some(name.to_owned());
    }
    if version.recipe.level.as_deref() == Some(path) {
        return Some(format!("levels/{name}"));
    }
    if built_in::owns(path) {
        let inside = path.split_once('/')?.1;
        let is_replaced = version.rules.iter().any(|rule| rule.name == stem);
        return (inside.starts_with(Shelf::Levels.name()) || !is_replaced).then(|| inside.into());
    }
    let inside = path.strip_prefix(root)?.trim_start_matches(['/', '\\']);
    paths::confine(inside).ok()?;
    let mut lines = texts.iter().flat_map(|(_, text)| text.lines());
    Some(match inside {
        _ if inside != name || !paths::is_lua(name) => inside.to_owned(),
        _ if lines.any(|line| line.contains("require") && line.contains(stem)) => {
            format!("lib/{name}")
        }
        _ if is_bot(text) => format!("bots/{name}"),
        _ => format!("levels/{name}"),
    })
}

fn running_order(version: &RulesVersion) -> String {
    let mut text = "-- The rules of this game, in the order in which they run.\n\
                    -- Each is a file in this folder. Change one and save it while you play.\n"
        .to_owned();
    for rule in &version.rules {
        text += &format!("use {:?}\n", rule.name);
    }
    // These come last, since the last `use` has the last word on a setting.
    for rule in &version.rules {
        let key = |name: &str| format!("{}.{name}", rule.name);
        let chosen: Vec<String> = (rule.settings.iter())
            .filter(|setting| version.recipe.settings.contains_key(&key(&setting.name)))
            .map(|setting| format!("{} = {}", setting.name, setting.value))
            .collect();
        if !chosen.is_empty() {
            text += &format!("\nuse({:?}, {{ {} }})\n", rule.name, chosen.join(", "));
        }
    }
    if let Some(level) = &version.recipe.level {
        let is_a_file = version.sources.text(level).is_some();
        let level = if is_a_file { paths::file_name(level) } else { level };
        text += &format!("\nlevels {{ {level:?} }}\n");
    }
    text
}
