//! The state of a walk through one file: what is in scope, and what has been reported.

use std::collections::BTreeSet;

use super::survey::Survey;
use super::syntax::Span;
use super::types::ValueType;
use super::vocabulary::Vocabulary;
use crate::project::Diagnostic;

/// More would be no use to read, and each costs a search for what was meant.
const MOST_DIAGNOSTICS: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum FileRole {
    Rule,
    Level,
    /// Or a rule that is not playing. Some of its code may be meant for another game.
    Module,
}

pub struct Local<'a> {
    pub name: &'a str,
    pub span: Span,
    pub ty: ValueType,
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
    pub is_in_hook: bool,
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
            is_in_hook: false,
            is_excused: false,
            diagnostics: Vec::new(),
        }
    }

    pub fn report(&mut self, span: Span, diagnostic: impl FnOnce(&Self) -> Option<Diagnostic>) {
        if self.is_excused || self.diagnostics.len() >= MOST_DIAGNOSTICS {
            return;
        }
        let Some(diagnostic) = diagnostic(self) else { return };
        let may_be_caught = self.known.catches_errors() && !self.is_in_hook;
        self.diagnostics
            .push((span, if may_be_caught { diagnostic.into_warning() } else { diagnostic }));
    }
}
