//! The objects that a function builds, by the names of their fields.

use std::collections::BTreeMap;
use std::ops::Range;

use super::functions::{Function, Outline};

/// What class libraries call the method that fills in a new `self`.
const INITIALISERS: &str = "new init initialize initialise create constructor _init __init";

/// Each field's name, and the tokens of its first value.
pub type ObjectShape<'a> = BTreeMap<&'a str, Range<usize>>;

impl<'a> Outline<'a> {
    /// One for each constructor with named fields, and each local that is filled in like one.
    pub fn shapes(&self, function: &Function) -> Vec<ObjectShape<'a>> {
        let mut shapes = Vec::new();
        let mut by_local = BTreeMap::new();
        let method = function.name.rsplit('.').next().unwrap_or("");
        if function.parameters.first() == Some(&"self")
            && INITIALISERS.split(' ').any(|name| name == method)
        {
            by_local.insert("self", 0);
            shapes.push(ObjectShape::new());
        }
        let end = function.body.end;
        let returned = match self.code(end.saturating_sub(2)..end).starts_with("return ") {
            true => self.word_before(end),
            false => "",
        };
        for index in self.outside_functions(function.body.clone()) {
            if self.word(index) == "{" {
                if let Some(local) = self.local_given(index) {
                    by_local.insert(local, shapes.len());
                }
                shapes.push(self.constructor(index));
            } else if self.word(index) == "local" && self.word(index + 1) == returned {
                by_local.insert(returned, shapes.len());
                shapes.push(ObjectShape::new());
            }
        }
        for statement in self.blocks_of(function).flat_map(|block| self.statements(block)) {
            for assignment in self.assignments(statement) {
                let start = assignment.target.start;
                if let Some(&shape) = by_local.get(self.word(start))
                    && assignment.target.len() == 3
                {
                    shapes[shape].entry(self.word(start + 2)).or_insert(assignment.value);
                }
            }
        }
        for shape in &mut shapes {
            shape.retain(|_, value| !Range::is_empty(value) && self.text(value.clone()) != "nil");
        }
        shapes.retain(|shape| !shape.is_empty());
        shapes
    }

    /// The body, and the loops directly in it. What an `if` sets, only some objects have.
    fn blocks_of(&self, function: &Function) -> impl Iterator<Item = Range<usize>> {
        let loops = self.statements(function.body.clone()).into_iter().filter_map(|statement| {
            let is_loop = self.tokens[statement.start].is_any("for while do");
            let opener = statement.clone().find(|&index| is_loop && self.word(index) == "do")?;
            Some(opener + 1..self.closers[opener])
        });
        std::iter::once(function.body.clone()).chain(loops)
    }

    /// The name in `local name = {` or `local name = setmetatable({`.
    fn local_given(&self, brace: usize) -> Option<&'a str> {
        let is_wrapped = self.code(brace.saturating_sub(2)..brace) == "setmetatable (";
        let local = brace.checked_sub(if is_wrapped { 5 } else { 3 })?;
        (self.word(local) == "local" && self.word(local + 2) == "=").then(|| self.word(local + 1))
    }

    fn constructor(&self, brace: usize) -> ObjectShape<'a> {
        let entries = self.split(brace + 1..self.closers[brace], ", ;").into_iter();
        let named = entries.filter(|it| self.is_name(it.start) && self.word(it.start + 1) == "=");
        named.map(|entry| (self.word(entry.start), entry.start + 2..entry.end)).collect()
    }
}

/// The shapes in `new` that have gained fields, each with what it was in `old`.
pub fn grown<'s, 'a>(
    old: &'s [ObjectShape<'a>],
    new: &'s [ObjectShape<'a>],
) -> Vec<(&'s ObjectShape<'a>, &'s ObjectShape<'a>)> {
    let is_in = |list: &[ObjectShape], shape: &ObjectShape| {
        list.iter().any(|it| it.keys().eq(shape.keys()))
    };
    let shared =
        |a: &ObjectShape, b: &ObjectShape| a.keys().filter(|key| b.contains_key(*key)).count();
    if old.len() == new.len() {
        let pairs = old.iter().zip(new);
        return pairs
            .filter(|(was, now)| (1..now.len()).contains(&shared(was, now)))
            .filter(|(was, now)| !(is_in(old, now) && is_in(new, was)))
            .collect();
    }
    let gone = Vec::from_iter(old.iter().filter(|was| !is_in(new, was)));
    let with_origin = |now: &'s ObjectShape<'a>| {
        let was = gone.iter().copied().max_by_key(|was| shared(was, now))?;
        (1..now.len()).contains(&shared(was, now)).then_some((was, now))
    };
    new.iter().filter(|now| !is_in(old, now)).filter_map(with_origin).collect()
}
