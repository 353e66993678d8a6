//! Goes through a file's statements and expressions. Each file is walked twice: once to survey
//! it, and once to judge it by that survey.

use full_moon::ast::{
    Assignment, Ast, BinOp, Block, Call, Expression, Field, FunctionArgs, FunctionBody,
    FunctionDeclaration, Index, LastStmt, LocalAssignment, Parameter, Prefix, Stmt, Suffix,
    TableConstructor, Var,
};
use full_moon::tokenizer::TokenReference;

use super::survey::Survey;
use super::syntax::{Literal, Span, entries, name, table_argument, zero};
use super::types::{Access, ValueType};
use super::vocabulary::Vocabulary;
use super::walk::{FileRole, Local, Walk};
use crate::project::Diagnostic;
use crate::script::explain::needs_ipairs;
use crate::script::model::ApiName;
use crate::world::Owner;

impl<'a> Walk<'a> {
    pub fn survey(tree: &Ast, vocabulary: &Vocabulary) -> Survey {
        let nothing = Survey::default();
        let mut walk =
            Walk { is_excused: true, ..Walk::new(vocabulary, &nothing, FileRole::Module) };
        walk.statements(tree.nodes());
        walk.seen
    }

    pub fn judge(mut self, tree: &'a Ast) -> Vec<(Span, Diagnostic)> {
        self.statements(tree.nodes());
        self.diagnostics.sort_by_key(|(span, _)| *span);
        self.diagnostics
    }

    /// Leaves the block's locals in scope.
    fn statements(&mut self, block: &'a Block) {
        for statement in block.stmts() {
            self.statement(statement);
        }
        if let Some(LastStmt::Return(last)) = block.last_stmt() {
            self.expressions(last.returns());
        }
    }

    fn branch(&mut self, inside: impl FnOnce(&mut Self)) {
        let outer = self.locals.len();
        self.branches += 1;
        inside(self);
        self.branches -= 1;
        self.locals.truncate(outer);
    }

    fn guarded(&mut self, condition: &'a Expression, block: &'a Block) {
        self.expression(condition);
        self.branch(|walk| walk.statements(block));
    }

    fn statement(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::Assignment(assignment) => self.assignment(assignment),
            Stmt::LocalAssignment(assignment) => self.local_assignment(assignment),
            Stmt::FunctionDeclaration(function) => self.function_declaration(function),
            Stmt::LocalFunction(function) => {
                self.declare(function.name(), ValueType::Unknown);
                self.judge_local(function.name(), true);
                self.function(function.body(), None);
            }
            Stmt::FunctionCall(call) => {
                _ = self.chain(call.prefix(), call.suffixes(), Access::Read)
            }
            Stmt::Do(block) => {
                let outer = self.locals.len();
                self.statements(block.block());
                self.locals.truncate(outer);
            }
            Stmt::While(repeat) => self.guarded(repeat.condition(), repeat.block()),
            Stmt::Repeat(repeat) => self.branch(|walk| {
                walk.statements(repeat.block());
                walk.expression(repeat.until());
            }),
            Stmt::If(choice) => {
                self.guarded(choice.condition(), choice.block());
                for other in choice.else_if().into_iter().flatten() {
                    self.guarded(other.condition(), other.block());
                }
                if let Some(block) = choice.else_block() {
                    self.branch(|walk| walk.statements(block));
                }
            }
            Stmt::NumericFor(count) => self.branch(|walk| {
                walk.expressions([count.start(), count.end()].into_iter().chain(count.step()));
                walk.declare(count.index_variable(), ValueType::Unknown);
                walk.statements(count.block());
            }),
            Stmt::GenericFor(each) => self.branch(|walk| {
                let types = walk.expressions(each.expressions());
                for (index, variable) in each.names().iter().enumerate() {
                    let ty = match (index, types.first()) {
                        (0, Some(ValueType::Each(_))) => ValueType::Position,
                        (1, Some(ValueType::Each(item))) => **item,
                        _ => ValueType::Unknown,
                    };
                    if index == 0 && matches!(types.first(), Some(ValueType::List(_))) {
                        walk.report(Span::of(variable), |_| Some(needs_ipairs().into_warning()));
                    }
                    walk.declare(variable, ty);
                }
                walk.statements(each.block());
            }),
            _ => {}
        }
    }

    fn assignment(&mut self, assignment: &'a Assignment) {
        let mut values = assignment.expressions().iter();
        for target in assignment.variables() {
            match (target, values.next()) {
                (Var::Name(variable), Some(Expression::Function(function))) => {
                    let hook = self.set(variable, true);
                    self.function(function.body(), hook);
                }
                (target, value) => {
                    self.expressions(value);
                    match target {
                        Var::Name(variable) => _ = self.set(variable, false),
                        Var::Expression(it) => {
                            self.chain(it.prefix(), it.suffixes(), Access::Write(value));
                        }
                        _ => {}
                    }
                }
            }
        }
        self.expressions(values);
    }

    fn local_assignment(&mut self, assignment: &'a LocalAssignment) {
        let values: Vec<_> = assignment.expressions().iter().collect();
        let types = self.expressions(assignment.expressions());
        let count = assignment.names().len();
        for (index, variable) in assignment.names().iter().enumerate() {
            self.declare(variable, types.get(index).copied().unwrap_or(ValueType::Unknown));
            // To reach a function's second result, its first must be given a name.
            let is_placeholder = index + 1 < count && values.len() < count;
            if !is_placeholder {
                let is_function = matches!(values.get(index), Some(Expression::Function(_)));
                self.judge_local(variable, is_function);
            }
        }
    }

    fn function_declaration(&mut self, function: &'a FunctionDeclaration) {
        let names = function.name().names();
        let is_method = function.name().method_name().is_some();
        let Some(first) = names.iter().next() else { return };
        if names.len() == 1 && !is_method {
            let hook = self.set(first, true);
            return self.function(function.body(), hook);
        }
        self.read(first);
        self.seen.libraries_changed.insert(name(first).to_owned());
        let outer = self.locals.len();
        if is_method {
            let span = Span::of(first);
            self.locals.push(Local { name: "self", span, ty: ValueType::Unknown });
        }
        self.function(function.body(), None);
        self.locals.truncate(outer);
    }

    /// `hook` is its name, if only the host calls it.
    fn function(&mut self, body: &'a FunctionBody, hook: Option<&str>) {
        let outer = self.locals.len();
        let was_in_hook = self.is_in_hook;
        let mut types = hook.map_or(&[][..], ValueType::of_parameters).iter().copied();
        for parameter in body.parameters() {
            if let Parameter::Name(variable) = parameter {
                self.declare(variable, types.next().unwrap_or(ValueType::Unknown));
            }
        }
        self.functions += 1;
        self.is_in_hook = hook.is_some();
        self.statements(body.block());
        self.functions -= 1;
        self.is_in_hook = was_in_hook;
        self.locals.truncate(outer);
    }

    fn declare(&mut self, variable: &'a TokenReference, ty: ValueType) {
        let name = name(variable);
        let span = Span::of(variable);
        // A list is a plain table, which anything may be put in once it has a name.
        let may_change = self.known.locals_reassigned.contains(&span)
            || matches!(ty, ValueType::List(_) | ValueType::Each(_));
        self.seen.local_names.insert(name.to_owned());
        self.locals.push(Local {
            name,
            span,
            ty: if may_change { ValueType::Unknown } else { ty },
        });
    }

    fn expression(&mut self, expression: &'a Expression) -> ValueType {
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
            Expression::BinaryOperator { lhs, binop, rhs } => self.operation(lhs, binop, rhs),
            Expression::Function(function) => self.function(function.body(), None),
            Expression::TableConstructor(table) => self.table(table),
            _ => {}
        }
        ValueType::Unknown
    }

    fn operation(&mut self, left: &'a Expression, operator: &BinOp, right: &'a Expression) {
        let left_type = self.expression(left);
        let was_excused = self.is_excused;
        // As in `table.unpack or unpack`, which is written for older Luas too.
        self.is_excused |= left_type == ValueType::Stock && matches!(operator, BinOp::Or(_));
        let is_branch = usize::from(matches!(operator, BinOp::Or(_) | BinOp::And(_)));
        self.branches += is_branch;
        let right_type = self.expression(right);
        self.branches -= is_branch;
        self.is_excused = was_excused;
        if matches!(operator, BinOp::TwoEqual(_) | BinOp::TildeEqual(_)) {
            for (ty, other) in [(left_type, right), (right_type, left)] {
                if let Some(literal) = Literal::of(other) {
                    self.judge_comparison(ty, literal);
                }
            }
        }
    }

    fn table(&mut self, table: &'a TableConstructor) {
        for field in table.fields() {
            match field {
                Field::ExpressionKey { key, value, .. } => _ = self.expressions([&**key, &**value]),
                Field::NameKey { value, .. } => _ = self.expression(value),
                Field::NoKey(value) => _ = self.expression(value),
                _ => {}
            }
        }
    }

    fn expressions(&mut self, all: impl IntoIterator<Item = &'a Expression>) -> Vec<ValueType> {
        all.into_iter().map(|expression| self.expression(expression)).collect()
    }

    /// Gives the type of the first, if they are in brackets.
    fn arguments(&mut self, arguments: &'a FunctionArgs) -> Option<ValueType> {
        match arguments {
            FunctionArgs::Parentheses { arguments, .. } => {
                return self.expressions(arguments).first().copied();
            }
            FunctionArgs::TableConstructor(table) => self.table(table),
            _ => {}
        }
        None
    }

    /// A value followed by fields, indexes and calls. `access` is what happens to the last of them.
    fn chain(
        &mut self,
        prefix: &'a Prefix,
        suffixes: impl Iterator<Item = &'a Suffix>,
        access: Access<'a>,
    ) -> ValueType {
        let (mut ty, mut api) = match prefix {
            Prefix::Name(it) => (self.read(it), Some(name(it)).filter(|it| self.is_api(it))),
            Prefix::Expression(inner) => (self.expression(inner), None),
            _ => (ValueType::Unknown, None),
        };
        if let (Some(api), Access::Write(_)) = (api, access) {
            self.seen.libraries_changed.insert(api.to_owned());
            let declares = matches!(api, "game" | "every_snake" | "every_thing");
            self.seen.declares_conditionally |=
                declares && self.functions == 0 && self.branches > 0;
        }
        let mut suffixes = suffixes.peekable();
        while let Some(suffix) = suffixes.next() {
            let access = if suffixes.peek().is_some() { Access::Read } else { access };
            let is_called = matches!(suffixes.peek(), Some(Suffix::Call(Call::AnonymousCall(_))));
            ty = match (suffix, api.take()) {
                (Suffix::Index(Index::Dot { name, .. }), Some(library))
                    if self.vocabulary.libraries.contains_key(library) =>
                {
                    self.member(library, name, is_called)
                }
                (Suffix::Index(Index::Dot { name, .. }), _) => self.field(ty, name, access),
                (Suffix::Index(Index::Brackets { expression, .. }), _) => self.item(ty, expression),
                (Suffix::Call(Call::AnonymousCall(arguments)), Some(function)) => {
                    self.api_call(function, arguments)
                }
                (Suffix::Call(Call::AnonymousCall(arguments)), None) => {
                    self.arguments(arguments);
                    ValueType::Unknown
                }
                (Suffix::Call(Call::MethodCall(call)), _) => {
                    self.field(ty, call.name(), Access::Read);
                    self.arguments(call.args());
                    ValueType::Unknown
                }
                _ => ValueType::Unknown,
            };
        }
        ty
    }

    fn item(&mut self, list: ValueType, index: &'a Expression) -> ValueType {
        self.expression(index);
        let ValueType::List(item) = list else { return ValueType::Unknown };
        if let Some(span) = zero(index) {
            let warning = Diagnostic::warning("this list has no item 0: Lua's lists start at 1");
            self.report(span, |_| Some(warning.with_help("The first item is [1].")));
        }
        *item
    }

    fn api_call(&mut self, function: &str, arguments: &'a FunctionArgs) -> ValueType {
        let was_excused = self.is_excused;
        self.is_excused |= matches!(function, "pcall" | "xpcall");
        let first = self.arguments(arguments);
        self.is_excused = was_excused;
        self.judge_arguments(function, arguments);
        match (function, first) {
            ("ipairs" | "pairs", Some(ValueType::List(item))) => return ValueType::Each(item),
            ("kind" | "use" | "player" | "require", _) => {
                self.seen.declares_conditionally |= self.branches + self.functions > 0;
            }
            ("spawn", _) => {
                let fields = table_argument(arguments, 2).and_then(entries).unwrap_or_default();
                for (key, value) in fields {
                    self.field(ValueType::Thing, key, Access::Write(Some(value)));
                }
            }
            ("add_snake", _) => {
                let keys = table_argument(arguments, 0).and_then(entries);
                self.seen.adds_unknown_fields |= keys.is_none();
                for (key, value) in keys.unwrap_or_default() {
                    self.snake_key(key, value);
                }
            }
            _ => {}
        }
        ValueType::of_result(function)
    }

    fn snake_key(&mut self, key: &TokenReference, value: &Expression) {
        let key = name(key);
        if ApiName::declarable_named(Owner::Snake, key).is_some() {
            if let Some(literal) = Literal::of(value) {
                self.judge_literal(ValueType::Snake.of_field(key), literal);
            }
        } else if !matches!(key, "name" | "cells") {
            self.seen.snake_fields.insert(key.to_owned());
        }
    }
}
