//! What is on the screen, in words, before any of it has a place.

use std::rc::Rc;

use super::banner::Banner;
use super::medal_track::MedalTrack;
use super::rule_lines::{self, RuleLine};
use super::timeline_bar::TimelineBar;
use super::trails::Futures;
use super::{controls, diagnostics, hints, ruling};
use crate::app::console::Console;
use crate::app::runs::RunList;
use crate::app::{
    App, Appearance, Bindings, Changes, Chase, Command, Motion, Phase, Rewind, Session, Toast,
};
use crate::project::{Medal, Severity, built_in};
use crate::view::screens::panel::PanelContents;
use crate::view::widgets::Button;
use crate::view::widgets::diagnostics::ShownDiagnostic;
use crate::world::{Snapshot, Status};

#[derive(Default)]
pub struct Contents<'a> {
    pub appearance: Appearance,
    /// For the screens that show in place of the game or over it.
    pub app: Option<&'a App>,
    pub snapshot: Option<&'a Rc<Snapshot>>,
    /// Without it, all is at rest.
    pub motion: Option<&'a Motion>,
    pub banner: Option<Banner<'a>>,
    /// The banner lists them while the game waits to start, and their room is kept after that.
    pub rules: Vec<RuleLine>,
    pub is_at_the_start: bool,
    /// For a saved picture, which has no timeline, hints or buttons.
    pub is_bare: bool,
    pub count_in: Option<u32>,
    /// The most pressing first.
    pub diagnostics: Vec<ShownDiagnostic<'a>>,
    /// The labels and values that are pinned beside the score.
    pub pinned: Vec<(String, String)>,
    pub toasts: &'a [Toast],
    /// Keys, and what each does.
    pub hints: Vec<(String, &'a str)>,
    pub hears_clicks: bool,
    pub controls: Vec<Button>,
    pub bar: TimelineBar<'a>,
    /// In the bar's place, until a player looks into the past.
    pub track: Option<MedalTrack>,
    pub chase: Option<Chase>,
    /// What the player's score has won so far.
    pub medal: Option<Medal>,
    /// No save can bring a card of changes, so the notices need little width.
    pub shows_no_code: bool,
    pub futures: Option<Futures<'a>>,
    /// The name and the outcome of each future, if there are two.
    pub legend: Vec<(&'static str, String)>,
    pub panel: Option<PanelContents<'a>>,
    pub console: Option<&'a Console>,
    pub changes: Option<&'a Changes>,
    /// While the rules before the last save are running: the key that goes forward.
    pub forward_key: Option<String>,
}

impl<'a> Contents<'a> {
    pub fn of_app(app: &'a App) -> Self {
        let bindings = app.profile().bindings();
        let mut contents = Self {
            appearance: app.profile().appearance(),
            app: Some(app),
            diagnostics: diagnostics::of_app(app),
            panel: PanelContents::of_app(app),
            pinned: app.pinned_values(),
            toasts: app.toasts(),
            console: app.console(),
            changes: app.live().changes(),
            forward_key: (app.live().is_earlier_version_running())
                .then(|| bindings.label(Command::OtherVersion)),
            ..Self::default()
        };
        let watched_run = app.watched_run();
        if watched_run.is_some() {
            // All the rest is about the live game.
            let Self { appearance, app, toasts, .. } = contents;
            contents = Self { appearance, app, toasts, ..Self::default() };
        }
        if let Some(session) = app.shown_session() {
            let snapshot = session.snapshot();
            let phase = session.phase();
            contents.snapshot = Some(snapshot);
            contents.rules = rule_lines::of_session(session, bindings);
            contents.is_at_the_start =
                snapshot.tick == 0 && matches!(phase, Phase::Ready | Phase::Waiting);
            contents.count_in = session.count_in();
            contents.motion = Some(session.motion());
            contents.hints = hints::of_session(session, bindings, app.is_in_a_page());
            contents.controls = controls::buttons(phase, bindings);
            if session.takes_turns() {
                controls::offer_undo(&mut contents.controls, session.can_undo());
            }
            contents.hears_clicks = session.hears_clicks();
            contents.bar = TimelineBar::of_session(session);
            contents.futures = Futures::of_session(session);
            contents.legend = contents.futures.as_ref().map(Futures::legend).unwrap_or_default();
            let standing = app.scores().standing(session).filter(|_| watched_run.is_none());
            contents.banner = ruling::banner(session, bindings)
                .or_else(|| Banner::of_session(session, standing, bindings));
            match watched_run {
                Some(_) => contents.lead_to_runs(bindings),
                None => contents.add_scoring(app, session),
            }
        }
        if app.arena().is_some() {
            contents.lead_to_standings(bindings);
        }
        if contents.appearance.device.is_touched {
            contents.adapt_to_touch(app.shown_session());
        }
        // The usual words name keys that now belong to the panel or the console.
        if contents.console.is_some() || app.panel().is_some_and(|panel| panel.has_focus()) {
            contents.banner = contents.banner.map(Banner::without_keys);
            contents.hints.clear();
        }
        if contents.console.is_some() {
            contents.banner.take_if(|banner| banner.can_be_spared);
            contents.controls.iter_mut().for_each(|button| button.key = None);
            let keys = [("Up", "earlier lines"), ("Enter", "run"), ("Esc", "close")];
            contents.hints = keys.map(|(key, meaning)| (key.to_owned(), meaning)).into();
        }
        contents
    }

    pub fn has_an_error(&self) -> bool {
        self.diagnostics.iter().any(|shown| shown.diagnostic.severity == Severity::Error)
    }

    /// The best score, the medals and the way to the best runs.
    fn add_scoring(&mut self, app: &App, session: &Session) {
        let version = session.version();
        let is_a_lesson = app.workbench().is_some_and(|it| it.lesson_title().is_some());
        self.chase = app.scores().chase(session).filter(|_| !is_a_lesson);
        let counted = self.chase.filter(|chase| chase.counts);
        self.medal = counted.and_then(|chase| version.medals.won_by(chase.score));
        self.shows_no_code = version.rules.iter().all(|rule| built_in::owns(&rule.path));
        let is_studied =
            session.has_looked_back() || session.slowness() > 1 || session.error().is_some();
        self.track = (app.is_for_a_player() && !is_studied).then(|| MedalTrack::new(app, session));

        let Some(banner) = &mut self.banner else { return };
        if let Some(results) = &mut banner.results {
            let key = RunList::key(app.profile().bindings()).map(|key| key.label());
            let command = app.command_for_runs().filter(|_| !is_a_lesson);
            results.runs =
                command.map(|command| Button { key, ..Button::new("Best runs", command) });
            results.medals = results.medals.filter(|_| !is_a_lesson);
        } else if app.is_for_a_player() && session.would_rewrite_the_past() && !session.is_warned()
        {
            let go_on = app.profile().bindings().label(Command::GoOn);
            let to_end = app.profile().bindings().label(Command::Rewind(Rewind::ToEnd));
            banner.prompt =
                Some(format!("{to_end} returns. {go_on} goes on from here, for practice"));
        }
    }

    /// A best run that is being watched leads only back to its list.
    fn lead_to_runs(&mut self, bindings: &Bindings) {
        let back = (bindings.label(Command::OpenMenu), "best runs");
        self.hints = vec![("Left / Right".to_owned(), "step"), back.clone()];
        self.shows_no_code = true;
        if let Some(results) = self.banner.as_mut().and_then(|banner| banner.results.as_mut()) {
            results.keys.truncate(2);
            results.keys.push((back.0, "back"));
        }
    }

    fn adapt_to_touch(&mut self, session: Option<&Session>) {
        let is_steered = session.is_some_and(Session::is_steered);
        let phase = session.map(Session::phase);
        self.banner = self.banner.take().map(Banner::without_keys);
        if let Some(banner) = &mut self.banner
            && matches!(phase, Some(Phase::Ready | Phase::Waiting))
            && is_steered
            && !session.is_some_and(Session::is_on_hold)
        {
            banner.prompt = Some("Swipe to start".to_owned());
        }
        if let Some(session) =
            session.filter(|it| it.phase() == Phase::Playing && !it.is_watching())
        {
            controls::offer_keys(&mut self.controls, &session.snapshot().senses.key_hints);
        }
        self.controls.iter_mut().for_each(|button| button.key = None);
        self.hints = Vec::from_iter(is_steered.then(|| ("Swipe".to_owned(), "steer")));
    }

    /// A match of a tournament has no new game after it.
    fn lead_to_standings(&mut self, bindings: &Bindings) {
        let new_game = bindings.label(Command::NewGame);
        if let Some(hint) = self.hints.iter_mut().find(|(key, _)| *key == new_game) {
            *hint = (bindings.label(Command::OpenMenu), "standings");
        }
        if let Some(results) = self.banner.as_mut().and_then(|banner| banner.results.as_mut()) {
            results.keys.truncate(1);
            results.keys.push(("Enter".to_owned(), "standings"));
        }
    }

    /// The board and the scores, and the ending if there is one.
    pub fn of_snapshot(snapshot: &'a Rc<Snapshot>) -> Self {
        let is_over = snapshot.status != Status::Playing;
        let banner =
            is_over.then(|| Banner::of_ending(snapshot, &Bindings::default()).without_keys());
        Self { snapshot: Some(snapshot), banner, is_bare: true, ..Self::default() }
    }
}
