//! Rule files whose names have an effect that their author is unlikely to want.

use crate::project::built_in::{self, Shelf};
use crate::project::paths::{file_name, folder_of, stem};
use crate::project::{Diagnostic, Sources};
use crate::script::model::{RuleDraft, hook_names};

/// What file managers and shared drives add to the name of a copy, in several languages.
const COPY_WORDS: [&str; 8] =
    ["copy", "copie", "copia", "cópia", "kopie", "kopia", "conflict", "konflikt"];

pub fn warnings(drafts: &[RuleDraft], sources: &Sources) -> Vec<Diagnostic> {
    let own = || drafts.iter().filter(|draft| !built_in::owns(&draft.path));
    let found = own().filter_map(|draft| {
        let source = sources.text(&draft.path).unwrap_or_default();
        let warning = match own().find(|original| is_copy(&draft.path, &original.path)) {
            Some(original) => {
                let message = format!(
                    "this looks like a copy of {}, and both of them run",
                    file_name(&original.path)
                );
                Diagnostic::warning(message)
                    .with_help("Move the one that you do not want out of this folder.")
            }
            None => replacement(draft, &source, drafts)?,
        };
        Some(warning.in_file(&draft.path))
    });
    found.collect()
}

fn is_copy(path: &str, original: &str) -> bool {
    let (name, original_name) = (stem(path).to_lowercase(), stem(original).to_lowercase());
    let added = match name.strip_prefix(&original_name) {
        Some(suffix) if suffix.starts_with([' ', '(', '.', '-', '_']) => suffix.trim(),
        _ => name.strip_suffix(&original_name).filter(|it| it.ends_with(' ')).unwrap_or_default(),
    };
    let number = added.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    let mut words = added.split(|c: char| !c.is_alphabetic());
    folder_of(path) == folder_of(original)
        && (number.is_some_and(|it| it.parse::<u32>().is_ok())
            || words.any(|word| COPY_WORDS.contains(&word.trim_end_matches("ed"))))
}

/// A file that takes the place of a built-in rule which the game uses, and does not do its job.
fn replacement(draft: &RuleDraft, source: &str, drafts: &[RuleDraft]) -> Option<Diagnostic> {
    let name = &*draft.name;
    drafts.iter().find(|user| built_in::owns(&user.path) && user.uses.contains(&draft.name))?;
    let replaced = Shelf::Rules.contents().into_iter().find(|rule| rule.name == name)?;
    let does_its_job = match replaced.text.contains("\nkind {") {
        true => draft
            .kinds
            .iter()
            .any(|(kind, _)| replaced.text.contains(&format!("name = \"{kind}\""))),
        false => hook_names().any(|hook| replaced.text.contains(hook) && source.contains(hook)),
    };
    let message =
        format!("this file replaces the built-in rule `{name}`, because it has the same name");
    let help = format!(
        "The game has lost what that rule did: \"{}\" To keep both, rename this file, as in my_{name}.lua.",
        replaced.description()
    );
    (!does_its_job).then(|| Diagnostic::warning(message).with_help(help))
}
