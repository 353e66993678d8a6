use std::time::Duration;

use super::*;
use crate::view::theme::{BLACK, WHITE, contrast};
use crate::world::{Cause, Event, Label, Stream};

fn lone(shape: Shape, colour: Colour) -> Snapshot {
    Snapshot { things: vec![thing(Cell::new(1, 1), shape, colour)], ..empty(3, 3) }
}

#[test]
fn food_that_fades_shrivels_and_browns_but_other_things_keep_their_shape() {
    let apple = |opacity| lone(Shape::Apple, RED.with_opacity(opacity));
    let [fresh, going, gone] = [1.0, 0.6, 0.25].map(|opacity| Shot::still(&apple(opacity)));
    assert!(fresh.cover(1, 1) > going.cover(1, 1) * 1.2);
    assert!(going.cover(1, 1) > gone.cover(1, 1) * 1.2);
    let skin = gone.colour(1.05, 1.1);
    assert!(skin.red > skin.green && skin.green > skin.blue + 15, "{skin}");
    let mut ornament = apple(0.25);
    ornament.things[0].edible = false;
    assert!(Shot::still(&ornament).cover(1, 1) > fresh.cover(1, 1) * 0.9);
}

#[test]
fn every_two_shapes_differ_in_one_colour() {
    let shots = Shape::ALL.map(|(shape, name)| (Shot::still(&lone(shape, RED)), name));
    for (place, (shot, name)) in shots.iter().enumerate() {
        assert!(shot.cover(1, 1) > 0.25, "{name} is too small");
        for (other, other_name) in &shots[..place] {
            let share = shot.difference(other) as f32 / shot.cell(1, 1).len() as f32;
            assert!(share > 0.15, "{name} and {other_name} differ in only {share} of a cell");
        }
    }
}

#[test]
fn any_colour_shows_on_either_floor_at_any_size() {
    for theme in [Theme::DARK, Theme::LIGHT] {
        for colour in [BLACK, WHITE, theme.floor, Colour::hex(0x000080), Colour::hex(0xffff00)] {
            let mut with_snake = snapshot("... cba ...");
            with_snake.snakes[0].colour = colour;
            let tile = lone(Shape::Tile, colour);
            for (snapshot, least) in
                [(with_snake, 1.9), (lone(Shape::Star, colour), 1.9), (tile, 1.3)]
            {
                for side in [0, 8, 40] {
                    let scene = Scene::still(&snapshot, &theme);
                    let shot = Shot::with(&mut BoardView::default(), &scene, side);
                    let shows = |&pixel: &Colour| contrast(pixel, theme.floor) > least;
                    assert!(shot.cell(1, 1).iter().any(shows), "{colour} on {}", theme.floor);
                }
            }
        }
    }
}

#[test]
fn alpha_fades_a_thing_and_its_text_shows_on_it() {
    let red_at = |opacity| {
        let mut snapshot = lone(Shape::Circle, RED.with_opacity(opacity));
        snapshot.things[0].edible = false;
        Shot::still(&snapshot).colour(1.0, 1.0).red
    };
    assert!(red_at(1.0) > 220 && (115..135).contains(&red_at(0.5)));
    assert_eq!(red_at(0.0), Theme::DARK.floor.red);

    let mut numbered = lone(Shape::Circle, RED);
    assert!(!Shot::still(&numbered).cell(1, 1).contains(&WHITE));
    numbered.things[0].look.text = Some("7".into());
    assert!(Shot::still(&numbered).cell(1, 1).contains(&WHITE));
}

#[test]
fn a_tile_lies_under_an_older_thing() {
    let mut snapshot = lone(Shape::Circle, RED);
    let bare = Shot::still(&snapshot);
    snapshot.things.push(thing(Cell::new(1, 1), Shape::Tile, GREEN));
    let shot = Shot::still(&snapshot);
    assert_eq!([shot.colour(1.0, 1.0), shot.colour(0.55, 0.55)], [bare.colour(1.0, 1.0), GREEN]);
}

#[test]
fn walls_join_with_no_seam_and_round_their_outer_corners() {
    let shot = Shot::still(&snapshot(".... .##. .##. ...."));
    assert_eq!([shot.colour(1.49, 1.49), shot.colour(1.51, 1.51)], [Theme::DARK.wall; 2]);
    assert_eq!(shot.colour(0.51, 0.51), Theme::DARK.floor);
}

#[test]
fn a_view_that_has_drawn_other_boards_draws_what_a_new_one_would() {
    let mut view = BoardView::default();
    for (map, theme, side) in [
        ("#... .#*. ....", Theme::DARK, 20),
        ("##.. .#*. ...#", Theme::DARK, 20),
        ("#... ..*. ..##", Theme::DARK, 20),
        ("#... ..*. ..##", Theme::LIGHT, 20),
        ("#... ..*. ..##", Theme::LIGHT, 31),
        ("#.. ... *.. .##", Theme::LIGHT, 1),
        ("... #.. *.. .##", Theme::LIGHT, 1),
    ] {
        let snapshot = snapshot(map);
        let scene = Scene::still(&snapshot, &theme);
        let fresh = Shot::with(&mut BoardView::default(), &scene, side);
        assert!(
            Shot::with(&mut view, &scene, side).canvas.pixels() == fresh.canvas.pixels(),
            "{map}"
        );
    }
}

#[test]
fn a_fill_covers_all_but_a_label() {
    let mut snapshot = snapshot("#*ba");
    snapshot.drawing.fills = snapshot.size.cells().map(|cell| (cell, BLACK)).collect();
    snapshot.drawing.labels.push(Label::plain(Cell::new(3, 0), "Ж".into()));
    let shot = Shot::still(&snapshot);
    assert!((0..3).all(|x| shot.cell(x, 0).iter().all(|&pixel| pixel == BLACK)));
    assert!(shot.cell(3, 0).contains(&Theme::DARK.text));
}

#[test]
fn food_stays_until_the_head_reaches_it() {
    let (before, mut after) = (snapshot("cba*"), snapshot("~cba"));
    let (kind, cell) = (before.things[0].kind.clone(), Cell::new(3, 0));
    after.events.push(Event::Ate { snake: SnakeId(0), kind, cell, colour: RED });
    let mut view = BoardView::default();
    let uneaten = Shot::with(&mut view, &Scene::still(&before, &Theme::DARK), 40);
    let setting_off = Scene { progress: 0.0, ..Scene::still(&after, &Theme::DARK) };
    assert_eq!(Shot::with(&mut view, &setting_off, 40).cell(3, 0), uneaten.cell(3, 0));
}

#[test]
fn meals_and_crashes_have_brief_effects_unless_motion_is_reduced() {
    let (snapshot, cell, snake) =
        (Snapshot { speed: 8.0, ..empty(3, 3) }, Cell::new(1, 1), SnakeId(0));
    let meal = Event::Ate { snake, kind: "food".into(), cell, colour: RED };
    for event in [meal, Event::Died { snake, cause: Cause::Wall, cell }] {
        let changed = |milliseconds, reduced_motion| {
            let recent = &[(event.clone(), Duration::from_millis(milliseconds))];
            let scene = Scene { recent, reduced_motion, ..Scene::still(&snapshot, &Theme::DARK) };
            Shot::with(&mut BoardView::default(), &scene, 40).difference(&Shot::still(&snapshot))
        };
        assert!(changed(150, false) > 100);
        assert_eq!([changed(150, true), changed(610, false)], [0, 0]);
    }
}

#[test]
fn a_crash_into_the_edge_is_marked_on_the_edge() {
    let mut snapshot = empty(3, 3);
    snapshot.events.push(Event::Died {
        snake: SnakeId(0),
        cause: Cause::Edge,
        cell: Cell::new(3, 1),
    });
    let shot = Shot::still(&snapshot);
    assert!(shot.cell(2, 1).contains(&Theme::DARK.error) && shot.cover(1, 1) == 0.0);
}

#[test]
fn the_pixels_of_a_cell_lead_back_to_it() {
    for (width, height) in [(6, 6), (92, 66), (300, 200), (1, 50)] {
        let size = Size::new(width, height);
        let at = Geometry::new(size, Rect::new(13, -7, 801, 603));
        for cell in size.cells() {
            let area = at.rect(cell);
            assert_eq!(at.cell_at(area.x, area.y), Some(cell));
            assert_eq!(at.cell_at(area.right() - 1, area.bottom() - 1), Some(cell));
        }
        assert_eq!(at.cell_at(at.floor().right(), at.floor().y), None);
    }
}

#[test]
fn at_less_than_a_pixel_a_cell_no_wall_thing_or_snake_is_lost() {
    let mut snapshot = empty(1000, 1000);
    let cells = [Cell::new(999, 999), Cell::new(501, 3), Cell::new(7, 700)];
    Rc::make_mut(&mut snapshot.walls)[999_999] = true;
    snapshot.things.push(thing(cells[1], Shape::Apple, RED));
    snapshot.snakes.push(snake(0, vec![cells[2]]));
    let mut canvas = Canvas::new(300, 300);
    let scene = Scene::still(&snapshot, &Theme::DARK);
    let at = BoardView::default().draw(&mut canvas, Rect::new(0, 0, 300, 300), &scene);
    for area in cells.map(|cell| at.rect(cell)) {
        assert!(contrast(canvas.pixel(area.x, area.y), Theme::DARK.floor) > 2.0);
    }
}

fn random_snapshot(chance: &mut Stream) -> Snapshot {
    let longest = [3, 12, 150][chance.index(3)];
    let mut snapshot = empty(1 + chance.index(longest) as i32, 1 + chance.index(longest) as i32);
    let size = snapshot.size;
    let cell = |chance: &mut Stream| match chance.index(20) {
        0 => Cell::new(i32::MAX, i32::MIN),
        1 => Cell::new(-1, size.height),
        _ => size.cell(chance.index(size.area())),
    };
    let colour =
        |chance: &mut Stream| Colour::hex(chance.bits() as u32).with_opacity(chance.fraction());
    snapshot.walls = Rc::new(size.cells().map(|_| chance.index(5) == 0).collect());
    snapshot.speed = [0.0, 8.0, f64::NAN][chance.index(3)];
    for id in 0..chance.index(4) as u32 {
        let mut body = vec![cell(chance)];
        for _ in 0..chance.index(12) {
            let last = body[body.len() - 1];
            body.push(match Direction::ALL.get(chance.index(6)) {
                Some(&way) if size.contains(last) => last.step(way),
                _ => [last, cell(chance)][chance.index(2)],
            });
        }
        snapshot.snakes.push(SnakeSnapshot {
            alive: chance.index(4) > 0,
            direction: Direction::ALL[chance.index(4)],
            vacated: body.pop(),
            move_every: chance.index(3) as u32,
            body,
            ..snake(id, Vec::new())
        });
        let (snake, kind) = (SnakeId(id), "Apple".into());
        snapshot.drawing.paints.push((snake, chance.index(15) as u32, colour(chance)));
        snapshot.drawing.fills.push((cell(chance), colour(chance)));
        snapshot
            .drawing
            .labels
            .push(Label::plain(cell(chance), "é\n\u{301}Ж🐍".repeat(chance.index(9)).into()));
        snapshot.events.push(Event::Died { snake, cause: Cause::Edge, cell: cell(chance) });
        snapshot.events.push(Event::Ate {
            snake,
            kind,
            cell: cell(chance),
            colour: colour(chance),
        });
        snapshot.things.push(thing(cell(chance), Shape::ALL[chance.index(18)].0, colour(chance)));
    }
    snapshot
}

#[test]
fn random_snapshots_at_random_sizes_never_panic_or_draw_outside_their_area() {
    let (mut chance, mut view) = (Stream::new(1, "pictures"), BoardView::default());
    let (mut canvas, untouched) = (Canvas::new(160, 120), Colour::hex(0x123456));
    for _ in 0..600 {
        let snapshot = random_snapshot(&mut chance);
        let mut number = |least: i32| match chance.index(40) {
            0 => i32::MAX,
            1 => i32::MIN,
            _ => least + chance.index(170) as i32,
        };
        let area = Rect::new(number(-70), number(-70), number(-5), number(-5).min(200));
        let aged = |event: &Event| (event.clone(), Duration::from_millis(chance.up_to(700)));
        let recent: Vec<_> = snapshot.events.iter().map(aged).collect();
        let progress = [0.0, 0.3, 0.5, 1.0, -1.0, f32::NAN][chance.index(6)];
        let scene = Scene { progress, recent: &recent, ..Scene::still(&snapshot, &Theme::LIGHT) };
        canvas.fill(canvas.bounds(), untouched);
        view.draw(&mut canvas, area, &scene);
        let mut outside = Size::new(160, 120).cells().filter(|at| !area.contains(at.x, at.y));
        assert!(outside.all(|at| canvas.pixel(at.x, at.y) == untouched), "{area:?}");
    }
}
