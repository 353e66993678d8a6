//! Snakes: which are shown, in what colours, and how far through a move.

mod face;
mod form;
mod pattern;
mod piece;
mod rope;
mod skin;
mod track;

use std::collections::HashMap;

use self::form::Form;
use self::pattern::Pattern;
use self::piece::{Inks, Piece};
use self::skin::Skin;
use self::track::{Glide, Track, step_between};
use super::palette::{self, faded};
use super::shapes::Shapes;
use super::stencil::Wilt;
use super::{Geometry, Scene};
use crate::grid::{Cell, Direction};
use crate::view::canvas::{Canvas, Rect};
use crate::view::theme::{Theme, mix};
use crate::world::{Colour, Event, SnakeId, SnakeSnapshot, Snapshot};

/// How long a dead snake takes to fade, when the game goes on without it.
const FADE_SECONDS: f32 = 0.6;

#[derive(Default)]
pub struct Snakes {
    /// A slow snake glides for several ticks, but only the first snapshot says where from.
    moves: HashMap<SnakeId, Move>,
}

#[derive(Clone, Copy)]
struct Move {
    tick: u64,
    head: Cell,
    vacated: Cell,
}

impl Snakes {
    pub fn draw(&mut self, canvas: &mut Canvas, at: Geometry, shapes: &mut Shapes, scene: &Scene) {
        let snapshot = scene.snapshot;
        self.note_moves(snapshot);
        let mut paints: HashMap<SnakeId, Vec<(u32, Colour)>> = HashMap::new();
        for &(snake, segment, colour) in &snapshot.drawing.paints {
            paints.entry(snake).or_default().push((segment, colour));
        }
        let (living, dead): (Vec<_>, Vec<_>) =
            snapshot.snakes.iter().partition(|snake| snake.alive);
        let is_near = at.near_view(2);
        let is_in_view = |snake: &&SnakeSnapshot| snake.body.iter().any(|&cell| is_near(cell));
        for snake in dead.into_iter().chain(living).filter(is_in_view) {
            let Some(opacity) = opacity(snake, scene) else { continue };
            let paints = paints.get(&snake.id).map_or(&[][..], Vec::as_slice);
            let skin = Skin::of(snake, scene);
            let colours = colours(snake, skin, paints, opacity, at, scene.theme);
            if !at.is_detailed() {
                draw_blocks(canvas, at, snake, &colours, scene.theme);
            } else if let Some(track) = Track::new(snake, self.glide(snake, scene), snapshot) {
                let is_rope = track.has_a_diagonal();
                let draw_body = if is_rope { rope::draw } else { draw_pieces };
                draw_body(canvas, at, &track, skin.pattern, &colours);
                if let Some(shape) = snapshot.face_of(snake.id) {
                    let ((x, y), side) = (track.pixel(at, track.head), at.side());
                    let corner = |middle: f32| (middle - side as f32 / 2.0).round() as i32;
                    let head = Rect::new(corner(x), corner(y), side, side);
                    shapes.draw(canvas, head, (shape, Wilt::default()), colours[0], scene);
                } else {
                    let draw_face = if is_rope { face::draw_on_rope } else { face::draw };
                    draw_face(canvas, at, snake, &track, colours[0]);
                }
            }
        }
    }

    fn note_moves(&mut self, snapshot: &Snapshot) {
        let earlier = std::mem::take(&mut self.moves);
        for snake in snapshot.snakes.iter().filter(|snake| snake.alive) {
            let Some(&head) = snake.body.first() else { continue };
            let fresh = snake.vacated.map(|vacated| Move { tick: snapshot.tick, head, vacated });
            let unfinished = earlier.get(&snake.id).copied().filter(|last| {
                last.head == head
                    && snapshot.tick.checked_sub(last.tick) == Some(snake.waited.into())
            });
            self.moves.extend(fresh.or(unfinished).map(|latest| (snake.id, latest)));
        }
        for event in &snapshot.events {
            if let Event::Placed { snake } = event {
                self.moves.remove(snake);
            }
        }
    }

    fn glide(&self, snake: &SnakeSnapshot, scene: &Scene) -> Option<Glide> {
        let latest = self.moves.get(&snake.id)?;
        let ticks = (scene.snapshot.tick - latest.tick) as f32 + scene.glide()?;
        let progress = ticks / snake.move_every.max(1) as f32;
        (progress < 1.0).then_some(Glide { vacated: latest.vacated, progress })
    }
}

/// How solid a snake looks, or nothing if it is not shown.
fn opacity(snake: &SnakeSnapshot, scene: &Scene) -> Option<f32> {
    let is_its_death =
        |event: &Event| matches!(event, Event::Died { snake: id, .. } if *id == snake.id);
    let is_a_death = |event: &Event| matches!(event, Event::Died { .. });
    let Snapshot { events, snakes, .. } = scene.snapshot;
    if snake.body.is_empty() {
        return None;
    }
    if snake.alive || events.iter().any(is_its_death) {
        return Some(1.0);
    }
    // One with no cause of death is waiting to be placed.
    snake.cause.as_ref()?;
    if snakes.iter().all(|snake| !snake.alive) && !events.iter().any(is_a_death) {
        return Some(1.0);
    }
    let (_, age) = scene.recent.iter().rfind(|(event, _)| is_its_death(event))?;
    Some(1.0 - age.as_secs_f32() / FADE_SECONDS).filter(|&left| left > 0.0)
}

/// One for each segment.
fn colours(
    snake: &SnakeSnapshot,
    skin: Skin,
    paints: &[(u32, Colour)],
    opacity: f32,
    at: Geometry,
    theme: &Theme,
) -> Vec<Colour> {
    let visible = if at.is_detailed() { palette::rimmed } else { palette::plain };
    let shown = |colour: Colour| match visible(colour, theme) {
        colour if snake.alive => colour,
        colour => faded(mix(mix(colour, Colour::hex(0x8a8f98), 0.55), theme.floor, 0.25), opacity),
    };
    let own = shown(snake.colour);
    let worn = |segment| match skin.colour(snake.colour, segment) {
        colour if colour == snake.colour => own,
        colour => shown(Colour { alpha: snake.colour.alpha, ..colour }),
    };
    let mut colours = Vec::from_iter((0..snake.body.len()).map(worn));
    for &(segment, colour) in paints {
        if let Some(painted) = colours.get_mut(segment as usize) {
            *painted = shown(colour);
        }
    }
    colours
}

/// From the tail forwards, so that where a snake crosses itself the newer part is on top.
fn draw_pieces(
    canvas: &mut Canvas,
    at: Geometry,
    track: &Track,
    pattern: Pattern,
    colours: &[Colour],
) {
    let colour_at = |index: usize| colours[track.nodes[index].segment.min(colours.len() - 1)];
    let mut plain: [[Option<Piece>; 4]; 4] = Default::default();
    let mut inks = Inks::new(colour_at(track.nodes.len() - 1));
    let is_in_view = at.near_view(0);
    let mut has_skipped = false;
    for (index, node) in track.nodes.iter().enumerate().rev() {
        if !is_in_view(node.cell) {
            has_skipped = true;
            continue;
        }
        if std::mem::take(&mut has_skipped) {
            inks.advance(colour_at(index));
        }
        inks.advance(colour_at(index.saturating_sub(1)));
        let make = || Piece::new(&Form::new(track, index, pattern), at.side());
        let piece = match Form::is_plain(track, index) {
            true => plain[node.came as usize][node.left as usize].get_or_insert_with(make),
            false => &make(),
        };
        piece.stamp(canvas, at.rect(node.cell), &inks);
    }
}

/// For cells too small for a shape. The head is larger and brighter, so that it can be found.
fn draw_blocks(
    canvas: &mut Canvas,
    at: Geometry,
    snake: &SnakeSnapshot,
    colours: &[Colour],
    theme: &Theme,
) {
    // Where there is room, a gap between coils shows which way the body runs.
    let gap = i32::from(at.side() >= 3);
    let block = |cell: Cell| {
        let area = at.rect(cell);
        Rect { width: area.width - gap, height: area.height - gap, ..area }
    };
    for (index, (&cell, &colour)) in snake.body.iter().zip(colours).enumerate().rev() {
        let area = block(cell);
        let link = match step_between(cell, snake.body[index.saturating_sub(1)]) {
            Some(Direction::Up) => Rect { y: area.y - gap, height: gap, ..area },
            Some(Direction::Right) => Rect { x: area.right(), width: gap, ..area },
            Some(Direction::Down) => Rect { y: area.bottom(), height: gap, ..area },
            Some(Direction::Left) => Rect { x: area.x - gap, width: gap, ..area },
            None => Rect::default(),
        };
        canvas.fill(area, colour);
        canvas.fill(link, colour);
    }
    let head = block(snake.body[0]);
    canvas.fill(head.inset(-1), colours[0]);
    if snake.alive {
        canvas.fill(head, mix(colours[0], theme.text, 0.8));
    }
}
