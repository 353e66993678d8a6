//! The types that the checker can be certain of, such as snakes, things and cells.

use full_moon::ast::{BinOp, Expression, Field, UnOp};

use super::syntax::{arguments_of, callee};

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
    /// The `kind` of something that may be a thing, or a table of the file's own.
    PerhapsKind,
    Cause,
    Status,
    Direction,
    Key,
    Colour,
    Shape,
    Sound,
    /// Never nil, like the next three.
    Number,
    Text,
    Function,
    /// A list that is written out, and given no item by its index afterwards.
    OwnList,
    /// A member of a library, which is never nil.
    Stock,
    List(&'static ValueType),
    /// What `ipairs` makes of a list.
    Each(&'static ValueType),
    /// The first of the two values that `ipairs` gives.
    Position,
}

impl ValueType {
    /// What a hook is given, with the usual names.
    pub fn of_parameters(hook: &str) -> &'static [(&'static str, Self)] {
        use ValueType::*;
        match hook {
            "think" => &[("me", Snake)],
            "on_spawn" => &[("snake", Snake)],
            "on_die" => &[("snake", Snake), ("cause", Cause)],
            "on_turn" => &[("snake", Snake), ("direction", Direction)],
            "on_move" => &[("snake", Snake), ("to", Cell)],
            "on_crash" => &[("snake", Snake), ("crash", Crash)],
            "on_touch" | "on_eat" => &[("snake", Snake), ("thing", Thing)],
            "on_edge" | "on_click" => &[("cell", Cell)],
            "on_key" => &[("key", Key)],
            "on_stock" => &[("kind", Kind)],
            _ => &[],
        }
    }

    /// What an expression is by its form alone.
    pub fn written(expression: &Expression) -> Self {
        use BinOp::*;
        match expression {
            Expression::Number(_)
            | Expression::UnaryOperator { unop: UnOp::Minus(_) | UnOp::Hash(_), .. }
            | Expression::BinaryOperator {
                binop: Plus(_) | Minus(_) | Star(_) | Slash(_) | DoubleSlash(_) | Percent(_),
                ..
            } => Self::Number,
            Expression::String(_) | Expression::BinaryOperator { binop: TwoDots(_), .. } => {
                Self::Text
            }
            Expression::Function(_) => Self::Function,
            Expression::Parentheses { expression, .. } => Self::written(expression),
            Expression::TableConstructor(table) => {
                let is_list = table.fields().iter().all(|it| matches!(it, Field::NoKey(_)));
                if is_list && !table.fields().is_empty() { Self::OwnList } else { Self::Unknown }
            }
            Expression::FunctionCall(call) => match callee(call).as_deref() {
                Some("math.max" | "math.min" | "math.floor" | "math.abs" | "math.random") => {
                    Self::Number
                }
                Some("setting") => match arguments_of(call).get(1) {
                    Some(Expression::Number(_)) => Self::Number,
                    _ => Self::Unknown,
                },
                _ => Self::Unknown,
            },
            _ => Self::Unknown,
        }
    }

    pub fn is_text(self) -> bool {
        use ValueType::*;
        matches!(self, Text | Kind | Cause | Status | Direction | Key | Colour)
    }

    pub fn of_result(function: &str) -> Self {
        use ValueType::*;
        match function {
            "at" | "step" | "free_cell" => Cell,
            "spawn" | "thing_at" | "nearest" => Thing,
            "snake_at" | "add_snake" => Snake,
            "opposite" | "direction_to" => Direction,
            "distance" | "space_from" | "count_areas" | "seconds" => Number,
            "snakes" => List(&Snake),
            "things" | "things_at" => List(&Thing),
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
            (Thing, "kind") => Kind,
            (Unknown, "kind") => PerhapsKind,
            (Crash, "cause") => Cause,
            (Game, "status") => Status,
            (Game, "tick" | "level" | "level_count" | "width" | "height" | "speed")
            | (Snake, "number" | "length" | "score" | "move_every")
            | (Thing, "age")
            | (Cell, "x" | "y") => Number,
            _ => Unknown,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Access<'a> {
    Read,
    /// A call that is a statement, so that its result is dropped.
    Discard,
    Write(Option<&'a Expression>),
}
