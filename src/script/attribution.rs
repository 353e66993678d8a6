//! Which line did what in this tick, for the log of causes.

use super::state::Lua;
use crate::project::paths::file_name;
use crate::world::SnakeId;

/// More than this in one tick would only be noise.
const MOST_DEEDS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Attribution {
    /// Such as "poison.lua line 7".
    pub by: String,
    /// Such as "hit Green".
    pub what: String,
    /// The snake that it hit or killed.
    pub victim: Option<SnakeId>,
}

impl Lua<'_> {
    /// Notes that the running line did `verb` to the snake at `place`, or to the game.
    pub fn note_attribution(&mut self, verb: &str, place: Option<usize>) {
        if self.attributions.len() >= MOST_DEEDS {
            return;
        }
        let by = match self.stack.frames().first() {
            Some(frame) => format!("{} line {}", file_name(&frame.file), frame.line),
            None => self
                .program
                .rules
                .get(self.running.rule)
                .map_or(String::new(), |rule| file_name(&rule.path).to_owned()),
        };
        let snake = place.map(|place| &self.world.snakes()[place]);
        let what = snake.map_or(verb.to_owned(), |snake| format!("{verb} {}", snake.name));
        let victim = snake.filter(|_| matches!(verb, "hit" | "killed")).map(|snake| snake.id);
        self.attributions.push(Attribution { by, what, victim });
    }
}
