//! Which keys are named under the board.

use crate::app::dialog::{DialogCommand, Topic};
use crate::app::panel::PanelCommand;
use crate::app::{Bindings, Command, Keystroke, Phase, Rewind, Session};
use crate::world::{KeySet, Snapshot};

/// Keys, and what each does.
pub fn of_session<'a>(
    session: &'a Session,
    bindings: &Bindings,
    is_in_a_page: bool,
) -> Vec<(String, &'a str)> {
    let phase = session.phase();
    let mut hints = Vec::new();
    let steering = steering_keys(session.snapshot(), bindings);
    if !session.is_watching() && !steering.is_empty() && phase != Phase::Over {
        hints.push((steering, if session.is_steered() { "steer" } else { "take over" }));
    }
    if phase == Phase::Over && !session.takes_turns() {
        hints.push((bindings.label(Command::Rewind(Rewind::Back)), "rewind"));
    }
    hints.push((bindings.label(PanelCommand::OpenOrClose.into()), "panel"));
    let is_claimed = |key| matches!(key, Keystroke::Game(key) if session.claims(key));
    let new_game = bindings.all().find(|(key, it)| **it == Command::NewGame && !is_claimed(*key));
    hints.extend(new_game.map(|(key, _)| (key.label(), "new game")));
    // Many who use the page have no F keys.
    let (topic, name) = if is_in_a_page { (Topic::Tools, "tools") } else { (Topic::Help, "help") };
    hints.push((bindings.label(DialogCommand::Open(topic).into()), name));
    // The game's own come last, since the first are dropped where room is short.
    hints.extend(session.undo_key().map(|key| (key.label(), "undo")));
    if !session.is_watching() && phase != Phase::Over {
        for (key, text) in &session.snapshot().senses.key_hints {
            if session.undo_key() == Some(Keystroke::Game(*key)) {
                continue;
            }
            hints.push((bindings.key_heard_as(*key, session.snapshot()).label(), text));
        }
    }
    hints
}

/// Such as "Arrows / WASD".
pub fn steering_keys(snapshot: &Snapshot, bindings: &Bindings) -> String {
    let is_used = |set: &KeySet| snapshot.snakes.iter().any(|snake| snake.keys == Some(*set));
    let labels = KeySet::ALL.into_iter().filter(is_used).map(|set| bindings.steering_label(set));
    labels.collect::<Vec<_>>().join(" / ")
}
