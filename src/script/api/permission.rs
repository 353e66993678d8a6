//! What may be done when: the top of a file declares, hooks play, and some hooks only look.

use crate::project::Error;
use crate::script::state::{Lua, Mode, mistake_with_help};

impl Lua<'_> {
    /// The board exists.
    #[inline]
    pub fn looking(&self) -> Result<(), Error> {
        if self.running.mode == Mode::Declaring {
            Err(self.forbidden(&self.native_name()))
        } else {
            Ok(())
        }
    }

    /// The world may be changed.
    #[inline]
    pub fn changing(&self) -> Result<(), Error> {
        if self.running.mode == Mode::Playing {
            Ok(())
        } else {
            Err(self.forbidden(&self.native_name()))
        }
    }

    pub fn drawing(&self) -> Result<(), Error> {
        if self.running.mode == Mode::Drawing {
            return self.charge(8);
        }
        Err(mistake_with_help(
            format!("`{}` draws, so it works only inside `on_draw`", self.native_name()),
            "Put it between `function on_draw()` and `end`.",
        ))
    }

    pub fn declaring(&self) -> Result<(), Error> {
        if self.running.mode == Mode::Declaring {
            Ok(())
        } else {
            Err(only_at_the_top(&self.native_name()))
        }
    }

    #[cold]
    fn native_name(&self) -> String {
        self.native.map_or("this", |native| native.name).to_owned()
    }

    /// Why `action` cannot be done in the present mode.
    #[cold]
    pub fn forbidden(&self, action: &str) -> Error {
        let (reason, help) = match self.running.mode {
            Mode::Thinking => (
                "a brain may only look and choose",
                "Return a direction, and change things in a hook such as on_tick.",
            ),
            Mode::Drawing => {
                ("`on_draw` may only look and draw", "Change things in on_tick instead.")
            }
            Mode::AnsweringEdge => (
                "`on_edge` may only say where a step lands",
                "It is asked at any time. Change things in on_move instead.",
            ),
            Mode::Declaring | Mode::Playing => {
                return mistake_with_help(
                    format!(
                        "`{action}` needs the board, which does not exist yet at the top of a file"
                    ),
                    "Put it inside a hook, such as `function on_level()` ... `end`, or on_start or on_tick.",
                );
            }
        };
        mistake_with_help(format!("`{action}` would change the game, but {reason}"), help)
    }
}

pub fn only_at_the_top(action: &str) -> Error {
    mistake_with_help(
        format!(
            "`{action}` declares something, so it belongs at the top of the file and not in a hook"
        ),
        "Move it out of the function.",
    )
}
