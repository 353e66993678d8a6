//! The command line, as clap reads it.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};

use crate::grid::Direction;
use crate::project::Recipe;

/// Snake whose rules are small Lua files that you edit while it runs.
#[derive(Parser)]
#[command(name = "gridcoil", version)]
#[command(
    after_help = "With no command it opens the menu, or plays the rules, level or recording given.\n\nExample:\n  gridcoil new my_game\n  gridcoil play my_game"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Play in a window, reloading the rules whenever one is saved
    #[command(after_help = "Example:\n  gridcoil play wrap lives mine.lua --autopilot")]
    Play {
        #[command(flatten)]
        game: GameArguments,
        #[command(flatten)]
        window: WindowArguments,
    },
    /// Play with no window, as fast as possible, and print the board
    #[command(after_help = "Example:\n  gridcoil run wrap mine.lua --moves ..UU.L --json")]
    Run(RunArguments),
    /// Watch a recording, or the last game, and ask "what if"
    #[command(after_help = "Example:\n  gridcoil replay lesson.coil mine.lua")]
    Replay(ReplayArguments),
    /// Find mistakes in rules and levels without playing them
    #[command(after_help = "Example:\n  gridcoil check mine.lua my_game")]
    Check {
        /// Rules, levels and folders
        #[arg(required = true)]
        files: Vec<String>,
    },
    /// Run tests that are written in Lua
    #[command(after_help = "Example:\n  gridcoil test my_game")]
    Test {
        /// Test files, folders of them, or a game's folder
        #[arg(required = true)]
        files: Vec<String>,
        /// Save a recording of each failed test in this folder
        #[arg(long, value_name = "FOLDER")]
        record: Option<PathBuf>,
    },
    /// Run tests on each submission in a folder, and make a mark sheet
    #[command(after_help = "Example:\n  gridcoil mark lesson1 handed_in")]
    Mark(MarkArguments),
    /// Hold a tournament between bots
    #[command(after_help = "Example:\n  gridcoil arena my_bot.lua greedy careful")]
    Arena(ArenaArguments),
    /// Make a folder to work in, with a rule, a level, a test and help for your editor
    #[command(after_help = "Example:\n  gridcoil new my_game --from goo")]
    New(NewArguments),
    /// Paint a level with the mouse
    #[command(after_help = "Example:\n  gridcoil edit my_game/levels/garden.txt my_game")]
    Edit {
        /// A map's file, which need not exist yet, or a built-in level to start from
        level: String,
        /// The rules to play it with [default: classic]
        rules: Vec<String>,
        #[command(flatten)]
        window: WindowArguments,
    },
    /// List the built-in variants, rules, bots and levels
    #[command(after_help = "Example:\n  gridcoil list")]
    List,
    /// Print the licences of gridcoil and of what is embedded in it
    #[command(after_help = "Example:\n  gridcoil notices")]
    Notices,
    /// Print a script that completes gridcoil's commands in your shell
    #[command(after_help = "Example:\n  gridcoil completions bash >> ~/.bashrc")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct NewArguments {
    /// The folder to make
    pub name: String,
    /// Fill it with this game's rules, levels and tests, or with a pupil's copy of this lesson
    #[arg(long, value_name = "VARIANT")]
    pub from: Option<String>,
    /// Fill it with a pupil's copy of a built-in lesson, which `list` names
    #[arg(long, value_name = "NAME", conflicts_with = "from")]
    pub lesson: Option<String>,
    /// With --lesson: add the answer and the teacher's notes
    #[arg(long, requires = "lesson")]
    pub answer: bool,
}

#[derive(Args)]
pub struct MarkArguments {
    /// A lesson's name, folder or zip; or a test file, a folder of them, or a game's folder
    pub tests: String,
    /// A folder or zip with each pupil's work in it, or one Hand in file
    pub class: String,
    /// The folder for the mark sheet, the report and the recordings [default: a new one, `marks`]
    #[arg(long, value_name = "FOLDER")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct ArenaArguments {
    /// Built-in bots, Lua files, and folders of them. A bot on its own meets the built-in ones
    #[arg(required = true)]
    pub bots: Vec<String>,
    /// The game to play. Give it again to mix in more rules
    #[arg(long, value_name = "RULES", default_value = "survival")]
    pub variant: Vec<String>,
    /// A level's name or file, to replace the variant's levels
    #[arg(long, value_name = "L")]
    pub level: Option<String>,
    /// Change a rule's setting, as in survival.food=1
    #[arg(long = "set", value_name = "RULE.NAME=VALUE", value_parser = setting)]
    pub settings: Vec<(String, String)>,
    /// Each bot plays this many games, or a few more so as to have each seat equally often
    #[arg(long, value_name = "N", default_value = "24", value_parser = value_parser!(u16).range(1..))]
    pub games: u16,
    /// The most bots in one game
    #[arg(long, value_name = "N", default_value = "4", value_parser = value_parser!(u8).range(2..=8))]
    pub seats: u8,
    /// A game that lasts this long is decided by score
    #[arg(long, value_name = "N", default_value = "1000")]
    pub ticks: u64,
    /// The seed of all chance
    #[arg(long, value_name = "N", default_value = "1")]
    pub seed: u64,
    /// The folder for the results and the recordings [default: a new one, `arena`]
    #[arg(long, value_name = "FOLDER")]
    pub out: Option<PathBuf>,
    /// Show the tournament in a window, match by match, before printing its results
    #[arg(long)]
    pub show: bool,
    /// With --show: start with the light theme and large text, as F11 gives
    #[arg(long, requires = "show")]
    pub projector: bool,
}

#[derive(Args, Default)]
pub struct GameArguments {
    /// Built-in names, Lua files and folders. With no variant among them, `classic` goes first
    pub rules: Vec<String>,
    /// A level's name or file, to replace the variant's levels
    #[arg(long, value_name = "L")]
    pub level: Option<String>,
    /// The seed of all chance [default: 1 for `run`, else a new one each game]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Change a rule's setting, as in lives.count=5
    #[arg(long = "set", value_name = "RULE.NAME=VALUE", value_parser = setting)]
    pub settings: Vec<(String, String)>,
    /// What today() returns
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    pub date: Option<String>,
    /// Let the `careful` bot steer the keyboard snakes
    #[arg(long)]
    pub autopilot: bool,
    /// Save a recording of the game, such as lesson.coil, at the end
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct WindowArguments {
    /// Start with the light theme and large text, as F11 gives
    #[arg(long)]
    pub projector: bool,
}

#[derive(Args)]
pub struct RunArguments {
    #[command(flatten)]
    pub game: GameArguments,
    /// Stop after this many ticks [default: the length of --moves, else 1000]
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
    /// One key a tick: U, D, L, R, or . for none. Give it again for the next keyboard player
    #[arg(long, value_name = "UDLR.", value_parser = moves)]
    pub moves: Vec<Moves>,
    #[command(flatten)]
    pub output: OutputArguments,
}

#[derive(Args)]
pub struct ReplayArguments {
    /// A recording [default: the last game that was played in a window]
    pub file: Option<PathBuf>,
    /// Rules to add on top in the window, which are reloaded whenever one is saved
    #[arg(conflicts_with_all = ["json", "trace", "png", "gif"])]
    pub rules: Vec<String>,
    #[command(flatten)]
    pub window: WindowArguments,
    #[command(flatten, next_help_heading = "With no window")]
    pub output: OutputArguments,
}

#[derive(Args)]
pub struct OutputArguments {
    /// Print the last state as JSON
    #[arg(long)]
    pub json: bool,
    /// Print the state as one line of JSON for every tick, from tick 0
    #[arg(long)]
    pub trace: bool,
    /// Save a picture of the last state
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Save the whole game as an animated GIF, at its own speed
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
}

/// The key that one player presses before each tick.
#[derive(Clone)]
pub struct Moves(pub Vec<Option<Direction>>);

impl GameArguments {
    pub fn recipe(&self) -> Recipe {
        Recipe {
            rules: self.rules.clone(),
            level: self.level.clone(),
            settings: self.settings.iter().cloned().collect(),
            autopilot: self.autopilot,
            ..Recipe::default()
        }
    }
}

fn setting(text: &str) -> Result<(String, String), String> {
    let pair = text.split_once('=').filter(|(name, _)| name.contains('.'));
    let (name, value) = pair.ok_or("write it as RULE.NAME=VALUE, for example lives.count=5")?;
    Ok((name.trim().to_owned(), value.to_owned()))
}

fn date(text: &str) -> Result<String, String> {
    let date = text.parse::<jiff::civil::Date>().ok().map(|date| date.to_string());
    date.filter(|date| date == text)
        .ok_or_else(|| "write a real date as YYYY-MM-DD, for example 2027-03-14".to_owned())
}

fn moves(text: &str) -> Result<Moves, String> {
    let key = |letter: char| match "URDL.".find(letter.to_ascii_uppercase()) {
        Some(index) => Ok(Direction::ALL.get(index).copied()),
        None => Err(format!("`{letter}` is not a move: use U, D, L, R, or . for no key")),
    };
    text.chars().map(key).collect::<Result<_, _>>().map(Moves)
}
