//! Goes through expressions, and works out their types where it can.

use full_moon::ast::{
    BinOp, Call, Expression, Field, FunctionArgs, Index, Prefix, Suffix, TableConstructor, UnOp,
    Var,
};
use full_moon::tokenizer::TokenReference;

use super::slips::{calls, conditions, hooks, keys, lists};
use super::spelling::{field, judge_arguments, judge_comparison, judge_literal, member};
use super::survey::Variable;
use super::syntax::{Literal, Span, entries, listed, name, table_argument};
use super::types::{Access, ValueType};
use super::walk::Walk;
use crate::script::model::{ApiName, DECLARERS, OWNERS};
use crate::world::Owner;

impl<'a> Walk<'a> {
    pub fn expression(&mut self, expression: &'a Expression) -> ValueType {
        match expression {
            Expression::Var(Var::Name(variable)) => {
                self.seen.libraries_changed.insert(name(variable).to_owned());
                self.seen.adds_unknown_fields |= name(variable) == "add_snake";
                return self.read(variable);
            }
            Expression::Var(Var::Expression(it)) => {
                return self.chain(it.prefix(), it.suffixes(), Access::Read);
            }
            Expression::FunctionCall(it) => {
                return self.chain(it.prefix(), it.suffixes(), Access::Read);
            }
            Expression::Parentheses { expression, .. } => return self.expression(expression),
            Expression::UnaryOperator { expression, .. } => _ = self.expression(expression),
            Expression::BinaryOperator { lhs, binop, rhs } => {
                self.operation(lhs, binop, rhs, Self::expression);
            }
            Expression::Function(function) => self.function(function.body(), None),
            Expression::TableConstructor(table) => self.table(table),
            _ => {}
        }
        ValueType::written(expression)
    }

    /// An expression of which it only matters whether it is true.
    pub fn condition(&mut self, condition: &'a Expression) -> ValueType {
        match condition {
            Expression::Parentheses { expression, .. }
            | Expression::UnaryOperator { unop: UnOp::Not(_), expression } => {
                self.condition(expression);
            }
            Expression::BinaryOperator {
                lhs,
                binop: binop @ (BinOp::And(_) | BinOp::Or(_)),
                rhs,
            } => {
                self.operation(lhs, binop, rhs, Self::condition);
            }
            _ => {
                let ty = self.expression(condition);
                conditions::judge_tested(self, condition, ty);
                return ty;
            }
        }
        ValueType::Unknown
    }

    fn operation(
        &mut self,
        left: &'a Expression,
        operator: &BinOp,
        right: &'a Expression,
        operand: fn(&mut Self, &'a Expression) -> ValueType,
    ) {
        conditions::judge_form(self, left, operator, right);
        let left_type = operand(self, left);
        let was_excused = self.is_excused;
        // As in `table.unpack or unpack`, which is written for older Luas too.
        self.is_excused |= left_type == ValueType::Stock && matches!(operator, BinOp::Or(_));
        let is_branch = usize::from(matches!(operator, BinOp::Or(_) | BinOp::And(_)));
        self.branches += is_branch;
        let right_type = operand(self, right);
        self.branches -= is_branch;
        self.is_excused = was_excused;
        if matches!(operator, BinOp::TwoEqual(_) | BinOp::TildeEqual(_)) {
            for (one, ty, other) in [(left, left_type, right), (right, right_type, left)] {
                if let Some(literal) = Literal::of(other) {
                    judge_comparison(self, ty, literal);
                    hooks::judge_awaited_kind(self, one, literal);
                }
                conditions::judge_equality(self, one, ty, other);
            }
        }
    }

    fn table(&mut self, table: &'a TableConstructor) {
        for field in table.fields() {
            match field {
                Field::ExpressionKey { key, value, .. } => _ = self.expressions([&**key, &**value]),
                Field::NameKey { key, value, .. } => {
                    self.note_key(key, Some(value));
                    self.expression(value);
                }
                Field::NoKey(value) => _ = self.expression(value),
                _ => {}
            }
        }
    }

    fn note_key(&mut self, key: &TokenReference, value: Option<&Expression>) {
        self.seen.has_own_kind_keys |= name(key) == "kind";
        self.seen.assign_field(name(key), value.map_or(ValueType::Unknown, ValueType::written));
    }

    pub fn expressions(&mut self, all: impl IntoIterator<Item = &'a Expression>) -> Vec<ValueType> {
        all.into_iter().map(|expression| self.expression(expression)).collect()
    }

    /// Gives the types of those in brackets.
    fn arguments(&mut self, arguments: &'a FunctionArgs) -> Vec<ValueType> {
        if let FunctionArgs::TableConstructor(table) = arguments {
            self.table(table);
        }
        self.expressions(listed(arguments))
    }

    /// A value followed by fields, indexes and calls. `access` is what happens to the last of them.
    pub fn chain(
        &mut self,
        prefix: &'a Prefix,
        suffixes: impl Iterator<Item = &'a Suffix>,
        access: Access<'a>,
    ) -> ValueType {
        let (mut ty, mut api) = match prefix {
            Prefix::Name(it) => (self.read(it), Some(it).filter(|it| self.is_api(name(it)))),
            Prefix::Expression(inner) => (self.expression(inner), None),
            _ => (ValueType::Unknown, None),
        };
        let suffixes = Vec::from_iter(suffixes);
        if let Access::Write(value) = access {
            self.note_write(prefix, api.map(name), &suffixes, value);
        }
        let mut library_function = None;
        for (index, &suffix) in suffixes.iter().enumerate() {
            let next = suffixes.get(index + 1);
            let access = if next.is_some() { Access::Read } else { access };
            let is_called = matches!(next, Some(Suffix::Call(Call::AnonymousCall(_))));
            let called = library_function.take();
            ty = match (suffix, api.take()) {
                (Suffix::Index(Index::Dot { name: key, .. }), Some(library))
                    if self.vocabulary.libraries.contains_key(name(library)) =>
                {
                    library_function = Some((name(library), name(key)));
                    member(self, name(library), key, is_called)
                }
                (Suffix::Index(Index::Dot { name, .. }), _) => field(self, ty, name, access),
                (Suffix::Index(Index::Brackets { expression, .. }), _) => {
                    self.expression(expression);
                    lists::judge_item(self, ty, expression, access);
                    if let ValueType::List(item) = ty { *item } else { ValueType::Unknown }
                }
                (Suffix::Call(Call::AnonymousCall(arguments)), Some(function)) => {
                    self.api_call(function, arguments, access)
                }
                (Suffix::Call(Call::AnonymousCall(arguments)), None) => {
                    hooks::judge_stray_answer(self, prefix, arguments);
                    let types = self.arguments(arguments);
                    if let (
                        Some(("table", "insert" | "remove" | "sort")),
                        Access::Discard,
                        [list, ..],
                    ) = (called, access, &types[..])
                    {
                        lists::judge_change(self, *list, Span::around(listed(arguments)[0]));
                    }
                    ValueType::Unknown
                }
                (Suffix::Call(Call::MethodCall(call)), _) => {
                    field(self, ty, call.name(), Access::Read);
                    self.arguments(call.args());
                    ValueType::Unknown
                }
                _ => ValueType::Unknown,
            };
        }
        ty
    }

    fn note_write(
        &mut self,
        prefix: &Prefix,
        api: Option<&str>,
        suffixes: &[&Suffix],
        value: Option<&Expression>,
    ) {
        self.seen.libraries_changed.extend(api.map(str::to_owned));
        let declared = OWNERS
            .into_iter()
            .find(|&it| api == Some(DECLARERS[it as usize]) && self.functions == 0);
        self.seen.declares_conditionally |= declared.is_some() && self.branches > 0;
        match (prefix, suffixes, declared) {
            (_, [Suffix::Index(Index::Dot { name: key, .. })], Some(owner)) => {
                let ty = value.map_or(ValueType::Unknown, ValueType::written);
                // A list in a field can be reached, and changed, by too many ways.
                let ty = if ty == ValueType::OwnList { ValueType::Unknown } else { ty };
                self.seen.initialise(Variable::Field(owner as usize, name(key).to_owned()), ty);
                keys::judge_shared(self, owner, key);
            }
            (_, [.., Suffix::Index(Index::Dot { name: key, .. })], _) => {
                self.note_key(key, value);
                self.seen.fields_written.insert(name(key).to_owned());
            }
            (Prefix::Name(list), [_], _) => {
                self.seen.assign(self.variable(name(list)), ValueType::Unknown);
            }
            _ => {}
        }
    }

    fn api_call(
        &mut self,
        called: &TokenReference,
        arguments: &'a FunctionArgs,
        access: Access,
    ) -> ValueType {
        let function = name(called);
        let was_excused = self.is_excused;
        self.is_excused |= matches!(function, "pcall" | "xpcall");
        let types = self.arguments(arguments);
        self.is_excused = was_excused;
        judge_arguments(self, function, arguments);
        calls::judge(self, called, arguments, &types, access);
        match (function, types.first()) {
            ("ipairs" | "pairs", Some(ValueType::List(item))) => return ValueType::Each(item),
            ("kind" | "use" | "player" | "require", _) => {
                self.seen.declares_conditionally |= !self.is_at_top();
                keys::judge_declaration(self, function, arguments);
            }
            ("hit" | "kill", _) if types.len() > 1 => {
                let cause = Literal::argument(arguments, 1);
                self.seen.causes.insert(cause.map(|it| it.text.to_owned()));
            }
            ("spawn", _) => {
                let fields = table_argument(arguments, 2).and_then(entries);
                if fields.is_none() && types.len() > 2 {
                    self.seen.fields_written.extend(["edible", "solid"].map(str::to_owned));
                }
                for (key, value) in fields.unwrap_or_default() {
                    self.seen.fields_written.insert(name(key).to_owned());
                    field(self, ValueType::Thing, key, Access::Write(Some(value)));
                }
            }
            ("add_snake", _) => {
                let keys = table_argument(arguments, 0).and_then(entries);
                self.seen.adds_unknown_fields |= keys.is_none();
                for (key, value) in keys.unwrap_or_default() {
                    self.snake_key(key, value);
                }
                keys::judge_declaration(self, function, arguments);
            }
            _ => {}
        }
        ValueType::of_result(function)
    }

    fn snake_key(&mut self, key: &TokenReference, value: &Expression) {
        let key = name(key);
        if ApiName::declarable_named(Owner::Snake, key).is_some() {
            if let Some(literal) = Literal::of(value) {
                judge_literal(self, ValueType::Snake.of_field(key), literal);
            }
        } else if !matches!(key, "name" | "cells") {
            self.seen.snake_fields.insert(key.to_owned());
        }
    }
}
