//! The statements of a function, and what each sets.

use std::ops::Range;

use super::functions::Outline;

/// One `a.b = value`, perhaps out of several that share an `=`.
pub struct Assignment {
    pub target: Range<usize>,
    pub value: Range<usize>,
}

impl Outline<'_> {
    /// The statements of a block, without those inside them.
    pub fn statements(&self, block: Range<usize>) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        let mut start = block.start;
        while start < block.end {
            let end = self.statement_end(start, block.end);
            if self.word(start) != ";" {
                found.push(start..end);
            }
            start = end;
        }
        found
    }

    fn statement_end(&self, start: usize, limit: usize) -> usize {
        if self.word(start) == ";" {
            return start + 1;
        }
        let mut awaits_do = matches!(self.word(start), "for" | "while");
        let mut index = self.closers[start] + 1;
        while index < limit {
            let previous = &self.tokens[index - 1];
            let follows_value = previous.ends_value() || previous.is_any("end ... break");
            let begins_another = match self.word(index) {
                "do" => !std::mem::take(&mut awaits_do),
                ";" | "local" | "if" | "for" | "while" | "repeat" | "return" | "break" | "goto" => {
                    true
                }
                word => follows_value && (word == "function" || self.is_name(index)),
            };
            if begins_another {
                break;
            }
            index = self.closers[index] + 1;
        }
        index.min(limit)
    }

    /// The parts of `range` between any of the `separators` that are outside all brackets.
    pub fn split(&self, range: Range<usize>, separators: &str) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        let (mut start, mut index) = (range.start, range.start);
        while index < range.end {
            if self.tokens[index].is_any(separators) {
                parts.push(start..index);
                start = index + 1;
            }
            index = self.closers[index] + 1;
        }
        parts.push(start..range.end);
        parts
    }

    /// Empty unless the statement is an assignment with a value for each target.
    pub fn assignments(&self, statement: Range<usize>) -> Vec<Assignment> {
        let sides = self.split(statement.clone(), "=");
        let ([targets, values], true) = (&sides[..], self.is_name(statement.start)) else {
            return Vec::new();
        };
        let [targets, values] = [targets, values].map(|side| self.split(side.clone(), ","));
        let is_even = targets.len() == values.len();
        let pairs = targets.into_iter().zip(values).filter(|_| is_even);
        pairs.map(|(target, value)| Assignment { target, value }).collect()
    }

    /// What is assigned or inserted into anywhere in `range`, such as `a.b` for `a.b[1] = 2`. A
    /// field of an item, as in `a[1].b = 2`, is also given as `.b`.
    pub fn targets(&self, range: Range<usize>) -> Vec<String> {
        let mut targets = Vec::new();
        let mut index = range.start;
        while index < range.end {
            match self.word(index) {
                "function" if self.is_name(index + 1) && self.word_before(index) != "local" => {
                    targets.push(self.path_at(index + 1));
                    index = self.closers[index];
                }
                "function" | "{" => index = self.closers[index],
                "local" | "for" if self.is_name(index + 1) => {
                    index += 2 * self.names_from(index + 1).len() - 1;
                }
                "table" if self.code(index + 1..index + 4) == ". insert (" => {
                    targets.extend(self.is_name(index + 4).then(|| self.path_at(index + 4)));
                }
                _ if self.is_variable(index) && self.is_assigned(index) => {
                    targets.push(self.path_at(index));
                }
                "." if self.word_before(index) == "]" && self.word(index + 2) == "=" => {
                    targets.push(format!(".{}", self.word(index + 1)));
                }
                _ => {}
            }
            index += 1;
        }
        targets
    }

    /// Whether the name at `index` begins one of the targets before an `=`.
    fn is_assigned(&self, mut index: usize) -> bool {
        loop {
            index += 1;
            match self.word(index) {
                "." | "," if self.is_name(index + 1) => index += 1,
                "[" => index = self.closers[index],
                word => return word == "=",
            }
        }
    }

    fn path_at(&self, mut index: usize) -> String {
        let mut path = self.word(index).to_owned();
        while matches!(self.word(index + 1), "." | ":") && self.is_name(index + 2) {
            index += 2;
            path = format!("{path}.{}", self.word(index));
        }
        path
    }

    /// The name of the function, if the statement is a call such as `reset()`.
    pub fn callee(&self, statement: Range<usize>) -> Option<&str> {
        let is_call = self.is_name(statement.start)
            && statement.len() > 1
            && self.closers[statement.start + 1] == statement.end - 1;
        is_call.then(|| self.word(statement.start))
    }

    /// The locals that a statement declares for those after it.
    pub fn declared_by(&self, statement: Range<usize>) -> Vec<&str> {
        match (self.word(statement.start), self.word(statement.start + 1)) {
            ("local", "function") => vec![self.word(statement.start + 2)],
            ("local", _) => self.names_from(statement.start + 1),
            _ => Vec::new(),
        }
    }
}
