//! Imports point one way, no type is spread thin, and each thing from outside has one home.

mod sources;

use std::collections::{BTreeMap, BTreeSet};

use sources::{Module, Sources};

/// Each may use only those before it.
const LAYERS: [&str; 15] = [
    "vm",
    "grid",
    "world",
    "project",
    "level",
    "tick",
    "script",
    "timeline",
    "classroom",
    "app",
    "view",
    "host",
    "library",
    "cli",
    "page",
];

/// What may be named only in these layers.
const HOMES: [(&str, &[&str]); 11] = [
    ("mlua_sys", &["vm"]),
    ("rand::", &["world"]),
    ("tiny_skia::", &["view"]),
    ("ab_glyph::", &["view"]),
    ("minifb::", &["host"]),
    ("notify::", &["host"]),
    ("clap::", &["cli"]),
    ("fs::", &["host", "cli", "page"]),
    ("Instant::now", &["host", "cli", "page"]),
    ("SystemTime", &["host"]),
    ("thread::", &["host", "script"]),
];

fn layer_of(module: &Module) -> Option<usize> {
    let layer = module.first().filter(|name| *name != "main")?;
    Some(LAYERS.iter().position(|it| it == layer).unwrap_or_else(|| panic!("{layer} is no layer")))
}

#[test]
fn no_layer_imports_from_one_that_comes_after_it() {
    let sources = Sources::read();
    for module in sources.code.keys().filter(|module| layer_of(module).is_some()) {
        for used in sources.used_by(module) {
            assert!(layer_of(&used) <= layer_of(module), "{module:?} imports from {used:?}");
        }
    }
}

#[test]
fn the_vm_imports_nothing_from_the_rest_of_the_crate() {
    for (module, code) in Sources::read().code.iter().filter(|(it, _)| layer_of(it) == Some(0)) {
        assert!(!code.contains("crate::"), "{module:?}");
    }
}

#[test]
fn imports_are_followed_through_re_exports() {
    let module = |path: &str| Vec::from_iter(path.split('/').map(str::to_owned));
    let used = Sources::read().used_by(&module("tick/phases"));
    assert!(
        used.contains(&module("tick/rules")) && used.contains(&module("world/keys")),
        "{used:?}"
    );
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = Sources::read();
    let uses: BTreeMap<_, _> = sources.code.keys().map(|it| (it, sources.used_by(it))).collect();
    let mut circles = BTreeSet::new();
    for &start in uses.keys() {
        let mut seen = BTreeSet::new();
        let mut routes = std::collections::VecDeque::from([vec![start]]);
        while let Some(route) = routes.pop_front() {
            let next = &uses[route[route.len() - 1]];
            if next.contains(start) {
                let mut names = Vec::from_iter(route.iter().map(|module| module.join("/")));
                let first = (0..names.len()).min_by_key(|&index| &names[index]).unwrap();
                names.rotate_left(first);
                circles.insert(names.join(" -> "));
                break;
            }
            let unseen = next.iter().filter(|module| seen.insert(*module));
            routes.extend(unseen.map(|module| [&route[..], &[module]].concat()));
        }
    }
    assert!(circles.is_empty(), "\n{}", Vec::from_iter(circles).join("\n"));
}

#[test]
fn no_type_has_its_methods_in_more_than_four_files() {
    let sources = Sources::read();
    let mut files = BTreeMap::<_, BTreeSet<&Module>>::new();
    for (module, code) in &sources.code {
        for line in code.lines().filter(|line| line.starts_with("impl") && !line.contains(" for "))
        {
            let name = line.split(' ').skip(1).find(|word| word.starts_with(char::is_uppercase));
            let name = name.and_then(|name| name.split('<').next());
            files.entry((&module[0], name)).or_default().insert(module);
        }
    }
    files.retain(|_, files| files.len() > 4);
    assert!(files.is_empty(), "{files:?}");
}

#[test]
fn the_disk_the_clock_and_each_large_dependency_are_named_only_in_their_homes() {
    for (module, code) in &Sources::read().code {
        for (name, homes) in HOMES {
            let starts_a_word = |(at, _)| !code[..at].ends_with(char::is_alphanumeric);
            let is_at_home = module.first().is_some_and(|layer| homes.contains(&layer.as_str()));
            assert!(
                is_at_home || !code.match_indices(name).any(starts_a_word),
                "{module:?}: {name}"
            );
        }
    }
}
