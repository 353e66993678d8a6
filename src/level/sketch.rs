//! A snapshot of a game as text, one character a cell.

use crate::world::Snapshot;

/// `#` is a wall and `.` floor. A snake is `o`s behind a head that points its way, or an `x` if it
/// is dead. A thing is the first letter of its kind, as a capital.
pub fn sketch(snapshot: &Snapshot) -> String {
    let mut cells: Vec<char> =
        snapshot.walls.iter().map(|&wall| if wall { '#' } else { '.' }).collect();
    let mut put = |cell, symbol| {
        if let Some(index) = snapshot.size.index(cell) {
            cells[index] = symbol;
        }
    };
    for thing in &snapshot.things {
        put(thing.cell, thing.kind.chars().flat_map(char::to_uppercase).next().unwrap_or('?'));
    }
    let (living, dead): (Vec<_>, Vec<_>) = snapshot.snakes.iter().partition(|snake| snake.alive);
    for snake in dead.into_iter().chain(living) {
        snake.body.iter().for_each(|&cell| put(cell, 'o'));
        put(snake.body[0], if snake.alive { snake.direction.arrow() } else { 'x' });
    }
    cells.chunks(snapshot.size.width as usize).map(|row| String::from_iter(row) + "\n").collect()
}
