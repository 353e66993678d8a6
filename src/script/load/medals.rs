//! The scores that win a game's medals.

use crate::project::{Medal, Medals};
use crate::script::runtime::{Lua, NOTHING, Named, NativeResult, args, require_declaring};
use crate::vm::Item;

const MAX_SCORE: i64 = 1_000_000_000;
const HELP: &str = "For bronze, silver and gold, write: medal_scores { 10, 25, 50 }";

pub fn medal_scores(lua: &mut Lua) -> NativeResult {
    require_declaring(lua)?;
    args::expect(lua, 1, Item::Table, "a list of three scores")
        .map_err(|error| error.with_help(HELP))?;
    let count = args::list_length(lua, 1);
    if count != Medal::ALL.len() {
        bail!("`medal_scores` must list three scores, and this lists {count}", help = HELP);
    }
    let mut scores = [0; 3];
    for (score, number) in scores.iter_mut().zip(1..) {
        let slot = lua.stack.get_index(1, number);
        *score = args::whole(lua, Named("each score", slot), 1..=MAX_SCORE)?;
    }
    let [bronze, silver, gold] = scores;
    if bronze >= silver || silver >= gold {
        bail!(
            "each medal's score must be higher than the last, but they are {bronze}, {silver} and {gold}",
            help = HELP
        );
    }
    lua.draft()?.medals = Some(Medals(scores));
    NOTHING
}
