//! The game that a card's options make, as a recipe and in words.

use super::capabilities::{BOARD_SIZE, Capabilities, FURTHER_PLAYERS, PACE};
use super::dials::{BOTS, level_in_words};
use crate::app::GameOptions;
use crate::project::{Recipe, name_in_words};

/// All that differs from the plain game, in a few words.
pub fn summary(options: &GameOptions) -> Option<String> {
    let mut parts = Vec::from_iter(options.rules.iter().map(|rule| name_in_words(rule)));
    parts.extend(options.level.iter().map(|level| format!("the level {}", level_in_words(level))));
    parts.extend(options.board_size.map(|side| format!("a board of {side} by {side}")));
    parts.extend(options.speed.map(|speed| format!("{speed}% speed")));
    parts.extend(options.food.map(|count| format!("{count} food")));
    parts.extend(options.players.map(|count| format!("{count} players")));
    parts.extend(options.bots.map(|count| match count {
        0 => "no bots".to_owned(),
        1 => "1 bot".to_owned(),
        _ => format!("{count} bots"),
    }));
    (!parts.is_empty()).then(|| format!("With {}", parts.join(", ")))
}

/// `options` must be fitted to `capabilities`.
pub fn with_options(plain: &Recipe, options: &GameOptions, capabilities: &Capabilities) -> Recipe {
    let Recipe { mut rules, mut settings, level, .. } = plain.clone();
    let mut set = |key: &str, number: u32| settings.insert(key.to_owned(), number.to_string());
    rules.extend(options.rules.iter().cloned());
    let players = FURTHER_PLAYERS.iter().take(options.players.unwrap_or(1) as usize - 1);
    rules.extend(players.filter(|rule| !capabilities.has(rule)).map(|rule| rule.to_string()));
    match (options.bots, &capabilities.rivals) {
        (None, _) => {}
        (Some(count), Some(rivals)) if count == 0 || rivals.most as usize > BOTS.len() => {
            set(&rivals.key, count);
        }
        (Some(count), _) => rules.extend(BOTS[..count as usize].iter().map(|bot| bot.to_string())),
    }
    if let Some((count, food)) = options.food.zip(capabilities.food.as_ref()) {
        set(&food.key, count);
    }
    if let Some(side) = options.board_size {
        rules.push(BOARD_SIZE.to_owned());
        set(&format!("{BOARD_SIZE}.width"), side);
        set(&format!("{BOARD_SIZE}.height"), side);
    }
    if let Some(percent) = options.speed {
        rules.push(PACE.to_owned());
        set(&format!("{PACE}.percent"), percent);
    }
    Recipe { rules, settings, level: options.level.clone().or(level), ..Recipe::default() }
}
