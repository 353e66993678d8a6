//! The words that close an arena match, which is judged by its tournament and not by its rules.

use std::cmp::Reverse;

use super::banner::Banner;
use super::results::GameResults;
use crate::app::{Bindings, Command, Phase, Rewind, Session};
use crate::timeline::{Grounds, Ruling};
use crate::world::{SnakeId, SnakeSnapshot, Status};

/// `None` unless the end of an arena match is showing.
pub fn banner<'a>(session: &'a Session, bindings: &Bindings) -> Option<Banner<'a>> {
    let snapshot = session.snapshot();
    let timeline = session.timeline();
    let is_at_end = session.phase() != Phase::Playing && snapshot.tick == timeline.last_tick();
    let ruling = timeline.ruling().filter(|_| is_at_end)?;
    let seats = &session.version().recipe.seats;

    let is_in = |those: &[u8], id: SnakeId| those.iter().any(|&seat| id == SnakeId(seat.into()));
    let merit = |snake: &SnakeSnapshot| {
        let is_contestant = (snake.id.0 as usize) < seats.len();
        let standing = (is_in(&ruling.best, snake.id), !is_in(&ruling.forfeited, snake.id));
        (
            is_contestant,
            standing,
            snake.died_at.filter(|_| !snake.alive).unwrap_or(u64::MAX),
            snake.score,
        )
    };
    let mut snakes = Vec::from_iter(&snapshot.snakes);
    snakes.sort_by_key(|snake| Reverse(merit(snake)));
    // The heading names no more than two.
    let unnamed = if ruling.best.len() > 2 { &ruling.best[..] } else { &[] };
    let remarks = (unnamed.iter().map(|&seat| (SnakeId(seat.into()), "drew")))
        .chain(ruling.forfeited.iter().map(|&seat| (SnakeId(seat.into()), "forfeit")))
        .collect();
    let keys = vec![
        (bindings.label(Command::Rewind(Rewind::Back)), "rewind"),
        (bindings.label(Command::GoOn), "watch again"),
    ];
    let results = Some(GameResults { snakes, remarks, keys, ..GameResults::default() });
    let status = if ruling.best.len() == 1 { Status::Won } else { Status::Lost };
    let details = vec![reason(ruling, snapshot.tick)];
    Some(Banner { heading: heading(ruling, seats), details, status, results, ..Banner::default() })
}

fn heading(ruling: &Ruling, seats: &[String]) -> String {
    let best = Vec::from_iter(ruling.best.iter().filter_map(|&seat| seats.get(usize::from(seat))));
    match best[..] {
        [] => "Nobody wins".to_owned(),
        [winner] => format!("{winner} wins"),
        [one, other] => format!("{one} and {other} draw"),
        _ => format!("{} bots draw", best.len()),
    }
}

fn reason(ruling: &Ruling, ticks: u64) -> String {
    match (ruling.grounds, ruling.best.len()) {
        (_, 0) => "Every bot forfeited".to_owned(),
        (Grounds::Forfeits, _) => "No other bot could play on".to_owned(),
        (Grounds::Survival, 1) => "Lasted the longest".to_owned(),
        (Grounds::Survival, _) => "Out on the same tick".to_owned(),
        (Grounds::Score, 1) => format!("Top score still in at tick {ticks}"),
        (Grounds::Score, _) => format!("Level on score at tick {ticks}"),
    }
}
