//! The options that have a few values in a row, and the recipe that all the options make.

use super::offer::{BOARD_SIZE, FURTHER_PLAYERS, Offer, PACE, VERSUS};
use crate::app::{GameOptions, SnakeLook};
use crate::project::built_in::{self, Shelf};
use crate::project::{Recipe, in_words, paths};

const SPEEDS: [u32; 7] = [50, 75, 100, 125, 150, 200, 300];
const FOODS: [u32; 6] = [1, 2, 3, 5, 10, 25];
const BOARD_SIZES: [u32; 5] = [10, 14, 20, 28, 40];
const BOTS: [&str; 3] = ["greedy", "careful", "random"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Level,
    Speed,
    Players,
    Bots,
    Food,
    BoardSize,
    Look,
}

impl Dial {
    pub const ALL: [Self; 7] = [
        Self::Level,
        Self::Speed,
        Self::Players,
        Self::Bots,
        Self::Food,
        Self::BoardSize,
        Self::Look,
    ];

    pub fn label(self) -> &'static str {
        ["Level", "Speed", "Players", "Bots", "Food", "Board size", "Your snake"][self as usize]
    }
}

/// One place where a dial can stand.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// As the game has it.
    Own,
    Number(u32),
    Level(String),
    Look(SnakeLook),
}

/// The dials of one game.
pub struct Dials<'a> {
    pub offer: &'a Offer,
    /// The paths of the user's own.
    pub maps: &'a [String],
}

impl Dials<'_> {
    /// None at all, for a dial that the game has no use for.
    pub fn stops(&self, dial: Dial) -> Vec<Stop> {
        let offer = self.offer;
        match dial {
            Dial::Look => SnakeLook::ALL.map(|(look, _)| Stop::Look(look)).into(),
            _ if offer.is_a_puzzle => Vec::new(),
            Dial::Level if offer.has_fixed_levels => Vec::new(),
            Dial::Level => {
                let built_in = Shelf::Levels.contents().into_iter().map(|level| level.name);
                let levels = self.maps.iter().cloned().chain(built_in).map(Stop::Level);
                [Stop::Own].into_iter().chain(levels).collect()
            }
            Dial::Speed => around(100, SPEEDS),
            Dial::Players => around(offer.players(), offer.players()..=3),
            Dial::Bots => match &offer.rivals {
                Some(rivals) if rivals.most as usize > BOTS.len() => {
                    let eighths = [0, 1, 2, 4, 6, 8].map(|eighths| rivals.most / 8 * eighths);
                    around(rivals.usual, eighths.into_iter().filter(|it| *it >= rivals.least))
                }
                // Its own are other bots than these, and come only to a snake that is alone.
                Some(rivals) => {
                    let counts = (rivals.least..=BOTS.len() as u32).map(Stop::Number);
                    [Stop::Own].into_iter().chain(counts).collect()
                }
                None => around(0, 0..=BOTS.len() as u32),
            },
            Dial::Food => offer.food.as_ref().map_or(Vec::new(), |food| {
                let fits = |count: &u32| (food.least..=food.most).contains(count);
                around(food.usual, FOODS.into_iter().filter(fits))
            }),
            Dial::BoardSize => {
                offer.empty_board.map_or(Vec::new(), |size| around(size.width as u32, BOARD_SIZES))
            }
        }
    }

    pub fn label(&self, dial: Dial, stop: &Stop, options: &GameOptions) -> String {
        let offer = self.offer;
        let number = match (stop, dial) {
            (Stop::Look(look), _) => {
                let named = SnakeLook::ALL.iter().find(|(listed, _)| listed == look);
                return named.map_or("", |(_, name)| name).to_owned();
            }
            (Stop::Level(level), _) => return level_in_words(level),
            (Stop::Number(number), _) => *number,
            (Stop::Own, Dial::Speed) => 100,
            (Stop::Own, Dial::Players) => offer.players(),
            (Stop::Own, Dial::Food) => offer.food.as_ref().map_or(0, |food| food.usual),
            (Stop::Own, Dial::Bots) => match &offer.rivals {
                None => 0,
                Some(_) if options.players.is_some() => return "Its own".to_owned(),
                Some(rivals) => return format!("Its own: {}", rivals.usual),
            },
            (Stop::Own, Dial::BoardSize) if options.level.is_some() => {
                return "The level's".to_owned();
            }
            (Stop::Own, Dial::BoardSize) => {
                let size = offer.empty_board.unwrap_or_default();
                return format!("{} by {}", size.width, size.height);
            }
            (Stop::Own, Dial::Level | Dial::Look) => return "Its own".to_owned(),
        };
        match (dial, number) {
            (Dial::Speed, _) => format!("{number}%"),
            (Dial::Bots, 0) => "None".to_owned(),
            (Dial::BoardSize, _) => format!("{number} by {number}"),
            _ => number.to_string(),
        }
    }

    /// Moves a dial, and any other option that has to follow it.
    pub fn set(&self, options: &mut GameOptions, dial: Dial, stop: &Stop) {
        let was_alone = options.players.is_none();
        if let Some(field) = number_field(options, dial) {
            *field = if let Stop::Number(number) = stop { Some(*number) } else { None };
        }
        match (dial, stop) {
            (Dial::Level, Stop::Level(level)) => {
                options.level = Some(level.clone());
                options.board_size = None;
            }
            (Dial::Level, _) | (Dial::BoardSize, Stop::Number(_)) => options.level = None,
            (Dial::Players, _) if self.offer.suits_versus && !self.offer.has(VERSUS) => {
                if was_alone != options.players.is_none() {
                    options.tick(VERSUS, was_alone);
                }
            }
            _ => {}
        }
    }

    /// `stored` without whatever is not on offer, such as a map that has been deleted.
    pub fn fitted(&self, stored: &GameOptions) -> GameOptions {
        let mut options = stored.clone();
        for dial in Dial::ALL {
            if stop_of(&options, dial).is_some_and(|stop| !self.stops(dial).contains(&stop)) {
                match number_field(&mut options, dial) {
                    Some(field) => *field = None,
                    None => options.level = None,
                }
            }
        }
        let mixer = self.offer.mixer();
        options.rules.retain(|rule| mixer.iter().any(|listed| listed.name == *rule));
        options
    }
}

/// `numbers` in order, with the game's `own` among them.
fn around(own: u32, numbers: impl IntoIterator<Item = u32>) -> Vec<Stop> {
    let mut numbers = Vec::from_iter(numbers.into_iter().chain([own]));
    numbers.sort_unstable();
    numbers.dedup();
    numbers.into_iter().map(|it| if it == own { Stop::Own } else { Stop::Number(it) }).collect()
}

fn number_field(options: &mut GameOptions, dial: Dial) -> Option<&mut Option<u32>> {
    match dial {
        Dial::Speed => Some(&mut options.speed),
        Dial::Players => Some(&mut options.players),
        Dial::Bots => Some(&mut options.bots),
        Dial::Food => Some(&mut options.food),
        Dial::BoardSize => Some(&mut options.board_size),
        Dial::Level | Dial::Look => None,
    }
}

/// `None` while the dial is as the game has it.
pub fn stop_of(options: &GameOptions, dial: Dial) -> Option<Stop> {
    match dial {
        Dial::Level => options.level.clone().map(Stop::Level),
        _ => number_field(&mut options.clone(), dial)?.map(Stop::Number),
    }
}

pub fn level_in_words(level: &str) -> String {
    let is_built_in = built_in::Shelf::Levels.text_of(level).is_some();
    in_words(if is_built_in { level.trim_start_matches("daily/") } else { paths::stem(level) })
}

/// All that differs from the plain game, in a few words.
pub fn summary(options: &GameOptions) -> Option<String> {
    let mut parts = Vec::from_iter(options.rules.iter().map(|rule| in_words(rule)));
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

/// `options` must be fitted to `offer`.
pub fn recipe(plain: &Recipe, options: &GameOptions, offer: &Offer) -> Recipe {
    let Recipe { mut rules, mut settings, level, .. } = plain.clone();
    let mut set = |key: &str, number: u32| settings.insert(key.to_owned(), number.to_string());
    rules.extend(options.rules.iter().cloned());
    let players = FURTHER_PLAYERS.iter().take(options.players.unwrap_or(1) as usize - 1);
    rules.extend(players.filter(|rule| !offer.has(rule)).map(|rule| rule.to_string()));
    match (options.bots, &offer.rivals) {
        (None, _) => {}
        (Some(count), Some(rivals)) if count == 0 || rivals.most as usize > BOTS.len() => {
            set(&rivals.key, count);
        }
        (Some(count), _) => rules.extend(BOTS[..count as usize].iter().map(|bot| bot.to_string())),
    }
    if let Some((count, food)) = options.food.zip(offer.food.as_ref()) {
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
