//! The board's indexes, checked against the bodies and things after every random change.

use std::rc::Rc;

use super::{Cause, Colour, Kind, Stream, World};
use crate::grid::{Cell, Direction, Size};

const SIZE: Size = Size { width: 5, height: 4 };

fn change_at_random(world: &mut World, stream: &mut Stream) {
    let cells = [(); 3].map(|()| SIZE.cell(stream.index(SIZE.area())));
    let snake_index = stream.index(world.snakes().len());
    let amount = stream.index(4);
    let thing = world.things().nth(amount).map(|thing| thing.id);
    match (stream.index(16), thing) {
        (0, _) => world.spawn_snake(snake_index, &cells, Direction::Up),
        (1, _) => world.set_body(snake_index, &cells[..=amount % 3]),
        (2, _) => world.grow(snake_index, amount),
        (3, _) => world.shrink(snake_index, amount),
        (4, _) => world.add_segment(snake_index, cells[0]),
        (5, _) => world.kill(snake_index, Cause::Wall, cells[0]),
        (6, _) => world.set_wall(cells[0], amount == 0),
        (7, _) => _ = world.add_thing(0, cells[0]),
        (8, Some(thing)) => world.remove_thing(thing),
        (9, Some(thing)) => world.move_thing(thing, cells[0]),
        (10, Some(thing)) => world.set_solid(thing, amount < 2),
        (11, _) if amount == 0 => {
            world.remove_snake(snake_index);
            world.forget_removed();
            world.add_snake("late".into(), Colour::hex(0));
        }
        (12.., _) if world.snakes()[snake_index].is_alive() => world.advance(snake_index, cells[0]),
        _ => world.begin_tick(),
    }
}

fn assert_agreement(world: &World) {
    for (index, cell) in SIZE.cells().enumerate() {
        let living = world.snakes().iter().enumerate().filter(|(_, snake)| snake.is_alive());
        let segments: Vec<_> = living
            .filter_map(|(snake_index, snake)| {
                Some((snake_index, snake.body().iter().position(|&at| at == cell)?))
            })
            .collect();
        let mut occupants: Vec<_> = world.snakes_at(cell).collect();
        occupants.sort();
        assert_eq!(occupants, segments);

        let things: Vec<_> = world.things().filter(|thing| thing.cell() == cell).collect();
        let mut residents: Vec<_> = world.things_at(cell).map(|(id, _)| id).collect();
        residents.sort();
        assert!(residents.into_iter().eq(things.iter().map(|thing| thing.id)));

        let is_open = segments.is_empty() && !world.board.is_wall(cell);
        assert_eq!(world.board.free().contains(index), is_open && things.is_empty());
        let has_solid = things.iter().any(|thing| thing.is_solid());
        assert_eq!(world.board.is_safe(cell), is_open && !has_solid);
    }
    let free = world.board.free();
    let mut listed: Vec<usize> = (0..free.len()).map(|position| free.nth(position)).collect();
    listed.sort();
    assert!(listed.into_iter().eq((0..SIZE.area()).filter(|&index| free.contains(index))));
    assert_eq!(world.kinds[0].population, world.things().len());
}

#[test]
fn occupancy_and_the_free_set_always_agree_with_the_bodies_and_things() {
    for seed in 0..20 {
        let mut world = World::new(seed);
        let mut stream = Stream::new(seed, "changes");
        world.kinds.push(Kind::new("gem".into(), stream.substream()));
        (0..3).for_each(|_| _ = world.add_snake("early".into(), Colour::hex(0)));
        for _ in 0..3 {
            world.clear_board(SIZE, &Rc::new(vec![false; SIZE.area()]));
            for _ in 0..200 {
                change_at_random(&mut world, &mut stream);
                assert_agreement(&world);
            }
        }
    }
}

#[test]
fn the_nearest_thing_is_the_oldest_of_those_at_the_least_distance_however_many_there_are() {
    let size = Size::new(15, 12);
    let mut stream = Stream::new(1, "things");
    let mut world = World::new(1);
    world.kinds.extend(["gem", "rare"].map(|name| Kind::new(name.into(), stream.substream())));
    world.clear_board(size, &Rc::new(vec![false; size.area()]));
    let mut has_saved_work = false;
    for count in 1..400 {
        world.add_thing(usize::from(count % 50 == 0), size.cell(stream.index(size.area())));
        for kind in 0..2 {
            let from = Cell::new(stream.index(17) as i32 - 1, stream.index(12) as i32);
            let of_kind = world.things().filter(|thing| thing.kind == kind);
            let plain =
                of_kind.min_by_key(|thing| thing.cell().distance(from)).map(|thing| thing.id);
            let (nearest, work) = world.nearest_thing(from, |thing| thing.kind == kind);
            assert!(nearest == plain && work <= count, "{count} things, from {from}");
            has_saved_work |= work < count;
        }
    }
    assert!(has_saved_work);
}
