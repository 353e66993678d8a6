//! The functions that are written in a file, and the locals that each can see.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::script::explain::{Token, TokenKind, tokens};
use crate::script::model::Matching;

pub struct Function<'a> {
    /// As in `Enemy.new`. Empty if it is neither named nor assigned.
    pub name: String,
    /// The function that it is passed to, as in `after`.
    passed_to: &'a str,
    pub parent: Option<usize>,
    /// With `self` for a method, and any `...`.
    pub parameters: Vec<&'a str>,
    /// The tokens between its parameters and its `end`.
    pub body: Range<usize>,
    /// The line of its `function`.
    pub line: usize,
    /// Its parameters and locals.
    pub declares: BTreeSet<&'a str>,
    /// The innermost local that is in scope where it is written.
    scope: Option<usize>,
}

struct Local<'a> {
    name: &'a str,
    is_top_level: bool,
    outer: Option<usize>,
}

pub struct Outline<'a> {
    source: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// For each token that opens a bracket or block, the one that closes it. Otherwise itself.
    pub closers: Vec<usize>,
    /// In the order in which they begin.
    pub functions: Vec<Function<'a>>,
    locals: Vec<Local<'a>>,
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a str) -> Self {
        let tokens = tokens(source);
        let mut closers = Vec::from_iter(0..tokens.len());
        let mut open = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            match token.text {
                "(" | "[" | "{" | "function" | "if" | "do" | "repeat" => open.push(index),
                ")" | "]" | "}" | "end" | "until" => closers[open.pop().unwrap_or(index)] = index,
                _ => {}
            }
        }
        let mut outline = Self { source, tokens, closers, functions: vec![], locals: vec![] };
        outline.find_functions();
        outline
    }

    /// Empty past the end.
    pub fn word(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub fn word_before(&self, index: usize) -> &'a str {
        self.word(index.wrapping_sub(1))
    }

    pub fn is_name(&self, index: usize) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == TokenKind::Name)
    }

    /// Whether a token is a name, and not a key after a dot or in a constructor.
    pub fn is_variable(&self, index: usize) -> bool {
        let is_key = matches!(self.word_before(index), "." | ":")
            || (self.word_before(index) == "{" && self.word(index + 1) == "=");
        self.is_name(index) && !is_key
    }

    pub fn variables(&self, range: Range<usize>) -> BTreeSet<&'a str> {
        range.filter(|&index| self.is_variable(index)).map(|index| self.word(index)).collect()
    }

    /// The source of some tokens, just as it is written.
    pub fn text(&self, range: Range<usize>) -> &'a str {
        if range.is_empty() {
            return "";
        }
        let offset = |index| self.word(index).as_ptr().addr() - self.source.as_ptr().addr();
        &self.source[offset(range.start)..offset(range.end - 1) + self.word(range.end - 1).len()]
    }

    /// The tokens without their comments and layout.
    pub fn code(&self, range: Range<usize>) -> String {
        Vec::from_iter(range.map(|index| self.word(index))).join(" ")
    }

    pub fn function_code(&self, function: &Function) -> String {
        format!("{}) {}", function.parameters.join(","), self.code(function.body.clone()))
    }

    /// The indices in `range`, leaving out the insides of functions.
    pub fn outside_functions(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let step = |&at: &usize| {
            Some(if self.word(at) == "function" { self.closers[at].max(at + 1) } else { at + 1 })
        };
        std::iter::successors(Some(range.start), step).take_while(move |&at| at < range.end)
    }

    /// The locals from outside a function that it may use, and whether each is of the top level.
    pub fn outer_locals(&self, function: &Function) -> BTreeMap<&'a str, bool> {
        let used = self.variables(function.body.clone());
        let mut found = BTreeMap::new();
        for index in std::iter::successors(function.scope, |&index| self.locals[index].outer) {
            let local = &self.locals[index];
            if used.contains(local.name) {
                found.entry(local.name).or_insert(local.is_top_level);
            }
        }
        found
    }

    /// The names in a list such as `a <const>, b`.
    pub fn names_from(&self, mut index: usize) -> Vec<&'a str> {
        let mut names = Vec::new();
        while self.is_name(index) || self.word(index) == "..." {
            names.push(self.word(index));
            index += if self.word(index + 1) == "<" { 4 } else { 1 };
            if self.word(index) != "," {
                break;
            }
            index += 1;
        }
        names
    }

    /// Where a name such as `a.b.c` begins, given its last token.
    fn path_start(&self, mut last: usize) -> usize {
        while last >= 2 && self.word(last - 1) == "." && self.is_name(last - 2) {
            last -= 2;
        }
        last
    }

    fn find_functions(&mut self) {
        let (mut scope, mut function) = (None, None);
        // For each open block, the scope and function around it.
        let mut blocks = Vec::new();
        // For each open bracket, the word before it.
        let mut brackets = Vec::new();
        let mut loop_names = Vec::new();
        for index in 0..self.tokens.len() {
            let mut declared = Vec::new();
            match self.word(index) {
                "local" => {
                    let is_function = self.word(index + 1) == "function";
                    declared = self.names_from(index + 1 + usize::from(is_function));
                }
                "for" => loop_names = self.names_from(index + 1),
                "(" | "{" => brackets.push(self.word_before(index)),
                ")" | "}" => _ = brackets.pop(),
                "if" | "repeat" => blocks.push((scope, function)),
                "do" => {
                    blocks.push((scope, function));
                    declared = std::mem::take(&mut loop_names);
                }
                "else" | "elseif" => scope = blocks.last().and_then(|block| block.0),
                "end" | "until" => (scope, function) = blocks.pop().unwrap_or_default(),
                "function" => {
                    blocks.push((scope, function));
                    let is_argument = matches!(self.word_before(index), "(" | ",");
                    let passed_to = brackets.last().copied().filter(|_| is_argument).unwrap_or("");
                    let found = self.read_function(index, passed_to, function, scope);
                    declared = found.parameters.clone();
                    function = Some(self.functions.len());
                    self.functions.push(found);
                }
                _ => {}
            }
            for name in declared {
                self.locals.push(Local { name, is_top_level: blocks.is_empty(), outer: scope });
                scope = Some(self.locals.len() - 1);
                if let Some(function) = function {
                    self.functions[function].declares.insert(name);
                }
            }
        }
    }

    fn read_function(
        &self,
        keyword: usize,
        passed_to: &'a str,
        parent: Option<usize>,
        scope: Option<usize>,
    ) -> Function<'a> {
        let end = self.closers[keyword];
        let bracket = (keyword..end).find(|&index| self.word(index) == "(").unwrap_or(keyword);
        let name = match self.word_before(keyword) {
            "=" if keyword >= 2 && self.is_name(keyword - 2) => {
                self.path_start(keyword - 2)..keyword - 1
            }
            _ => keyword + 1..bracket,
        };
        let name = String::from_iter(name.map(|index| self.word(index)));
        let mut parameters = self.names_from(bracket + 1);
        if name.contains(':') {
            parameters.insert(0, "self");
        }
        Function {
            name: name.replace(':', "."),
            passed_to,
            parent,
            parameters,
            body: (self.closers[bracket] + 1).min(end)..end,
            line: self.tokens[keyword].line,
            declares: BTreeSet::new(),
            scope,
        }
    }

    /// For each function, its name after those of the functions around it.
    fn full_names(&self) -> Vec<Option<String>> {
        let mut names = Vec::<Option<String>>::new();
        for function in &self.functions {
            let outer = function.parent.and_then(|parent| names[parent].as_deref()).unwrap_or("");
            names.push(Some(format!("{outer}/{}({}", function.name, function.passed_to)));
        }
        names
    }
}

/// Which function of `new` is which of `old`.
pub fn match_functions(old: &Outline, new: &Outline) -> Matching {
    let names = [old, new].map(Outline::full_names);
    let codes = [old, new].map(|outline| {
        Vec::from_iter(outline.functions.iter().map(|it| Some(outline.function_code(it))))
    });
    let both = [0, 1].map(|side| Vec::from_iter(names[side].iter().zip(&codes[side]).map(Some)));
    let mut matching = Matching::new(old.functions.len(), new.functions.len());
    matching.join_equal(&both[0], &both[1]);
    matching.join_if_as_many(&names[0], &names[1]);
    matching.join_equal(&codes[0], &codes[1]);
    matching
}
