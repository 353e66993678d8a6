//! A snapshot in the form in which a test reads it, as `game`.

use std::collections::HashSet;
use std::hash::Hash;

use crate::grid::Cell;
use crate::world::{Colour, Datum, SnakeId, SnakeSnapshot, Snapshot, Text, ThingSnapshot};

/// What a game has put out since it started.
#[derive(Default)]
pub struct Heard {
    pub printed: Vec<Datum>,
    pub said: Vec<Datum>,
    pub sounds: Vec<Datum>,
}

/// Declared `fields` come last, and so win, as they do in a rule.
fn record<const N: usize>(entries: [(&str, Datum); N], fields: &[(Text, Datum)]) -> Datum {
    let own = entries.into_iter().map(|(name, value)| (name.into(), value));
    Datum::Record(own.chain(fields.iter().cloned()).collect())
}

fn list(items: impl IntoIterator<Item = Datum>) -> Datum {
    Datum::List(items.into_iter().collect())
}

fn text<'a>(text: impl Into<Option<&'a str>>) -> Datum {
    text.into().map_or(Datum::Nil, |text| Datum::Text(text.into()))
}

fn count(number: usize) -> Datum {
    Datum::Integer(number as i64)
}

fn cell(cell: Option<&Cell>) -> Datum {
    cell.map_or(Datum::Nil, |&cell| Datum::Cell(cell))
}

fn colour(colour: Colour) -> Datum {
    Datum::Text(colour.to_string().into())
}

/// What is drawn last hides the rest, so a test is not given millions of layers.
fn topmost<T, K: Eq + Hash>(drawn: &[T], key: impl Fn(&T) -> K) -> Vec<&T> {
    let mut covered = HashSet::new();
    drawn.iter().rev().filter(|item| covered.insert(key(item))).collect()
}

pub fn state(snapshot: &Snapshot, heard: &Heard) -> Datum {
    let drawing = &snapshot.drawing;
    let fills = topmost(&drawing.fills, |fill| fill.0)
        .into_iter()
        .map(|&(at, fill)| record([("cell", Datum::Cell(at)), ("colour", colour(fill))], &[]));
    let labels = topmost(&drawing.labels, |label| label.cell).into_iter().map(|label| {
        record([("cell", Datum::Cell(label.cell)), ("text", text(&*label.text))], &[])
    });
    let drawn = topmost(&drawing.stamps, |stamp| stamp.cell).into_iter().map(|stamp| {
        record(
            [("cell", Datum::Cell(stamp.cell)), ("shape", text(snapshot.shape_name(stamp.shape)))],
            &[],
        )
    });
    let bars = drawing.bars.iter().map(|bar| {
        let entries = [
            ("value", Datum::Number(bar.value)),
            ("most", Datum::Number(bar.most)),
            ("colour", colour(bar.colour)),
        ];
        (bar.label.clone(), record(entries, &[]))
    });
    let camera = drawing.camera.map_or(Datum::Nil, |camera| {
        let [width, height] =
            [camera.view.width, camera.view.height].map(|side| Datum::Integer(side.into()));
        record([("cell", Datum::Cell(camera.cell)), ("width", width), ("height", height)], &[])
    });
    let paints = topmost(&drawing.paints, |paint| (paint.0, paint.1));
    let key_hints = snapshot.senses.key_hints.iter();
    let key_hints = key_hints.map(|(key, hint)| (key.name().into(), text(&**hint)));
    let snakes = snapshot.snakes.iter().zip(1..);
    let snakes = snakes.map(|(it, number)| snake(snapshot, it, number, &paints));
    let shown = drawing.shown.iter().map(|(label, value)| (label.clone(), text(&**value)));
    let drawing_entries =
        [("shapes", list(drawn)), ("bars", Datum::Record(bars.collect())), ("camera", camera)];
    let entries = [
        ("tick", Datum::Integer(snapshot.tick as i64)),
        ("status", text(snapshot.status.name())),
        ("message", text(snapshot.message.as_deref())),
        ("waiting", text(snapshot.waiting.as_deref())),
        ("ticks_on_key", Datum::Boolean(snapshot.ticks_on_key)),
        ("key_hints", Datum::Record(key_hints.collect())),
        ("level", count(snapshot.level)),
        ("level_count", count(snapshot.level_count)),
        ("width", Datum::Integer(snapshot.size.width.into())),
        ("height", Datum::Integer(snapshot.size.height.into())),
        ("speed", Datum::Number(snapshot.speed)),
        ("walls", list(snapshot.wall_cells().map(Datum::Cell))),
        ("snakes", list(snakes)),
        ("things", list(snapshot.things.iter().map(|it| thing(snapshot, it)))),
        ("shown", Datum::Record(shown.collect())),
        ("fills", list(fills)),
        ("labels", list(labels)),
        // What the test's `drawing()` returns. No field of a rule's is likely to have such a name.
        ("drawing()", record(drawing_entries, &[])),
        ("printed", list(heard.printed.clone())),
        ("said", list(heard.said.clone())),
        ("sounds", list(heard.sounds.clone())),
    ];
    record(entries, &snapshot.fields)
}

fn snake(
    snapshot: &Snapshot,
    snake: &SnakeSnapshot,
    number: usize,
    paints: &[&(SnakeId, u32, Colour)],
) -> Datum {
    let painted = paints.iter().copied().filter(|paint| paint.0 == snake.id);
    let paints = painted.map(|&(_, segment, paint)| {
        record([("segment", count(segment as usize + 1)), ("colour", colour(paint))], &[])
    });
    let entries = [
        ("name", text(&*snake.name)),
        ("number", count(number)),
        ("keys", text(snake.keys.map(|keys| keys.name()))),
        ("alive", Datum::Boolean(snake.alive)),
        ("cause", text(snake.cause.as_ref().map(|cause| cause.name()))),
        ("direction", text(snake.direction.name())),
        ("score", Datum::Integer(snake.score)),
        ("colour", colour(snake.colour)),
        ("move_every", Datum::Integer(snake.move_every.into())),
        ("length", count(snake.body.len())),
        ("head", cell(snake.body.first())),
        ("neck", cell(snake.body.get(1))),
        ("tail", cell(snake.body.last())),
        ("vacated", cell(snake.vacated.as_ref())),
        ("body", list(snake.body.iter().copied().map(Datum::Cell))),
        ("paints", list(paints)),
        ("face", text(snapshot.face_of(snake.id).and_then(|shape| snapshot.shape_name(shape)))),
    ];
    record(entries, &snake.fields)
}

fn thing(snapshot: &Snapshot, thing: &ThingSnapshot) -> Datum {
    let entries = [
        ("kind", text(&*thing.kind)),
        ("cell", Datum::Cell(thing.cell)),
        ("age", Datum::Integer(thing.age as i64)),
        ("colour", colour(thing.look.colour)),
        ("shape", text(snapshot.shape_name(thing.look.shape))),
        ("text", text(thing.look.text.as_deref())),
        ("edible", Datum::Boolean(thing.edible)),
        ("solid", Datum::Boolean(thing.solid)),
    ];
    record(entries, &thing.fields)
}
