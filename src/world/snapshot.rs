//! A copy of one tick: all that the window, `--json` and the inspector need, and nothing live.

use std::fmt;
use std::rc::Rc;

use super::{
    Cause, Colour, Drawing, Event, Key, KeySet, Look, Senses, Shape, SnakeId, Sprites, Status,
    Text, ThingId,
};
use crate::grid::{Cell, Direction, Edges, Size};

/// A bounded copy of a Lua value.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Nil,
    Boolean(bool),
    Integer(i64),
    Number(f64),
    Text(Text),
    Cell(Cell),
    List(Rc<[Datum]>),
    Record(Rc<[(Text, Datum)]>),
    /// What cannot be copied, in words: a snake, a function, the rest of a long list.
    Described(Text),
}

/// As a rule would write it, but whole numbers have no `.0`.
impl fmt::Display for Datum {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let braces = |items: Vec<String>| match items.is_empty() {
            true => "{}".to_owned(),
            false => format!("{{ {} }}", items.join(", ")),
        };
        match self {
            Self::Nil => out.write_str("nil"),
            Self::Boolean(flag) => write!(out, "{flag}"),
            Self::Integer(number) => write!(out, "{number}"),
            Self::Number(number) => write!(out, "{}", (number * 1e9).round() / 1e9),
            Self::Text(text) => write!(out, "{text:?}"),
            Self::Cell(cell) => write!(out, "{cell}"),
            Self::List(items) => {
                out.write_str(&braces(items.iter().map(Self::to_string).collect()))
            }
            Self::Record(entries) => out.write_str(&braces(
                entries.iter().map(|(key, value)| format!("{key} = {value}")).collect(),
            )),
            Self::Described(words) => out.write_str(words),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SnakeSnapshot {
    pub id: SnakeId,
    pub name: Text,
    pub keys: Option<KeySet>,
    pub colour: Colour,
    pub alive: bool,
    pub cause: Option<Cause>,
    /// The tick of its last death.
    pub died_at: Option<u64>,
    pub direction: Direction,
    pub score: i64,
    /// Head first. Neighbours may be the same cell, or far apart.
    pub body: Vec<Cell>,
    /// The cell that the tail left in this tick, if the snake moved.
    pub vacated: Option<Cell>,
    pub move_every: u32,
    /// Ticks since it was last due to move.
    pub waited: u32,
    pub fields: Vec<(Text, Datum)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ThingSnapshot {
    pub id: ThingId,
    pub kind: Text,
    pub cell: Cell,
    pub age: u64,
    pub look: Look,
    pub edible: bool,
    pub solid: bool,
    pub fields: Vec<(Text, Datum)>,
}

/// One rule's globals and top-level locals, by name.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleVariables {
    pub rule: Text,
    pub variables: Vec<(Text, Datum)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    pub tick: u64,
    pub status: Status,
    /// What was given to `win` or `lose`.
    pub message: Option<Text>,
    /// Set by `wait_for_key`: the window should not tick again until a key is pressed.
    pub waiting: Option<Text>,
    /// The variant's title.
    pub title: Text,
    /// Counted from 1.
    pub level: usize,
    pub level_count: usize,
    pub level_name: Text,
    pub size: Size,
    /// Ticks a second.
    pub speed: f64,
    /// One flag a cell, in reading order. Shared between snapshots while no wall changes.
    pub walls: Rc<Vec<bool>>,
    /// Where steps off the board land, as last surveyed. `None` if no rule has an `on_edge`.
    pub edges: Option<Rc<Edges>>,
    pub snakes: Vec<SnakeSnapshot>,
    /// Oldest first.
    pub things: Vec<ThingSnapshot>,
    pub drawing: Drawing,
    /// Shared between snapshots until a save.
    pub sprites: Rc<Sprites>,
    /// What happened in this tick.
    pub events: Vec<Event>,
    pub keys_down: Vec<Key>,
    pub senses: Rc<Senses>,
    /// Set by `tick_on_key`: the window should play one tick for each key or click, and no other.
    pub ticks_on_key: bool,
    /// One person plays and no rule wants W, A, S or D, so those stand for the arrows.
    pub is_wasd_spare: bool,
    /// Whether any rule has an `on_click`.
    pub hears_clicks: bool,
    /// The keys whose snakes a person has taken from the autopilot.
    pub taken_over: Vec<KeySet>,
    pub fields: Vec<(Text, Datum)>,
    pub variables: Vec<RuleVariables>,
    /// The names of those that `switch` has silenced.
    pub silent_rules: Vec<Text>,
    /// The rule and the key of each hint that a hook has given.
    pub hooked_hints: Vec<(Text, Key)>,
}

fn bytes_of(entries: &[(Text, Datum)]) -> usize {
    entries
        .iter()
        .map(|(name, datum)| size_of::<(Text, Datum)>() + name.len() + datum.bytes())
        .sum()
}

impl Datum {
    /// What it holds on the heap.
    fn bytes(&self) -> usize {
        const ALLOCATION: usize = 32;
        match self {
            Self::Text(text) | Self::Described(text) => ALLOCATION + text.len(),
            Self::List(items) => {
                ALLOCATION
                    + items.iter().map(|item| size_of::<Self>() + item.bytes()).sum::<usize>()
            }
            Self::Record(entries) => ALLOCATION * (1 + entries.len()) + bytes_of(entries),
            _ => 0,
        }
    }
}

impl Snapshot {
    /// The snake whose score and outcome count: the first that has keys, or else the first.
    pub fn hero(&self) -> Option<&SnakeSnapshot> {
        self.snakes.iter().find(|snake| snake.keys.is_some()).or(self.snakes.first())
    }

    /// The snakes that have keys.
    pub fn people(&self) -> impl Iterator<Item = &SnakeSnapshot> {
        self.snakes.iter().filter(|snake| snake.keys.is_some())
    }

    /// How many cells show at once.
    pub fn view_size(&self) -> Size {
        let view = self.drawing.camera.map_or(self.size, |camera| camera.view);
        Size::new(view.width.min(self.size.width), view.height.min(self.size.height))
    }

    pub fn shape_name(&self, shape: Shape) -> Option<&str> {
        shape.built_in_name().or_else(|| self.sprites.get(&shape).map(|sprite| &*sprite.name))
    }

    pub fn face_of(&self, snake: SnakeId) -> Option<Shape> {
        self.drawing.faces.iter().find(|face| face.0 == snake).map(|face| face.1)
    }

    /// Of the living snakes.
    pub fn heads(&self) -> impl Iterator<Item = (SnakeId, Cell)> {
        self.snakes.iter().filter(|snake| snake.alive).map(|snake| (snake.id, snake.body[0]))
    }

    /// About how much memory it takes, apart from its walls.
    pub fn bytes(&self) -> usize {
        const LIST: usize = 200;
        const TEXT: usize = 64;
        let Drawing { shown, fills, labels, paints, stamps, faces, bars, .. } = &self.drawing;
        let snakes = self.snakes.iter().map(|snake| {
            let cause = snake.cause.as_ref().map_or(0, |cause| cause.name().len());
            let lists = LIST + size_of_val(&*snake.body) + bytes_of(&snake.fields);
            size_of_val(snake) + snake.name.len() + cause + lists
        });
        let things = self.things.iter().map(|thing| {
            let text = thing.look.text.as_ref().map_or(0, |text| text.len());
            size_of_val(thing) + text + LIST + bytes_of(&thing.fields)
        });
        let variables = self.variables.iter().map(|rule| LIST + 2 * bytes_of(&rule.variables));
        let event_texts = self.events.iter().filter_map(|event| match event {
            Event::Said(text)
            | Event::Sound(text)
            | Event::Died { cause: Cause::Named(text), .. } => Some(text),
            _ => None,
        });
        let texts = shown
            .iter()
            .flat_map(|(label, value)| [label, value])
            .chain(labels.iter().map(|label| &label.text))
            .chain(bars.iter().map(|bar| &bar.label))
            .chain(event_texts)
            .chain(&self.message)
            .chain(&self.waiting)
            .map(|text| TEXT + text.len());
        let lists = size_of_val(&**fills)
            + size_of_val(&**paints)
            + size_of_val(&**stamps)
            + size_of_val(&**faces)
            + size_of_val(&*self.events)
            + bytes_of(&self.fields);
        let parts: usize = snakes.chain(things).chain(variables).chain(texts).sum();
        size_of::<Self>() + 2 * LIST + lists + parts
    }

    pub fn wall_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().zip(self.walls.iter()).filter(|(_, wall)| **wall).map(|(cell, _)| cell)
    }
}
