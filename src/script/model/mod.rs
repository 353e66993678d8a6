//! Plain data that the rest of `script` shares. Nothing here runs Lua.

#[macro_use]
mod errors;
mod budgets;
mod defaults;
mod draws;
mod handle;
mod load_pass;
mod matching;
mod names;
mod origins;
mod program;

pub use budgets::{FOR_THE_HOST, MAX_MEMORY, MAX_STEPS, Run, move_budget};
pub use defaults::{default_keys, kind_colour, snake_colour};
pub use draws::{Draw, DrawsSoFar, FileDraws};
pub use errors::{error_with_help, plain_error};
pub use handle::{DECLARERS, Handle, OWNERS};
pub use load_pass::{Guess, LoadPass, OpenFile, RuleDraft};
pub use matching::Matching;
#[cfg(test)]
pub use names::ALL_API_NAMES;
pub use names::{
    ApiName, CONSOLE, CRASH_FIELDS, NEWER_FUNCTIONS, direction_symbol, hook_names, symbol_direction,
};
pub use origins::{SnakeOrigin, SnakeOrigins};
pub use program::{
    Declaration, DeclaredValue, Keys, LevelEntry, LoadedFile, LuaRef, Program, Rule, allow_fields,
};
