//! Looking at a frame and clicking on it. With `GRIDCOIL_SCREENS=FOLDER`, many of the frames that
//! the tests draw are also written there to be looked at.

use crate::app::Command;
use crate::view::canvas::{Canvas, Rect};
use crate::view::{Mouse, MouseButton, Screen};

pub fn save_if_asked(name: &str, canvas: &Canvas) {
    if let Ok(folder) = std::env::var("GRIDCOIL_SCREENS") {
        let path = format!("{folder}/{}-{name}.png", canvas.bounds().width);
        std::fs::write(path, canvas.to_png().unwrap()).unwrap();
    }
}

/// The box round the pixels, by their index, that are wanted.
pub fn box_round(canvas: &Canvas, is_wanted: impl Fn(usize) -> bool) -> Rect {
    let width = canvas.bounds().width as usize;
    let (mut left, mut top, mut right, mut bottom) = (i32::MAX, i32::MAX, 0, 0);
    for index in (0..canvas.pixels().len()).filter(|index| is_wanted(*index)) {
        let (x, y) = ((index % width) as i32, (index / width) as i32);
        (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x + 1), y + 1);
    }
    Rect::from_edges(left, top, right, bottom)
}

/// The box round the pixels that differ.
pub fn difference(one: &Canvas, other: &Canvas) -> Rect {
    let (these, those) = (one.pixels(), other.pixels());
    box_round(one, |index| these[index] != those[index])
}

pub fn click(screen: &mut Screen, x: i32, y: i32) -> Vec<Command> {
    let left = MouseButton::Left;
    let mice = [Mouse::Move(x, y), Mouse::Press(left), Mouse::Release(left)];
    mice.into_iter().flat_map(|mouse| screen.mouse(mouse)).collect()
}

/// All that clicks on the last frame ask for, at points so many pixels apart across and down.
pub fn click_all_over(screen: &mut Screen, across: usize, down: usize) -> Vec<Command> {
    let Rect { width, height, .. } = screen.canvas.bounds();
    let row = |y| (0..width).step_by(across).map(move |x| (x, y));
    (0..height).step_by(down).flat_map(row).flat_map(|(x, y)| click(screen, x, y)).collect()
}
