//! What is on the screen, in words, before any of it has a place.

use std::rc::Rc;

use super::banner::{Banner, steering_keys};
use super::controls;
use super::timeline_bar::Bar;
use super::trails::Futures;
use crate::app::{
    App, Appearance, Bindings, Changes, Command, Console, Motion, PanelCommand, Phase, Rewind,
    Toast,
};
use crate::project::Diagnostic;
use crate::timeline::Outcome;
use crate::view::screens::panel::PanelContents;
use crate::view::widgets::Button;
use crate::world::{Snapshot, Status};

#[derive(Default)]
pub struct Contents<'a> {
    pub appearance: Appearance,
    /// For the menu, which shows in place of all the rest while it is open.
    pub app: Option<&'a App>,
    pub snapshot: Option<&'a Rc<Snapshot>>,
    /// Without it, all is at rest.
    pub motion: Option<&'a Motion>,
    pub banner: Option<Banner<'a>>,
    /// For a snapshot to keep, which has no timeline, hints or buttons.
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
            let (snapshot, phase) = (game.snapshot(), game.phase());
            contents.snapshot = Some(snapshot);
            contents.count_in = game.count_in();
            contents.motion = Some(game.motion());
            contents.hints = hints(snapshot, phase, game.is_steered(), app.bindings());
            contents.controls = controls::buttons(phase, app.bindings());
            (contents.bar, contents.futures) = (Bar::of_game(game), Futures::of_game(game));
            contents.banner = Banner::of_game(game, app.bindings());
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
    pub fn of_snapshot(snapshot: &'a Rc<Snapshot>) -> Self {
        let is_over = snapshot.status != Status::Playing;
        let mut banner = is_over.then(|| Banner::of_ending(snapshot, &Bindings::default()));
        banner.iter_mut().for_each(Banner::name_no_keys);
        Self { snapshot: Some(snapshot), banner, is_bare: true, ..Self::default() }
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
    let error = app.game().and_then(|game| {
        let outcome = format!(
            "The game is safe at tick {}. Mend this and save, then press {}.",
            game.timeline().last_tick(),
            app.bindings().label(Command::GoOn)
        );
        Some(Problem { diagnostic: game.error()?, outcome: Some(outcome) })
    });
    let what_if = app.game().and_then(|game| match game.what_if()?.outcome.as_ref()? {
        Outcome::Failed { tick, error } => {
            let outcome = format!("The new rules would fail at tick {tick}. Mend this and save.");
            Some(Problem { diagnostic: error, outcome: Some(outcome) })
        }
        _ => None,
    });
    let warnings = app.warnings().iter().map(|diagnostic| Problem { diagnostic, outcome: None });
    refusal.into_iter().chain(error).chain(what_if).chain(warnings).collect()
}

fn hints(
    snapshot: &Snapshot,
    phase: Phase,
    is_steered: bool,
    bindings: &Bindings,
) -> Vec<(String, &'static str)> {
    let mut hints = Vec::new();
    let steering = steering_keys(snapshot, bindings);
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
