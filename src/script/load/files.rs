//! Finding and running rules and modules.

use super::{DEFAULT_VARIANT, Draft, OpenFile};
use crate::project::built_in::{self, Shelf};
use crate::project::paths::{self, folder_of, join, stem};
use crate::project::{Diagnostic, Entry, Error, choices};
use crate::script::program::{Given, LoadedFile, Shelved};
use crate::script::state::{Lua, Store, mistake, mistake_with_help};
use crate::tick::RuleSet;
use crate::vm::{Item, Slot};
use crate::world::{Stream, Text};

const MAX_SOURCE: usize = 4 << 20;
const MAX_FILES: usize = 1000;
/// Each path that is looked for is remembered, and watched.
const STEPS_PER_LOOKUP: u64 = 100;

/// A rule that has been found, and not necessarily read.
pub(super) struct Located {
    pub name: String,
    path: String,
    root: Option<String>,
}

impl Located {
    fn own(path: String, root: &str) -> Self {
        Self { name: stem(&path).to_owned(), root: Some(root.to_owned()), path }
    }
}

impl Lua<'_> {
    /// The rules that the recipe names, with its folders opened out.
    pub(super) fn find_named_rules(&mut self) -> Result<Vec<Located>, Error> {
        // The user's files come first, since they may replace a built-in that is named before them.
        let words = self.loader()?.recipe.rules.clone();
        let own = words.iter().map(|word| self.own_rules(word)).collect::<Result<Vec<_>, _>>()?;
        let mut rules = Vec::new();
        for (word, own) in words.iter().zip(own) {
            match own {
                Some(own) => rules.extend(own),
                None => rules.push(
                    self.find_rule(word)
                        .map_err(|error| Diagnostic { is_usage: true, ..*error })?,
                ),
            }
        }
        Ok(rules)
    }

    /// `None` if the word is not a file or folder of the user's.
    fn own_rules(&mut self, word: &str) -> Result<Option<Vec<Located>>, Error> {
        let is_built_in = self.built_in_rule(word).is_some();
        let with_extension = format!("{word}.lua");
        let rules = match self.sources.read(word) {
            Entry::Folder(names) if !(is_built_in && names.is_empty()) => {
                self.folder_rules(word, &names)?
            }
            _ if is_built_in => return Ok(None),
            Entry::Missing if self.sources.text(&with_extension).is_some() => {
                vec![Located::own(with_extension, folder_of(word))]
            }
            Entry::Missing if paths::looks_like_a_path(word) => {
                let mut missing = Diagnostic::not_found(word);
                if self.sources.text(&format!("{word}.txt")).is_some() {
                    missing = missing.with_help(format!(
                        "There is one called {word}.txt: take the .txt off its name."
                    ));
                }
                self.loader()?.complaints.push(missing);
                Vec::new()
            }
            Entry::Missing => return Ok(None),
            _ if paths::is_lua(word) => vec![Located::own(word.to_owned(), folder_of(word))],
            _ => return Err(not_a_rule(word).into()),
        };
        let mut distinct = Vec::new();
        for rule in rules {
            let earlier = self
                .loader()?
                .guess
                .own
                .entry(rule.name.clone())
                .or_insert(rule.path.clone())
                .clone();
            if earlier == rule.path {
                distinct.push(rule);
            } else if self.sources.read(&earlier) != self.sources.read(&rule.path) {
                let clash = format!(
                    "this rule has the same name as {earlier}, and a game has one rule of each name"
                );
                return Err(Diagnostic::error(clash)
                    .in_file(&rule.path)
                    .with_help("Rename one of the files.")
                    .into());
            }
        }
        Ok(Some(distinct))
    }

    fn folder_rules(&mut self, folder: &str, names: &[String]) -> Result<Vec<Located>, Error> {
        let loader = self.loader()?;
        loader.folders.push(folder.to_owned());
        let (rules, misnamed): (Vec<_>, Vec<_>) =
            names.iter().map(|name| join(folder, name)).partition(|path| paths::is_lua(path));
        loader.warnings.extend(misnamed.iter().map(|path| not_a_rule(path).into_warning()));
        if names.is_empty() {
            loader.warnings.push(Diagnostic::no_rules_in(folder).into_warning());
        }
        Ok(rules.into_iter().map(|path| Located::own(path, folder)).collect())
    }

    fn built_in_rule(&self, name: &str) -> Option<String> {
        let paths = Shelf::OF_RULES.map(|shelf| join(&shelf.folder(), &format!("{name}.lua")));
        paths.into_iter().find(|path| self.sources.text(path).is_some())
    }

    /// It goes by a name that no file can have, so that it replaces none of the game's rules.
    pub(super) fn find_contestant(&self, bot: &str) -> Located {
        let (path, root) = match self.built_in_rule(bot) {
            Some(path) => (path, None),
            None => (bot.to_owned(), Some(folder_of(bot).to_owned())),
        };
        Located { name: format!("arena/{}", stem(bot)), path, root }
    }

    /// The first of `places` that has the file, as `(root, folder)`; and the path there.
    pub(super) fn first_existing(
        &self,
        places: &[(String, String)],
        file: &str,
    ) -> Option<(String, String)> {
        let mut paths = places.iter().map(|(root, folder)| (root.clone(), join(folder, file)));
        paths.find(|(_, path)| {
            self.stack.charge(STEPS_PER_LOOKUP)
                && matches!(self.sources.read(path), Entry::File(_) | Entry::Unreadable(_))
        })
    }

    /// Where the running file's neighbours may be, as `(root, folder)`: in the `subfolder` of its
    /// game, and beside it. A built-in file looks in that subfolder of the user's folders.
    pub(super) fn places(&mut self, subfolder: &str) -> Result<Vec<(String, String)>, Error> {
        let loader = self.loader()?;
        let mut places = Vec::new();
        if let Some(OpenFile { root: Some(root), path, .. }) = loader.open_files.last() {
            places.extend(
                [join(root, subfolder), folder_of(path).to_owned(), root.clone()]
                    .map(|folder| (root.clone(), folder)),
            );
        }
        places.extend(loader.folders.iter().map(|root| (root.clone(), join(root, subfolder))));
        Ok(places)
    }

    /// The rule that a name stands for, as seen from the running file.
    pub(super) fn find_rule(&mut self, name: &str) -> Result<Located, Error> {
        let name = paths::without_lua(name);
        let (rule, places) = (paths::file_name(name), self.places("bots")?);
        if let Some(path) = self.loader()?.guess.own.get(rule).cloned() {
            let folder = folder_of(&path).to_owned();
            let root =
                self.loader()?.folders.iter().find(|root| join(root, "bots") == folder).cloned();
            return Ok(Located::own(path, &root.unwrap_or(folder)));
        }
        if let Some((root, path)) = self.first_existing(&places, &format!("{name}.lua")) {
            let loader = self.loader()?;
            let mut known = loader.guess.own.values();
            if let Some(known) = known.find(|known| paths::may_be_the_same(known, &path)) {
                return Ok(Located::own(known.clone(), &root));
            }
            loader.guess.own.insert(rule.to_owned(), path.clone());
            if loader.drafts.iter().chain(&loader.open_drafts).any(|draft| *draft.name == *rule) {
                return Err(loader.restart());
            }
            return Ok(Located::own(path, &root));
        }
        let path = self.built_in_rule(name).ok_or_else(|| {
            let mut names: Vec<String> =
                self.loader.iter().flat_map(|loader| loader.guess.own.keys().cloned()).collect();
            names.extend(
                Shelf::OF_RULES.iter().flat_map(|shelf| shelf.contents()).map(|file| file.name),
            );
            mistake_with_help(
                format!("there is no rule called `{name}`"),
                choices(name, "rules", names),
            )
        })?;
        Ok(Located { name: name.to_owned(), path, root: None })
    }

    /// Runs a rule, unless that has been done. Gives its place among the drafts.
    pub(super) fn load_rule(&mut self, rule: &Located) -> Result<usize, Error> {
        let loader = self.loader()?;
        if let Some(place) = loader.drafts.iter().position(|draft| *draft.name == rule.name) {
            return Ok(place);
        }
        if loader.drafts.len() + loader.open_drafts.len() >= RuleSet::CAPACITY {
            return Err(mistake(format!(
                "there are too many rules: a game can have {}",
                RuleSet::CAPACITY
            )));
        }
        loader.open_drafts.push(Draft {
            name: rule.name.as_str().into(),
            path: rule.path.clone(),
            ..Draft::default()
        });
        let ran = self
            .run_file(&rule.path, rule.root.clone(), true)
            .and_then(|file| self.note_globals(&file));
        let loader = self.loader()?;
        let draft = loader.open_drafts.pop();
        ran.map_err(|mut error| {
            error.rule.get_or_insert_with(|| rule.name.clone());
            error
        })?;
        loader.drafts.extend(draft);
        Ok(loader.drafts.len() - 1)
    }

    /// A `think` makes the file a bot, unless the file has already given it to a player.
    fn note_globals(&mut self, file: &LoadedFile) -> Result<(), Error> {
        let (stack, top) = (self.stack, self.stack.top());
        let think = stack.get(stack.push_shelved(Store::Shelf, file.globals), "think");
        let draft = self.draft()?;
        let is_think = |given: &Given| match given {
            Given::Brain(Some(brain)) => {
                stack.are_identical(think, stack.push_shelved(Store::Shelf, *brain))
            }
            _ => false,
        };
        let is_given =
            draft.players.iter().any(|(_, keys)| keys.get("brain").is_some_and(is_think));
        draft.think =
            (stack.item(think) == Item::Function && !is_given).then(|| stack.shelve(think));
        draft.globals = Some(file.globals);
        stack.truncate(top);
        Ok(())
    }

    /// Called by `variant`: `classic` goes first only if no rule is one.
    pub(super) fn note_variant(&mut self) -> Result<(), Error> {
        let name = self.draft()?.name.clone();
        let loader = self.loader()?;
        if *name != *DEFAULT_VARIANT && !std::mem::replace(&mut loader.guess.has_variant, true) {
            return Err(loader.restart());
        }
        Ok(())
    }

    /// Runs a module once in each load, and gives what it returned.
    pub(super) fn load_module(&mut self, name: &str) -> Result<Shelved, Error> {
        paths::confine(name)?;
        let file =
            format!("{}.lua", paths::without_lua(name).trim_start_matches("./").replace('.', "/"));
        let places = self.places("lib")?;
        let (root, path) = self.first_existing(&places, &file).ok_or_else(|| {
            let help = match self.built_in_rule(name) {
                Some(_) => format!("`{name}` is a rule, so write: use \"{name}\""),
                None => format!("It would be the file lib/{file}, or {file} beside this one."),
            };
            mistake_with_help(format!("there is no module called `{name}`"), help)
        })?;
        Ok(self.run_file(&path, Some(root), false)?.returned)
    }

    pub fn source_text(&self, path: &str) -> Result<Text, Error> {
        let problem = match self.sources.read(path) {
            Entry::File(text) => return Ok(text),
            Entry::Unreadable(reason) => format!("this file cannot be read: {reason}"),
            Entry::Folder(_) => "this is a folder, where a file is needed".to_owned(),
            Entry::Missing => "there is no such file".to_owned(),
        };
        Err(Diagnostic::error(problem).in_file(path).into())
    }

    /// Runs a file's top level in globals of its own. No file runs twice in a load, so one that is
    /// both a rule and a module has one set of variables.
    pub(super) fn run_file(
        &mut self,
        path: &str,
        root: Option<String>,
        is_rule: bool,
    ) -> Result<LoadedFile, Error> {
        let loader = self.loader()?;
        if let Some(file) = loader.files.iter().find(|file| file.path == path) {
            return Ok(file.clone());
        }
        if let Some(first) = loader.open_files.iter().position(|open| open.path == path) {
            let circle: Vec<&str> = loader.open_files[first..]
                .iter()
                .map(|open| paths::file_name(&open.path))
                .collect();
            return Err(mistake_with_help(
                format!(
                    "these files need each other in a cycle: {} → {}",
                    circle.join(" → "),
                    circle[0]
                ),
                "Take out one `use` or `require`. A file of yours replaces the built-in rule of the same name.",
            ));
        }
        if loader.files.len() >= MAX_FILES || loader.open_files.len() >= 40 {
            return Err(mistake("there are too many files, or too many that each need another"));
        }
        let stream = Stream::new(loader.seed, &format!("load {}", stem(path)));
        let source = self.source_text(path)?;
        if source.len() > MAX_SOURCE {
            return Err(Diagnostic::error("this file is too large: a Lua file can have 4 MB")
                .in_file(path)
                .into());
        }
        let globals = self.call_kit("environment", |_| {})?;
        self.loader()?.open_files.push(OpenFile { path: path.to_owned(), root, is_rule, stream });
        let returned = self.run_source(path, &source, globals);
        self.loader()?.open_files.pop();
        let file = LoadedFile {
            path: path.to_owned(),
            returned: self.stack.shelve(returned?),
            globals: self.stack.shelve(globals),
        };
        self.stack.truncate(globals - 1);
        if source.trim().is_empty() && !built_in::owns(path) {
            self.loader()?.warnings.push(
                Diagnostic::warning("this file is empty, so it does nothing")
                    .in_file(path)
                    .with_help("Has it been saved?"),
            );
        }
        self.loader()?.files.push(file.clone());
        Ok(file)
    }

    pub fn run_source(&mut self, path: &str, source: &str, globals: Slot) -> Result<Slot, Error> {
        let handler = self.push_handler();
        self.compile(path, source, Some(globals))?;
        self.run(handler, handler + 1)?;
        Ok(handler + 1)
    }
}

pub fn not_a_rule(path: &str) -> Diagnostic {
    let help = match paths::is_lua_txt(path) {
        true => "Take the .txt off its name. In Notepad, choose \"All files\" when you save.",
        false => "To play a map, put --level before it.",
    };
    Diagnostic::error("this is not used as a rule, because its name does not end in .lua")
        .in_file(path)
        .with_help(help)
}
