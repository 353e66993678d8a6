//! The names that the API itself gives meaning to. They are the first symbols of every VM.

use crate::grid::Direction;
use crate::tick::Hook;
use crate::vm::{Stack, Symbol};
use crate::world::Owner;

/// Functions that the first release lacked, whose names a working rule may have for its variables.
pub const NEWER_FUNCTIONS: &[&str] = &[
    "bar",
    "camera",
    "clashes_with",
    "draw",
    "face",
    "go_to_level",
    "is_dangerous",
    "is_dead_end",
    "keep",
    "key_hint",
    "makes_dead_end",
    "mark_danger",
    "medal_scores",
    "needs_rival",
    "remember",
    "seconds",
    "sprite",
    "switch",
    "things_at",
    "tick_on_key",
    "tune",
];

macro_rules! api_names {
    ($($name:ident = $text:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ApiName { $($name),* }
        const API_NAMES: &[ApiName] = &[$(ApiName::$name),*];
        const TEXTS: &[&str] = &[$($text),*];
    };
}

// The directions and the hooks come first, each in the order of its own type.
api_names! {
    Up = "up", Right = "right", Down = "down", Left = "left",
    OnStart = "on_start", OnLevel = "on_level", OnSpawn = "on_spawn", OnKey = "on_key",
    OnClick = "on_click",
    OnTurn = "on_turn", OnMove = "on_move", OnCrash = "on_crash", OnTouch = "on_touch",
    OnEat = "on_eat", OnDie = "on_die", OnTick = "on_tick", OnDraw = "on_draw", OnEdge = "on_edge",
    OnStock = "on_stock",
    Pass = "pass", Stop = "stop", X = "x", Y = "y",
    Tick = "tick", Status = "status", Level = "level", LevelCount = "level_count", Width = "width",
    Height = "height", Snakes = "snakes", Speed = "speed",
    Name = "name", Number = "number", Keys = "keys", Brain = "brain", Alive = "alive",
    Respawning = "respawning", Head = "head", Neck = "neck", Tail = "tail", Body = "body",
    Length = "length", Vacated = "vacated", Direction = "direction", Score = "score",
    Colour = "colour", Color = "color", MoveEvery = "move_every", Removed = "removed",
    Kind = "kind", Age = "age", Cell = "cell", Text = "text", Edible = "edible", Solid = "solid",
    Shape = "shape", Count = "count", KeepAway = "keep_away",
}

impl ApiName {
    pub fn intern_all(stack: Stack) {
        for text in TEXTS {
            stack.intern(text);
        }
    }

    #[inline]
    pub fn of(symbol: Symbol) -> Option<Self> {
        API_NAMES.get(symbol.0 as usize).copied()
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = if name == "color" { "colour" } else { name };
        API_NAMES.iter().copied().find(|it| it.text() == name)
    }

    pub fn of_hook(hook: Hook) -> Self {
        API_NAMES[Self::OnStart as usize + hook as usize]
    }

    pub fn text(self) -> &'static str {
        TEXTS[self as usize]
    }

    pub fn symbol(self) -> Symbol {
        Symbol(self as u32)
    }

    /// The API's own fields that can only be read.
    pub fn read_only(owner: Owner) -> &'static [Self] {
        use ApiName::*;
        match owner {
            Owner::Game => &[Tick, Status, Level, LevelCount, Width, Height, Snakes],
            Owner::Snake => &[
                Name, Number, Keys, Alive, Respawning, Head, Neck, Tail, Body, Length, Vacated,
                Removed,
            ],
            Owner::Thing => &[Kind, Age, Removed],
        }
    }

    /// The API's own fields that hooks can write.
    pub fn writable(owner: Owner) -> &'static [Self] {
        use ApiName::*;
        match owner {
            Owner::Game => &[Speed],
            Owner::Snake => &[Direction, Score, Colour, MoveEvery],
            Owner::Thing => &[Cell, Colour, Text, Edible, Solid, Shape],
        }
    }

    /// All of the API's own fields.
    pub fn fields(owner: Owner) -> impl Iterator<Item = Self> {
        Self::read_only(owner).iter().chain(Self::writable(owner)).copied()
    }

    pub fn is_field(owner: Owner, name: &str) -> bool {
        Self::fields(owner).any(|field| field.text() == name)
    }

    /// The key of a declaration that has this name, unless the name makes a field.
    pub fn declarable_named(owner: Owner, name: &str) -> Option<Self> {
        Self::named(name).filter(|it| Self::declarable(owner).contains(it))
    }

    /// The keys of a declaration that do not make a field.
    pub fn declarable(owner: Owner) -> &'static [Self] {
        use ApiName::*;
        match owner {
            Owner::Game => &[Speed],
            Owner::Snake => &[Colour, Keys, Brain, Length, Direction, Score, MoveEvery],
            Owner::Thing => &[Colour, Shape, Text, Edible, Solid, Count, KeepAway],
        }
    }
}

pub const CRASH_FIELDS: [&str; 5] = ["cause", "cell", "thing", "others", "segment"];

pub fn direction_symbol(direction: Direction) -> Symbol {
    Symbol(direction as u32)
}

pub fn symbol_direction(symbol: Symbol) -> Option<Direction> {
    Direction::ALL.get(symbol.0 as usize).copied()
}

pub fn hook_names() -> impl Iterator<Item = &'static str> {
    Hook::ALL.into_iter().map(|hook| ApiName::of_hook(hook).text())
}

/// Every field, key and answer that the host knows by name.
#[cfg(test)]
pub const ALL_API_NAMES: &[&str] = TEXTS;

/// What messages call a line of the console, in place of a file's name.
pub const CONSOLE: &str = "console";
