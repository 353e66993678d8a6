//! Games that start from a drawing.

use super::TestGame;
use crate::level::DrawnBoard;

/// A game with no rules but `sources`, which are `rule1.lua`, `rule2.lua` and so on.
///
/// `#` is a wall, `F` edible food, `R` a solid rock and `M` mud, which is neither. Heads are snakes
/// in reading order, on the arrows, WASD and IJKL, and their bodies are `o`, `b` and `c`.
#[track_caller]
pub fn scene(drawing: &str, sources: &[&str]) -> TestGame {
    let mut files = vec![("scene.lua".to_owned(), variant(drawing))];
    for (source, number) in sources.iter().zip(1..) {
        files.push((format!("rule{number}.lua"), (*source).to_owned()));
    }
    let files: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    let names: Vec<_> = files.iter().map(|(name, _)| *name).collect();
    TestGame::with(&names.join(" "), &files)
}

fn variant(drawing: &str) -> String {
    let board = DrawnBoard::read(drawing).unwrap();
    let drawn = board.snakes(&['o', 'b', 'c']).unwrap();
    let snakes = [("A", "arrows"), ("B", "wasd"), ("C", "ijkl")];
    let (mut players, mut placing) = (String::new(), String::new());
    for (((direction, body), (name, keys)), number) in drawn.iter().zip(snakes).zip(1..) {
        let body: String =
            body.iter().map(|cell| format!("at({}, {}), ", cell.x, cell.y)).collect();
        players += &format!("player {{ name = '{name}', keys = '{keys}' }}\n");
        placing += &format!("place(game.snakes[{number}], {{ {body} }}, {:?})\n", direction.name());
    }
    let map = Vec::from_iter(drawing.split_whitespace()).join("\n").replace(['o', 'b', 'c'], ".");
    format!(
        "variant {{ title = 'Scene' }}
         kind {{ name = 'food', edible = true }}
         kind {{ name = 'rock', solid = true }}
         kind {{ name = 'mud' }}
         levels {{ {{ map = [[\n{map}\n]], legend = {{ F = 'food', R = 'rock', M = 'mud' }} }} }}
         {players} function on_level() {placing} end"
    )
}

/// A scene in which `code` runs as the level begins, with the first snake as `me`.
#[track_caller]
pub fn run(drawing: &str, code: &str) -> TestGame {
    scene(drawing, &[&format!("function on_level() local me = game.snakes[1]\n{code}\nend")])
}

impl TestGame {
    /// The lines printed since the last look, with spaces for tabs and `; ` between them.
    #[track_caller]
    pub fn prints(&mut self, expected: &str) -> &mut Self {
        assert_eq!(self.printed().join("; ").replace('\t', " "), expected);
        self
    }
}
