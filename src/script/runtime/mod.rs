//! A VM with a game in it: its state, the calls into Lua, and the values that cross over.

pub mod args;
mod calls;
mod capture;
mod clock;
mod copier;
mod fields;
mod hooks;
mod natives;
mod permission;
mod registry;
mod senses;
mod shapes;
mod spawn;
mod state;
mod switches;
mod values;

pub use args::{Argument, Named, removed};
pub use calls::{note_attribution, note_printer, run_host_lua};
pub use capture::{Detail, take_snapshot};
#[cfg(test)]
pub use clock::give_test_clock;
pub use clock::{give_clock, given_clock};
pub use copier::{CopyLimits, copy_value};
pub use fields::{
    declare_field, declare_late_field, declared_field, push_field, read_value, set_field,
    start_field, store_field,
};
pub use hooks::{find_listeners, idle_hooks, think};
pub use natives::{NOTHING, Native, NativeResult, ONE, answer, maybe, native};
pub use permission::{
    forbidden, forbidden_in, only_at_the_top, only_in_on_draw, require_board, require_declaring,
    require_drawing, require_playing,
};
pub use registry::Registry;
pub use senses::ticks_on_key;
pub use shapes::read_shape;
pub use spawn::{
    add_level_thing, allow_pile, allow_segments, configure_snake, make_snake, make_thing, set_brain,
};
pub use state::{Attribution, Lua, Mode, Running, State, Subject, SymbolMeaning, THE_LEVEL};
pub use switches::{carry_switches_over, silence_rule, timer_due, wake_rule};
pub use values::{
    MAX_SEGMENTS, apply_to_kind, apply_to_snake, apply_to_thing, push_colour, push_declared,
    read_declared,
};
