//! The phases of a tick, tested through small games that start from a drawing.

mod crashes;
mod dead_ends;
mod phases;
mod starts;
