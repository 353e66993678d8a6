//! The state of a walk through one file: what is in scope, and what has been reported.

use std::collections::BTreeSet;

use full_moon::tokenizer::TokenReference;

use super::survey::{Survey, Variable};
use super::syntax::{Span, name};
use super::types::ValueType;
use super::vocabulary::Vocabulary;
use crate::project::Diagnostic;

/// More would be no use to read, and each costs a search for what was meant.
const MAX_DIAGNOSTICS: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum FileRole {
    Rule,
    Level,
    /// Or a rule that is not playing. Some of its code may be meant for another game.
    Module,
    /// A module under `lib/`. An absent global is nil there, and its style is its author's affair.
    Library,
}

pub struct Local<'a> {
    pub name: &'a str,
    pub span: Span,
    pub ty: ValueType,
    /// How many functions it is inside.
    pub depth: usize,
}

/// The innermost function.
#[derive(Default)]
pub struct OpenFunction<'a> {
    /// Its name, if only the host calls it.
    pub hook: Option<&'a str>,
    pub parameters: Vec<Span>,
    /// What the hook is given, if its parameters' names suggest something else.
    pub mix_up: Option<String>,
}

pub struct Walk<'a> {
    pub vocabulary: &'a Vocabulary,
    /// From the first walk.
    pub known: &'a Survey,
    pub seen: Survey,
    pub role: FileRole,
    pub locals: Vec<Local<'a>>,
    pub hooks: BTreeSet<&'a str>,
    /// How many functions, and how many branches and loops, are open here.
    pub functions: usize,
    pub branches: usize,
    pub loops: usize,
    pub function: OpenFunction<'a>,
    /// The names that the file tests somewhere. Those read as nil throughout it, if they are absent.
    pub tested: BTreeSet<String>,
    /// Nothing is reported while this is set.
    pub is_excused: bool,
    pub diagnostics: Vec<(Span, Diagnostic)>,
}

impl<'a> Walk<'a> {
    pub fn new(vocabulary: &'a Vocabulary, known: &'a Survey, role: FileRole) -> Self {
        Self {
            vocabulary,
            known,
            seen: Survey::default(),
            role,
            locals: Vec::new(),
            hooks: BTreeSet::new(),
            functions: 0,
            branches: 0,
            loops: 0,
            function: OpenFunction::default(),
            tested: BTreeSet::new(),
            is_excused: false,
            diagnostics: Vec::new(),
        }
    }

    pub fn declare(&mut self, variable: &'a TokenReference, ty: ValueType) {
        let name = name(variable);
        let span = Span::of(variable);
        // A list is a plain table, which anything may be put in once it has a name.
        let may_change = self.known.locals_reassigned.contains(&span)
            || matches!(ty, ValueType::List(_) | ValueType::Each(_) | ValueType::OwnList);
        let ty = if may_change { self.known.type_of(&Variable::Local(span)) } else { ty };
        self.seen.local_names.insert(name.to_owned());
        self.locals.push(Local { name, span, ty, depth: self.functions });
    }

    pub fn local(&self, name: &str) -> Option<&Local<'a>> {
        self.locals.iter().rev().find(|local| local.name == name)
    }

    pub fn variable(&self, name: &str) -> Variable {
        self.local(name)
            .map_or_else(|| Variable::Global(name.to_owned()), |it| Variable::Local(it.span))
    }

    /// Whether a name has the API's own meaning here.
    pub fn is_api(&self, name: &str) -> bool {
        self.local(name).is_none()
            && self.vocabulary.globals.contains(name)
            && !self.known.globals_set.contains(name)
            && !self.known.reaches_globals()
    }

    /// Whether this line runs whenever the file is loaded.
    pub fn is_at_top(&self) -> bool {
        self.functions + self.branches == 0
    }

    /// Whether a kind or field that this game lacks is certainly an error in this file.
    pub fn is_sure(&self) -> bool {
        self.vocabulary.is_complete && matches!(self.role, FileRole::Rule | FileRole::Level)
    }

    /// Reports a likely slip, which a library is not suspected of.
    pub fn warn(&mut self, span: Span, message: impl Into<String>, help: impl Into<String>) {
        if self.role != FileRole::Library {
            self.report(span, |_| Some(Diagnostic::warning(message).with_help(help)));
        }
    }

    /// Only the first diagnostic at a span is kept.
    pub fn report(&mut self, span: Span, diagnostic: impl FnOnce(&Self) -> Option<Diagnostic>) {
        if self.is_excused || self.diagnostics.len() >= MAX_DIAGNOSTICS {
            return;
        }
        if self.diagnostics.iter().any(|(earlier, _)| *earlier == span) {
            return;
        }
        let Some(diagnostic) = diagnostic(self) else { return };
        let may_be_caught = self.known.catches_errors() && self.function.hook.is_none();
        self.diagnostics
            .push((span, if may_be_caught { diagnostic.into_warning() } else { diagnostic }));
    }
}
