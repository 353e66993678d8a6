//! The keys that a test gives to `start`.

use crate::project::{Diagnostic, Error, Recipe, SeedAndDate, choices};
use crate::world::{Datum, Text};

const KEYS: [&str; 10] = [
    "rules",
    "settings",
    "board",
    "legend",
    "stock",
    "level",
    "seed",
    "date",
    "autopilot",
    "extra",
];
/// So that a test of a rule that reads the date does not change from day to day.
const DATE: &str = "2027-01-01";

pub struct Options {
    pub recipe: Recipe,
    pub seed_and_date: SeedAndDate,
    pub board: Option<Text>,
    pub legend: Vec<(Text, Text)>,
    pub stock: bool,
    pub extra: Option<Text>,
}

impl Options {
    pub fn read(keys: &Datum) -> Result<Self, Error> {
        let seed_and_date = SeedAndDate::new(1, DATE.to_owned());
        let mut options = Self {
            recipe: Recipe::default(),
            seed_and_date,
            board: None,
            legend: Vec::new(),
            stock: false,
            extra: None,
        };
        let Datum::Record(entries) = keys else {
            return Err(Diagnostic::error(
                "everything given to `start` needs a name, as in rules = { \"wrap\" }",
            )
            .into());
        };
        for (key, value) in entries.iter() {
            match (&**key, value) {
                ("rules", Datum::List(names)) => {
                    options.recipe.rules = names.iter().map(as_typed).collect()
                }
                ("rules", Datum::Text(names)) => {
                    options.recipe.rules = names.split_whitespace().map(str::to_owned).collect()
                }
                ("rules", Datum::Record(names)) if names.is_empty() => {}
                ("settings", Datum::Record(settings)) => {
                    options.recipe.settings = settings
                        .iter()
                        .map(|(name, value)| (name.to_string(), as_typed(value)))
                        .collect();
                }
                ("legend", Datum::Record(legend)) => {
                    options.legend = legend
                        .iter()
                        .map(|(symbol, kind)| (symbol.clone(), as_typed(kind).into()))
                        .collect();
                }
                ("board", Datum::Text(board)) => options.board = Some(board.clone()),
                ("extra", Datum::Text(rule)) => options.extra = Some(rule.clone()),
                ("level", Datum::Text(level)) => options.recipe.level = Some(level.to_string()),
                ("date", Datum::Text(date)) => options.seed_and_date.date = date.to_string(),
                ("seed", Datum::Integer(seed)) => options.seed_and_date.seed = *seed as u64,
                ("stock", Datum::Boolean(stock)) => options.stock = *stock,
                ("autopilot", Datum::Boolean(on)) => options.recipe.autopilot = *on,
                (key, _) => return Err(bad_key_error(key, value).into()),
            }
        }
        Ok(options)
    }
}

/// As it would be typed on a command line.
pub fn as_typed(value: &Datum) -> String {
    match value {
        Datum::Text(text) => text.to_string(),
        other => other.to_string(),
    }
}

fn bad_key_error(key: &str, value: &Datum) -> Diagnostic {
    let expected = match key {
        "rules" => "a list of names",
        "settings" | "legend" => "a table of names and values",
        "seed" => "a whole number",
        "stock" | "autopilot" => "true or false",
        _ if KEYS.contains(&key) => "text",
        _ => {
            return Diagnostic::error(format!("`start` has no key called `{key}`"))
                .with_help(choices(key, "keys", KEYS));
        }
    };
    Diagnostic::error(format!("`{key}` must be {expected}, but got {value}"))
}
