//! One tick, from the keys to the drawing.
//!
//! What every tick does is inlined into one function, and what few ticks do is kept out of it, so
//! that the common path stays short and straight.

use super::judge::{Judge, Mover};
use super::rules::{consult, resolve_pending, tell_all, tell_deaths};
use super::{Call, Hook, Rules, settle, steer};
use crate::world::{Event, KeyEvent, ThingId};

/// The most key presses that a snake remembers.
const QUEUED_KEYS: usize = 3;

/// Plays ticks. It holds only scratch space, so that an ordinary tick allocates nothing.
#[derive(Default)]
pub struct Ticker {
    movers: Vec<Mover>,
    judge: Judge,
    touched: Vec<ThingId>,
    eaten: Vec<ThingId>,
}

impl Ticker {
    /// After an error the world is half way through the tick, and must be thrown away.
    pub fn tick<R: Rules>(&mut self, rules: &mut R, keys: &[KeyEvent]) -> Result<(), R::Error> {
        rules.world().begin_tick();
        if !keys.is_empty() {
            take_keys(rules, keys)?;
        }
        steer::steer(rules, &mut self.movers)?;
        steer::plan(rules, &mut self.movers)?;
        self.judge.judge(rules, &mut self.movers)?;
        let world = rules.world();
        let mut reaches_a_thing = false;
        for mover in &self.movers {
            world.advance(mover.snake_index, mover.target);
            reaches_a_thing |= world.board.has_thing(mover.target);
        }
        if reaches_a_thing {
            self.touch(rules)?;
        }
        tell_deaths(rules)?;
        pass_time(rules)?;
        settle::settle(rules)?;
        settle::draw(rules)
    }

    /// Puts each thing that a head has reached to the rules, and takes away those that are eaten.
    #[inline(never)]
    fn touch<R: Rules>(&mut self, rules: &mut R) -> Result<(), R::Error> {
        self.eaten.clear();
        for &Mover { snake_index, target, .. } in &self.movers {
            if !rules.world().board.has_thing(target) {
                continue;
            }
            self.touched.clear();
            self.touched.extend(rules.world().things_at(target).map(|(thing, _)| thing));
            self.touched.sort();
            let snake = rules.world().snakes()[snake_index].id;
            for &thing in &self.touched {
                if !rules.world().snakes()[snake_index].is_alive() {
                    break;
                }
                let is_there = |rules: &mut R| {
                    rules.world().thing(thing).is_some_and(|it| it.cell() == target)
                };
                for rule in rules.listeners(Hook::Touch) {
                    if is_there(rules) {
                        consult(rules, rule, Call::Touch(snake, thing))?;
                    }
                }
                let world = rules.world();
                if let Some(meal) = world.thing(thing).filter(|it| it.edible && it.cell() == target)
                {
                    let kind = world.kinds[meal.kind].name.clone();
                    let colour = meal.look.colour;
                    world.events.push(Event::Ate { snake, kind, cell: target, colour });
                    self.eaten.push(thing);
                    tell_all(rules, Call::Eat(snake, thing))?;
                }
            }
        }
        self.eaten.iter().for_each(|&thing| rules.world().remove_thing(thing));
        Ok(())
    }
}

#[inline(never)]
fn take_keys<R: Rules>(rules: &mut R, events: &[KeyEvent]) -> Result<(), R::Error> {
    events.iter().for_each(|&event| rules.world().apply_key(event));
    for &event in events {
        // The board may have shrunk since the click.
        if let KeyEvent::Click(cell) = event
            && rules.world().board.size().contains(cell)
        {
            tell_all(rules, Call::Click(cell))?;
        }
        let KeyEvent::Press(key) = event else { continue };
        if let Some((set, direction)) = key.steers() {
            let world = rules.world();
            for snake_index in 0..world.snakes().len() {
                let snake = world.snake_mut(snake_index);
                if snake.keys == Some(set) && snake.wishes.len() < QUEUED_KEYS {
                    snake.wishes.push_back(direction);
                }
            }
        }
        tell_all(rules, Call::Key(key))?;
    }
    Ok(())
}

#[inline(always)]
fn pass_time<R: Rules>(rules: &mut R) -> Result<(), R::Error> {
    rules.world().age_things();
    while rules.run_timer()? {
        resolve_pending(rules)?;
    }
    tell_all(rules, Call::Tick)?;
    tell_deaths(rules)
}
