//! The names that browsers and file managers give to a second file of one name.

use crate::project::paths;

/// What Windows, macOS and GNOME put after a name, in lower case.
const COPY_ENDINGS: [&str; 4] = [" - copy", " copy", " (copy)", " (another copy)"];
const COPY_START: &str = "copy of ";

#[derive(Debug, PartialEq)]
pub struct CopyName {
    pub original: String,
    /// A later copy's is greater. The original's is empty.
    pub order: Vec<u64>,
}

impl CopyName {
    /// For a name with no extension.
    pub fn of(name: &str) -> Self {
        let mut original = name;
        let mut order = Vec::new();
        while let Some((shorter, number)) = one_copy_back(original).filter(|it| !it.0.is_empty()) {
            original = shorter;
            order.insert(0, number);
        }
        Self { original: original.to_owned(), order }
    }

    /// For a file of Lua, whose original ends in `.lua` however this one does.
    pub fn of_rule(path: &str) -> Self {
        let outer = Self::of(paths::stem(path));
        // As in `edges (1).lua (2).txt`.
        let inner = Self::of(paths::without_lua(&outer.original));
        Self { original: inner.original + ".lua", order: [inner.order, outer.order].concat() }
    }
}

fn one_copy_back(name: &str) -> Option<(&str, u64)> {
    let lower = name.to_ascii_lowercase();
    let bracketed = || {
        let (start, number) = name.strip_suffix(')')?.rsplit_once('(')?;
        Some((start.trim_end(), number.parse().ok()?))
    };
    let numbered = || {
        let (start, number) = lower.rsplit_once(' ').filter(|it| it.0.ends_with(" copy"))?;
        Some((&name[..start.len()], number.parse().ok()?))
    };
    let worded = || {
        let start = COPY_ENDINGS.iter().find_map(|ending| lower.strip_suffix(ending))?;
        Some((&name[..start.len()], 1 + u64::from(lower.ends_with("another copy)"))))
    };
    let prefixed = || lower.starts_with(COPY_START).then(|| (&name[COPY_START.len()..], 1));
    bracketed().or_else(numbered).or_else(worded).or_else(prefixed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_systems_copies_come_in_the_order_in_which_they_were_made() {
        for names in [
            ["edges.lua", "edges (1).lua", "edges(9).lua", "edges (10).lua"],
            [
                "edges.lua",
                "edges - Copy.lua",
                "edges - Copy (2).lua",
                "edges - Copy (2) - Copy.lua",
            ],
            ["edges.lua", "edges copy.lua", "edges copy 2.lua", "edges copy 11.lua"],
            ["edges.txt", "Copy of edges.lua", "edges (another copy).lua", "edges.lua (3).txt"],
        ] {
            let copies = names.map(CopyName::of_rule);
            assert!(copies.iter().all(|copy| copy.original == "edges.lua"), "{copies:?}");
            assert!(copies.is_sorted_by(|a, b| a.order < b.order), "{copies:?}");
        }
    }

    #[test]
    fn a_name_of_the_pupils_own_is_no_copy() {
        for name in ["level 2.lua", "photocopy.lua", "copy.lua", "(1).lua", "İ (final).lua"] {
            assert_eq!(CopyName::of_rule(name), CopyName { original: name.into(), order: vec![] });
        }
    }
}
