//! One game between bots.
//!
//! No bot runs in the real game. Each has a copy in a VM of its own, which is given the same moves,
//! so whatever it does to its globals, its memory or its budget reaches nobody else.

use std::rc::Rc;

use super::tournament::{Bout, Finish, Seat, Seating, Tournament};
use crate::classroom::contain_panic;
use crate::project::{Diagnostic, Error, Files, Recipe, SeedAndDate, Sources};
use crate::script::{Engine, RulesVersion, Run};
use crate::timeline::{Grounds, Headless, Recording, Ruling};
use crate::world::{KeyEvent, Snake, SnakeId, World};

struct Bot<'a> {
    seat: u8,
    source: &'a str,
    /// Its own copy of the game, or why it forfeited.
    copy: Result<Engine, Error>,
    /// The last tick after which it was in the game.
    lived: u64,
}

impl Bot<'_> {
    fn snake<'w>(&self, world: &'w World) -> Option<&'w Snake> {
        Some(&world.snakes()[world.index_of(SnakeId(self.seat.into()))?])
    }

    fn is_in(&self, world: &World) -> bool {
        let has_a_life = |snake: &Snake| snake.is_alive() || snake.respawning;
        self.copy.is_ok() && self.snake(world).is_some_and(has_a_life)
    }

    /// Runs `action` on its copy of the game. An error forfeits, and gives `None`.
    fn attempt<T>(&mut self, action: impl FnOnce(&mut Engine) -> Result<T, Error>) -> Option<T> {
        let copy = self.copy.as_mut().ok()?;
        match contain_panic(|| action(copy)) {
            Ok(value) => Some(value),
            Err(error) => {
                self.copy = Err(error);
                None
            }
        }
    }

    fn choose(&mut self, world: &World) -> Option<KeyEvent> {
        let snake = self.snake(world).filter(|snake| snake.is_alive())?;
        let seat = self.seat;
        let is_due = snake.waited + 1 >= snake.move_every;
        match self.attempt(|copy| if is_due { copy.ask_contestant(snake.id) } else { Ok(None) }) {
            Some(wish) => wish.map(|direction| KeyEvent::Steer { seat, direction }),
            None => Some(KeyEvent::Forfeit { seat }),
        }
    }

    /// Brings its copy up to the real game, which has just played `moves`, if any.
    fn catch_up(&mut self, moves: Option<&[KeyEvent]>, real: &World) {
        if !self.is_in(real) {
            return;
        }
        let source = self.source;
        self.attempt(|copy| {
            if let Some(moves) = moves {
                copy.tick(moves)?;
            }
            copy.take_output();
            if copy.world().checksum() == real.checksum() {
                return Ok(());
            }
            Err(Diagnostic::error("this bot changes the game, but may only look and choose")
                .in_file(source)
                .with_help("Take out the hooks and `use` lines that change anything.")
                .into())
        });
        self.lived = real.tick;
    }
}

impl Tournament {
    /// Fails only if the game's own rules do.
    pub fn play(
        &self,
        seating: &Seating,
        files: Rc<dyn Files>,
    ) -> Result<(Bout, Recording), Error> {
        let seed_and_date = SeedAndDate { seed: seating.seed, ..self.seed_and_date.clone() };
        let seated = || seating.seated.iter().map(|&index| &self.contestants[index]);
        let seats = seated().map(|contestant| contestant.name.clone()).collect();
        let recipe = Recipe { seats, ..self.recipe.clone() };
        let load = |recipe: &Recipe| {
            RulesVersion::load(recipe, &Sources::new(files.clone()), &seed_and_date)
        };
        let mut real = Headless::start(Rc::new(load(&recipe)?), seed_and_date.clone())?;
        let mut bots = Vec::new();
        for (contestant, seat) in seated().zip(0..) {
            let own = Recipe { contestant: Some(contestant.source.clone()), ..recipe.clone() };
            let copy = contain_panic(|| Engine::start(&load(&own)?, &seed_and_date, Run::Live));
            bots.push(Bot { seat, source: &contestant.source, copy, lived: 0 });
        }

        let mut moves = None::<Vec<KeyEvent>>;
        loop {
            let game = real.engine();
            game.take_output();
            let world = game.world();
            for bot in &mut bots {
                bot.catch_up(moves.as_deref(), world);
            }
            let left = bots.iter().filter(|bot| bot.is_in(world)).count();
            if left < 2 || game.is_over() || world.tick == self.ticks {
                let seats = judge(bots, seating, world);
                let ruling = ruling(&seats, left);
                let bout = Bout { seed: seating.seed, ticks: world.tick, seats };
                return Ok((bout, real.recording().with_ruling(ruling)));
            }
            let chosen = bots.iter_mut().filter_map(|bot| bot.choose(world)).collect();
            real.tick(moves.insert(chosen))?;
        }
    }
}

/// The last one left wins. Among several that are still in, the highest score does.
fn judge(bots: Vec<Bot>, seating: &Seating, world: &World) -> Vec<Seat> {
    let score = |bot: &Bot| bot.snake(world).map_or(0, |snake| snake.score);
    let merit =
        |bot: &Bot| bot.copy.is_ok().then(|| (bot.lived, bot.is_in(world).then(|| score(bot))));
    let best = bots.iter().map(merit).max().flatten();
    let sharing = bots.iter().filter(|bot| merit(bot) == best).count();
    let seat = |(bot, &contestant): (&Bot, &usize)| {
        let finish = match &bot.copy {
            Err(error) => Finish::Forfeited(error.clone()),
            Ok(_) if merit(bot) != best => Finish::Lost,
            Ok(_) if sharing > 1 => Finish::Drew,
            Ok(_) => Finish::Won,
        };
        Seat { contestant, finish, lived: bot.lived, score: score(bot) }
    };
    bots.iter().zip(&seating.seated).map(seat).collect()
}

/// The result as the recording keeps it. `left` is how many bots were still in at the end.
fn ruling(seats: &[Seat], left: usize) -> Ruling {
    let seats_that = |is_wanted: fn(&Finish) -> bool| {
        let numbered = seats.iter().zip(0..);
        Vec::from_iter(numbered.filter(|(seat, _)| is_wanted(&seat.finish)).map(|(_, at)| at))
    };
    let best = seats_that(|finish| matches!(finish, Finish::Won | Finish::Drew));
    let forfeited = seats_that(|finish| matches!(finish, Finish::Forfeited(_)));
    let grounds = match left {
        _ if forfeited.len() + 1 >= seats.len() => Grounds::Forfeits,
        0 | 1 => Grounds::Survival,
        _ => Grounds::Score,
    };
    Ruling { best, forfeited, grounds }
}
