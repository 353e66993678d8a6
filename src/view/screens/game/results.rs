//! What the end card says: the scores, the medal, and what to do next.

use crate::app::Standing;
use crate::project::Medals;
use crate::view::widgets::Button;
use crate::world::{SnakeId, SnakeSnapshot, Snapshot};

#[derive(Default)]
pub struct GameResults<'a> {
    /// The highest score first.
    pub snakes: Vec<&'a SnakeSnapshot>,
    /// Words that stand in place of a snake's score.
    pub remarks: Vec<(SnakeId, &'static str)>,
    /// What the rules show, as labels and values.
    pub shown: Vec<(&'a str, &'a str)>,
    pub best: Option<Best>,
    /// The score, and the medals that it is measured against.
    pub medals: Option<(i64, Medals)>,
    /// Opens the best runs.
    pub runs: Option<Button>,
    /// Taps are still taken as late turns, so the keys and the button only have their room kept.
    pub is_on_hold: bool,
    /// Keys, and what each does.
    pub keys: Vec<(String, &'static str)>,
}

/// How the score compares with earlier games.
pub struct Best {
    pub words: String,
    pub is_new: bool,
}

impl Best {
    pub(super) fn of_standing(standing: Standing) -> Option<Self> {
        let words = match (standing.why_not_counted, standing.best) {
            _ if standing.is_new_best => "New best!".to_owned(),
            (Some(why), _) => format!("Not counted: {why}"),
            (None, best) => format!("Best {}", best?),
        };
        Some(Self { words, is_new: standing.is_new_best })
    }
}

impl<'a> GameResults<'a> {
    pub(super) fn of_snapshot(snapshot: &'a Snapshot) -> Self {
        let mut snakes = Vec::from_iter(&snapshot.snakes);
        snakes.sort_by_key(|snake| (std::cmp::Reverse(snake.score), !snake.alive));
        let shown = snapshot.drawing.shown.iter().map(|(label, value)| (&**label, &**value));
        Self { snakes, shown: shown.collect(), ..Self::default() }
    }
}
