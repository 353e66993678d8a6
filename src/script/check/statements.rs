//! Goes through a file's statements. Each file is walked twice: once to survey it, and once to
//! judge it by that survey.

use full_moon::ast::{
    Assignment, Ast, Block, Expression, FunctionBody, FunctionDeclaration, LastStmt,
    LocalAssignment, Parameter, Stmt, Var,
};

use super::slips::{hooks, lists, variables};
use super::survey::{Survey, Variable};
use super::syntax::{Span, name, needs_value_of};
use super::types::{Access, ValueType};
use super::vocabulary::Vocabulary;
use super::walk::{FileRole, Local, OpenFunction, Walk};
use crate::project::Diagnostic;
use crate::script::explain::needs_ipairs;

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

    fn looped(&mut self, inside: impl FnOnce(&mut Self)) {
        self.loops += 1;
        self.branch(inside);
        self.loops -= 1;
    }

    fn guarded(&mut self, condition: &'a Expression, block: &'a Block) {
        self.condition(condition);
        self.branch(|walk| walk.statements(block));
    }

    fn statement(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::Assignment(assignment) => self.assignment(assignment),
            Stmt::LocalAssignment(assignment) => self.local_assignment(assignment),
            Stmt::FunctionDeclaration(function) => self.function_declaration(function),
            Stmt::LocalFunction(function) => {
                self.declare(function.name(), ValueType::Function);
                self.seen
                    .initialise(Variable::Local(Span::of(function.name())), ValueType::Function);
                self.judge_local(function.name(), true);
                self.function(function.body(), None);
            }
            Stmt::FunctionCall(call) => {
                _ = self.chain(call.prefix(), call.suffixes(), Access::Discard)
            }
            Stmt::Do(block) => {
                let outer = self.locals.len();
                self.statements(block.block());
                self.locals.truncate(outer);
            }
            Stmt::While(repeat) => {
                self.looped(|walk| walk.guarded(repeat.condition(), repeat.block()))
            }
            Stmt::Repeat(repeat) => self.looped(|walk| {
                walk.statements(repeat.block());
                walk.condition(repeat.until());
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
            Stmt::NumericFor(count) => self.looped(|walk| {
                lists::judge_count(walk, count);
                walk.expressions([count.start(), count.end()].into_iter().chain(count.step()));
                walk.declare(count.index_variable(), ValueType::Unknown);
                walk.statements(count.block());
            }),
            Stmt::GenericFor(each) => self.looped(|walk| {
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
                    self.note_given(variable);
                    let hook = self.set(variable, ValueType::Function);
                    self.function(function.body(), hook);
                }
                (target, value) => {
                    self.expressions(value);
                    match target {
                        Var::Name(variable) => {
                            if !value.is_some_and(|it| needs_value_of(it, name(variable))) {
                                self.note_given(variable);
                            }
                            self.set(
                                variable,
                                value.map_or(ValueType::Unknown, ValueType::written),
                            );
                            hooks::judge_answer_set(self, variable);
                        }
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
        let mut attributes = assignment.attributes();
        for (index, variable) in assignment.names().iter().enumerate() {
            let value = values.get(index).copied();
            variables::judge_hiding(self, variable, value);
            let written = value.map_or(ValueType::Unknown, ValueType::written);
            self.seen.initialise(Variable::Local(Span::of(variable)), written);
            self.declare(variable, types.get(index).copied().unwrap_or(ValueType::Unknown));
            // To reach a function's second result, its first must be given a name.
            let is_placeholder = index + 1 < count && values.len() < count;
            let is_closed =
                attributes.next().flatten().is_some_and(|it| name(it.name()) == "close");
            if !is_placeholder && !is_closed {
                self.judge_local(variable, written == ValueType::Function);
            }
        }
    }

    fn function_declaration(&mut self, function: &'a FunctionDeclaration) {
        let names = function.name().names();
        let is_method = function.name().method_name().is_some();
        let Some(first) = names.iter().next() else { return };
        if names.len() == 1 && !is_method {
            self.note_given(first);
            let hook = self.set(first, ValueType::Function);
            return self.function(function.body(), hook);
        }
        self.read(first);
        self.seen.libraries_changed.insert(name(first).to_owned());
        let outer = self.locals.len();
        if is_method {
            let span = Span::of(first);
            self.locals.push(Local {
                name: "self",
                span,
                ty: ValueType::Unknown,
                depth: self.functions + 1,
            });
        }
        self.function(function.body(), None);
        self.locals.truncate(outer);
    }

    /// `hook` is its name, if only the host calls it.
    pub fn function(&mut self, body: &'a FunctionBody, hook: Option<&'a str>) {
        let outer = self.locals.len();
        let parameters = Vec::from_iter(body.parameters().iter().filter_map(|it| match it {
            Parameter::Name(variable) => Some(variable),
            _ => None,
        }));
        let mix_up = hook.and_then(|hook| hooks::judge_parameters(self, hook, &parameters));
        let spans = parameters.iter().map(|it| Span::of(it)).collect();
        let function = OpenFunction { hook, parameters: spans, mix_up };
        let around = std::mem::replace(&mut self.function, function);
        self.functions += 1;
        let mut given = hook.map_or(&[][..], ValueType::of_parameters).iter();
        for variable in parameters {
            self.declare(variable, given.next().map_or(ValueType::Unknown, |(_, ty)| *ty));
        }
        self.statements(body.block());
        self.functions -= 1;
        self.function = around;
        self.locals.truncate(outer);
    }
}
