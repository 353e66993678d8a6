//! The options that can be put on any variant, and the recipe that they make.

use crate::project::Recipe;
use crate::project::built_in::Shelf;

/// In percent of the variant's own.
const SPEEDS: [u32; 7] = [50, 75, 100, 125, 150, 200, 300];
const USUAL_SPEED: usize = 2;
const PACE: &str = "pace";
const FURTHER_PLAYERS: [&str; 2] = ["player2", "player3"];
const BOTS: [&str; 3] = ["greedy", "careful", "random"];

/// An option with a few values in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Level,
    Speed,
    Players,
    Bots,
}

impl Dial {
    pub const ALL: [Self; 4] = [Self::Level, Self::Speed, Self::Players, Self::Bots];

    pub fn label(self) -> &'static str {
        ["Level", "Speed", "Players", "Bots"][self as usize]
    }

    /// How many values it has.
    pub fn count(self) -> usize {
        match self {
            Self::Level => Shelf::Levels.contents().len() + 1,
            Self::Speed => SPEEDS.len(),
            Self::Players => FURTHER_PLAYERS.len() + 1,
            Self::Bots => BOTS.len() + 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    /// Where each dial stands.
    indices: [usize; 4],
    /// In the order of ticking, which is the order in which they run.
    ticked: Vec<String>,
}

impl Default for Choices {
    fn default() -> Self {
        Self { indices: [0, USUAL_SPEED, 0, 0], ticked: Vec::new() }
    }
}

impl Choices {
    pub fn index(&self, dial: Dial) -> usize {
        self.indices[dial as usize]
    }

    pub fn is_ticked(&self, rule: &str) -> bool {
        self.ticked.iter().any(|ticked| ticked == rule)
    }

    pub fn value(&self, dial: Dial) -> String {
        let index = self.index(dial);
        match dial {
            Dial::Level => self.level().unwrap_or_else(|| "Its own".to_owned()),
            Dial::Speed => format!("{}%", SPEEDS[index]),
            Dial::Players => ["1: arrows", "2: and WASD", "3: and IJKL"][index].to_owned(),
            Dial::Bots if index == 0 => "None".to_owned(),
            Dial::Bots => index.to_string(),
        }
    }

    /// All that differs from the plain variant, in a few words.
    pub fn summary(&self) -> Option<String> {
        let changed = Dial::ALL.into_iter().filter(|d| self.index(*d) != Self::default().index(*d));
        let dials = changed.map(|dial| match (dial, self.index(dial)) {
            (Dial::Level, _) => format!("level {}", self.value(dial)),
            (Dial::Speed, _) => format!("{} speed", self.value(dial)),
            (Dial::Players, index) => format!("{} players", index + 1),
            (Dial::Bots, 1) => "1 bot".to_owned(),
            (Dial::Bots, count) => format!("{count} bots"),
        });
        let parts: Vec<String> = self.ticked.iter().cloned().chain(dials).collect();
        (!parts.is_empty()).then(|| format!("With {}", parts.join(", ")))
    }

    pub(super) fn set(&mut self, dial: Dial, index: usize) {
        self.indices[dial as usize] = index.min(dial.count() - 1);
    }

    pub(super) fn tick(&mut self, rule: &str) {
        match self.is_ticked(rule) {
            true => self.ticked.retain(|ticked| ticked != rule),
            false => self.ticked.push(rule.to_owned()),
        }
    }

    pub(super) fn recipe(&self, variant: &str) -> Recipe {
        let mut recipe = Recipe { level: self.level(), ..Recipe::default() };
        let players = &FURTHER_PLAYERS[..self.index(Dial::Players)];
        let snakes = players.iter().chain(&BOTS[..self.index(Dial::Bots)]);
        recipe.rules.push(variant.to_owned());
        recipe.rules.extend(self.ticked.iter().cloned().chain(snakes.map(|rule| rule.to_string())));
        let speed = self.index(Dial::Speed);
        if speed != USUAL_SPEED {
            recipe.rules.push(PACE.to_owned());
            recipe.settings.insert(format!("{PACE}.percent"), SPEEDS[speed].to_string());
        }
        recipe
    }

    fn level(&self) -> Option<String> {
        let index = self.index(Dial::Level).checked_sub(1)?;
        Shelf::Levels.contents().into_iter().nth(index).map(|level| level.name)
    }
}

/// Whether a dial looks after this rule, so that the mixer leaves it out.
pub(super) fn has_a_dial(rule: &str) -> bool {
    rule == PACE || FURTHER_PLAYERS.contains(&rule)
}
