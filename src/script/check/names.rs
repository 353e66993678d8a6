//! Variables and hooks: those that do not exist, and those that nothing uses.

use full_moon::tokenizer::TokenReference;

use super::slips::variables;
use super::survey::Variable;
use super::syntax::{Span, name};
use super::types::ValueType;
use super::walk::{FileRole, Local, Walk};
use crate::project::{Diagnostic, closest};
use crate::script::api;
use crate::script::explain::unknown_hook;
use crate::script::model::hook_names;
use crate::world::Owner;

fn is_called_by_host(name: &str) -> bool {
    name == "think" || hook_names().any(|hook| hook == name)
}

impl<'a> Walk<'a> {
    pub fn read(&mut self, variable: &TokenReference) -> ValueType {
        let name = name(variable);
        if let Some(&Local { span, ty, .. }) = self.local(name) {
            self.seen.locals_read.insert(span);
            self.seen.locals_left_unread.remove(&span);
            return ty;
        }
        self.seen.globals_read.insert(name.to_owned());
        self.report(Span::of(variable), |walk| variables::absent_global(walk, variable));
        match name {
            "game" if self.is_api(name) => ValueType::Game,
            "directions" if self.is_api(name) => ValueType::List(&ValueType::Unknown),
            // Portable code tests for the two that are Lua's own.
            "next" | "require" => ValueType::Unknown,
            _ if self.is_api(name) && api::public().any(|it| it.name == name) => {
                ValueType::Function
            }
            // At the top of the file it may not have been set yet.
            _ if self.functions == 0 || self.known.reaches_globals() => ValueType::Unknown,
            _ => self.known.type_of(&Variable::Global(name.to_owned())),
        }
    }

    pub fn note_given(&mut self, variable: &TokenReference) {
        if self.local(name(variable)).is_none() {
            self.seen.globals_given.insert(name(variable).to_owned());
        }
    }

    /// Gives the name back if it is a hook that only the host calls.
    pub fn set(&mut self, variable: &'a TokenReference, ty: ValueType) -> Option<&'a str> {
        let is_function = ty == ValueType::Function;
        let name = name(variable);
        let span = Span::of(variable);
        match self.variable(name) {
            global @ Variable::Global(_) if self.is_at_top() => self.seen.initialise(global, ty),
            other => self.seen.assign(other, ty),
        }
        if let Some(&Local { span: declared, .. }) = self.local(name) {
            self.seen.locals_reassigned.insert(declared);
            self.seen.locals_left_unread.insert(declared, span);
            return None;
        }
        let is_first = self.seen.globals_set.insert(name.to_owned());
        if self.known.reaches_globals() || self.role == FileRole::Library {
            return None;
        }
        let is_read = self.known.globals_read.contains(name);
        if is_called_by_host(name) {
            if is_function && !is_read {
                self.judge_hook(name, span);
            }
            return (self.role == FileRole::Rule && !is_read).then_some(name);
        }
        if is_function && name.starts_with("on_") {
            self.report(span, |_| Some(unknown_hook(name)));
        } else if is_first && !is_read && !self.known.loads_text() {
            self.report(span, |walk| walk.unused(name, is_function));
        }
        None
    }

    fn judge_hook(&mut self, name: &'a str, span: Span) {
        let is_first = self.branches > 0 || self.hooks.insert(name);
        let (problem, help) = match (self.functions, is_first) {
            (0, false) => (
                "is defined twice in this file, and only this second one runs",
                "Put the lines of both into one function.",
            ),
            (1.., true) if self.branches == 0 && name != "think" => (
                "is inside another function, so it does not exist until that one has run",
                "Is the `end` of the function above in the wrong place?",
            ),
            _ => return,
        };
        self.report(span, |_| {
            Some(Diagnostic::warning(format!("`{name}` {problem}")).with_help(help))
        });
    }

    pub fn judge_local(&mut self, variable: &TokenReference, is_function: bool) {
        let name = name(variable);
        let span = Span::of(variable);
        if self.known.locals_read.contains(&span) || self.role == FileRole::Library {
            return;
        }
        self.report(span, |walk| match is_function && is_called_by_host(name) {
            true => Some(
                Diagnostic::warning(format!("`{name}` is local, so it never runs"))
                    .with_help(format!("Take `local` away, and write: function {name}")),
            ),
            false => walk.unused(name, is_function),
        });
    }

    fn unused(&self, name: &str, is_function: bool) -> Option<Diagnostic> {
        if name.starts_with('_') {
            return None;
        }
        let with_prefix = format!("on_{name}");
        let hook = closest(name, hook_names()).or(hook_names().find(|hook| *hook == with_prefix));
        if let Some(hook) = hook.filter(|_| is_function) {
            let warning = unknown_hook(name).into_warning();
            return Some(warning.with_help(format!("Did you mean `{hook}`?")));
        }
        let others = self.known.globals_read.iter().map(String::as_str);
        let others = others.filter(|other| self.known.globals_set.contains(*other));
        let others = others.chain(self.locals.iter().map(|local| local.name));
        let fields = self.vocabulary.fields[Owner::Game as usize].iter();
        let meant =
            closest(name, others.filter(|other| *other != name)).map(str::to_owned).or_else(|| {
                closest(name, fields.map(String::as_str).chain(["speed"]))
                    .map(|it| format!("game.{it}"))
            });
        let message = match is_function {
            true => format!("the function `{name}` is never called, so it does nothing"),
            false => format!("`{name}` is set but never read, so it changes nothing"),
        };
        let help = meant.map(|meant| format!("Did you mean `{meant}`?"));
        Some(Diagnostic { help, ..Diagnostic::stub_warning(message) })
    }
}
