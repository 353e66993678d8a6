//! The inspector: a snapshot's fields and variables, and what is in a cell.

use std::collections::HashMap;

use super::{PanelRow, Pin};
use crate::grid::Cell;
use crate::world::{Datum, SnakeSnapshot, Snapshot, Text, ThingSnapshot};

const MAX_THINGS: usize = 100;
/// Stands for a pinned value that the tick shown does not have.
const ABSENT: &str = "–";

/// The game, a snake, a rule or a thing.
struct Section {
    /// The same from tick to tick, and unlike any other's.
    identity: String,
    heading: String,
    values: Vec<(Text, Datum)>,
}

impl Section {
    fn new(
        identity: String,
        heading: String,
        own: Vec<(&str, Datum)>,
        fields: &[(Text, Datum)],
    ) -> Self {
        let mut values: Vec<_> =
            own.into_iter().map(|(name, value)| (name.into(), value)).collect();
        values.retain(|(name, _): &(Text, _)| fields.iter().all(|field| field.0 != *name));
        values.extend_from_slice(fields);
        Self { identity, heading, values }
    }

    fn of_snake(snake: &SnakeSnapshot) -> Self {
        let own = vec![
            ("score", Datum::Integer(snake.score)),
            ("length", Datum::Integer(snake.body.len() as i64)),
            ("alive", Datum::Boolean(snake.alive)),
            ("head", snake.body.first().map_or(Datum::Nil, |head| Datum::Cell(*head))),
            ("direction", Datum::Text(snake.direction.name().into())),
            ("move_every", Datum::Integer(snake.move_every.into())),
        ];
        Self::new(format!("{:?}", snake.id), format!("Snake {}", snake.name), own, &snake.fields)
    }

    fn of_thing(thing: &ThingSnapshot) -> Self {
        let own =
            vec![("cell", Datum::Cell(thing.cell)), ("age", Datum::Integer(thing.age as i64))];
        Self::new(format!("{:?}", thing.id), format!("Thing {}", thing.kind), own, &thing.fields)
    }
}

fn sections(snapshot: &Snapshot) -> impl Iterator<Item = Section> {
    let own = vec![
        ("tick", Datum::Integer(snapshot.tick as i64)),
        ("speed", Datum::Number(snapshot.speed)),
        ("level", Datum::Integer(snapshot.level as i64)),
    ];
    let rules = snapshot.variables.iter().filter(|rule| !rule.variables.is_empty()).map(|rule| {
        let heading = format!("Rule {}", rule.rule);
        Section::new(heading.clone(), heading, Vec::new(), &rule.variables)
    });
    std::iter::once(Section::new(String::new(), "Game".to_owned(), own, &snapshot.fields))
        .chain(snapshot.snakes.iter().map(Section::of_snake))
        .chain(rules)
        .chain(snapshot.things.iter().take(MAX_THINGS).map(Section::of_thing))
}

/// Its label and its value. Among several snakes, the label says whose it is.
pub fn read_pin(pin: &Pin, snapshot: &Snapshot) -> (String, String) {
    let section = sections(snapshot).find(|section| section.identity == pin.owner);
    let owner = section.as_ref().and_then(|section| match section.heading.split_once(' ')? {
        ("Snake", name) if snapshot.snakes.len() > 1 => Some(name),
        ("Thing", kind) => Some(kind),
        _ => None,
    });
    let label = owner.map_or(pin.name.clone(), |owner| format!("{owner} {}", pin.name));
    let value = section.iter().flat_map(|it| &it.values).find(|(name, _)| **name == *pin.name);
    (label, value.map_or(ABSENT.to_owned(), |(_, value)| value.to_string()))
}

/// A value has changed if it differs from that in any of the `earlier` snapshots.
pub fn rows<'a>(
    now: &Snapshot,
    earlier: impl Iterator<Item = &'a Snapshot>,
    pins: &[Pin],
) -> Vec<PanelRow> {
    let by_section =
        |snapshot| sections(snapshot).map(|section| (section.identity, section.values)).collect();
    let earlier: Vec<HashMap<_, _>> = earlier.map(by_section).collect();
    let mut rows = Vec::new();
    let mut unlisted = pins.to_vec();
    for Section { identity, heading, values } in sections(now) {
        rows.push(PanelRow::Heading(heading));
        for (name, value) in values {
            let value = value.to_string();
            let change = earlier.iter().find_map(|sections| {
                match sections.get(&identity).and_then(|old| old.iter().find(|old| old.0 == name)) {
                    Some((_, old)) => (old.to_string() != value).then(|| format!("was {old}")),
                    None => Some("new".to_owned()),
                }
            });
            let pin = Pin { owner: identity.clone(), name: name.to_string() };
            let is_pinned = pins.contains(&pin);
            unlisted.retain(|other| *other != pin);
            rows.push(PanelRow::Value { name: name.to_string(), value, change, pin, is_pinned });
        }
    }
    if now.things.len() > MAX_THINGS {
        let more = now.things.len() - MAX_THINGS;
        rows.push(PanelRow::remark(&format!(
            "And {more} more things. Point at one to see its fields."
        )));
    }
    // Without a row, there would be no way to unpin them.
    if !unlisted.is_empty() {
        rows.push(PanelRow::Heading("Pinned, but not here now".to_owned()));
    }
    rows.extend(unlisted.into_iter().map(|pin| {
        let name = pin.name.clone();
        PanelRow::Value { name, value: ABSENT.to_owned(), change: None, pin, is_pinned: true }
    }));
    rows
}

/// Its coordinates, and all that is in it.
pub fn describe_cell(snapshot: &Snapshot, cell: Cell) -> String {
    let mut contents = Vec::new();
    if snapshot.size.index(cell).and_then(|index| snapshot.walls.get(index)) == Some(&true) {
        contents.push("wall".to_owned());
    }
    for snake in snapshot.snakes.iter().filter(|snake| snake.alive) {
        contents.extend(snake.body.iter().position(|part| *part == cell).map(
            |index| match index {
                0 => format!("{}'s head", snake.name),
                _ => format!("{}'s segment {}", snake.name, index + 1),
            },
        ));
    }
    for thing in snapshot.things.iter().filter(|thing| thing.cell == cell) {
        contents.push(match thing.fields.is_empty() {
            true => thing.kind.to_string(),
            false => format!("{} {}", thing.kind, Datum::Record(thing.fields.clone().into())),
        });
    }
    let contents = if contents.is_empty() { "empty".to_owned() } else { contents.join(", ") };
    format!("x {}, y {}: {contents}", cell.x, cell.y)
}
