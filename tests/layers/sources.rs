//! The crate's files, read just well enough to tell which uses which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

/// Such as `["script", "api", "board"]`.
pub type Module = Vec<String>;

pub struct Sources {
    /// Each file's code, without its tests, comments and strings.
    pub code: BTreeMap<Module, String>,
}

impl Sources {
    pub fn read() -> Self {
        let mut code = BTreeMap::new();
        let mut waiting = vec![PathBuf::from("src")];
        while let Some(path) = waiting.pop() {
            let name = path.file_stem().unwrap().to_str().unwrap();
            if name.ends_with("tests") || name == "test_support" {
                continue;
            } else if path.is_dir() {
                waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                let parts = path.with_extension("");
                let parts = parts.iter().skip(1).map(|part| part.to_str().unwrap().to_owned());
                let module = parts.filter(|part| part != "mod" && part != "lib").collect();
                code.insert(module, only_code(text.split("\nmod tests {").next().unwrap()));
            }
        }
        assert!(code.len() > 100, "the sources were not found");
        Self { code }
    }

    /// The files that define what `module` names. A re-export alone is no use.
    pub fn used_by(&self, module: &Module) -> BTreeSet<Module> {
        let (imports, body) = split_imports(&self.code[module]);
        let words: BTreeSet<&str> = body.split(|letter| !is_in_a_word(letter)).collect();
        let is_used = |import: &&Import| !import.is_public || words.contains(&*import.name);
        let mut paths: Vec<Module> =
            imports.iter().filter(is_used).map(|it| it.path.clone()).collect();
        for written in body.split(|letter| !is_in_a_word(letter) && letter != ':') {
            let mut path = split_path(written);
            if let Some(import) = imports.iter().find(|import| Some(&import.name) == path.first()) {
                path.splice(..1, import.path.clone());
            }
            paths.extend(written.contains("::").then_some(path));
        }
        let homes = paths.iter().filter_map(|path| self.home_of(module, path));
        homes.filter(|home| home != module).collect()
    }

    /// The file that defines what `path` names, when it is written in `module`.
    fn home_of(&self, module: &Module, path: &[String]) -> Option<Module> {
        let (first, rest) = path.split_first()?;
        let child = [&module[..], std::slice::from_ref(first)].concat();
        let next = match first.as_str() {
            "crate" => Vec::new(),
            "super" => module[..module.len().checked_sub(1)?].to_vec(),
            _ if self.code.contains_key(&child) => child,
            _ => return None,
        };
        let (imports, _) = split_imports(&self.code[&next]);
        match imports.iter().find(|import| Some(&import.name) == rest.first()) {
            _ if rest.is_empty() => None,
            Some(import) => self.home_of(&next, &[&import.path[..], &rest[1..]].concat()),
            None if self.is_child(&next, &rest[0]) => self.home_of(&next, rest),
            None => Some(next),
        }
    }

    fn is_child(&self, module: &Module, name: &str) -> bool {
        self.code.contains_key(&[&module[..], &[name.to_owned()]].concat())
    }
}

struct Import {
    path: Vec<String>,
    name: String,
    is_public: bool,
}

fn is_in_a_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn split_path(path: &str) -> Vec<String> {
    let parts = path.split("::").map(|part| part.trim_matches([' ', '\n', ':']));
    parts.filter(|part| !["", "self"].contains(part)).map(str::to_owned).collect()
}

/// The `use` statements, which rustfmt puts on lines of their own, and the rest of the code.
fn split_imports(code: &str) -> (Vec<Import>, String) {
    let mut imports = Vec::new();
    let mut body = String::new();
    let mut lines = code.lines();
    while let Some(line) = lines.next() {
        let is_public = line.starts_with("pub");
        let tree = match line.split_once("use ") {
            Some((before, tree)) if before.trim().is_empty() => tree,
            Some(("pub " | "pub(super) " | "pub(crate) ", tree)) => tree,
            _ => {
                body.extend([line, "\n"]);
                continue;
            }
        };
        let mut tree = tree.to_owned();
        while !tree.ends_with(';') {
            tree += lines.next().unwrap();
        }
        let (mut prefixes, mut item) = (Vec::new(), String::new());
        for letter in tree.chars() {
            if letter == '{' {
                prefixes.push(std::mem::take(&mut item));
            } else if !",};".contains(letter) {
                item.push(letter);
            } else if !item.trim().is_empty() {
                let whole = prefixes.concat() + std::mem::take(&mut item).trim();
                let (path, alias) = whole.split_once(" as ").unwrap_or((&whole, &whole));
                let name = split_path(alias).pop().unwrap();
                imports.push(Import { path: split_path(path), name, is_public });
            }
            if letter == '}' {
                prefixes.pop();
            }
        }
    }
    (imports, body)
}

fn only_code(text: &str) -> String {
    let mut code = String::new();
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let after = |end: &str, from: usize| rest[from..].find(end).unwrap() + from + end.len();
        let skipped = if rest.starts_with("//") {
            after("\n", 0) - 1
        } else if rest.starts_with("r#\"") {
            after("\"#", 3)
        } else if rest.starts_with("'\"'") {
            3
        } else if letter == '"' {
            let mut is_escaped = true;
            let closes = |byte| {
                let was_escaped = is_escaped;
                is_escaped = !was_escaped && byte == b'\\';
                !was_escaped && byte == b'"'
            };
            rest.bytes().position(closes).unwrap() + 1
        } else {
            code.push(letter);
            letter.len_utf8()
        };
        rest = &rest[skipped..];
    }
    code
}
