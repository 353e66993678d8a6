//! The end of a tick, and the start of a game or level: placing snakes, stock and the verdict.

use super::rules::{consult, resolve_pending, tell_all, tell_deaths};
use super::{Answer, Call, Hook, RuleSet, Rules, survey_edges};
use crate::grid::{Cell, Edges, Search};
use crate::level::Level;
use crate::world::{Cause, Event, KindId, MAX_LINED_UP, Snake, Start, Status, World, even_start};

/// Brings a new world to tick 0.
pub fn start_game<R: Rules>(rules: &mut R) -> Result<(), R::Error> {
    lay_out_level(rules, false, true)?;
    respawn(rules)?;
    tell_deaths(rules)?;
    stock(rules)?;
    pass_verdict(rules.world());
    draw(rules)
}

#[cold]
pub fn begin_level<R: Rules>(rules: &mut R, level: usize) -> Result<(), R::Error> {
    let again = std::mem::replace(&mut rules.world().level, level) == level;
    lay_out_level(rules, again, false)
}

/// After a reload or a console line: starts the `newcomers`, places any new players, and stocks and draws.
pub fn catch_up<R: Rules>(rules: &mut R, newcomers: RuleSet) -> Result<(), R::Error> {
    resolve_pending(rules)?;
    for call in [Call::Start, Call::Level] {
        for rule in rules.listeners(call.hook()).filter(|&rule| newcomers.contains(rule)) {
            consult(rules, rule, call)?;
        }
    }
    respawn(rules)?;
    tell_deaths(rules)?;
    stock(rules)?;
    pass_verdict(rules.world());
    draw(rules)
}

#[inline(always)]
pub(super) fn settle<R: Rules>(rules: &mut R) -> Result<(), R::Error> {
    if let Some(level) = rules.world().coming_level.take() {
        begin_level(rules, level)?;
    }
    respawn(rules)?;
    tell_deaths(rules)?;
    let world = rules.world();
    if world.board.has_sealed_floor() {
        // A snake that has got into walled-off floor, by whatever means, should find food there.
        (0..world.snakes().len())
            .for_each(|snake_index| world.board.unseal(world.snakes()[snake_index].head()));
    }
    stock(rules)?;
    let world = rules.world();
    if is_lost(world) {
        world.conclude(Status::Lost, None);
    }
    pass_verdict(world);
    Ok(())
}

#[inline(always)]
pub(super) fn draw<R: Rules>(rules: &mut R) -> Result<(), R::Error> {
    rules.world().drawing.clear();
    tell_all(rules, Call::Draw)
}

/// Works out anew which floor no snake can reach.
pub fn reseal<R: Rules>(rules: &mut R) -> Result<(), R::Error> {
    if !rules.world().board.walls().contains(&true) && !rules.world().board.has_sealed_floor() {
        return Ok(());
    }
    let level = rules.level();
    let edges = survey_edges(rules)?;
    let world = rules.world();
    let heads = world.snakes().iter().filter(|snake| snake.is_alive()).map(Snake::head);
    let marks = level.starts.iter().map(|start| start.head);
    let starts: Vec<Cell> =
        heads.chain(marks).chain(level.things.iter().filter_map(|thing| thing.to)).collect();
    if !starts.is_empty() {
        world.board.seal(&mut Search::default(), &edges, &starts);
    }
    Ok(())
}

fn lay_out_level<R: Rules>(rules: &mut R, again: bool, is_first: bool) -> Result<(), R::Error> {
    let level = rules.level();
    rules.world().clear_board(level.size, &level.walls);
    rules.world().events.push(Event::LevelBegan { again });
    rules.furnish_level()?;
    resolve_pending(rules)?;
    let edges = survey_edges(rules)?;
    let placed = place_waiting(rules.world(), &level, &edges, false);
    reseal(rules)?;
    if is_first {
        tell_all(rules, Call::Start)?;
    }
    tell_spawns(rules, &placed)?;
    tell_all(rules, Call::Level)
}

#[inline(always)]
fn respawn<R: Rules>(rules: &mut R) -> Result<(), R::Error> {
    let is_due = rules.world().snakes().iter().any(|snake| snake.respawning);
    if is_due { respawn_waiting(rules) } else { Ok(()) }
}

#[cold]
fn respawn_waiting<R: Rules>(rules: &mut R) -> Result<(), R::Error> {
    let level = rules.level();
    let edges = survey_edges(rules)?;
    let placed = place_waiting(rules.world(), &level, &edges, true);
    tell_spawns(rules, &placed)
}

/// Places every snake that waits for it, and lists those for which there was room.
fn place_waiting(world: &mut World, level: &Level, edges: &Edges, mid_level: bool) -> Vec<usize> {
    let mut placed = Vec::new();
    for snake_index in 0..world.snakes().len() {
        if !world.snakes()[snake_index].respawning {
            continue;
        }
        let mark = level.starts.get(snake_index);
        let count = world.snakes().len();
        // A snake that `on_start` adds is in time for the start too.
        let is_lining_up = world.plays_fairly
            && (!mid_level || world.tick == 0)
            && (level.starts.len().max(1) + 1..=MAX_LINED_UP).contains(&count);
        if is_lining_up {
            world.snake_mut(snake_index).home =
                even_start(world, &level.starts, edges, snake_index);
        }
        let home = world.snakes()[snake_index].home;
        let mut start = match (home, mark) {
            (Some((head, way)), _) => Start { direction: Some(way), ..Start::at(head) },
            (None, Some(mark)) => mark.clone(),
            _ if world.plays_fairly && count > MAX_LINED_UP => {
                Start::scattered(level.size, snake_index)
            }
            _ => Start::unmarked(level.size, snake_index),
        };
        start.direction = start.direction.or(world.snakes()[snake_index].facing);
        let keeps_clear = mid_level || (home.is_none() && mark.is_none() && snake_index > 0);
        if world.spawn_near(snake_index, &start, edges, keeps_clear) {
            placed.push(snake_index);
        } else {
            let snake = world.snake_mut(snake_index);
            snake.respawning = false;
            snake.cause.get_or_insert_with(|| Cause::Named("no-room".into()));
        }
    }
    placed
}

fn tell_spawns<R: Rules>(rules: &mut R, placed: &[usize]) -> Result<(), R::Error> {
    for &snake_index in placed {
        let snake = &rules.world().snakes()[snake_index];
        if snake.is_alive() {
            let id = snake.id;
            tell_all(rules, Call::Spawn(id))?;
        }
    }
    Ok(())
}

#[inline(always)]
fn stock<R: Rules>(rules: &mut R) -> Result<(), R::Error> {
    if rules.world().kinds.iter().any(|kind| kind.population < kind.count) {
        restock(rules)?;
    }
    tell_deaths(rules)
}

#[cold]
fn restock<R: Rules>(rules: &mut R) -> Result<(), R::Error> {
    for kind in 0..rules.world().kinds.len() {
        // Counted, since `on_stock` could take things away as fast as they are added.
        for _ in 0..rules.world().kinds[kind].count {
            let Some(random) = rules.world().next_stock_cell(kind) else { break };
            let cell = match chosen_cell(rules, kind)? {
                Some(cell) => cell,
                None => fair_cell(rules, kind, random)?,
            };
            rules.spawn(kind, cell)?;
        }
    }
    Ok(())
}

/// A cell that was `drawn` at random for a thing, or another if that leaves food in a dead end.
pub fn fair_cell<R: Rules>(rules: &mut R, kind: KindId, drawn: Cell) -> Result<Cell, R::Error> {
    if !rules.world().may_be_unfair(kind, drawn) {
        return Ok(drawn);
    }
    let edges = survey_edges(rules)?;
    Ok(rules.world().fair_cell(kind, drawn, &edges))
}

/// Where the next thing of a kind goes, if any rule says.
fn chosen_cell<R: Rules>(rules: &mut R, kind: KindId) -> Result<Option<Cell>, R::Error> {
    for rule in rules.listeners(Hook::Stock) {
        if let Answer::Cell(cell) = consult(rules, rule, Call::Stock(kind))? {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}

#[inline(always)]
fn is_lost(world: &World) -> bool {
    let (mut has_keyboard, mut has_survivor) = (false, false);
    for snake in world.snakes().iter().filter(|snake| !snake.is_removed()) {
        let survives = snake.is_alive() || snake.respawning;
        if survives && snake.keys.is_some() {
            return false;
        }
        has_keyboard |= snake.keys.is_some();
        has_survivor |= survives;
    }
    (has_keyboard || !has_survivor) && (world.has_had_a_snake() || !world.plays_without_snakes)
}

#[inline(always)]
fn pass_verdict(world: &mut World) {
    if let Some((status, message)) = world.verdict.take() {
        world.status = status;
        world.message = message;
    }
}
