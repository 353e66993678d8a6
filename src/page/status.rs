//! What the page shows around the game, in parts that are sent only when they change.

use serde_json::{Map, Value, json};

use crate::app::workbench::Workbench;
use crate::app::{App, Phase, Session};
use crate::project::paths;
use crate::timeline::{Coverage, CoverageSearch};
use crate::view::Theme;

const MAX_NOTES: usize = 50;

#[derive(Default)]
pub struct StatusTracker {
    sent: Map<String, Value>,
    /// What `search` and `coverage` are for: a game's number, its timeline's revision, and a tick.
    covered: Option<(u64, u64, u64)>,
    search: Option<CoverageSearch>,
    coverage: Value,
}

impl StatusTracker {
    /// The parts that differ from those last given. `shows_code` asks for those of the editor too.
    pub fn changes(
        &mut self,
        app: &App,
        is_painting: bool,
        shows_code: bool,
    ) -> Map<String, Value> {
        let mut parts = vec![
            ("look", look(app)),
            ("place", place(app, is_painting)),
            ("lesson", app.workbench().map_or(Value::Null, lesson)),
        ];
        if shows_code {
            parts.extend([
                (
                    "running",
                    json!(app.session().filter(|_| app.workbench().is_none()).map(running)),
                ),
                ("problems", problems(app)),
                ("log", json!(app.session().map(log).unwrap_or_default())),
                ("coverage", self.coverage.clone()),
            ]);
        }
        parts.retain(|(name, part)| self.sent.get(*name) != Some(part));
        let changes = Map::from_iter(parts.into_iter().map(|(name, part)| (name.to_owned(), part)));
        self.sent.extend(changes.clone());
        changes
    }

    /// For when another app takes over, whose games are numbered afresh.
    pub fn forget_coverage(&mut self) {
        *self = Self { sent: std::mem::take(&mut self.sent), ..Self::default() };
    }

    /// Works out which lines ran, while the game stands still. Says whether that has changed.
    pub fn find_coverage(&mut self, app: &App, has_time: &dyn Fn() -> bool) -> bool {
        let is_still = |it: &&Session| {
            !matches!(it.phase(), Phase::Playing | Phase::Ready | Phase::Waiting)
                && it.rebuilding().is_none()
        };
        let timeline = app.session().filter(is_still).map(Session::timeline);
        let wanted = timeline.map(|it| (app.live().game_number(), it.revision(), it.shown_tick()));
        let is_new = std::mem::replace(&mut self.covered, wanted) != wanted;
        if is_new {
            self.search = wanted.map(|(.., tick)| CoverageSearch::new(tick));
            self.coverage = Value::Null;
        }
        let (Some(search), Some(timeline)) = (&mut self.search, timeline) else { return is_new };
        // A replay that goes wrong is the timeline's to report.
        let Some(found) = search.advance(timeline, has_time).transpose() else { return is_new };
        self.search = None;
        self.coverage = found.map_or(Value::Null, |found| coverage(&found));
        true
    }
}

fn look(app: &App) -> Value {
    let appearance = app.profile().appearance();
    let theme = if appearance.is_light { Theme::LIGHT } else { Theme::DARK };
    let colours = [
        ("background", theme.background),
        ("panel", theme.panel),
        ("raised", theme.raised),
        ("border", theme.border),
        ("text", theme.text),
        ("muted", theme.muted),
        ("accent", theme.accent),
        ("on-accent", theme.on_accent),
        ("error", theme.error),
        ("warning", theme.warning),
        ("good", theme.good),
    ];
    json!({
        "colours": Map::from_iter(colours.map(|(name, it)| (name.to_owned(), json!(it.to_string())))),
        "is_light": appearance.is_light,
        "is_projector": appearance.is_projector,
        "text_scale": appearance.text_scale,
        "reduced_motion": appearance.reduced_motion,
    })
}

fn place(app: &App, is_painting: bool) -> Value {
    let workbench = app.workbench();
    let game = app.session().map(|session| &*session.snapshot().title);
    json!({
        "title": workbench.and_then(Workbench::lesson_title).or(game),
        "folder": workbench.map(Workbench::folder),
        "file": workbench.and_then(|it| Some(paths::join(it.folder(), it.file()?))),
        "has_game": app.session().is_some(),
        "is_at_menu": app.menu().is_some(),
        "is_painting": is_painting,
        "pupil": app.profile().preferences.pupil_name,
    })
}

fn lesson(workbench: &Workbench) -> Value {
    let Some(steps) = workbench.steps() else { return Value::Null };
    let results = workbench.results();
    let tests = results.reports().iter();
    let tests = tests.map(|it| json!({ "name": it.name, "has_passed": it.failure.is_none() }));
    json!({
        "step": steps.index(),
        "steps": steps.count(),
        "heading": steps.step().title,
        "blocks": steps.step().blocks,
        "hints": steps.hints(),
        "has_another_hint": steps.has_another_hint(),
        "tests": Value::from_iter(tests),
        "summary": results.summary(),
        "is_testing": results.is_running(),
        "inspected": workbench.inspection().map(|inspection| inspection.index()),
    })
}

/// The rules of a game that has no folder, to be read.
fn running(session: &Session) -> Value {
    let version = session.version();
    let rules = version.rules.iter().rev();
    rules
        .map(|rule| json!({ "path": rule.path, "text": version.sources.text(&rule.path) }))
        .collect()
}

fn problems(app: &App) -> Value {
    json!({ "load": app.live().load_error(), "tick": app.session().and_then(Session::error) })
}

fn log(session: &Session) -> Vec<Value> {
    let notes = session.timeline().journal().latest(session.snapshot().tick, MAX_NOTES);
    let notes = notes.into_iter();
    notes.map(|(note, _)| json!({ "tick": note.tick, "text": note.text, "by": note.by })).collect()
}

fn coverage(coverage: &Coverage) -> Value {
    let files = coverage.lines.by_file.iter().map(|(path, lines)| {
        json!({ "path": path, "text": coverage.sources.text(path), "lines": lines })
    });
    let idle = coverage.idle_hooks.iter().map(|(path, hook)| json!({ "path": path, "hook": hook }));
    json!({
        "tick": coverage.tick,
        "is_complete": coverage.lines.is_complete(),
        "files": Value::from_iter(files),
        "idle_hooks": Value::from_iter(idle),
    })
}
