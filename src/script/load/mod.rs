//! Runs the top level of every file that a recipe leads to, and gathers what they declare.
//!
//! Some things are known only afterwards: whether any rule is a variant, and which `use` has the
//! last word on a setting. So a load starts from a guess, and runs again if that proves wrong.

mod clashes;
mod combine;
mod declare;
mod draws;
mod file_names;
mod files;
mod level_tables;
mod levels;
mod listening;
mod lookup;
mod medals;
mod modules;
mod newer_functions;
mod settings;
mod sprites;

pub use clashes::CLASH_DECLARATIONS;
pub use declare::{DECLARATIONS, declare_shared};
pub use draws::prepare_draw;
pub use files::source_text;
pub use level_tables::map_error;
pub use lookup::not_a_rule;

use crate::project::{Error, Recipe};
use crate::script::model::{Guess, LoadPass, Program, plain_error};
use crate::script::runtime::{Lua, Mode, Registry, Running};
use crate::world::Text;
use combine::combine;
use draws::store_draws;
use files::{DEFAULT_VARIANT, load_rule};
use levels::load_named_level;
use lookup::{find_contestant, find_named_rules, find_rule};

const MAX_PASSES: usize = 12;
const AUTOPILOT: &str = "careful";

/// Loads the rules with a new list of `LuaRef`s. The world and the running rules are left alone.
pub fn load_program(lua: &mut Lua, recipe: &Recipe, seed: u64) -> Result<Program, Error> {
    lua.running = Running { mode: Mode::Declaring, rule: 0 };
    let mut guess = Guess::default();
    let printed = lua.printed.lines.len();
    let top = lua.stack.top();
    for number in 1.. {
        lua.printed.lines.truncate(printed);
        lua.stack.push_table();
        lua.stack.pop_into(Registry::Refs);
        lua.load_pass = Some(Box::new(LoadPass::new(recipe, seed, guess)));
        let result = load_once(lua);
        lua.stack.truncate(top);
        let pass = lua.load_pass.take().ok_or_else(|| plain_error("the load was lost"))?;
        if !pass.must_restart || number == MAX_PASSES {
            return result;
        }
        guess = pass.guess;
    }
    unreachable!("the last pass returns")
}

fn load_once(lua: &mut Lua) -> Result<Program, Error> {
    let mut named = find_named_rules(lua)?;
    let pass = lua.pass()?;
    if !pass.guess.has_variant && !named.iter().any(|rule| rule.name == DEFAULT_VARIANT) {
        named.insert(0, find_rule(lua, DEFAULT_VARIANT)?);
    }
    for rule in &named {
        load_rule(lua, rule)?;
    }
    let roots: Vec<Text> = named.iter().map(|rule| rule.name.as_str().into()).collect();
    let level = lua.pass()?.recipe.level.clone();
    let level = level.map(|level| load_named_level(lua, &level)).transpose()?;
    let Recipe { contestant, autopilot, .. } = lua.pass()?.recipe.clone();
    let pilot = match contestant {
        Some(bot) => Some(find_contestant(lua, &bot)),
        None => autopilot.then(|| find_rule(lua, AUTOPILOT)).transpose()?,
    };
    let autopilot = pilot.map(|rule| load_rule(lua, &rule)).transpose()?;
    confirm_guess(lua)?;
    let sources = lua.sources.clone();
    let mut program = combine(lua.pass()?, &sources, &roots, level, autopilot)?;
    store_draws(lua, &mut program)?;
    let pass = lua.pass()?;
    program.warnings.extend(file_names::warnings(&pass.drafts, &sources));
    // A lesson that is no variant of its own would otherwise be called Classic.
    if !pass.guess.has_variant
        && let Some(title) = pass.recipe.rules.iter().find_map(|rule| sources.lesson_title(rule))
    {
        program.variant.title = title;
        program.variant.about.clear();
    }
    Ok(program)
}

/// Corrects the guess from what this pass found, and restarts the pass if it was wrong.
fn confirm_guess(lua: &mut Lua) -> Result<(), Error> {
    let pass = lua.pass()?;
    let variant = pass.drafts.iter().rev().find_map(|draft| draft.variant.as_ref());
    let seed = variant.and_then(|variant| variant.seed);
    let mut is_right = pass.settings_are_settled();
    if pass.guess.seed.is_none() && seed.is_some() {
        pass.guess.seed = seed;
        is_right = false;
    }
    pass.guess.used = pass.used.clone();
    if is_right { Ok(()) } else { Err(pass.restart()) }
}
