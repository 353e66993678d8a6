//! Imports point one way, and each large dependency has one home.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 13] = [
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
    "cli",
];

const HOMES: [(&str, &str); 7] = [
    ("rand::", "world"),
    ("mlua_sys", "vm"),
    ("tiny_skia::", "view"),
    ("ab_glyph::", "view"),
    ("minifb::", "host"),
    ("notify::", "host"),
    ("clap::", "cli"),
];

/// The Rust files of a layer, without its tests.
fn sources(layer: &str) -> Vec<(PathBuf, String)> {
    let (mut waiting, mut found) =
        (vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)], Vec::new());
    while let Some(path) = waiting.pop() {
        if path.file_stem().unwrap() == "tests" {
            continue;
        } else if path.is_dir() {
            waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            found.push((path, text.split("\nmod tests {").next().unwrap().to_owned()));
        }
    }
    assert!(!found.is_empty(), "{layer} has no sources");
    found
}

#[test]
fn no_layer_imports_from_one_that_comes_after_it() {
    for (place, layer) in LAYERS.iter().enumerate() {
        for (path, text) in sources(layer) {
            assert!(!text.contains("crate::{"), "{path:?} hides which layers it uses in a group");
            for later in &LAYERS[place + 1..] {
                assert!(
                    !text.contains(&format!("crate::{later}")),
                    "{path:?} imports from {later}"
                );
            }
        }
    }
}

#[test]
fn each_large_dependency_is_named_only_in_its_home() {
    for layer in LAYERS {
        for (path, text) in sources(layer) {
            for (dependency, home) in HOMES {
                let starts_a_word = |(at, _)| !text[..at].ends_with(char::is_alphanumeric);
                let is_named = text.match_indices(dependency).any(starts_a_word);
                assert!(layer == home || !is_named, "{path:?} names {dependency}");
            }
        }
    }
}
