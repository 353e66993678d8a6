//! Variables and hooks: those that do not exist, and those that nothing uses.

use full_moon::tokenizer::TokenReference;

use super::syntax::{Span, name};
use super::types::ValueType;
use super::walk::{FileRole, Local, Walk};
use crate::project::{Diagnostic, closest};
use crate::script::explain::{unknown_global, unknown_hook};
use crate::script::model::hook_names;
use crate::world::Owner;

fn is_called_by_host(name: &str) -> bool {
    name == "think" || hook_names().any(|hook| hook == name)
}

impl<'a> Walk<'a> {
    fn local(&self, name: &str) -> Option<&Local<'a>> {
        self.locals.iter().rev().find(|local| local.name == name)
    }

    /// Whether a name has the API's own meaning here.
    pub fn is_api(&self, name: &str) -> bool {
        self.local(name).is_none()
            && self.vocabulary.globals.contains(name)
            && !self.known.globals_set.contains(name)
            && !self.known.reaches_globals()
    }

    pub fn read(&mut self, variable: &TokenReference) -> ValueType {
        let name = name(variable);
        if let Some(&Local { span, ty, .. }) = self.local(name) {
            self.seen.locals_read.insert(span);
            return ty;
        }
        self.seen.globals_read.insert(name.to_owned());
        self.report(Span::of(variable), |walk| {
            let (api, own) = (&walk.vocabulary.globals, &walk.known.globals_set);
            if api.contains(name) || own.contains(name) || walk.known.reaches_globals() {
                return None;
            }
            let locals = walk.locals.iter().map(|local| local.name.to_owned());
            let names: Vec<_> = api.union(own).cloned().chain(locals).collect();
            let unknown = unknown_global(name, &names);
            Some(match walk.known.local_names.contains(name) {
                true => unknown.with_help(format!(
                    "The local `{name}` in this file exists only below the line that makes it, and only until that block's `end`."
                )),
                false => unknown,
            })
        });
        match name {
            "game" if self.is_api(name) => ValueType::Game,
            "directions" if self.is_api(name) => ValueType::List(&ValueType::Unknown),
            _ => ValueType::Unknown,
        }
    }

    /// Gives the name back if it is a hook that only the host calls.
    pub fn set(&mut self, variable: &'a TokenReference, is_function: bool) -> Option<&'a str> {
        let name = name(variable);
        let span = Span::of(variable);
        if let Some(&Local { span, .. }) = self.local(name) {
            self.seen.locals_reassigned.insert(span);
            return None;
        }
        let is_first = self.seen.globals_set.insert(name.to_owned());
        if self.known.reaches_globals() {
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
        } else if is_first && !is_read {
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
        if self.known.locals_read.contains(&span) {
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
