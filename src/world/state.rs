//! The [`World`] value itself.

use std::collections::{BTreeMap, VecDeque};
use std::hash::Hasher;
use std::rc::Rc;

use super::{
    Board, Cause, Checksum, Drawing, Event, Field, Fields, Key, KeyEvent, KeySet, Kind, Snake,
    SnakeId, Text, Thing, ThingId, Value,
};
use crate::grid::{Cell, Edges, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn name(self) -> &'static str {
        ["playing", "won", "lost"][self as usize]
    }
}

/// Something that a rule set off and that the other rules hear of once its hook has returned.
#[derive(Clone, Debug, PartialEq)]
pub enum Pending {
    Hit(usize, Cause),
    Spawned(usize),
    /// The rule of this index has been woken, and was silent when the level began.
    MissedLevel(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct World {
    pub seed: u64,
    pub tick: u64,
    pub status: Status,
    pub message: Option<Text>,
    /// Ticks a second.
    pub speed: f64,
    /// Counted from 0.
    pub level: usize,
    pub board: Board,
    pub kinds: Vec<Kind>,
    /// The fields that exist, by [`super::Owner`].
    pub schema: [Vec<Field>; 3],
    pub fields: Fields,

    /// The first `win` or `lose` of this tick.
    pub verdict: Option<(Status, Option<Text>)>,
    /// The level to begin when this tick settles.
    pub coming_level: Option<usize>,
    /// The window should wait for a key after this tick, showing this.
    pub waiting: Option<Text>,
    pub pending: VecDeque<Pending>,
    /// Snakes whose deaths the rules have yet to hear of.
    pub deaths: Vec<(usize, Cause)>,
    pub events: Vec<Event>,
    pub drawing: Drawing,
    /// A thing or snake has been removed since [`World::forget_removed`].
    pub has_removals: bool,
    /// `on_edge` is being asked about every edge, for a search, and not about a step.
    pub is_surveying_edges: bool,
    /// What the latest survey found.
    pub surveyed_edges: Rc<Edges>,
    /// The rules that have an `on_edge` may have changed since then.
    pub needs_a_survey: bool,
    /// The keys whose snakes a person has taken from the autopilot.
    pub taken_over: Vec<KeySet>,
    /// Until it has had a snake, the game is not lost for want of one.
    pub plays_without_snakes: bool,
    /// Starts are even, food keeps out of dead ends, and lone heads cannot swap cells.
    pub plays_fairly: bool,

    pub(super) snakes: Vec<Snake>,
    pub(super) snakes_made: u32,
    pub(super) things: BTreeMap<ThingId, Thing>,
    pub(super) removed_things: BTreeMap<ThingId, Thing>,
    /// Those of removed things count until they are forgotten.
    pub(super) thing_field_bytes: usize,
    pub(super) things_made: u64,
    pub(super) ageing_clock: u64,
    keys_down: u64,
    /// So that a tap between two ticks counts as held for one.
    keys_tapped: u64,
}

impl World {
    pub fn new(seed: u64) -> Self {
        Self { seed, speed: 8.0, ..Self::default() }
    }

    /// Clears away what belonged to the tick before.
    #[inline(always)]
    pub fn begin_tick(&mut self) {
        self.tick += 1;
        self.keys_tapped = 0;
        self.waiting = None;
        self.events.clear();
        self.snakes.iter_mut().for_each(|snake| snake.vacated = None);
    }

    /// Lets go of removed things and snakes, which changes the indices of later snakes.
    pub fn forget_removed(&mut self) {
        if std::mem::take(&mut self.has_removals) {
            self.forget_removed_things();
            self.snakes.retain(|snake| !snake.is_removed());
        }
    }

    pub fn apply_key(&mut self, event: KeyEvent) {
        match event {
            KeyEvent::Press(key) => {
                self.keys_down |= key.bit();
                self.keys_tapped |= key.bit();
            }
            KeyEvent::Release(key) => self.keys_down &= !key.bit(),
            KeyEvent::Click(_) => {}
            KeyEvent::TakeOver(set) if self.taken_over.contains(&set) => {}
            KeyEvent::TakeOver(set) => self.taken_over.push(set),
            KeyEvent::HandBack(set) => self.taken_over.retain(|taken| *taken != set),
            KeyEvent::Steer { seat, direction } => {
                if let Some(snake_index) = self.index_of(SnakeId(seat.into())) {
                    self.snake_mut(snake_index).wishes = [direction].into();
                }
            }
            KeyEvent::Forfeit { seat } => {
                if let Some(snake_index) = self.index_of(SnakeId(seat.into())) {
                    self.kill(
                        snake_index,
                        Cause::Named("forfeit".into()),
                        self.snakes[snake_index].head(),
                    );
                }
            }
        }
    }

    pub fn keys_down(&self) -> impl Iterator<Item = Key> {
        Key::all().filter(|key| self.keys_down & key.bit() != 0)
    }

    pub fn is_held(&self, key: Key) -> bool {
        (self.keys_down | self.keys_tapped) & key.bit() != 0
    }

    pub fn has_had_a_snake(&self) -> bool {
        self.snakes_made > 0
    }

    /// Only the first verdict stands.
    pub fn conclude(&mut self, status: Status, message: Option<Text>) {
        self.verdict.get_or_insert((status, message));
    }

    /// Swaps in a board with nothing on it. Snakes that were alive wait to be placed again.
    pub fn clear_board(&mut self, size: Size, walls: &Rc<Vec<bool>>) {
        for snake_index in 0..self.snakes.len() {
            self.snakes[snake_index].respawning |= self.snakes[snake_index].is_alive();
            self.snakes[snake_index].home = None;
            self.lift(snake_index);
        }
        self.removed_things.append(&mut self.things);
        self.has_removals = true;
        self.kinds.iter_mut().for_each(|kind| kind.population = 0);
        self.board.reset(size, walls);
    }

    /// Enough of the state to notice a replay that has gone another way, in a time that does not
    /// depend on any snake's length.
    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        let packed = |cell: Cell| i64::from(cell.x) << 32 | i64::from(cell.y);
        for number in [self.tick, self.status as u64, self.level as u64, self.things_made] {
            sum.add(number as i64);
        }
        sum.add(self.board.free().len() as i64);
        add_fields(&mut sum, &self.fields);
        for snake in &self.snakes {
            let (head, tail) = (packed(snake.head()), packed(snake.tail()));
            for number in [head, tail, snake.length() as i64, snake.score, snake.is_alive().into()]
            {
                sum.add(number);
            }
            add_fields(&mut sum, &snake.fields);
        }
        self.things().for_each(|thing| sum.add(packed(thing.cell())));
        sum.finish()
    }
}

fn add_fields(sum: &mut Checksum, fields: &Fields) {
    for (_, value) in fields.iter() {
        match value {
            Value::Integer(number) => sum.add(*number),
            Value::Boolean(flag) => sum.add((*flag).into()),
            Value::Text(text) => sum.write(text.as_bytes()),
            _ => {}
        }
    }
}
