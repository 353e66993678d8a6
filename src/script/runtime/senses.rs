//! The key hints and `tick_on_key` that hold now: those of the rules that are not silent, as their hooks
//! have changed them.

use std::rc::Rc;

use super::state::State;
use crate::world::{Key, KeySet, Senses, Text};

pub fn ticks_on_key(state: &State) -> bool {
    let declared = || match state.switches.silent.is_empty() {
        true => state.program.senses.ticks_on_key,
        false => audible_declarations(state).filter_map(|senses| senses.ticks_on_key).next_back(),
    };
    let set = state.sense_changes.ticks_on_key.as_ref();
    let set = set.filter(|(by, _)| !is_silent(state, by.as_ref()));
    set.map(|(_, is_on)| *is_on).or_else(declared).unwrap_or(false)
}

/// A silent rule keeps its tunes, since its timers still run.
pub fn senses_now(state: &State) -> Rc<Senses> {
    let declared = &state.program.senses;
    let changes = &state.sense_changes.key_hints;
    if state.switches.silent.is_empty() && changes.is_empty() {
        return declared.clone();
    }
    let mut senses = Senses { key_hints: Vec::new(), ..Senses::clone(declared) };
    for (key, text) in audible_declarations(state).flat_map(|senses| &senses.key_hints) {
        senses.add_key_hint(*key, text.clone());
    }
    let is_in_use = |by: &Text| state.program.rule_index(by).is_some();
    for (by, key, text) in changes {
        match text {
            _ if is_silent(state, by.as_ref()) || !by.as_ref().is_none_or(is_in_use) => {}
            Some(text) => senses.add_key_hint(*key, text.clone()),
            None => senses.key_hints.retain(|(hinted, _)| hinted != key),
        }
    }
    Rc::new(senses)
}

/// Whether W, A, S and D are free to stand for the arrows, since one person plays and no rule
/// wants any of them.
pub fn is_wasd_spare(state: &State, senses: &Senses) -> bool {
    let mut sets = state.world.snakes().iter().filter_map(|snake| snake.keys).peekable();
    sets.peek().is_some()
        && sets.all(|set| set == KeySet::Arrows)
        && !state.program.listens_for_wasd
        && !Key::all().any(|key| key.is_in(KeySet::Wasd) && senses.has_hint_for(key))
}

fn audible_declarations(state: &State) -> impl DoubleEndedIterator<Item = &Senses> {
    let rules = state.program.rules.iter();
    rules.filter(|rule| !is_silent(state, Some(&rule.name))).map(|rule| &rule.senses)
}

fn is_silent(state: &State, rule: Option<&Text>) -> bool {
    rule.is_some_and(|rule| state.switches.silent.contains_key(rule))
}
