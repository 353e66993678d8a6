//! Which options make sense for a game, learnt by starting it with none.

use std::rc::Rc;

use crate::grid::Size;
use crate::project::built_in::{BuiltIn, Shelf};
use crate::project::{Files, Recipe, SeedAndDate, Sources};
use crate::script::RulesVersion;
use crate::timeline::Timeline;
use crate::world::Snapshot;

pub const BOARD_SIZE: &str = "board_size";
pub const PACE: &str = "pace";
pub const FURTHER_PLAYERS: [&str; 2] = ["player2", "player3"];
pub const VERSUS: &str = "versus";

/// A whole number that one of the game's rules has as a setting.
#[derive(Clone, Debug)]
pub struct Amount {
    /// `RULE.NAME`.
    pub key: String,
    pub usual: u32,
    pub least: u32,
    pub most: u32,
}

/// The default is for a game that does not load, of which nothing is known.
#[derive(Clone, Debug, Default)]
pub struct Capabilities {
    /// Those that the game has without any being switched on.
    pub rules: Vec<String>,
    pub has_fixed_levels: bool,
    /// `None` unless the game has one board with no walls inside it, which any size could replace.
    pub empty_board: Option<Size>,
    pub food: Option<Amount>,
    /// The bots that the game brings by itself.
    pub rivals: Option<Amount>,
    /// A game of turns or of no snakes, which further rules or snakes would only break.
    pub is_a_puzzle: bool,
    /// Whether several people should play it in rounds against each other.
    pub suits_versus: bool,
}

impl Capabilities {
    pub fn of(recipe: &Recipe, files: &Rc<dyn Files>, seed_and_date: SeedAndDate) -> Self {
        let sources = Sources::new(files.clone());
        let load = |recipe| RulesVersion::load(recipe, &sources, &seed_and_date).ok();
        let Some(version) = load(recipe).map(Rc::new) else { return Self::default() };
        let mut as_a_match = recipe.clone();
        as_a_match.rules.extend([FURTHER_PLAYERS[0], VERSUS].map(str::to_owned));
        let suits_versus =
            load(&as_a_match).is_some_and(|it| it.warnings.len() <= version.warnings.len());
        let Ok(game) = Timeline::start(version.clone(), seed_and_date) else {
            return Self::default();
        };
        let start = game.snapshot();
        let has_fixed_levels = version.needs_its_levels || recipe.level.is_some();
        let of_variant = |setting| {
            let variants = version.rules.iter().filter(|rule| rule.is_variant);
            variants.rev().find_map(|variant| amount(&version, &variant.name, setting))
        };
        Self {
            rules: version.rules.iter().map(|rule| rule.name.clone()).collect(),
            has_fixed_levels,
            empty_board: (!has_fixed_levels && is_empty_board(start)).then_some(start.size),
            food: of_variant("food")
                .or_else(|| amount(&version, "food", "count"))
                .filter(|food| food.usual > 0),
            rivals: of_variant("rivals"),
            is_a_puzzle: start.ticks_on_key || start.snakes.is_empty(),
            suits_versus,
        }
    }

    pub fn has(&self, rule: &str) -> bool {
        self.rules.iter().any(|own| own == rule)
    }

    /// How many people play it as it stands.
    pub fn players(&self) -> u32 {
        1 + FURTHER_PLAYERS.iter().filter(|rule| self.has(rule)).count() as u32
    }

    /// The rules that can be added to it.
    pub fn optional_rules(&self) -> Vec<BuiltIn> {
        let has_a_dial =
            |rule: &str| [PACE, BOARD_SIZE].contains(&rule) || FURTHER_PLAYERS.contains(&rule);
        let mut rules = Shelf::Rules.contents();
        rules.retain(|rule| !self.is_a_puzzle && !has_a_dial(&rule.name) && !self.has(&rule.name));
        rules
    }
}

fn amount(version: &RulesVersion, rule: &str, name: &str) -> Option<Amount> {
    let settings = &version.rules.iter().find(|it| it.name == rule)?.settings;
    let setting = settings.iter().find(|setting| setting.name == name)?;
    Some(Amount {
        key: format!("{rule}.{name}"),
        usual: setting.value.as_number()? as u32,
        least: setting.min? as u32,
        most: setting.max? as u32,
    })
}

fn is_empty_board(start: &Snapshot) -> bool {
    let Size { width, height } = start.size;
    let mut walls = start.wall_cells();
    start.level_count == 1
        && walls.all(|wall| [0, width - 1].contains(&wall.x) || [0, height - 1].contains(&wall.y))
}
