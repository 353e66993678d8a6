//! The phases that decide where each snake means to go.

use super::judge::Mover;
use super::rules::{across_edge, consult};
use super::{Answer, Call, Hook, Rules, Wish, step};
use crate::grid::Direction;

/// Lists the snakes that are due to move, and lets each take one wish.
pub fn steer<R: Rules>(rules: &mut R, movers: &mut Vec<Mover>) -> Result<(), R::Error> {
    movers.clear();
    for snake_index in 0..rules.world().snakes().len() {
        let snake = rules.world().snake_mut(snake_index);
        if !snake.is_alive() {
            continue;
        }
        snake.waited += 1;
        if snake.waited < snake.move_every {
            continue;
        }
        snake.waited = 0;
        movers.push(Mover::new(snake_index));
        let id = snake.id;
        match rules.wish(id)? {
            Wish::Brain(wish) => {
                rules.world().snake_mut(snake_index).wishes.clear();
                let heading = rules.world().snakes()[snake_index].direction;
                if let Some(direction) = wish.filter(|wish| *wish != heading) {
                    turn(rules, snake_index, direction)?;
                }
            }
            Wish::Keys => {
                while let Some(direction) = rules.world().snake_mut(snake_index).wishes.pop_front()
                {
                    if turn(rules, snake_index, direction)? {
                        break;
                    }
                }
            }
        }
    }
    Ok(())
}

/// False if the wish was dropped or refused.
fn turn<R: Rules>(
    rules: &mut R,
    snake_index: usize,
    mut wish: Direction,
) -> Result<bool, R::Error> {
    let snake = &rules.world().snakes()[snake_index];
    let id = snake.id;
    let heading = snake.direction;
    if wish == heading {
        return Ok(false);
    }
    let mut last_to_change_it = 0;
    for rule in rules.listeners(Hook::Turn) {
        match consult(rules, rule, Call::Turn(id, wish))? {
            Answer::Refuse => return Ok(false),
            Answer::Direction(other) if other != wish => (wish, last_to_change_it) = (other, rule),
            _ => {}
        }
    }
    if wish == heading {
        return Ok(false);
    }
    // The rules before that one have not seen the final direction, and may still refuse it.
    for rule in rules.listeners(Hook::Turn).take_while(|&rule| rule < last_to_change_it) {
        if consult(rules, rule, Call::Turn(id, wish))? == Answer::Refuse {
            return Ok(false);
        }
    }
    rules.world().snake_mut(snake_index).direction = wish;
    Ok(true)
}

/// Gives each mover its target.
pub fn plan<R: Rules>(rules: &mut R, movers: &mut [Mover]) -> Result<(), R::Error> {
    for mover in movers {
        let snake = &rules.world().snakes()[mover.snake_index];
        if !snake.is_alive() {
            continue;
        }
        let id = snake.id;
        let head = snake.head();
        let direction = snake.direction;
        mover.target = step(rules, head, direction)?;
        for rule in rules.listeners(Hook::Move) {
            match consult(rules, rule, Call::Move(id, mover.target))? {
                Answer::Refuse => mover.stay(),
                Answer::Cell(cell) => mover.target = across_edge(rules, cell)?,
                _ => {}
            }
            if mover.stays() || !rules.world().snakes()[mover.snake_index].is_alive() {
                break;
            }
        }
    }
    Ok(())
}
