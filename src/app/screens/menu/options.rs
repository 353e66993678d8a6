//! The page of options for the chosen card: its dials, and then a switch for each rule.

use super::dials::{self, Dial, DialStop, Dials};
use super::{MenuCard, MenuCommand};
use crate::app::{GameOptions, Preferences, SnakeLook};
use crate::project::built_in::BuiltIn;

pub enum OptionRow {
    Dial { dial: Dial, value: String, index: usize, count: usize },
    Rule { rule: BuiltIn, is_on: bool },
}

impl OptionRow {
    /// What Right (1) or Left (-1) does to a dial, which wraps at its ends. A rule is switched.
    pub fn turned(&self, step: isize) -> MenuCommand {
        match self {
            Self::Dial { dial, index, count, .. } => {
                MenuCommand::Set(*dial, wrapped(*index, step, *count))
            }
            Self::Rule { rule, .. } => MenuCommand::Switch(rule.name.clone()),
        }
    }

    pub(super) fn answers(&self, command: &MenuCommand) -> bool {
        match (self, command) {
            (Self::Dial { dial, .. }, MenuCommand::Set(moved, _)) => dial == moved,
            (Self::Rule { rule, .. }, MenuCommand::Switch(name)) => rule.name == *name,
            _ => false,
        }
    }
}

pub fn wrapped(index: usize, step: isize, count: usize) -> usize {
    (index + count).saturating_add_signed(step) % count
}

pub fn rows(card: &MenuCard, maps: &[String], look: SnakeLook) -> Vec<OptionRow> {
    let Some(capabilities) = card.capabilities() else { return Vec::new() };
    let dials = Dials { capabilities, maps };
    let options = card.options();
    let dial_row = |dial| {
        let stops = dials.stops(dial);
        let stop = match dial {
            Dial::Look => DialStop::Look(look),
            _ => dials::stop_of(options, dial).unwrap_or(DialStop::Own),
        };
        let index = stops.iter().position(|listed| *listed == stop).filter(|_| stops.len() > 1)?;
        let value = dials.label(dial, &stop, options);
        Some(OptionRow::Dial { dial, value, index, count: stops.len() })
    };
    let rule_row = |rule: BuiltIn| OptionRow::Rule { is_on: options.has(&rule.name), rule };
    let rules = capabilities.optional_rules().into_iter().map(rule_row);
    Dial::ALL.into_iter().filter_map(dial_row).chain(rules).collect()
}

/// Options are changed where they are stored, and the card then follows.
pub fn change(card: &MenuCard, maps: &[String], command: &MenuCommand, stored: &mut Preferences) {
    let Some(capabilities) = card.capabilities() else { return };
    let dials = Dials { capabilities, maps };
    let mut options = card.options().clone();
    match command {
        MenuCommand::Set(dial, index) => match dials.stops(*dial).get(*index) {
            Some(DialStop::Look(look)) => return stored.snake_look = *look,
            Some(stop) => dials.set(&mut options, *dial, stop),
            None => return,
        },
        MenuCommand::Switch(rule) => options.switch(rule, !card.options().has(rule)),
        _ => options = GameOptions::default(),
    }
    stored.options.insert(card.source.clone(), options);
}
