//! A board that a test drew in letters, as a snapshot that is drawn like any other.

use std::rc::Rc;

use crate::grid::{Cell, Direction, Size};
use crate::level::DrawnBoard;
use crate::world::{
    Colour, Label, Look, Shape, SnakeId, SnakeSnapshot, Snapshot, ThingId, ThingSnapshot,
};

/// Joining up the snakes takes time in the square of this.
const MAX_CELLS: usize = 4096;
const PLAIN: Colour = Colour::hex(0x8fa3bf);

/// Its snakes and things look like those in `models`, the first of which counts most.
pub fn snapshot_of(sketch: &str, models: &[&Snapshot]) -> Option<Snapshot> {
    let board = DrawnBoard::read(sketch).ok().filter(|it| it.cells().count() <= MAX_CELLS)?;
    let size = Size { width: board.rows[0].len() as i32, height: board.rows.len() as i32 };
    let mut snapshot = Snapshot {
        size,
        walls: Rc::new(board.cells().map(|(_, symbol)| symbol == '#').collect()),
        snakes: snakes(&board, size, models),
        ..Snapshot::default()
    };
    for (cell, symbol) in board.cells().filter(|(_, symbol)| !".#ox^>v<".contains(*symbol)) {
        match symbol {
            '?' => snapshot.drawing.labels.push(Label::plain(cell, "·".into())),
            _ => snapshot.things.push(thing(snapshot.things.len(), cell, symbol, models)),
        }
    }
    Some(snapshot)
}

/// The cells on which two boards of one size differ. A `?` matches anything.
pub fn differences(expected: &str, actual: &str) -> Vec<Cell> {
    let (Ok(expected), Ok(actual)) = (DrawnBoard::read(expected), DrawnBoard::read(actual)) else {
        return Vec::new();
    };
    let size = |board: &DrawnBoard| (board.rows[0].len(), board.rows.len());
    let pairs = expected.cells().zip(actual.cells()).filter(|_| size(&expected) == size(&actual));
    let differing = pairs.filter(|((_, wanted), (_, found))| wanted != found && *wanted != '?');
    differing.map(|((cell, _), _)| cell).collect()
}

fn thing(index: usize, cell: Cell, letter: char, models: &[&Snapshot]) -> ThingSnapshot {
    let mut known = models.iter().flat_map(|model| &model.things);
    let model = known.find(|thing| thing.kind.to_uppercase().starts_with(letter));
    let lettered =
        || Look { colour: PLAIN, shape: Shape::Circle, text: Some(letter.to_string().into()) };
    ThingSnapshot {
        id: ThingId(index as u64),
        kind: letter.to_string().into(),
        cell,
        age: u64::MAX,
        look: model.map_or_else(lettered, |model| model.look.clone()),
        edible: model.is_some_and(|model| model.edible),
        solid: model.is_some_and(|model| model.solid),
        fields: Vec::new(),
    }
}

/// A body may cross an edge or a portal, so each loose segment joins the nearest tail.
fn snakes(board: &DrawnBoard, size: Size, models: &[&Snapshot]) -> Vec<SnakeSnapshot> {
    let heads = board.cells().filter_map(|(cell, symbol)| Some((cell, "^>v<x".find(symbol)?)));
    let snake = |(index, (head, way)): (usize, (Cell, usize))| {
        let model = models.iter().find_map(|model| model.snakes.get(index));
        SnakeSnapshot {
            id: SnakeId(index as u32),
            name: "".into(),
            keys: model.and_then(|model| model.keys),
            colour: model.map_or(PLAIN, |model| model.colour),
            alive: way < Direction::ALL.len(),
            cause: None,
            died_at: None,
            direction: Direction::ALL.get(way).copied().unwrap_or(Direction::Right),
            score: 0,
            body: vec![head],
            vacated: None,
            move_every: 1,
            waited: 0,
            fields: Vec::new(),
        }
    };
    let mut snakes: Vec<SnakeSnapshot> = heads.enumerate().map(snake).take(16).collect();
    let segments = board.cells().filter(|(_, symbol)| *symbol == 'o');
    let mut loose: Vec<Cell> = segments.map(|(cell, _)| cell).collect();
    let apart = |one: Cell, other: Cell| {
        let round = |gap: i32, side: i32| gap.abs().min(side - gap.abs());
        round(one.x - other.x, size.width) + round(one.y - other.y, size.height)
    };
    loop {
        let joins = snakes.iter().enumerate().flat_map(|(number, snake)| {
            let tail = snake.body[snake.body.len() - 1];
            let behind = tail.step(snake.direction.opposite());
            let cost = move |cell| (apart(tail, cell), apart(behind, cell));
            loose.iter().enumerate().map(move |(index, cell)| (cost(*cell), number, index))
        });
        let Some((_, number, index)) = joins.min() else { return snakes };
        snakes[number].body.push(loose.remove(index));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_snake_is_joined_up_across_an_edge() {
        let snapshot = snapshot_of("#..F.? >...oo", &[]).unwrap();
        assert_eq!(snapshot.snakes[0].body, [Cell::new(0, 1), Cell::new(5, 1), Cell::new(4, 1)]);
        assert!(snapshot.walls[0] && snapshot.things.len() == 1);
    }

    #[test]
    fn a_question_mark_differs_from_nothing() {
        assert_eq!(differences("?o> ...", "Fo. ..."), [Cell::new(2, 0)]);
    }
}
