//! The files of a new folder for someone to work in.

mod copy;

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::project::{Error, FileTree, Files, Recipe, SeedAndDate, built_in};

#[derive(Clone, Debug, PartialEq)]
pub struct GameFolder {
    /// A name for the folder.
    pub name: String,
    /// Each text by its path in the folder.
    pub files: BTreeMap<String, String>,
    pub pictures: FileTree,
}

impl GameFolder {
    /// The rule that a newcomer should open first.
    pub const FIRST_RULE: &str = "my_rules.lua";

    /// A small game with a rule, a level and a test.
    pub fn starter(name: &str) -> Self {
        let mut folder = Self::template(name, "templates/starter");
        if let Some(rule) = folder.files.get_mut(Self::FIRST_RULE) {
            *rule = rule.replacen("\"My game\"", &format!("{:?}", title(name)), 1);
        }
        folder
    }

    /// A variant's own rules and levels, with its tests, or else a rule and a test to carry on from.
    pub fn from_variant(
        name: &str,
        variant: &str,
        files: Rc<dyn Files>,
        seed_and_date: &SeedAndDate,
    ) -> Result<Self, Error> {
        let recipe = Recipe { rules: vec![variant.to_owned()], ..Recipe::default() };
        let copy = Self::copy_of(&recipe, files, seed_and_date)?;
        let has_tests = copy.files.keys().any(|path| path.starts_with("tests/"));
        let mut folder = if has_tests {
            Self { name: name.to_owned(), files: BTreeMap::new(), pictures: FileTree::default() }
        } else {
            Self::template(name, "templates/remix")
        };
        folder.files.extend(copy.files);
        folder.pictures = copy.pictures;
        Ok(folder)
    }

    /// The texts and pictures of `tree`, such as those of a pupil's copy of a lesson.
    pub fn of_tree(name: &str, tree: &FileTree) -> Self {
        let mut files = editor_files();
        files.extend(tree.files.keys().filter_map(|path| Some((path.clone(), tree.text(path)?))));
        Self { name: name.to_owned(), files, pictures: tree.sprite_pictures() }
    }

    /// Each file's path and bytes.
    pub fn contents(&self) -> impl Iterator<Item = (&String, &[u8])> {
        let texts = self.files.iter().map(|(path, text)| (path, text.as_bytes()));
        texts.chain(self.pictures.files.iter().map(|(path, bytes)| (path, &**bytes)))
    }

    fn template(name: &str, folder: &str) -> Self {
        let mut files = editor_files();
        files.extend(built_in::scripts_under(folder));
        Self { name: name.to_owned(), files, pictures: FileTree::default() }
    }
}

/// What gives an editor completion and hover help. The dots keep them out of a pupil's way.
fn editor_files() -> BTreeMap<String, String> {
    let path_of = |name: &str| match name {
        "luarc.json" => ".luarc.json".to_owned(),
        "extensions.json" => ".vscode/extensions.json".to_owned(),
        stub => format!(".gridcoil/{stub}"),
    };
    built_in::scripts_under("editor")
        .into_iter()
        .map(|(name, text)| (path_of(&name), text))
        .collect()
}

/// `my_game` as `My game`.
fn title(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
