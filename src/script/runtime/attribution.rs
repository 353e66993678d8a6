//! Which line did what in this tick, for the log of causes.

use super::state::{Attribution, Lua};
use crate::project::paths::file_name;

/// More than this in one tick would only be noise.
const MOST_ATTRIBUTIONS: usize = 20;

/// Notes that the running line did `verb` to the snake at `place`, or to the game.
pub fn note_attribution(lua: &mut Lua, verb: &str, index: Option<usize>) {
    if lua.attributions.len() >= MOST_ATTRIBUTIONS {
        return;
    }
    let by = match lua.stack.frames().first() {
        Some(frame) => format!("{} line {}", file_name(&frame.file), frame.line),
        None => lua
            .program
            .rules
            .get(lua.running.rule)
            .map_or(String::new(), |rule| file_name(&rule.path).to_owned()),
    };
    let snake = index.map(|index| &lua.world.snakes()[index]);
    let what = snake.map_or(verb.to_owned(), |snake| format!("{verb} {}", snake.name));
    let victim = snake.filter(|_| matches!(verb, "hit" | "killed")).map(|snake| snake.id);
    lua.attributions.push(Attribution { by, what, victim });
}
