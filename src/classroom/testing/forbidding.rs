//! Keeps a pupil from passing with the built-in rule that a task asks them to write.

use crate::project::built_in::{self, Shelf};
use crate::project::{Diagnostic, Error, Recipe, choices, paths};
use crate::script::RulesVersion;
use crate::world::Text;

/// Fails for a name that no built-in rule has, since a slip there would forbid nothing.
pub fn forbiddable(name: &Text) -> Result<Text, Error> {
    if built_in::has_rule(name) {
        return Ok(name.clone());
    }
    let names = Shelf::OF_RULES.iter().flat_map(|shelf| shelf.contents()).map(|file| file.name);
    let error = Diagnostic::error(format!("there is no built-in rule called `{name}`"));
    Err(error.with_help(choices(name, "rules", names)).into())
}

/// Fails if the game reads a `forbidden` file that the test's own `recipe` does not ask for.
pub fn check_allowed(
    version: &RulesVersion,
    recipe: &Recipe,
    forbidden: &[Text],
) -> Result<(), Error> {
    for name in forbidden {
        let is_asked_for = recipe.rules.iter().any(|rule| **rule == **name)
            || recipe.autopilot && &**name == "careful";
        let is_read = |shelf: &Shelf| {
            version.sources.text(&paths::join(&shelf.folder(), &format!("{name}.lua"))).is_some()
        };
        if !is_asked_for && Shelf::OF_RULES.iter().any(is_read) {
            let error =
                Diagnostic::error(format!("this task must be done without the built-in `{name}`"));
            return Err(error
                .with_help("Take out the line that uses it, and write the rule yourself.")
                .into());
        }
    }
    Ok(())
}
