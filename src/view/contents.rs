//! What is on the screen, in words, before any of it has a place.

use std::rc::Rc;

use super::controls;
use super::ending::{Best, Results};
use super::panel::PanelContents;
use super::timeline_bar::Bar;
use super::trails::Futures;
use super::widgets::Button;
use crate::app::{
    App, Appearance, Bindings, Changes, Command, Console, Game, MenuCommand, Motion, PanelCommand,
    Phase, Rewind, Toast,
};
use crate::script::Diagnostic;
use crate::timeline::Outcome;
use crate::world::{Cause, KeySet, Picture, SnakePicture, Status};

#[derive(Default)]
pub struct Contents<'a> {
    pub appearance: Appearance,
    /// For the menu, which shows in place of all the rest while it is open.
    pub app: Option<&'a App>,
    pub picture: Option<&'a Rc<Picture>>,
    /// Without it, all is at rest.
    pub motion: Option<&'a Motion>,
    pub banner: Option<Banner<'a>>,
    /// For a picture to keep, which has no timeline, hints or buttons.
    pub is_bare: bool,
    pub count_in: Option<u32>,
    /// The most pressing first.
    pub problems: Vec<Problem<'a>>,
    pub toasts: &'a [Toast],
    /// Keys, and what each does.
    pub hints: Vec<(String, &'static str)>,
    pub controls: Vec<Button>,
    pub bar: Bar<'a>,
    pub futures: Option<Futures<'a>>,
    pub panel: Option<PanelContents<'a>>,
    pub console: Option<&'a Console>,
    pub changes: Option<&'a Changes>,
    /// While the rules before the last save are running: the key that goes forward.
    pub forward_key: Option<String>,
}

/// Says why the game is not moving.
#[derive(Default)]
pub struct Banner<'a> {
    pub heading: String,
    pub details: Vec<String>,
    /// What to press.
    pub prompt: Option<String>,
    /// From 0 to 1.
    pub progress: Option<f32>,
    pub status: Status,
    /// People pause to talk about the board, so this one goes under it and not over it.
    pub is_aside: bool,
    /// From 0 to 1, where nothing of it is left.
    pub faded: f32,
    pub results: Option<Results<'a>>,
}

impl Banner<'_> {
    fn name_no_keys(&mut self) {
        self.prompt = None;
        self.results.iter_mut().for_each(|results| results.keys.clear());
    }
}

pub struct Problem<'a> {
    pub diagnostic: &'a Diagnostic,
    /// What it means for the game, and what to do.
    pub outcome: Option<String>,
}

impl<'a> Contents<'a> {
    pub fn of_app(app: &'a App) -> Self {
        let mut contents = Self {
            appearance: app.appearance(),
            app: Some(app),
            problems: problems(app),
            panel: PanelContents::of_app(app),
            toasts: app.toasts(),
            console: app.console(),
            changes: app.changes(),
            forward_key: (app.is_earlier_version_running())
                .then(|| app.bindings().label(Command::OtherVersion)),
            ..Self::default()
        };
        if let Some(game) = app.game() {
            let (picture, phase) = (game.picture(), game.phase());
            let is_steered = !game.edition().recipe.autopilot && !game.is_watching();
            contents.picture = Some(picture);
            contents.count_in = game.count_in();
            contents.motion = Some(game.motion());
            contents.hints = hints(picture, phase, is_steered, app.bindings());
            contents.controls = controls::buttons(phase, app.bindings());
            (contents.bar, contents.futures) = (Bar::of_game(game), Futures::of_game(game));
            contents.banner = match game.rebuilding().and(game.progress()) {
                None => past_banner(game, app.bindings())
                    .or_else(|| banner(picture, phase, app.bindings()))
                    .or_else(|| announcement(picture, game.motion())),
                progress => Some(Banner {
                    heading: format!("Going back to tick {}", picture.tick),
                    progress,
                    ..Banner::default()
                }),
            };
            if let Some(results) = contents.banner.as_mut().and_then(|end| end.results.as_mut()) {
                results.best = game.standing().and_then(Best::of_standing);
            }
        }
        if contents.panel.as_ref().is_some_and(PanelContents::has_focus) {
            // The usual words name the arrows, which now belong to the panel.
            contents.banner.iter_mut().for_each(Banner::name_no_keys);
            contents.hints.clear();
        }
        if contents.console.is_some() {
            // The keys that the usual words name now belong to the console.
            contents.banner.take_if(|banner| banner.status == Status::Playing);
            contents.banner.iter_mut().for_each(Banner::name_no_keys);
            contents.controls.iter_mut().for_each(|button| button.key = None);
            let keys = [("Up", "earlier lines"), ("Enter", "run"), ("Esc", "close")];
            contents.hints = keys.map(|(key, meaning)| (key.to_owned(), meaning)).into();
        }
        contents
    }

    /// The board and the scores, and the ending if there is one.
    pub fn of_picture(picture: &'a Rc<Picture>) -> Self {
        let phase = if picture.status == Status::Playing { Phase::Playing } else { Phase::Over };
        let mut banner = banner(picture, phase, &Bindings::default());
        banner.iter_mut().for_each(Banner::name_no_keys);
        Self { picture: Some(picture), banner, is_bare: true, ..Self::default() }
    }
}

fn problems(app: &App) -> Vec<Problem<'_>> {
    let refusal = app.refusal().map(|diagnostic| {
        let outcome = match app.game() {
            Some(_) => "The game keeps the rules it had until this is mended and saved.",
            None => "Mend this and save, and the game will appear.",
        };
        Problem { diagnostic, outcome: Some(outcome.to_owned()) }
    });
    let fault = app.game().and_then(|game| {
        let outcome = format!(
            "The game is safe at tick {}. Mend this and save, then press {}.",
            game.timeline().last_tick(),
            app.bindings().label(Command::GoOn)
        );
        Some(Problem { diagnostic: game.fault()?, outcome: Some(outcome) })
    });
    let what_if = app.game().and_then(|game| match game.what_if()?.outcome.as_ref()? {
        Outcome::Failed { tick, fault } => {
            let outcome = format!("The new rules would fail at tick {tick}. Mend this and save.");
            Some(Problem { diagnostic: fault, outcome: Some(outcome) })
        }
        _ => None,
    });
    let warnings = app.warnings().iter().map(|diagnostic| Problem { diagnostic, outcome: None });
    refusal.into_iter().chain(fault).chain(what_if).chain(warnings).collect()
}

/// For a game that is rewound, or a recording that is paused.
fn past_banner(game: &Game, bindings: &Bindings) -> Option<Banner<'static>> {
    let go_on = bindings.label(Command::GoOn);
    let watch = format!(
        "{go_on} watches{}",
        if game.can_be_taken_over() { ", Enter takes over" } else { "" }
    );
    let (heading, prompt) = match (game.is_watching(), game.timeline().is_rewound()) {
        _ if game.phase() != Phase::Paused => return None,
        (true, true) => ("Recording", watch),
        (true, false) => ("End of the recording", watch),
        (false, false) => return None,
        _ if game.what_if().is_some() => ("What if?", format!("Press {go_on} to go on from here")),
        _ => ("Rewound", format!("Change a rule, or press {go_on} to go on from here")),
    };
    let heading = heading.to_owned();
    Some(Banner { heading, prompt: Some(prompt), is_aside: true, ..Banner::default() })
}

fn banner<'a>(picture: &'a Picture, phase: Phase, bindings: &Bindings) -> Option<Banner<'a>> {
    let go_on = bindings.label(Command::GoOn);
    let (heading, prompt) = match phase {
        Phase::Playing => return None,
        Phase::Over => return Some(ending(picture, bindings)),
        Phase::Ready => match steering_keys(picture, bindings).as_str() {
            "" => ("Ready", format!("Press {go_on} to start")),
            "Arrows" => ("Ready", "Press an arrow key to start".to_owned()),
            keys => ("Ready", format!("Steer with {keys} to start")),
        },
        Phase::Waiting => {
            let text = picture.waiting.as_deref().filter(|text| !text.is_empty());
            (text.unwrap_or("Ready"), "Press a key to go on".to_owned())
        }
        Phase::Paused => ("Paused", format!("Press {go_on} to go on, or Left to rewind")),
        Phase::Faulted => ("Paused", "A rule needs mending".to_owned()),
        Phase::Mended => ("New rules ready", format!("Press {go_on} to go on")),
    };
    // Among several snakes, a card on the board would hide somebody's start.
    let is_aside = phase != Phase::Waiting && (phase != Phase::Ready || picture.snakes.len() > 1);
    let mut details = if is_aside { Vec::new() } else { level_lines(picture) };
    // Words that only name the level give way to those that say more.
    let is_said = |line: &String| line == heading || line.starts_with(&format!("{heading} of "));
    let heading =
        details.iter().position(is_said).map_or(heading.to_owned(), |at| details.remove(at));
    Some(Banner { heading, details, prompt: Some(prompt), is_aside, ..Banner::default() })
}

/// The level's number, and its name if that says more. Nothing, in a game of one level.
fn level_lines(picture: &Picture) -> Vec<String> {
    if picture.level_count < 2 {
        return Vec::new();
    }
    let mut lines = vec![format!("Level {} of {}", picture.level, picture.level_count)];
    let name = picture.level_name.rsplit(['/', '\\']).next().unwrap_or_default();
    if name.contains(char::is_alphabetic)
        && !lines[0].to_lowercase().starts_with(&name.to_lowercase())
    {
        lines.push(name.to_owned());
    }
    lines
}

/// For a level that begins without waiting for a key.
fn announcement(picture: &Picture, motion: &Motion) -> Option<Banner<'static>> {
    let faded = 1.0 - motion.announcement();
    let mut lines = level_lines(picture).into_iter();
    let heading = lines.next().filter(|_| faded < 1.0)?;
    Some(Banner { heading, details: lines.collect(), faded, ..Banner::default() })
}

fn ending<'a>(picture: &'a Picture, bindings: &Bindings) -> Banner<'a> {
    const MOST_CAUSES: usize = 4;
    let message = picture.message.as_deref().filter(|message| !message.is_empty());
    let mut details: Vec<String> = match message {
        Some(message) => vec![message.to_owned()],
        None => picture.snakes.iter().filter_map(how_it_died).take(MOST_CAUSES).collect(),
    };
    let heading = match picture.status {
        // Among several snakes, only the message can say who won.
        Status::Won if picture.snakes.len() > 1 && message.is_some() => details.remove(0),
        Status::Won => "You win!".to_owned(),
        _ => "Game Over".to_owned(),
    };
    details.retain(|detail| !detail.eq_ignore_ascii_case(&heading));
    let keys = vec![
        (bindings.label(Command::Rewind(Rewind::Back)), "rewind"),
        (bindings.label(Command::NewGame), "play again"),
        (bindings.label(MenuCommand::Open.into()), "menu"),
    ];
    let results = Some(Results { keys, ..Results::of_picture(picture) });
    Banner { heading, details, results, status: picture.status, ..Banner::default() }
}

fn how_it_died(snake: &SnakePicture) -> Option<String> {
    let what = match snake.cause.as_ref().filter(|_| !snake.alive)? {
        Cause::Edge => "ran off the edge",
        Cause::Wall => "hit a wall",
        Cause::Thing => "hit something solid",
        Cause::Itself => "ran into itself",
        Cause::Snake => "ran into another snake",
        Cause::Head => "crashed head to head",
        Cause::Named(cause) => &format!("died: {cause}"),
    };
    Some(format!("{} {what}", snake.name))
}

/// Such as "Arrows / WASD".
fn steering_keys(picture: &Picture, bindings: &Bindings) -> String {
    let is_used = |set: &KeySet| picture.snakes.iter().any(|snake| snake.keys == Some(*set));
    let labels = KeySet::ALL.into_iter().filter(is_used).map(|set| bindings.steering_label(set));
    labels.collect::<Vec<_>>().join(" / ")
}

fn hints(
    picture: &Picture,
    phase: Phase,
    is_steered: bool,
    bindings: &Bindings,
) -> Vec<(String, &'static str)> {
    let mut hints = Vec::new();
    let steering = steering_keys(picture, bindings);
    if is_steered && !steering.is_empty() && phase != Phase::Over {
        hints.push((steering, "steer"));
    }
    if phase == Phase::Over {
        hints.push((bindings.label(Command::Rewind(Rewind::Back)), "rewind"));
    }
    hints.push((bindings.label(PanelCommand::OpenOrClose.into()), "panel"));
    hints.push((bindings.label(Command::NewGame), "new game"));
    hints.push((bindings.label(Command::Help), "help"));
    hints
}
