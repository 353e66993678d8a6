//! The options that have a few values in a row.

use super::capabilities::{Capabilities, VERSUS};
use crate::app::{GameOptions, SnakeLook};
use crate::project::built_in::{self, Shelf};
use crate::project::{name_in_words, paths};

const SPEEDS: [u32; 7] = [50, 75, 100, 125, 150, 200, 300];
const FOODS: [u32; 6] = [1, 2, 3, 5, 10, 25];
const BOARD_SIZES: [u32; 5] = [10, 14, 20, 28, 40];
pub const BOTS: [&str; 3] = ["greedy", "careful", "random"];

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
pub enum DialStop {
    /// As the game has it.
    Own,
    Number(u32),
    Level(String),
    Look(SnakeLook),
}

/// The dials of one game.
pub struct Dials<'a> {
    pub capabilities: &'a Capabilities,
    /// The paths of the user's own.
    pub maps: &'a [String],
}

impl Dials<'_> {
    /// None at all, for a dial that the game has no use for.
    pub fn stops(&self, dial: Dial) -> Vec<DialStop> {
        let capabilities = self.capabilities;
        match dial {
            Dial::Look => SnakeLook::ALL.map(|(look, _)| DialStop::Look(look)).into(),
            _ if capabilities.is_a_puzzle => Vec::new(),
            Dial::Level if capabilities.has_fixed_levels => Vec::new(),
            Dial::Level => {
                let built_in = Shelf::Levels.contents().into_iter().map(|level| level.name);
                let levels = self.maps.iter().cloned().chain(built_in).map(DialStop::Level);
                [DialStop::Own].into_iter().chain(levels).collect()
            }
            Dial::Speed => around(100, SPEEDS),
            Dial::Players => around(capabilities.players(), capabilities.players()..=3),
            Dial::Bots => match &capabilities.rivals {
                Some(rivals) if rivals.most as usize > BOTS.len() => {
                    let eighths = [0, 1, 2, 4, 6, 8].map(|eighths| rivals.most / 8 * eighths);
                    around(rivals.usual, eighths.into_iter().filter(|it| *it >= rivals.least))
                }
                // The game's own rivals are not `BOTS`, so they have a stop to themselves.
                Some(rivals) => {
                    let counts = (rivals.least..=BOTS.len() as u32).map(DialStop::Number);
                    [DialStop::Own].into_iter().chain(counts).collect()
                }
                None => around(0, 0..=BOTS.len() as u32),
            },
            Dial::Food => capabilities.food.as_ref().map_or(Vec::new(), |food| {
                let fits = |count: &u32| (food.least..=food.most).contains(count);
                around(food.usual, FOODS.into_iter().filter(fits))
            }),
            Dial::BoardSize => capabilities
                .empty_board
                .map_or(Vec::new(), |size| around(size.width as u32, BOARD_SIZES)),
        }
    }

    pub fn label(&self, dial: Dial, stop: &DialStop, options: &GameOptions) -> String {
        let capabilities = self.capabilities;
        let number = match (stop, dial) {
            (DialStop::Look(look), _) => {
                let named = SnakeLook::ALL.iter().find(|(listed, _)| listed == look);
                return named.map_or("", |(_, name)| name).to_owned();
            }
            (DialStop::Level(level), _) => return level_in_words(level),
            (DialStop::Number(number), _) => *number,
            (DialStop::Own, Dial::Speed) => 100,
            (DialStop::Own, Dial::Players) => capabilities.players(),
            (DialStop::Own, Dial::Food) => capabilities.food.as_ref().map_or(0, |food| food.usual),
            (DialStop::Own, Dial::Bots) => match &capabilities.rivals {
                None => 0,
                Some(_) if options.players.is_some() => return "Its own".to_owned(),
                Some(rivals) => return format!("Its own: {}", rivals.usual),
            },
            (DialStop::Own, Dial::BoardSize) if options.level.is_some() => {
                return "The level's".to_owned();
            }
            (DialStop::Own, Dial::BoardSize) => {
                let size = capabilities.empty_board.unwrap_or_default();
                return format!("{} by {}", size.width, size.height);
            }
            (DialStop::Own, Dial::Level | Dial::Look) => return "Its own".to_owned(),
        };
        match (dial, number) {
            (Dial::Speed, _) => format!("{number}%"),
            (Dial::Bots, 0) => "None".to_owned(),
            (Dial::BoardSize, _) => format!("{number} by {number}"),
            _ => number.to_string(),
        }
    }

    /// Moves a dial, and any other option that has to follow it.
    pub fn set(&self, options: &mut GameOptions, dial: Dial, stop: &DialStop) {
        let can_add_versus = self.capabilities.suits_versus && !self.capabilities.has(VERSUS);
        let was_alone = options.players.is_none();
        if let Some(field) = number_field(options, dial) {
            *field = if let DialStop::Number(number) = stop { Some(*number) } else { None };
        }
        match (dial, stop) {
            (Dial::Level, DialStop::Level(level)) => {
                options.level = Some(level.clone());
                options.board_size = None;
            }
            (Dial::Level, _) | (Dial::BoardSize, DialStop::Number(_)) => options.level = None,
            (Dial::Players, _) if can_add_versus && was_alone != options.players.is_none() => {
                options.switch(VERSUS, was_alone);
            }
            _ => {}
        }
    }

    /// `stored` without whatever the game cannot take, such as a map that has been deleted.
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
        let optional = self.capabilities.optional_rules();
        options.rules.retain(|rule| optional.iter().any(|listed| listed.name == *rule));
        options
    }
}

/// `numbers` in order, with the game's `own` among them.
fn around(own: u32, numbers: impl IntoIterator<Item = u32>) -> Vec<DialStop> {
    let mut numbers = Vec::from_iter(numbers.into_iter().chain([own]));
    numbers.sort_unstable();
    numbers.dedup();
    numbers
        .into_iter()
        .map(|it| if it == own { DialStop::Own } else { DialStop::Number(it) })
        .collect()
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
pub fn stop_of(options: &GameOptions, dial: Dial) -> Option<DialStop> {
    match dial {
        Dial::Level => options.level.clone().map(DialStop::Level),
        _ => number_field(&mut options.clone(), dial)?.map(DialStop::Number),
    }
}

pub fn level_in_words(level: &str) -> String {
    let is_built_in = built_in::Shelf::Levels.text_of(level).is_some();
    name_in_words(if is_built_in { level.trim_start_matches("daily/") } else { paths::stem(level) })
}
