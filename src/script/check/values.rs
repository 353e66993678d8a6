//! Follows expressions, to learn which are certainly snakes, things, cells and the like.

use full_moon::ast::{
    BinOp, Call, Expression, Field, FunctionArgs, Index, Prefix, Suffix, TableConstructor, Var,
};
use full_moon::tokenizer::TokenReference;

use super::syntax::{Literal, entries, name, table_argument, zero};
use super::walk::Walk;
use crate::project::Diagnostic;
use crate::script::words::Word;
use crate::world::Owner;

/// What a value is, if it is not nil.
#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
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
    List(&'static Sort),
    /// What `ipairs` makes of a list.
    Each(&'static Sort),
    /// The first of the two values that `ipairs` gives.
    Position,
}

impl Sort {
    pub fn of_parameters(hook: &str) -> &'static [Self] {
        use Sort::*;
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

    fn of_result(function: &str) -> Self {
        use Sort::*;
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
        use Sort::*;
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
pub enum Use<'a> {
    Read,
    Write(Option<&'a Expression>),
}

impl<'a> Walk<'a> {
    pub fn expression(&mut self, expression: &'a Expression) -> Sort {
        match expression {
            Expression::Var(Var::Name(variable)) => {
                self.seen.libraries_changed.insert(name(variable).to_owned());
                self.seen.adds_unknown_fields |= name(variable) == "add_snake";
                return self.read(variable);
            }
            Expression::Var(Var::Expression(it)) => {
                return self.chain(it.prefix(), it.suffixes(), Use::Read);
            }
            Expression::FunctionCall(it) => {
                return self.chain(it.prefix(), it.suffixes(), Use::Read);
            }
            Expression::Parentheses { expression, .. } => return self.expression(expression),
            Expression::UnaryOperator { expression, .. } => _ = self.expression(expression),
            Expression::BinaryOperator { lhs, binop, rhs } => self.operation(lhs, binop, rhs),
            Expression::Function(function) => self.function(function.body(), None),
            Expression::TableConstructor(table) => self.table(table),
            _ => {}
        }
        Sort::Unknown
    }

    fn operation(&mut self, left: &'a Expression, operator: &BinOp, right: &'a Expression) {
        let (left_sort, was_excused) = (self.expression(left), self.is_excused);
        // As in `table.unpack or unpack`, which is written for older Luas too.
        self.is_excused |= left_sort == Sort::Stock && matches!(operator, BinOp::Or(_));
        let is_branch = usize::from(matches!(operator, BinOp::Or(_) | BinOp::And(_)));
        self.branches += is_branch;
        let right_sort = self.expression(right);
        self.branches -= is_branch;
        self.is_excused = was_excused;
        if matches!(operator, BinOp::TwoEqual(_) | BinOp::TildeEqual(_)) {
            for (sort, other) in [(left_sort, right), (right_sort, left)] {
                Literal::of(other).into_iter().for_each(|it| self.judge_comparison(sort, it));
            }
        }
    }

    fn table(&mut self, table: &'a TableConstructor) {
        for field in table.fields() {
            match field {
                Field::ExpressionKey { key, value, .. } => {
                    self.expression(key);
                    self.expression(value);
                }
                Field::NameKey { value, .. } => _ = self.expression(value),
                Field::NoKey(value) => _ = self.expression(value),
                _ => {}
            }
        }
    }

    /// Gives the sort of the first.
    fn arguments(&mut self, arguments: &'a FunctionArgs) -> Sort {
        let mut first = None;
        match arguments {
            FunctionArgs::Parentheses { arguments, .. } => {
                arguments.iter().for_each(|value| _ = first.get_or_insert(self.expression(value)));
            }
            FunctionArgs::TableConstructor(table) => self.table(table),
            _ => {}
        }
        first.unwrap_or(Sort::Unknown)
    }

    /// A value followed by fields, indexes and calls. `usage` is what happens to the last of them.
    pub fn chain(
        &mut self,
        prefix: &'a Prefix,
        suffixes: impl Iterator<Item = &'a Suffix>,
        usage: Use<'a>,
    ) -> Sort {
        let (mut sort, mut api) = match prefix {
            Prefix::Name(it) => (self.read(it), Some(name(it)).filter(|it| self.is_api(it))),
            Prefix::Expression(inner) => (self.expression(inner), None),
            _ => (Sort::Unknown, None),
        };
        if let (Some(api), Use::Write(_)) = (api, usage) {
            self.seen.libraries_changed.insert(api.to_owned());
            let declares = matches!(api, "game" | "every_snake" | "every_thing");
            self.seen.declares_conditionally |=
                declares && self.functions == 0 && self.branches > 0;
        }
        let mut suffixes = suffixes.peekable();
        while let Some(suffix) = suffixes.next() {
            let usage = if suffixes.peek().is_some() { Use::Read } else { usage };
            let is_called = matches!(suffixes.peek(), Some(Suffix::Call(Call::AnonymousCall(_))));
            sort = match (suffix, api.take()) {
                (Suffix::Index(Index::Dot { name, .. }), Some(library))
                    if self.vocabulary.libraries.contains_key(library) =>
                {
                    self.member(library, name, is_called)
                }
                (Suffix::Index(Index::Dot { name, .. }), _) => self.field(sort, name, usage),
                (Suffix::Index(Index::Brackets { expression, .. }), _) => {
                    self.item(sort, expression)
                }
                (Suffix::Call(Call::AnonymousCall(arguments)), Some(function)) => {
                    self.api_call(function, arguments)
                }
                (Suffix::Call(Call::AnonymousCall(arguments)), None) => {
                    self.arguments(arguments);
                    Sort::Unknown
                }
                (Suffix::Call(Call::MethodCall(call)), _) => {
                    self.field(sort, call.name(), Use::Read);
                    self.arguments(call.args());
                    Sort::Unknown
                }
                _ => Sort::Unknown,
            };
        }
        sort
    }

    fn item(&mut self, list: Sort, index: &'a Expression) -> Sort {
        self.expression(index);
        let Sort::List(item) = list else { return Sort::Unknown };
        if let Some(span) = zero(index) {
            let warning = Diagnostic::warning("this list has no item 0: Lua's lists start at 1");
            self.report(span, |_| Some(warning.with_help("The first item is [1].")));
        }
        *item
    }

    fn api_call(&mut self, function: &str, arguments: &'a FunctionArgs) -> Sort {
        let was_excused = self.is_excused;
        self.is_excused |= matches!(function, "pcall" | "xpcall");
        let first = self.arguments(arguments);
        self.is_excused = was_excused;
        self.judge_arguments(function, arguments);
        match (function, first) {
            ("ipairs" | "pairs", Sort::List(item)) => return Sort::Each(item),
            ("kind" | "use" | "player" | "require", _) => {
                self.seen.declares_conditionally |= self.branches + self.functions > 0;
            }
            ("spawn", _) => {
                let fields = table_argument(arguments, 2).and_then(entries).unwrap_or_default();
                for (key, value) in fields {
                    self.field(Sort::Thing, key, Use::Write(Some(value)));
                }
            }
            ("add_snake", _) => match table_argument(arguments, 0).and_then(entries) {
                Some(keys) => keys.into_iter().for_each(|(key, value)| self.snake_key(key, value)),
                None => self.seen.adds_unknown_fields = true,
            },
            _ => {}
        }
        Sort::of_result(function)
    }

    fn snake_key(&mut self, key: &TokenReference, value: &Expression) {
        let key = name(key);
        if Word::named(key).is_some_and(|word| Word::declarable(Owner::Snake).contains(&word)) {
            let sort = Sort::Snake.of_field(key);
            Literal::of(value).into_iter().for_each(|it| self.judge_literal(sort, it));
        } else if !matches!(key, "name" | "cells") {
            self.seen.snake_fields.insert(key.to_owned());
        }
    }
}
