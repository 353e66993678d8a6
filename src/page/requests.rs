//! All that the page can ask. `web/src/engine/protocol.ts` has the same types.

use anyhow::Context;
use serde::Deserialize;
use serde_json::{Value, json};

use super::input::Input;
use super::marking::{ClassMarking, PaperSource, papers};
use super::player::Player;
use super::{arrivals, checking, transfer};
use crate::host::answers;
use crate::library::{Game, Recipe, Recording};
use crate::project;
use crate::project::built_in::{BuiltIn, Shelf};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum Request {
    /// The first frame opens the menu. Only the instance that plays is asked this group.
    Frame {
        width: usize,
        height: usize,
        pixel_ratio: f32,
    },
    Input {
        input: Input,
    },
    /// Files that have been dropped or linked to. Loose ones go to `folder`, if there is one.
    Open {
        paths: Vec<String>,
        folder: Option<String>,
        is_shared: bool,
    },
    /// Each `Pack` request leaves a zip in the outbox.
    PackRecording,
    /// For a game that has no folder.
    PackRules,

    PackFolder {
        folder: String,
        is_shared: bool,
    },
    /// The built-in files, for the editor.
    Shelves,
    /// `edited` is the file that is being typed in.
    Check {
        folder: String,
        edited: String,
    },
    RunTests {
        folder: String,
    },
    /// The titles of the lessons that a class can be marked by.
    Papers,
    BeginMarking {
        class: String,
        paper: PaperSource,
    },
    /// Marks one submission. After the last, the sheet and the report are in the outbox.
    MarkNext,
    /// As `gridcoil run --autopilot --trace`, to compare this build with the desktop's.
    Trace {
        rules: Vec<String>,
        seed: u64,
        date: String,
        ticks: u64,
    },
    /// As `gridcoil replay --trace`.
    TraceRecording {
        text: String,
    },
}

/// A page has several, so that slow work never holds up the game.
#[derive(Default)]
pub struct Instance {
    player: Option<Player>,
    marking: Option<ClassMarking>,
}

impl Instance {
    /// Gives `{"value": ...}`, or `{"error": WORDS}`.
    pub fn answer(&mut self, request: &str) -> String {
        let request = serde_json::from_str(request).map_err(anyhow::Error::from);
        match request.and_then(|request| self.carry_out(request)) {
            Ok(value) => json!({ "value": value }).to_string(),
            Err(error) => json!({ "error": answers::error_in_words(error) }).to_string(),
        }
    }

    fn carry_out(&mut self, request: Request) -> anyhow::Result<Value> {
        Ok(match request {
            Request::Frame { width, height, pixel_ratio } => {
                json!(self.player().frame((width, height), pixel_ratio))
            }
            Request::Input { input } => json!(self.player().handle(input)?),
            Request::Open { paths, folder, is_shared } => {
                let arrival = arrivals::receive(&paths, folder.as_deref(), is_shared)?;
                json!(self.player().open(arrival)?)
            }
            Request::PackRecording => json!(transfer::pack_recording(self.player().app())?),
            Request::PackRules => json!(transfer::pack_rules(self.player().app())?),
            Request::PackFolder { folder, is_shared } => {
                json!(transfer::pack_folder(&folder, is_shared)?)
            }
            Request::Shelves => shelves(),
            Request::Check { folder, edited } => json!(checking::check(&folder, &edited)),
            Request::RunTests { folder } => json!(answers::run_tests(&folder)),
            Request::Papers => json!(papers()),
            Request::BeginMarking { class, paper } => {
                json!(self.marking.insert(ClassMarking::begin(&class, &paper)?).progress())
            }
            Request::MarkNext => {
                json!(self.marking.as_mut().context("no class is being marked")?.mark_next()?)
            }
            Request::Trace { rules, seed, date, ticks } => json!(trace(rules, seed, &date, ticks)?),
            Request::TraceRecording { text } => json!(trace_recording(&text)?),
        })
    }

    fn player(&mut self) -> &mut Player {
        self.player.get_or_insert_with(Player::new)
    }
}

fn trace(rules: Vec<String>, seed: u64, date: &str, ticks: u64) -> anyhow::Result<String> {
    let mut recipe = Recipe::new().seed(seed).date(date);
    recipe.inner = project::Recipe { rules, autopilot: true, ..Default::default() };
    let mut game = Game::start(&recipe.load()?)?;
    let mut trace = game.snapshot()?.to_json() + "\n";
    for _ in 0..ticks {
        if game.is_over() {
            break;
        }
        game.tick()?;
        trace += &(game.snapshot()?.to_json() + "\n");
    }
    Ok(trace)
}

fn trace_recording(text: &str) -> anyhow::Result<String> {
    let mut trace = String::new();
    let recording = Recording::from_text("recording", text)?;
    recording.replay(|snapshot| trace += &(snapshot.to_json() + "\n"))?;
    Ok(trace)
}

fn shelves() -> Value {
    let file = |it: BuiltIn| json!({ "name": it.name, "about": it.description(), "text": it.text });
    let shelf = |shelf: Shelf| {
        let files = Value::from_iter(shelf.contents().into_iter().map(file));
        json!({ "name": shelf.name(), "files": files })
    };
    [Shelf::Rules, Shelf::Variants, Shelf::Mixes, Shelf::Bots, Shelf::Levels]
        .into_iter()
        .map(shelf)
        .collect()
}
