//! What has happened in a game, in brief: marks for the timeline, causes, and what was printed.

use std::collections::VecDeque;

use crate::script::{Attribution, Engine};
use crate::world::{Cause, Event, SnakeId, World};

const MAX_MARKS: usize = 100_000;
const MAX_NOTES: usize = 5000;
const LONGEST_NOTE: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Meal,
    Death,
    Edit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct JournalNote {
    pub tick: u64,
    pub text: String,
    /// What printed it, such as "poison.lua line 21".
    pub by: Option<String>,
}

/// Each list is oldest first, and forgets its oldest when it is full.
#[derive(Default)]
pub struct Journal {
    pub marks: VecDeque<(u64, Mark)>,
    /// Such as "poison.lua line 21 killed Green".
    pub causes: VecDeque<JournalNote>,
    pub printed: VecDeque<JournalNote>,
}

fn add<T>(list: &mut VecDeque<T>, most: usize, item: T) {
    if list.len() == most {
        list.pop_front();
    }
    list.push_back(item);
}

fn note(tick: u64, text: &str) -> JournalNote {
    JournalNote { tick, text: text.chars().take(LONGEST_NOTE).collect(), by: None }
}

fn name(world: &World, snake: SnakeId) -> &str {
    world.index_of(snake).map_or("a snake", |index| &world.snakes()[index].name)
}

impl Journal {
    /// Notes what the game has just done, leaving out the first `known` of its events.
    pub(super) fn note_events(&mut self, engine: &Engine, known: usize) {
        let world = engine.world();
        let attributions = engine.attributions();
        let mut causes = Vec::new();
        for event in world.events.iter().skip(known) {
            match event {
                Event::Ate { snake, kind, .. } => {
                    self.mark(world.tick, Mark::Meal);
                    causes.push(format!("{} ate {kind}", name(world, *snake)));
                }
                Event::Died { snake, cause, .. } => {
                    self.mark(world.tick, Mark::Death);
                    causes.push(death(
                        name(world, *snake),
                        cause,
                        attributions.iter().rfind(|attribution| attribution.victim == Some(*snake)),
                    ));
                }
                _ => {}
            }
        }
        let has_died = |victim| {
            world
                .events
                .iter()
                .any(|event| matches!(event, Event::Died { snake, .. } if *snake == victim))
        };
        causes.extend(
            attributions
                .iter()
                .filter(|attribution| !attribution.victim.is_some_and(has_died))
                .map(|attribution| format!("{} {}", attribution.by, attribution.what)),
        );
        causes.iter().for_each(|cause| add(&mut self.causes, MAX_NOTES, note(world.tick, cause)));
    }

    pub(super) fn note_printed(&mut self, tick: u64, lines: &[String], engine: &Engine) {
        for line in lines {
            let by = engine.printer_of(line).map(str::to_owned);
            add(&mut self.printed, MAX_NOTES, JournalNote { by, ..note(tick, line) });
        }
    }

    /// The `most` latest notes of each list up to `tick`, newest first. Each says if it was printed.
    pub fn latest(&self, tick: u64, most: usize) -> Vec<(&JournalNote, bool)> {
        let mut latest = Vec::new();
        for (notes, is_printed) in [(&self.causes, false), (&self.printed, true)] {
            let so_far = notes.range(..notes.partition_point(|note| note.tick <= tick));
            latest.extend(so_far.rev().take(most).map(|note| (note, is_printed)));
        }
        latest.sort_by_key(|(note, _)| std::cmp::Reverse(note.tick));
        latest
    }

    pub(super) fn mark(&mut self, tick: u64, mark: Mark) {
        if self.marks.back() != Some(&(tick, mark)) {
            add(&mut self.marks, MAX_MARKS, (tick, mark));
        }
    }

    pub(super) fn cut_after(&mut self, tick: u64) {
        self.marks.retain(|mark| mark.0 <= tick);
        self.causes.retain(|note| note.tick <= tick);
        self.printed.retain(|note| note.tick <= tick);
    }
}

fn death(name: &str, cause: &Cause, attribution: Option<&Attribution>) -> String {
    let obstacle = match (cause, attribution) {
        (Cause::Named(_), Some(attribution)) => return format!("{} killed {name}", attribution.by),
        (Cause::Named(cause), None) => return format!("{name} died of {cause}"),
        (Cause::Edge, _) => "the edge",
        (Cause::Wall, _) => "a wall",
        (Cause::Thing, _) => "something solid",
        (Cause::Itself, _) => "itself",
        (Cause::Snake, _) => "another snake",
        (Cause::Head, _) => "another snake's head",
    };
    format!("{name} ran into {obstacle}")
}
