//! Not checks, but aids to run by hand: sample scenes to look at, and the time that a frame takes.

use std::time::{Duration, Instant};

use super::*;
use crate::world::{Cause, Event};

fn hue(turn: f32) -> Colour {
    let channel =
        |shift: f32| (150.0 + 105.0 * ((turn + shift) * std::f32::consts::TAU).cos()) as u8;
    Colour { red: channel(0.0), green: channel(0.67), blue: channel(0.33), alpha: 255 }
}

fn showcase() -> Picture {
    let mut picture = picture(
        "....................
         ....................
         ....................
         ..###..#...##.......
         ..#....#..###...#...
         ..#..#.##..#...###..
         cba.............hged
         ....................
         ....................
         ....................
         ....................
         ....................
         ....................
         ....................",
    );
    let colours = "gold deepskyblue yellow orange hotpink mediumpurple white cyan black red \
                   yellowgreen gold peru crimson gray royalblue ivory navy";
    let colours = colours.split_whitespace().filter_map(Colour::parse);
    for (x, ((shape, _), colour)) in (1..).zip(Shape::ALL.into_iter().zip(colours)) {
        picture.things.push(thing(Cell::new(x, 0), shape, colour));
        let mut second = thing(Cell::new(x, 1), shape, RED.with_opacity(1.3 - f64::from(x) / 18.0));
        second.look.text = (x % 4 == 1).then(|| (x * x).to_string().into());
        picture.things.push(second);
    }
    picture.snakes[0].body.reverse();
    picture.snakes[0].body.truncate(7);
    picture.snakes[0].body.reverse();
    picture.snakes[0].vacated = Some(Cell::new(16, 7));
    let bends = [(3, 0), (2, 0), (1, 0), (0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (1, 2), (0, 2)];
    for id in 1..10 {
        let (left, top) = ((id - 1) % 5 * 4, 8 + (id - 1) / 5 * 3);
        let mut body = bends.map(|(x, y)| Cell::new(left + x, top + y)).to_vec();
        body.drain(..[0, 4, 0, 7, 0, 8, 0, 0, 0][id as usize - 1]);
        let vacated = body.pop();
        let colour = [hue(id as f32 * 0.38), Colour::hex(0), Colour::hex(0xffffff)];
        let colour = colour[usize::from(id == 4) + 2 * usize::from(id == 5)];
        picture.snakes.push(SnakePicture { colour, vacated, ..snake(id as u32, body) });
    }
    for segment in 0..9 {
        picture.drawing.paints.push((SnakeId(7), segment, hue(segment as f32 / 9.0)));
        let cheese = Colour::hex(0xffd23f).with_opacity([1.0, 0.25][segment as usize % 2]);
        picture.drawing.paints.push((SnakeId(8), segment, cheese));
    }
    (picture.snakes[9].alive, picture.snakes[9].cause) = (false, Some(Cause::Wall));
    picture.events.push(Event::Died {
        snake: SnakeId(9),
        cause: Cause::Wall,
        cell: Cell::new(16, 11),
    });
    picture.drawing.labels =
        vec![(Cell::new(18, 12), "Ωμέγα Жук é".into()), (Cell::new(7, 4), "7".into())];
    picture.drawing.fills = (6..12).map(|x| (Cell::new(x, 7), RED.with_opacity(0.4))).collect();
    picture
}

#[test]
#[ignore = "writes pictures to the temporary folder, for a person to look at"]
fn sample_scenes() {
    let picture = showcase();
    let ate = Event::Ate { snake: SnakeId(0), kind: "".into(), cell: Cell::new(2, 6), colour: RED };
    let recent = [ate, picture.events[0].clone()].map(|event| (event, Duration::from_millis(170)));
    for (name, theme) in [("dark", Theme::DARK), ("light", Theme::LIGHT)] {
        for (side, progress) in [(4, 1.0), (10, 1.0), (24, 1.0), (64, 1.0), (65, 0.3)] {
            let recent = if progress < 1.0 { &recent[..] } else { &[] };
            let scene = Scene { progress, recent, ..Scene::still(&picture, &theme) };
            let shot = Shot::with(&mut BoardView::default(), &scene, side);
            let file = std::env::temp_dir().join(format!("gridcoil-board-{name}-{side}.png"));
            std::fs::write(file, shot.canvas.to_png().unwrap()).unwrap();
        }
    }
}

/// A rainbow snake that winds to and fro.
fn winding(width: i32, height: i32, length: i32) -> Picture {
    let cell = |step: i32| {
        let (x, y) = (step % width, step / width);
        Cell::new(if y % 2 == 0 { x } else { width - 1 - x }, y)
    };
    let mut picture = empty(width, height);
    let body = (1..=length).rev().map(cell).collect();
    picture.snakes.push(SnakePicture { vacated: Some(cell(0)), ..snake(0, body) });
    picture.things.push(thing(cell(length + 2), Shape::Apple, RED));
    let paint = |segment: u32| (SnakeId(0), segment, hue(segment as f32 / 30.0));
    picture.drawing.paints = (0..length as u32).map(paint).collect();
    picture
}

#[test]
#[ignore = "a benchmark: run it with --release and --nocapture"]
fn frame_times() {
    let mut labelled = winding(30, 20, 20);
    let distance = |cell: Cell| (cell, (cell.x + cell.y).to_string().into());
    labelled.drawing.labels = labelled.size.cells().map(distance).collect();
    let mut dark = winding(30, 20, 20);
    let shadow = Colour::hex(0).with_opacity(0.8);
    dark.drawing.fills = dark.size.cells().map(|cell| (cell, shadow)).collect();
    for (name, picture) in [
        ("20 by 20, 30 segments", winding(20, 20, 30)),
        ("6 by 6, 30 segments", winding(6, 6, 30)),
        ("32 by 20, 600 segments", winding(32, 20, 600)),
        ("92 by 66, 600 segments", winding(92, 66, 600)),
        ("1000 by 1000, 20,000 segments", winding(1000, 1000, 20_000)),
        ("every shape and ten snakes", showcase()),
        ("a label on every cell", labelled),
        ("a fill on every cell", dark),
    ] {
        for (width, height) in [(1280, 720), (1920, 1080)] {
            let (mut canvas, mut view) = (Canvas::new(width, height), BoardView::default());
            let area = canvas.bounds();
            canvas.fill(area, Theme::DARK.background);
            let mut times: Vec<Duration> = Vec::new();
            for frame in 0..100 {
                let progress = frame as f32 / 100.0;
                let scene = Scene { progress, ..Scene::still(&picture, &Theme::DARK) };
                let start = Instant::now();
                view.draw(&mut canvas, area, &scene);
                times.push(start.elapsed());
            }
            let first = times[0];
            times.sort();
            println!("{name}, {width} by {height}: first {first:.2?}, median {:.2?}", times[50]);
        }
    }
}

#[test]
#[ignore = "writes a picture to the temporary folder, for a person to look at"]
fn sample_moves() {
    let maps = [
        "..a. dcb. e~..",
        "..a. .~b. ....",
        "ab.. .c.. ~d..",
        ".ab. ..c. .~d.",
        "~... c... b..a",
        "cb*. ~... .*a.",
    ];
    let (columns, width, height) = (6, 220, 170);
    let mut canvas = Canvas::new(columns * width, maps.len() * height);
    for (row, map) in maps.into_iter().enumerate() {
        let mut picture = picture(map);
        if row == 4 {
            picture.snakes[0].direction = Direction::Left;
        }
        for column in 0..columns {
            let progress = column as f32 / (columns - 1) as f32;
            let [x, y, width, height] =
                [column * width, row * height, width, height].map(|at| at as i32);
            let scene = Scene { progress, ..Scene::still(&picture, &Theme::LIGHT) };
            BoardView::default().draw(&mut canvas, Rect::new(x, y, width, height), &scene);
        }
    }
    let file = std::env::temp_dir().join("gridcoil-board-moves.png");
    std::fs::write(file, canvas.to_png().unwrap()).unwrap();
}
