use std::time::Duration;

use super::*;
use crate::view::theme::{WHITE, contrast};
use crate::world::{Cause, Event};

/// Where the pupils are, taken together, from the middle of a cell.
fn gaze(shot: &Shot, x: i32, y: i32) -> Option<Direction> {
    let side = shot.at.side();
    let pixels = Size::new(side, side).cells().zip(shot.cell(x, y));
    let pupils = pixels.filter(|(_, colour)| *colour == Colour::hex(0x10141b));
    let offsets = pupils.map(|(at, _)| (2 * at.x + 1 - side, 2 * at.y + 1 - side));
    let (dx, dy) = offsets.fold((0, 0), |sum, offset| (sum.0 + offset.0, sum.1 + offset.1));
    Cell::default().direction_to(Cell::new(dx, dy))
}

fn kill(snapshot: &mut Snapshot, cell: Cell) -> Event {
    let snake = &mut snapshot.snakes[0];
    (snake.alive, snake.cause) = (false, Some(Cause::Wall));
    Event::Died { snake: snake.id, cause: Cause::Wall, cell }
}

#[test]
fn eyes_face_the_direction_even_on_a_snake_of_one_cell() {
    for direction in Direction::ALL {
        for length in [1, 2] {
            let mut snapshot = snapshot("... .a. ...");
            snapshot.snakes[0].direction = direction;
            snapshot.snakes[0].body.resize(length, Cell::new(1, 1).step(direction.opposite()));
            assert_eq!(gaze(&Shot::still(&snapshot), 1, 1), Some(direction));
        }
    }
}

#[test]
fn the_tail_tapers() {
    let shot = Shot::still(&snapshot("fedcba"));
    assert!(shot.cover(0, 0) < shot.cover(1, 0) && shot.cover(1, 0) < shot.cover(3, 0));
}

#[test]
fn a_wrapped_snake_meets_both_edges_and_draws_no_line_across_the_board() {
    // It turns on each side of the edge, so neither end is in line with its neighbours.
    let mut snapshot = snapshot("....... c.....d b.....e a.....~");
    snapshot.snakes[0].direction = Direction::Down;
    for progress in [0.0, 0.5, 1.0] {
        let shot = Shot::moving(&snapshot, progress);
        assert!((1..6).all(|x| (0..4).all(|y| shot.cover(x, y) == 0.0)));
        assert_ne!(shot.colour(-0.48, 1.0), Theme::DARK.chequer);
        assert_ne!(shot.colour(6.48, 1.0), Theme::DARK.chequer);
        assert_eq!(shot.colour(0.0, 0.52), Theme::DARK.chequer);
    }
}

#[test]
fn a_head_half_way_over_an_edge_shows_at_both_sides() {
    let mut snapshot = snapshot("a...~cb");
    snapshot.snakes[0].direction = Direction::Right;
    let shot = Shot::moving(&snapshot, 0.45);
    assert!(shot.cell(0, 0).contains(&WHITE) && shot.cell(6, 0).contains(&WHITE));
    assert_eq!(shot.colour(0.2, 0.0), Theme::DARK.floor);
}

#[test]
fn a_snake_turns_into_the_portal_beside_it() {
    let shot = Shot::still(&snapshot(".*...... edc..... ..*..... .....ba. ........"));
    assert_eq!(shot.colour(2.0, 1.47), GREEN);
    assert_eq!(shot.colour(2.47, 1.0), Theme::DARK.chequer);
}

#[test]
fn one_move_ends_exactly_where_the_next_begins() {
    let moves = [
        ["..... dcba. e~... .....", "...a. edcb. ~.... ....."],
        ["..... ~edc. ...b. ...a.", "..... .~ed. ...c. ..ab."],
        // Growing leaves the tail where it is.
        ["..... ~cba. ..... .....", "..... .dcba ..... ....."],
    ];
    for [before, after] in moves {
        let (before, mut after) = (snapshot(before), snapshot(after));
        let snake = &mut after.snakes[0];
        snake.vacated = snake.vacated.or(snake.body.last().copied());
        assert!(Shot::moving(&before, 0.999).difference(&Shot::still(&before)) < 10);
        assert!(Shot::moving(&after, 0.0).difference(&Shot::still(&before)) < 10);
        assert!(Shot::moving(&after, 0.5).difference(&Shot::still(&before)) > 300);
    }
}

#[test]
fn a_slow_snake_spreads_its_glide_over_the_ticks_it_waits() {
    let (quick, mut slow) = (snapshot("~cba."), snapshot("~cba."));
    slow.snakes[0].move_every = 2;
    let mut view = BoardView::default();
    let mut half_way = |snapshot: &Snapshot| {
        Shot::with(&mut view, &Scene { progress: 0.5, ..Scene::still(snapshot, &Theme::DARK) }, 40)
    };
    assert_eq!(half_way(&slow).difference(&Shot::moving(&quick, 0.25)), 0);
    (slow.tick, slow.snakes[0].waited, slow.snakes[0].vacated) = (1, 1, None);
    assert_eq!(half_way(&slow).difference(&Shot::moving(&quick, 0.75)), 0);
}

#[test]
fn a_snake_does_not_glide_when_placed_or_with_reduced_motion() {
    let mut snapshot = snapshot("~cba.");
    let still = Shot::still(&snapshot);
    let calm =
        Scene { progress: 0.2, reduced_motion: true, ..Scene::still(&snapshot, &Theme::DARK) };
    assert_eq!(Shot::with(&mut BoardView::default(), &calm, 40).difference(&still), 0);
    snapshot.events.push(Event::Placed { snake: SnakeId(0) });
    assert_eq!(Shot::moving(&snapshot, 0.2).difference(&still), 0);
}

#[test]
fn stacked_segments_look_like_one() {
    let mut stacked = snapshot(".cba.");
    stacked.snakes[0].body.extend([Cell::new(1, 0); 3]);
    assert_eq!(Shot::still(&stacked).difference(&Shot::still(&snapshot(".cba."))), 0);
}

#[test]
fn the_last_paint_colours_its_segment_and_a_translucent_one_shows_the_floor() {
    let mut snapshot = snapshot("gfedcba");
    let paints = [(1, WHITE), (1, RED), (2, RED.with_opacity(0.0)), (3, RED.with_opacity(0.4))];
    snapshot.drawing.paints = paints.map(|(at, colour)| (SnakeId(0), at, colour)).to_vec();
    let shot = Shot::still(&snapshot);
    assert_eq!([shot.colour(4.55, 0.2), shot.colour(5.45, 0.2)], [RED, RED]);
    assert_eq!(shot.cover(4, 0), 0.0);
    assert!((90..130).contains(&shot.colour(3.0, 0.2).red));
    assert_eq!(shot.colour(2.0, 0.2), GREEN);
}

#[test]
fn eight_players_of_one_colour_all_look_different() {
    let shots = [0, 1, 2, 3, 4, 5, 6, 7].map(|id| {
        let mut snapshot = snapshot("edcba");
        snapshot.snakes[0].id = SnakeId(id);
        Shot::still(&snapshot)
    });
    for (place, shot) in shots.iter().enumerate() {
        assert!(shots[..place].iter().all(|other| shot.difference(other) > 100), "{place}");
    }
}

#[test]
fn a_dead_snake_is_dim_with_no_whites_to_its_eyes() {
    let mut snapshot = snapshot("edcba#");
    snapshot.events = vec![kill(&mut snapshot, Cell::new(5, 0))];
    let shot = Shot::still(&snapshot);
    let floor = Theme::DARK.floor;
    assert!((2.0..contrast(GREEN, floor)).contains(&contrast(shot.colour(2.0, 0.2), floor)));
    assert!(!shot.cell(4, 0).contains(&WHITE));
}

#[test]
fn a_dead_snake_fades_and_is_gone_once_the_game_goes_on_without_it() {
    let mut snapshot = snapshot("edcba# ......");
    let death = kill(&mut snapshot, Cell::new(5, 0));
    snapshot.snakes.push(snake(1, vec![Cell::new(0, 1)]));
    let cover_after = |milliseconds| {
        let recent = &[(death.clone(), Duration::from_millis(milliseconds))];
        let scene = Scene { recent, ..Scene::still(&snapshot, &Theme::DARK) };
        Shot::with(&mut BoardView::default(), &scene, 40).cover(2, 0)
    };
    assert!(cover_after(200) > 0.5);
    assert_eq!(cover_after(700), 0.0);

    snapshot.snakes[1].alive = false;
    snapshot.events =
        vec![Event::Died { snake: SnakeId(1), cause: Cause::Edge, cell: Cell::new(-1, 1) }];
    let end = Shot::still(&snapshot);
    assert!(end.cover(2, 0) == 0.0 && end.cover(0, 1) > 0.5);
}

#[test]
fn a_turning_snake_has_an_unbroken_rim_at_every_moment() {
    let floors = [Theme::DARK.floor, Theme::DARK.chequer].map(crate::view::canvas::pack);
    let skin = crate::view::canvas::pack(GREEN);
    for map in ["..a. .~b. ....", "ab.. .c.. ~d..", "..a. dcb. e~..", "cba. ~... ...."] {
        for step in 0..20 {
            let scene = &snapshot(map);
            let scene = Scene { progress: step as f32 / 20.0, ..Scene::still(scene, &Theme::DARK) };
            let shot = Shot::with(&mut BoardView::default(), &scene, 80);
            let pixels = shot.canvas.pixels();
            for apart in [1, shot.canvas.bounds().width as usize] {
                let mut pairs = pixels.iter().zip(&pixels[apart..]);
                let is_bare = |one: &u32, other: &u32| *one == skin && floors.contains(other);
                assert!(!pairs.any(|(a, b)| is_bare(a, b) || is_bare(b, a)), "{map} at {step}");
            }
        }
    }
}

#[test]
fn each_look_differs_and_changes_only_the_player_s_snake() {
    let mut snapshot = snapshot("fedcba ...... ......");
    let mut rival = snapshot.snakes[0].clone();
    rival.id.0 = 7;
    rival.body.iter_mut().for_each(|cell| cell.y = 2);
    snapshot.snakes[0].keys = Some(crate::world::KeySet::Arrows);
    snapshot.snakes.push(rival);
    let mut seen = Vec::new();
    for (snake_look, name) in crate::app::SnakeLook::ALL {
        let scene = Scene { snake_look, ..Scene::still(&snapshot, &Theme::DARK) };
        let shot = Shot::with(&mut BoardView::default(), &scene, 40);
        let body = [shot.cell(2, 0), shot.cell(3, 0)];
        assert!(!seen.contains(&body), "{name}");
        seen.push(body);
        assert_eq!(shot.cell(3, 2), Shot::still(&snapshot).cell(3, 2), "{name}");
    }
}

#[test]
fn a_diagonal_step_is_joined_across_the_corner() {
    let is_floor = |colour| [Theme::DARK.floor, Theme::DARK.chequer].contains(&colour);
    for progress in [0.7, 1.0] {
        let shot = Shot::moving(&snapshot("....a ...b. ~dc.."), progress);
        assert!(!is_floor(shot.colour(2.5, 1.5)) && !is_floor(shot.colour(3.5, 0.5)));
        assert!(is_floor(shot.colour(2.0, 1.0)) && is_floor(shot.colour(3.0, 2.0)));
    }
}
