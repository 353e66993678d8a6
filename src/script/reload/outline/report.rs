//! Hands the comparison of a file's two texts to the host's Lua.

use std::collections::BTreeSet;
use std::ops::Range;

use super::functions::{Function, Outline, match_functions};
use super::shapes::{ObjectShape, grown};
use crate::script::runtime::{Lua, Native, NativeResult, ONE, native};
use crate::vm::{Slot, Stack};

/// Gives `{ old, new, shapes, grown }`: the functions of each text, the fields of every object
/// that the old functions build, and the constructors that have gained some.
pub const COMPARE_SOURCES: &Native = &native("compare_sources", &["before", "after"], compare);

/// These begin a game, a level or a life.
const STARTING_HOOKS: [&str; 3] = ["on_start", "on_level", "on_spawn"];

/// A Lua table that is being filled in.
#[derive(Clone, Copy)]
struct Record<'vm>(Stack<'vm>, Slot);

impl<'vm> Record<'vm> {
    fn push(stack: Stack<'vm>) -> Self {
        Self(stack, stack.push_table())
    }

    fn text(self, key: &str, text: &str) {
        self.0.push_text(text);
        self.0.set(self.1, key);
    }

    fn number(self, key: &str, number: usize) {
        self.0.push_integer(number as i64);
        self.0.set(self.1, key);
    }

    fn flag(self, key: &str, flag: bool) {
        self.0.push_boolean(flag);
        self.0.set(self.1, key);
    }

    fn words(self, key: &str, words: impl IntoIterator<Item = impl AsRef<str>>) {
        self.0.push_list(0, words, |word| self.0.push_text(word.as_ref()));
        self.0.set(self.1, key);
    }

    fn records<T>(self, key: &str, items: impl IntoIterator<Item = T>, fill: impl Fn(Self, T)) {
        self.0.push_list(0, items, |item| fill(Self::push(self.0), item));
        self.0.set(self.1, key);
    }
}

fn compare(lua: &mut Lua) -> NativeResult {
    let [before, after] = [1, 2].map(|slot| lua.stack.text(slot).unwrap_or_default());
    let (old, new) = (Outline::of(&before), Outline::of(&after));
    let matching = match_functions(&old, &new);
    let report = Record::push(lua.stack);
    for (key, outline, partners) in
        [("old", &old, &matching.new_of), ("new", &new, &matching.old_of)]
    {
        let starters = starters(outline);
        report.records(key, outline.functions.iter().enumerate(), |record, (index, function)| {
            describe_function(record, outline, function);
            if let Some(partner) = partners[index] {
                record.number("counterpart", partner + 1);
            }
            if starters.contains(&index) {
                describe_statements(record, outline, function);
            }
        });
    }
    let old_shapes = Vec::from_iter(old.functions.iter().map(|function| old.shapes(function)));
    let new_shapes = Vec::from_iter(new.functions.iter().map(|function| new.shapes(function)));
    let makers = old_shapes.iter().zip(&matching.new_of);
    let built = makers.flat_map(|(shapes, maker)| shapes.iter().map(move |shape| (shape, maker)));
    report.records("shapes", built, |record, (shape, maker)| {
        record.words("keys", shape.keys());
        if let Some(maker) = maker {
            record.number("maker", maker + 1);
        }
    });
    let growths = matching.old_of.iter().enumerate().flat_map(|(index, was)| {
        let pairs = was.map(|was| grown(&old_shapes[was], &new_shapes[index]));
        pairs.into_iter().flatten().map(move |pair| (index, pair))
    });
    report.records("grown", growths, |record, (index, (was, now))| {
        record.number("maker", index + 1);
        describe_growth(record, &new, &new.functions[index], was, now);
    });
    ONE
}

/// The starting hooks, and the functions that they call by name.
fn starters(outline: &Outline) -> BTreeSet<usize> {
    let mut found = BTreeSet::new();
    let mut seen = BTreeSet::from(STARTING_HOOKS);
    let mut waiting = Vec::from(STARTING_HOOKS);
    while let Some(name) = waiting.pop() {
        let is_it = |function: &Function| function.parent.is_none() && function.name == name;
        if let Some(index) = outline.functions.iter().rposition(is_it) {
            found.insert(index);
            let statements = outline.statements(outline.functions[index].body.clone());
            let callees = statements.into_iter().filter_map(|it| outline.callee(it));
            waiting.extend(callees.filter(|callee| seen.insert(callee)));
        }
    }
    found
}

fn describe_function(record: Record, outline: &Outline, function: &Function) {
    let body = function.body.clone();
    record.text("name", &function.name);
    record.number("line", function.line);
    record.number("last_line", outline.tokens[body.end].line);
    record.words("parameters", &function.parameters);
    record.text("code", &outline.function_code(function));
    record.text("body", outline.text(body.clone()));
    record.number("body_line", outline.tokens[body.start].line);
    if let Some(parent) = function.parent {
        record.number("parent", parent + 1);
    }
    record.records("outer_locals", outline.outer_locals(function), |record, (name, is_top)| {
        record.text("name", name);
        record.flag("is_top_level", is_top);
    });
}

fn describe_statements(record: Record, outline: &Outline, function: &Function) {
    // `a, b = 1, 2` counts as two, since only one of them may be new.
    let mut parts = Vec::<Vec<Range<usize>>>::new();
    for statement in outline.statements(function.body.clone()) {
        match outline.assignments(statement.clone()) {
            several if several.len() > 1 => {
                parts.extend(several.into_iter().map(|it| vec![it.target, it.value]));
            }
            _ => parts.push(vec![statement]),
        }
    }
    record.words("declares", &function.declares);
    record.records("statements", parts, |record, parts| {
        let first = parts[0].clone();
        let own_words = parts.iter().map(|part| {
            Vec::from_iter(outline.outside_functions(part.clone()).map(|at| outline.word(at)))
        });
        let own_words = Vec::from_iter(own_words).join(&"=");
        let texts = Vec::from_iter(parts.iter().map(|part| outline.text(part.clone())));
        record.text("text", &texts.join(" = "));
        record.text("code", &own_words.join(" "));
        record.number("line", outline.tokens[first.start].line);
        record.flag("returns", own_words.contains(&"return"));
        record.flag(
            "is_assignment",
            outline.split(first.clone(), "=").len() + parts.len() > 2
                && outline.is_name(first.start),
        );
        record.words("uses", parts.iter().flat_map(|part| outline.variables(part.clone())));
        record.words("declares", outline.declared_by(first.clone()));
        record.words("targets", outline.targets(first.clone()));
        if let Some(callee) = outline.callee(first).filter(|_| parts.len() == 1) {
            record.text("callee", callee);
        }
    });
}

fn describe_growth(
    record: Record,
    outline: &Outline,
    maker: &Function,
    was: &ObjectShape,
    now: &ObjectShape,
) {
    record.words("keys", was.keys());
    let added = now.iter().filter(|(key, _)| !was.contains_key(*key));
    record.records("fields", added, |record, (key, value)| {
        record.text("name", key);
        record.text("text", outline.text(value.clone()));
        record.number("line", outline.tokens[value.start].line);
        record.flag(
            "calls",
            outline.outside_functions(value.clone()).any(|at| {
                outline.is_name(at) && outline.word(at + 1).starts_with(['(', '{', '"', '\''])
            }),
        );
        // The parameters of a function in the value are its own.
        let own = outline.functions.iter().filter(|it| value.contains(&it.body.end));
        let own = BTreeSet::from_iter(own.flat_map(|function| &function.declares));
        let used = outline.variables(value.clone());
        let is_gone = |name| maker.declares.contains(name) && !own.contains(name);
        record.flag(
            "needs_locals",
            used.iter().any(is_gone) || value.clone().any(|at| outline.word(at) == "..."),
        );
    });
}
