//! What the snake of the person at the keys wears, by the look that they chose.

use super::pattern::Pattern;
use crate::app::SnakeLook;
use crate::view::board::Scene;
use crate::view::board::palette::{darker, lighter};
use crate::view::theme::mix;
use crate::world::{Colour, SnakeSnapshot};

const RAINBOW: [u32; 6] = [0xff6347, 0xffa500, 0xffd700, 0x32cd32, 0x00bfff, 0xba55d3];

/// How many segments it takes for one colour to turn into another.
const BLEND: f32 = 7.0;

#[derive(Clone, Copy)]
pub struct Skin {
    pub pattern: Pattern,
    look: SnakeLook,
}

impl Skin {
    /// A snake whose pattern the player has chosen gets the player's usual one in exchange.
    pub fn of(snake: &SnakeSnapshot, scene: &Scene) -> Self {
        let usual = Self { pattern: Pattern::of(snake.id), look: SnakeLook::default() };
        let player = scene.snapshot.hero().filter(|hero| hero.keys.is_some());
        let (Some(player), Some(chosen)) = (player, pattern_of(scene.snake_look)) else {
            return usual;
        };
        if snake.id == player.id {
            // Among several people, colours say whose snake is whose.
            let is_alone = scene.snapshot.people().count() == 1;
            Self { pattern: chosen, look: if is_alone { scene.snake_look } else { usual.look } }
        } else if usual.pattern == chosen {
            Self { pattern: Pattern::of(player.id), ..usual }
        } else {
            usual
        }
    }

    /// The head keeps the snake's `own` colour, which is how scores and rules point it out.
    pub fn colour(self, own: Colour, segment: usize) -> Colour {
        let towards = |far| mix(own, Colour::hex(far), (segment as f32 / BLEND).min(1.0));
        match self.look {
            _ if segment == 0 => own,
            SnakeLook::Spotted | SnakeLook::Racer => own,
            SnakeLook::Viper => darker(own, 0.3),
            SnakeLook::Tiger => [Colour::hex(0x4a3728), Colour::hex(0xf59e2b)][segment % 2],
            SnakeLook::Candy => [lighter(own, 0.85), Colour::hex(0xff7eb6)][segment % 2],
            SnakeLook::Coral => Colour::hex([0x454545, 0xffd23f, 0xe5484d, 0xffd23f][segment % 4]),
            SnakeLook::Flame => mix(Colour::hex(0xffd23f), Colour::hex(0xe5383b), wave(segment)),
            SnakeLook::Ice => towards(0xbdeaff),
            SnakeLook::Rainbow => Colour::hex(RAINBOW[(segment - 1) % RAINBOW.len()]),
        }
    }
}

/// From 0 up to 1 and back again.
fn wave(segment: usize) -> f32 {
    1.0 - ((segment - 1) as f32 / BLEND % 2.0 - 1.0).abs()
}

/// `None` leaves every snake as it is.
fn pattern_of(look: SnakeLook) -> Option<Pattern> {
    Some(match look {
        SnakeLook::Spotted => return None,
        SnakeLook::Racer | SnakeLook::Flame => Pattern::Stripe,
        SnakeLook::Viper => Pattern::Diamonds,
        SnakeLook::Tiger | SnakeLook::Coral => Pattern::Speckles,
        SnakeLook::Candy => Pattern::Rings,
        SnakeLook::Ice => Pattern::Crosses,
        SnakeLook::Rainbow => Pattern::Spots,
    })
}
