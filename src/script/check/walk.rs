//! Goes through a file's statements, keeping track of scope. Each file is walked twice: once to
//! survey it, and once to judge it by that survey.

use std::collections::BTreeSet;

use full_moon::ast::{
    Assignment, Ast, Block, Expression, FunctionBody, FunctionDeclaration, LastStmt,
    LocalAssignment, Parameter, Stmt, Var,
};
use full_moon::tokenizer::TokenReference;

use super::survey::Survey;
use super::syntax::{Span, name};
use super::values::{Sort, Use};
use super::vocabulary::Vocabulary;
use crate::project::Diagnostic;
use crate::script::explain::needs_ipairs;

/// More are no use to read, and each costs a search for what was meant.
const MOST_FINDINGS: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Rule,
    Level,
    /// Or a rule that is not playing. Some of its code may be meant for another game.
    Module,
}

pub struct Local<'a> {
    pub name: &'a str,
    pub span: Span,
    pub sort: Sort,
}

pub struct Walk<'a> {
    pub vocabulary: &'a Vocabulary,
    /// From the first walk.
    pub known: &'a Survey,
    pub seen: Survey,
    pub role: Role,
    pub locals: Vec<Local<'a>>,
    pub hooks: BTreeSet<&'a str>,
    /// How many functions, and how many branches and loops, are open here.
    pub functions: usize,
    pub branches: usize,
    pub is_in_hook: bool,
    /// Nothing is reported here.
    pub is_excused: bool,
    findings: Vec<(Span, Diagnostic)>,
}

impl<'a> Walk<'a> {
    fn new(vocabulary: &'a Vocabulary, known: &'a Survey, role: Role) -> Self {
        Self {
            vocabulary,
            known,
            seen: Survey::default(),
            role,
            locals: Vec::new(),
            hooks: BTreeSet::new(),
            functions: 0,
            branches: 0,
            is_in_hook: false,
            is_excused: false,
            findings: Vec::new(),
        }
    }

    pub fn survey(tree: &Ast, vocabulary: &Vocabulary) -> Survey {
        let nothing = Survey::default();
        let mut walk = Walk { is_excused: true, ..Walk::new(vocabulary, &nothing, Role::Module) };
        walk.statements(tree.nodes());
        walk.seen
    }

    pub fn judge(
        tree: &'a Ast,
        vocabulary: &'a Vocabulary,
        survey: &'a Survey,
        role: Role,
    ) -> Vec<(Span, Diagnostic)> {
        let mut walk = Self::new(vocabulary, survey, role);
        walk.statements(tree.nodes());
        walk.findings.sort_by_key(|(span, _)| *span);
        walk.findings
    }

    pub fn report(&mut self, span: Span, finding: impl FnOnce(&Self) -> Option<Diagnostic>) {
        if self.is_excused || self.findings.len() >= MOST_FINDINGS {
            return;
        }
        let Some(finding) = finding(self) else { return };
        let may_be_caught = self.known.catches_errors() && !self.is_in_hook;
        self.findings.push((span, if may_be_caught { finding.into_warning() } else { finding }));
    }

    /// Leaves the block's locals in scope.
    fn statements(&mut self, block: &'a Block) {
        block.stmts().for_each(|statement| self.statement(statement));
        if let Some(LastStmt::Return(last)) = block.last_stmt() {
            last.returns().iter().for_each(|value| _ = self.expression(value));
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
                self.declare(function.name(), Sort::Unknown);
                self.judge_local(function.name(), true);
                self.function(function.body(), None);
            }
            Stmt::FunctionCall(call) => _ = self.chain(call.prefix(), call.suffixes(), Use::Read),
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
                self.branch(|walk| {
                    choice.else_block().into_iter().for_each(|it| walk.statements(it))
                });
            }
            Stmt::NumericFor(count) => self.branch(|walk| {
                for bound in [count.start(), count.end()].into_iter().chain(count.step()) {
                    walk.expression(bound);
                }
                walk.declare(count.index_variable(), Sort::Unknown);
                walk.statements(count.block());
            }),
            Stmt::GenericFor(each) => self.branch(|walk| {
                let sorts: Vec<_> =
                    each.expressions().iter().map(|it| walk.expression(it)).collect();
                for (place, variable) in each.names().iter().enumerate() {
                    match (place, sorts.first()) {
                        (0, Some(Sort::Each(_))) => walk.declare(variable, Sort::Position),
                        (0, Some(Sort::List(_))) => {
                            walk.report(Span::of(variable), |_| {
                                Some(needs_ipairs().into_warning())
                            });
                            walk.declare(variable, Sort::Unknown);
                        }
                        (1, Some(Sort::Each(item))) => walk.declare(variable, **item),
                        _ => walk.declare(variable, Sort::Unknown),
                    }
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
                    value.into_iter().for_each(|value| _ = self.expression(value));
                    match target {
                        Var::Name(variable) => _ = self.set(variable, false),
                        Var::Expression(it) => {
                            self.chain(it.prefix(), it.suffixes(), Use::Write(value));
                        }
                        _ => {}
                    }
                }
            }
        }
        values.for_each(|value| _ = self.expression(value));
    }

    fn local_assignment(&mut self, assignment: &'a LocalAssignment) {
        let values: Vec<_> = assignment.expressions().iter().collect();
        let sorts: Vec<_> = values.iter().map(|value| self.expression(value)).collect();
        let count = assignment.names().len();
        for (place, variable) in assignment.names().iter().enumerate() {
            self.declare(variable, sorts.get(place).copied().unwrap_or(Sort::Unknown));
            // To reach a function's second result, its first must be given a name.
            let holds_a_place = place + 1 < count && values.len() < count;
            if !holds_a_place {
                self.judge_local(
                    variable,
                    matches!(values.get(place), Some(Expression::Function(_))),
                );
            }
        }
    }

    fn function_declaration(&mut self, function: &'a FunctionDeclaration) {
        let (names, is_method) = (function.name().names(), function.name().method_name().is_some());
        let Some(first) = names.iter().next() else { return };
        if names.len() == 1 && !is_method {
            let hook = self.set(first, true);
            return self.function(function.body(), hook);
        }
        self.read(first);
        self.seen.libraries_changed.insert(name(first).to_owned());
        let outer = self.locals.len();
        if is_method {
            self.locals.push(Local { name: "self", span: Span::of(first), sort: Sort::Unknown });
        }
        self.function(function.body(), None);
        self.locals.truncate(outer);
    }

    /// `hook` is its name, if only the host calls it.
    pub fn function(&mut self, body: &'a FunctionBody, hook: Option<&str>) {
        let (outer, was_in_hook) = (self.locals.len(), self.is_in_hook);
        let mut sorts = hook.map_or(&[][..], Sort::of_parameters).iter().copied();
        for parameter in body.parameters() {
            if let Parameter::Name(variable) = parameter {
                self.declare(variable, sorts.next().unwrap_or(Sort::Unknown));
            }
        }
        (self.functions, self.is_in_hook) = (self.functions + 1, hook.is_some());
        self.statements(body.block());
        (self.functions, self.is_in_hook) = (self.functions - 1, was_in_hook);
        self.locals.truncate(outer);
    }

    fn declare(&mut self, variable: &'a TokenReference, sort: Sort) {
        let (name, span) = (name(variable), Span::of(variable));
        // A list is a plain table, which anything may be put in once it has a name.
        let may_change = self.known.locals_reassigned.contains(&span)
            || matches!(sort, Sort::List(_) | Sort::Each(_));
        self.seen.local_names.insert(name.to_owned());
        self.locals.push(Local { name, span, sort: if may_change { Sort::Unknown } else { sort } });
    }
}
