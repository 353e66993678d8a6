//! A snapshot as text and as JSON. Keys may be added, but never renamed or moved.

use serde_json::{Map, Value, json};

use crate::grid::Cell;
use crate::level::sketch;
use crate::world::{Datum, Snapshot, Text};

pub fn text(snapshot: &Snapshot) -> String {
    let message =
        snapshot.message.as_ref().map(|message| format!(": {message}")).unwrap_or_default();
    let mut lines = vec![format!("tick {}, {}{message}", snapshot.tick, snapshot.status.name())];
    for snake in &snapshot.snakes {
        let death =
            snake.cause.as_ref().map(|cause| format!(", died of {cause}")).unwrap_or_default();
        lines.push(format!(
            "{}: score {}, length {}{death}",
            snake.name,
            snake.score,
            snake.body.len()
        ));
    }
    lines.extend(snapshot.drawing.shown.iter().map(|(label, value)| format!("{label}: {value}")));
    sketch(snapshot) + &lines.join("\n") + "\n"
}

pub fn json(snapshot: &Snapshot) -> Value {
    let things = snapshot.things.iter().map(|thing| {
        let mut object = json!({ "kind": thing.kind, "cell": cell(thing.cell), "age": thing.age });
        if let Some(text) = &thing.look.text {
            object["text"] = json!(text);
        }
        object
    });
    let snakes = snapshot.snakes.iter().map(|snake| {
        json!({
            "name": snake.name,
            "alive": snake.alive,
            "cause": snake.cause.as_ref().map(|cause| cause.name()),
            "direction": snake.direction.name(),
            "score": snake.score,
            "body": Value::from_iter(snake.body.iter().copied().map(cell)),
            "fields": record(&snake.fields),
        })
    });
    json!({
        "tick": snapshot.tick,
        "status": snapshot.status.name(),
        "message": snapshot.message.as_deref().unwrap_or_default(),
        "level": snapshot.level,
        "width": snapshot.size.width,
        "height": snapshot.size.height,
        "speed": datum(&Datum::Number(snapshot.speed)),
        "walls": Value::from_iter(snapshot.wall_cells().map(cell)),
        "fields": record(&snapshot.fields),
        "shown": Map::from_iter(snapshot.drawing.shown.iter().map(|(label, value)| (label.to_string(), json!(value)))),
        "things": Value::from_iter(things),
        "snakes": Value::from_iter(snakes),
    })
}

fn cell(cell: Cell) -> Value {
    json!([cell.x, cell.y])
}

fn record(entries: &[(Text, Datum)]) -> Value {
    Value::Object(entries.iter().map(|(name, value)| (name.to_string(), datum(value))).collect())
}

fn datum(value: &Datum) -> Value {
    match value {
        Datum::Nil => Value::Null,
        Datum::Boolean(flag) => json!(flag),
        Datum::Integer(number) => json!(number),
        Datum::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
            json!(*number as i64)
        }
        Datum::Number(number) => json!(number),
        Datum::Text(text) | Datum::Described(text) => json!(text),
        Datum::Cell(at) => cell(*at),
        Datum::List(items) => items.iter().map(datum).collect(),
        Datum::Record(entries) => record(entries),
    }
}
