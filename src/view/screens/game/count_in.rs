//! The "3, 2, 1" before a game goes on.

use crate::view::board::Geometry;
use crate::view::canvas::Rect;
use crate::view::text::Align;
use crate::view::widgets::Ui;
use crate::world::Snapshot;

pub fn draw(ui: &mut Ui, count: u32, snapshot: &Snapshot, board: Geometry) {
    let Ui { ref mut canvas, chrome, theme, .. } = *ui;
    let heads = snapshot.people().filter_map(|snake| snake.body.first());
    let heads: Vec<Rect> = heads.map(|head| board.rect(*head)).collect();
    let badge = place(board.floor(), chrome.em(2.6), &heads);
    let radius = badge.width / 2;
    canvas.fill_rounded(badge, radius, theme.panel);
    canvas.outline(badge, radius, chrome.em(0.12).max(1), theme.accent);
    let style = chrome.bold(1.5, theme.text);
    canvas.text_in(&count.to_string(), badge, Align::Centre, style);
}

/// Near the top of the floor, or else the bottom or a side: the first that is well clear of every
/// head, and failing that the clearest.
fn place(floor: Rect, side: i32, heads: &[Rect]) -> Rect {
    let at = |(across, down): (i32, i32)| {
        let x = floor.x + (floor.width - side) * across / 8;
        Rect::new(x, floor.y + (floor.height - side) * down / 8, side, side)
    };
    let clearance = |badge: &Rect| {
        let (x, y) = badge.centre();
        let distances = heads.iter().map(|head| (head.centre().0 - x).hypot(head.centre().1 - y));
        distances.fold(floor.height as f32 / 3.0, f32::min) as i32
    };
    let places = [(4, 1), (4, 7), (1, 4), (7, 4)].map(at);
    places.into_iter().rev().max_by_key(clearance).unwrap_or(floor)
}

#[test]
fn the_count_never_covers_a_head() {
    let floor = Rect::new(0, 0, 400, 400);
    let heads = (0..400).map(|cell| Rect::new(cell % 20 * 20, cell / 20 * 20, 20, 20));
    for head in heads {
        assert!(place(floor, 48, &[head]).intersection(head.inset(-40)).is_empty());
    }
}
