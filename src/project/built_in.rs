//! The scripts and levels that are embedded in the binary.

use std::path::Path;

use include_dir::{Dir, include_dir};

static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");
static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The folder that they appear to be in. No real folder on Windows can have this name.
const ROOT: &str = "<built-in>/";

/// A folder of built-in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Variants,
    /// Variants that only put rules together.
    Mixes,
    Rules,
    Bots,
    Levels,
}

impl Shelf {
    /// Those whose files can be named as rules.
    pub const OF_RULES: [Self; 4] = [Self::Variants, Self::Mixes, Self::Rules, Self::Bots];

    /// The text of the file of this name.
    pub fn text_of(self, name: &str) -> Option<&'static str> {
        self.files().find(|file| file.name == name).map(|file| file.text)
    }

    pub fn name(self) -> &'static str {
        ["variants", "mixes", "rules", "bots", "levels"][self as usize]
    }

    pub fn folder(self) -> String {
        format!("{ROOT}{}", self.name())
    }

    /// In name order.
    pub fn contents(self) -> Vec<BuiltIn> {
        let mut found = Vec::from_iter(self.files());
        found.sort_by(|a, b| a.name.cmp(&b.name));
        found
    }

    fn files(self) -> impl Iterator<Item = BuiltIn> {
        let folder = if self == Self::Levels { Some(&LEVELS) } else { top_folder_of(self.name()) };
        let named = |(path, text): (String, _)| {
            Some(BuiltIn { name: path.rsplit_once('.')?.0.to_owned(), text })
        };
        folder.into_iter().flat_map(texts_in).filter_map(named)
    }
}

/// The folder of `scripts` that a path begins with. A search of all `scripts` would compare the
/// path with every file's, and a load looks for dozens.
fn top_folder_of(path: &str) -> Option<&'static Dir<'static>> {
    SCRIPTS.dirs().find(|folder| Path::new(path).starts_with(folder.path()))
}

#[derive(Clone, Debug)]
pub struct BuiltIn {
    /// As a command line or a rule would name it.
    pub name: String,
    pub text: &'static str,
}

impl BuiltIn {
    /// The comment on its first line.
    pub fn description(&self) -> &'static str {
        description_in(self.text)
    }
}

/// Whether a variant, mix, rule or bot has this name.
pub fn has_rule(name: &str) -> bool {
    Shelf::OF_RULES.iter().any(|shelf| shelf.text_of(name).is_some())
}

/// The comment on the first line of a rule or a map.
pub fn description_in(text: &str) -> &str {
    let first = text.lines().next().unwrap_or_default();
    first.strip_prefix("-- ").or(first.strip_prefix("# ")).unwrap_or_default()
}

/// Whether the first release had a rule of this name. Any other name may already stand for a
/// user's file on some command line, which must go on meaning that file.
pub fn was_in_first_release(name: &str) -> bool {
    const NAMES: &str = "bite boost box boxes campaign careful cheese classic closing_walls \
        constrictor daily darkness dizzy expire extra_walls fleeing_food food golden goo greedy \
        lasers leftovers lives mirror moving_rocks no_reverse orchard pace peaceful player2 \
        player3 poison portals rainbow random rocks shield speedup split survival tally \
        times_tables trail twin varying wall_per_meal wrap";
    NAMES.split(' ').any(|first| first == name)
}

/// Every file at any depth, by its path inside `root`.
fn texts_in(root: &'static Dir) -> Vec<(String, &'static str)> {
    let mut folders = vec![root];
    let mut found = Vec::new();
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        found.extend(folder.files().filter_map(|file| {
            let inside = file.path().to_str()?.strip_prefix(root.path().to_str()?)?;
            Some((inside.trim_start_matches(['/', '\\']).replace('\\', "/"), file.contents_utf8()?))
        }));
    }
    found
}

/// The files under a folder of `scripts`, to be copied out.
pub fn scripts_under(folder: &str) -> Vec<(String, String)> {
    let texts = SCRIPTS.get_dir(folder).into_iter().flat_map(texts_in);
    texts.map(|(path, text)| (path, text.to_owned())).collect()
}

pub fn owns(path: &str) -> bool {
    path.starts_with(ROOT)
}

pub(super) fn read(path: &str) -> Option<&'static str> {
    let path = path.strip_prefix(ROOT).unwrap_or(path);
    let file = match path.strip_prefix("levels/") {
        Some(level) => LEVELS.get_file(level),
        None => top_folder_of(path)?.get_file(path),
    };
    file.and_then(|file| file.contents_utf8())
}
