//! The types that the checker can be certain of, such as snakes, things and cells.

use full_moon::ast::Expression;

/// What a value is, if it is not nil.
#[derive(Clone, Copy, PartialEq)]
pub enum ValueType {
    Unknown,
    Game,
    Snake,
    Thing,
    Cell,
    Crash,
    Kind,
    Direction,
    Key,
    Colour,
    Sound,
    /// A member of a library, which is never nil.
    Stock,
    List(&'static ValueType),
    /// What `ipairs` makes of a list.
    Each(&'static ValueType),
    /// The first of the two values that `ipairs` gives.
    Position,
}

impl ValueType {
    pub fn of_parameters(hook: &str) -> &'static [Self] {
        use ValueType::*;
        match hook {
            "on_spawn" | "on_die" | "think" => &[Snake],
            "on_turn" => &[Snake, Direction],
            "on_move" => &[Snake, Cell],
            "on_crash" => &[Snake, Crash],
            "on_touch" | "on_eat" => &[Snake, Thing],
            "on_edge" => &[Cell],
            "on_key" => &[Key],
            _ => &[],
        }
    }

    pub fn of_result(function: &str) -> Self {
        use ValueType::*;
        match function {
            "at" | "step" | "free_cell" => Cell,
            "spawn" | "thing_at" | "nearest" => Thing,
            "snake_at" | "add_snake" => Snake,
            "opposite" | "direction_to" => Direction,
            "snakes" => List(&Snake),
            "things" => List(&Thing),
            "safe_directions" | "path" => List(&Direction),
            _ => Unknown,
        }
    }

    /// What to call it, and the field that someone who compares it with text must mean.
    pub fn field_of_text(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Thing => Some(("a thing", "kind")),
            Self::Snake => Some(("a snake", "name")),
            Self::Crash => Some(("a crash", "cause")),
            _ => None,
        }
    }

    /// For the API's own fields.
    pub fn of_field(self, field: &str) -> Self {
        use ValueType::*;
        match (self, field) {
            (Game, "snakes") | (Crash, "others") => List(&Snake),
            (Snake, "head" | "neck" | "tail" | "vacated") | (Thing | Crash, "cell") => Cell,
            (Snake, "body") => List(&Cell),
            (Snake, "direction") => Direction,
            (Snake | Thing, "colour" | "color") => Colour,
            (Crash, "thing") => Thing,
            (Thing | Unknown, "kind") => Kind,
            _ => Unknown,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Access<'a> {
    Read,
    Write(Option<&'a Expression>),
}
