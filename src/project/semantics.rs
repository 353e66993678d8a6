//! How the engine plays. A recording holds the built-in Lua but not the Rust, so each change to the
//! Rust that a game could notice has a question here.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Semantics {
    /// That of recordings 1 and 2.
    First,
    /// That of recording 3.
    #[default]
    Second,
}

impl Semantics {
    /// Whether rules have what `script/api/ordinary.lua` adds, such as coroutines and `load`.
    pub fn has_ordinary_lua(self) -> bool {
        self >= Self::Second
    }

    /// Whether a click on the board reaches `on_click`.
    pub fn hears_clicks(self) -> bool {
        self >= Self::Second
    }

    /// Whether users' rules have the functions that `NEWER_FUNCTIONS` names.
    pub fn has_newer_functions(self) -> bool {
        self >= Self::Second
    }

    /// Whether `on_edge` is also surveyed to keep the look of the edges true.
    pub fn surveys_edges_to_show_them(self) -> bool {
        self >= Self::Second
    }

    /// Whether `math`, `^` and `string.pack` are the same on every system, or else the system's own.
    pub fn has_portable_library(self) -> bool {
        self >= Self::Second
    }

    /// Whether a game that has never had a snake goes on, or else is lost at its first tick.
    pub fn plays_without_snakes(self) -> bool {
        self >= Self::Second
    }

    /// Whether several snakes get even starts, food keeps out of dead ends, and lone heads that swap
    /// cells crash. Rules then have `is_dead_end` and `makes_dead_end`.
    pub fn plays_fairly(self) -> bool {
        self >= Self::Second
    }

    /// Whether a save merges the records of a list, reaches live closures and coroutines, gives
    /// values to what it adds, knows a level by its map, and keeps each line's chance.
    pub fn follows_edits_closely(self) -> bool {
        self >= Self::Second
    }
}
