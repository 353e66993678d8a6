//! What the teacher asked for, which helps to tell it from whatever else was handed in.

use super::copies::CopyName;
use crate::project::{FileTree, built_in, paths};

/// The folders whose files a game's rules use.
pub const USED_FOLDERS: [&str; 3] = ["lib", "levels", "bots"];

pub fn is_part_of_a_game(folder: &str) -> bool {
    USED_FOLDERS.iter().chain(&paths::TEACHERS_FOLDERS).any(|it| it.eq_ignore_ascii_case(folder))
}

#[derive(Clone, Debug, Default)]
pub struct Expected {
    /// The lesson's title, if it is one.
    pub title: Option<String>,
    /// The rules that the pupils were given to change.
    pub starter: FileTree,
    /// The file names of the lesson's support rules.
    pub support: Vec<String>,
    /// The rules that the tests ask for by name.
    pub named_by_tests: Vec<String>,
    pub is_a_bot: bool,
}

impl Expected {
    /// The starter's own spelling of this file name.
    pub(super) fn rule_called(&self, name: &str) -> Option<&String> {
        self.starter.files.keys().find(|rule| paths::may_be_the_same(rule, name))
    }

    pub(super) fn has_rule(&self, name: &str) -> bool {
        self.rule_called(name).is_some()
    }

    /// As the name of a Hand in file is.
    pub(super) fn is_titled_in(&self, path: &str) -> bool {
        let letters =
            |text: &str| text.replace(|it: char| !it.is_alphanumeric(), "").to_lowercase();
        let name = CopyName::of(paths::stem(path)).original;
        let title = name.rsplit_once(" - ").map(|(_, title)| letters(title));
        title.is_some() && title == self.title.as_deref().map(letters)
    }

    pub(super) fn is_untouched(&self, name: &str, text: &str) -> bool {
        let starter = self.rule_called(name).and_then(|rule| self.starter.text(rule));
        starter.is_some_and(|starter| starter.trim() == text.trim())
    }

    pub(super) fn is_support(&self, name: &str) -> bool {
        self.support.iter().any(|rule| paths::may_be_the_same(rule, name))
    }

    /// Whether a rule of this file name would take the place of one that the game needs.
    pub(super) fn would_displace(&self, name: &str) -> bool {
        self.is_support(name) || built_in::has_rule(paths::without_lua(name))
    }
}
