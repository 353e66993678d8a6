//! The words for a game that is not moving, a level that begins, and an ending.

use super::hints::steering_keys;
use super::results::{Best, GameResults};
use super::winner;
use crate::app::{Bindings, Command, Motion, Phase, Rewind, Session, Standing};
use crate::project::paths;
use crate::view::widgets::Button;
use crate::world::{Cause, SnakeSnapshot, Snapshot, Status};

/// Says why the game is not moving.
#[derive(Default)]
pub struct Banner<'a> {
    pub heading: String,
    pub details: Vec<String>,
    /// What to press.
    pub prompt: Option<String>,
    /// The same in fewer words, for where room is short.
    pub brief_prompt: Option<String>,
    /// From 0 to 1.
    pub progress: Option<f32>,
    pub status: Status,
    /// It only tells people what they have just done, so it gives way to other notices.
    pub can_be_spared: bool,
    /// From 0 to 1, where nothing of it is left.
    pub faded: f32,
    pub results: Option<GameResults<'a>>,
}

impl<'a> Banner<'a> {
    pub fn of_session(
        session: &'a Session,
        standing: Option<Standing>,
        bindings: &Bindings,
    ) -> Option<Self> {
        let snapshot = session.snapshot();
        if let progress @ Some(_) = session.rebuilding().and(session.progress()) {
            let heading = format!("Going back to tick {}", snapshot.tick);
            return Some(Self { heading, progress, ..Self::default() });
        }
        let mut banner = past_banner(session, bindings)
            .or_else(|| phase_banner(session, bindings))
            .or_else(|| announcement(snapshot, session.motion()))?;
        if let Some(results) = &mut banner.results {
            results.is_on_hold = session.is_on_hold();
            if session.is_watching() {
                results.keys[1].1 = "watch again";
            }
            // Several people play against each other, and not against earlier games.
            let standing = standing.filter(|_| snapshot.people().count() < 2);
            results.best = standing.and_then(Best::of_standing);
            let counts = standing.is_some_and(|it| it.why_not_counted.is_none());
            let player = snapshot.people().next().filter(|_| counts);
            results.medals = player.map(|snake| (snake.score, session.version().medals));
        }
        Some(banner)
    }

    pub fn of_ending(snapshot: &'a Snapshot, bindings: &Bindings) -> Self {
        const MAX_CAUSES: usize = 4;
        let message = snapshot.message.as_deref().filter(|message| !message.is_empty());
        let mut details: Vec<String> = match message {
            Some(message) => vec![message.to_owned()],
            None => snapshot.snakes.iter().filter_map(how_it_died).take(MAX_CAUSES).collect(),
        };
        let heading = match (winner::by_score(snapshot), snapshot.status) {
            (Some(result), _) => result,
            _ if winner::is_given_by_the_rules(snapshot) => details.remove(0),
            (_, Status::Won) => "You win!".to_owned(),
            _ => "Game Over".to_owned(),
        };
        details.retain(|detail| !detail.eq_ignore_ascii_case(&heading));
        let keys = vec![
            (bindings.label(Command::Rewind(Rewind::Back)), "rewind"),
            (bindings.label(Command::GoOn), "play again"),
            (bindings.label(Command::OpenMenu), "menu"),
        ];
        let results = Some(GameResults { keys, ..GameResults::of_snapshot(snapshot) });
        Self { heading, details, results, status: snapshot.status, ..Self::default() }
    }

    pub fn without_keys(self) -> Self {
        let results = self.results.map(|results| GameResults {
            keys: Vec::new(),
            runs: results.runs.map(|button| Button { key: None, ..button }),
            ..results
        });
        Self { prompt: None, brief_prompt: None, results, ..self }
    }
}

/// For a game that is rewound, or a recording that is paused.
fn past_banner(session: &Session, bindings: &Bindings) -> Option<Banner<'static>> {
    let go_on = bindings.label(Command::GoOn);
    let watch = format!(
        "{go_on} watches{}",
        if session.can_be_taken_over() { ", Enter takes over" } else { "" }
    );
    let (heading, prompt) = match (session.is_watching(), session.timeline().is_rewound()) {
        _ if session.phase() != Phase::Paused => return None,
        (true, true) => ("Recording", watch),
        (true, false) => ("End of the recording", watch),
        (false, false) => return None,
        _ if session.is_warned() => return Some(warning(bindings)),
        _ if session.what_if().is_some() => {
            ("What if?", format!("Press {go_on} to go on from here"))
        }
        _ => ("Rewound", format!("Change a rule, or press {go_on} to go on from here")),
    };
    Some(Banner {
        heading: heading.to_owned(),
        prompt: Some(prompt),
        brief_prompt: (!session.is_watching()).then(|| format!("{go_on} goes on from here")),
        can_be_spared: true,
        ..Banner::default()
    })
}

/// Before a game that counts goes on from its past.
fn warning(bindings: &Bindings) -> Banner<'static> {
    let go_on = bindings.label(Command::GoOn);
    let to_end = bindings.label(Command::Rewind(Rewind::ToEnd));
    Banner {
        heading: "Go on from the past?".to_owned(),
        details: vec!["Your score so far is kept, but the rest will not count.".to_owned()],
        prompt: Some(format!("{go_on} again goes on. {to_end} returns to where you were")),
        brief_prompt: Some(format!("{go_on} goes on, {to_end} returns")),
        ..Banner::default()
    }
}

fn phase_banner<'a>(session: &'a Session, bindings: &Bindings) -> Option<Banner<'a>> {
    let snapshot = session.snapshot();
    let phase = session.phase();
    let go_on = bindings.label(Command::GoOn);
    let (heading, prompt) = match phase {
        Phase::Playing => return None,
        Phase::Over => return Some(Banner::of_ending(snapshot, bindings)),
        Phase::Ready if !session.is_steered() => ("Ready", format!("Press {go_on} to start")),
        Phase::Ready if snapshot.snakes.is_empty() && !snapshot.hears_clicks => {
            ("Ready", "Press a key to start".to_owned())
        }
        Phase::Ready => match steering_keys(snapshot, bindings).as_str() {
            "" if snapshot.hears_clicks => ("Ready", "Click the board to start".to_owned()),
            "" => ("Ready", format!("Press {go_on} to start")),
            "Arrows" => ("Ready", "Press an arrow key to start".to_owned()),
            keys => ("Ready", format!("Steer with {keys} to start")),
        },
        Phase::Waiting => {
            let text = snapshot.waiting.as_deref().filter(|text| !text.is_empty());
            let prompt =
                if session.is_on_hold() { "Wait a moment…" } else { "Press a key to go on" };
            (text.unwrap_or("Ready"), prompt.to_owned())
        }
        Phase::Paused => ("Paused", format!("Press {go_on} to go on, or Left to rewind")),
        Phase::Faulted => ("Paused", "A rule needs mending".to_owned()),
        Phase::Mended => ("New rules ready", format!("Press {go_on} to go on")),
    };
    let mut details = match phase {
        Phase::Ready | Phase::Waiting => level_lines(snapshot),
        Phase::Mended => vec!["The game is waiting.".to_owned()],
        _ => Vec::new(),
    };
    // Words that only name the level give way to those that say more.
    let is_said = |line: &String| line == heading || line.starts_with(&format!("{heading} of "));
    let heading =
        details.iter().position(is_said).map_or(heading.to_owned(), |at| details.remove(at));
    Some(Banner {
        heading,
        details,
        prompt: Some(prompt),
        brief_prompt: (phase == Phase::Paused).then(|| format!("{go_on} goes on, Left rewinds")),
        can_be_spared: matches!(phase, Phase::Paused | Phase::Faulted),
        ..Banner::default()
    })
}

/// The level's number, and its name if that says more. Nothing, in a game of one level.
fn level_lines(snapshot: &Snapshot) -> Vec<String> {
    if snapshot.level_count < 2 {
        return Vec::new();
    }
    let mut lines = vec![format!("Level {} of {}", snapshot.level, snapshot.level_count)];
    let name = paths::file_name(&snapshot.level_name);
    if name.contains(char::is_alphabetic)
        && !lines[0].to_lowercase().starts_with(&name.to_lowercase())
    {
        lines.push(name.to_owned());
    }
    lines
}

/// For a level that begins without waiting for a key.
fn announcement(snapshot: &Snapshot, motion: &Motion) -> Option<Banner<'static>> {
    let faded = 1.0 - motion.announcement();
    let mut lines = level_lines(snapshot).into_iter();
    let heading = lines.next().filter(|_| faded < 1.0)?;
    Some(Banner { heading, details: lines.collect(), faded, ..Banner::default() })
}

fn how_it_died(snake: &SnakeSnapshot) -> Option<String> {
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
