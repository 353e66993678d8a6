//! Who won a game of several people.

use crate::world::{Snapshot, Status};

/// A rule's last message that has one of these has given the result itself.
const WORDS_OF_A_RESULT: [&str; 7] = ["win", "wins", "won", "winner", "draw", "tie", "tied"];

/// `None` for a game of one person, and for one whose message says how it came out.
pub fn by_score(snapshot: &Snapshot) -> Option<String> {
    if snapshot.people().count() < 2 || is_given_by_the_rules(snapshot) {
        return None;
    }
    let top = snapshot.people().map(|snake| snake.score).max()?;
    let leaders = Vec::from_iter(snapshot.people().filter(|snake| snake.score == top));
    Some(match leaders[..] {
        [winner] => format!("{} wins", winner.name),
        [one, other] if snapshot.people().count() > 2 => {
            format!("{} and {} draw", one.name, other.name)
        }
        _ => "A draw".to_owned(),
    })
}

/// Whether the message given to `win` or `lose` should head the card, as only it can say who won.
pub fn is_given_by_the_rules(snapshot: &Snapshot) -> bool {
    let Some(message) = snapshot.message.as_deref().filter(|it| !it.is_empty()) else {
        return false;
    };
    if snapshot.status == Status::Won {
        return snapshot.snakes.len() > 1;
    }
    let is_result = |word: &str| WORDS_OF_A_RESULT.iter().any(|it| word.eq_ignore_ascii_case(it));
    let mut bots = snapshot.snakes.iter().filter(|snake| snake.keys.is_none());
    snapshot.people().count() > 1
        && (message.split(|it: char| !it.is_alphabetic()).any(is_result)
            || bots.any(|bot| message.starts_with(&*bot.name)))
}
