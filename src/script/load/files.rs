//! Finding and running rules.

use super::newer_functions::{lend_newer_functions, make_way_for_own_names};
use crate::project::built_in::{self, Shelf};
use crate::project::paths::{self, folder_of, join, stem};
use crate::project::{Diagnostic, Entry, Error, PICTURE_IS_NOT_TEXT, Sources, choices};
use crate::script::explain::locate;
use crate::script::model::{DeclaredValue, LoadedFile, OpenFile, RuleDraft};
use crate::script::runtime::Lua;
use crate::tick::RuleSet;
use crate::vm::Item;
use crate::world::{Stream, Text};

/// The variant of a game whose rules declare none.
pub const DEFAULT_VARIANT: &str = "classic";

const MAX_SOURCE: usize = 4 << 20;
const MAX_FILES: usize = 1000;
/// Each path that is looked for is remembered, and watched.
const STEPS_PER_LOOKUP: u64 = 100;

/// The folder of a game, and a path inside it.
type Rooted = (String, String);

/// A rule that has been found, and not necessarily read.
pub struct Located {
    pub name: String,
    path: String,
    root: Option<String>,
}

impl Located {
    fn own(path: String, root: &str) -> Self {
        Self { name: stem(&path).to_owned(), root: Some(root.to_owned()), path }
    }
}

/// The rules that the recipe names, with its folders opened out.
pub fn find_named_rules(lua: &mut Lua) -> Result<Vec<Located>, Error> {
    // The user's files come first, since they may replace a built-in that is named before them.
    let words = lua.pass()?.recipe.rules.clone();
    let own = words.iter().map(|word| own_rules(lua, word)).collect::<Result<Vec<_>, _>>()?;
    let mut rules = Vec::new();
    for (word, own) in words.iter().zip(own) {
        let as_usage = |error: Error| Diagnostic { is_usage: true, ..*error };
        match own {
            Some(own) => rules.extend(own),
            None => rules.push(find_rule(lua, word).map_err(as_usage)?),
        }
    }
    Ok(rules)
}

/// `None` if the word is not a file or folder of the user's.
fn own_rules(lua: &mut Lua, word: &str) -> Result<Option<Vec<Located>>, Error> {
    let is_built_in = built_in_rule(lua, word).is_some();
    let with_extension = format!("{word}.lua");
    let rules = match lua.sources.read(word) {
        Entry::Folder(names) if !(is_built_in && names.is_empty()) => {
            folder_rules(lua, word, &names)?
        }
        _ if is_built_in && built_in::was_in_first_release(word) => return Ok(None),
        Entry::Missing if lua.sources.text(&with_extension).is_some() => {
            vec![Located::own(with_extension, folder_of(word))]
        }
        _ if is_built_in => return Ok(None),
        Entry::Missing if paths::looks_like_a_path(word) => {
            let mut missing = Diagnostic::not_found(word);
            if lua.sources.text(&format!("{word}.txt")).is_some() {
                let help = format!("There is one called {word}.txt: take the .txt off its name.");
                missing = missing.with_help(help);
            }
            lua.pass()?.launch_errors.push(missing);
            Vec::new()
        }
        Entry::Missing => return Ok(None),
        _ if paths::is_lua(word) => vec![Located::own(word.to_owned(), folder_of(word))],
        _ => return Err(not_a_rule(word).into()),
    };
    let mut distinct = Vec::new();
    for rule in rules {
        let earlier =
            lua.pass()?.guess.own.entry(rule.name.clone()).or_insert(rule.path.clone()).clone();
        if earlier == rule.path {
            distinct.push(rule);
        } else if lua.sources.read(&earlier) != lua.sources.read(&rule.path) {
            let clash = format!(
                "this rule has the same name as {earlier}, and a game has one rule of each name"
            );
            let clash = Diagnostic::error(clash).in_file(&rule.path);
            return Err(clash.with_help("Rename one of the files.").into());
        }
    }
    Ok(Some(distinct))
}

/// A lesson's support rules come before the pupil's.
fn folder_rules(lua: &mut Lua, folder: &str, names: &[String]) -> Result<Vec<Located>, Error> {
    let support = join(folder, paths::SUPPORT_FOLDER);
    let mut located = match lua.sources.is_lesson(folder).then(|| lua.sources.read(&support)) {
        Some(Entry::Folder(names)) if !names.is_empty() => folder_rules(lua, &support, &names)?,
        _ => Vec::new(),
    };
    let pass = lua.pass()?;
    pass.folders.push(folder.to_owned());
    let (rules, misnamed): (Vec<_>, Vec<_>) =
        names.iter().map(|name| join(folder, name)).partition(|path| paths::is_lua(path));
    pass.warnings.extend(misnamed.iter().map(|path| not_a_rule(path).into_warning()));
    if names.is_empty() {
        pass.warnings.push(Diagnostic::no_rules_in(folder).into_warning());
    }
    located.extend(rules.into_iter().map(|path| Located::own(path, folder)));
    Ok(located)
}

pub fn built_in_rule(lua: &Lua, name: &str) -> Option<String> {
    let paths = Shelf::OF_RULES.map(|shelf| join(&shelf.folder(), &format!("{name}.lua")));
    paths.into_iter().find(|path| lua.sources.text(path).is_some())
}

/// The bot that plays in the arena. It goes by a name that no file can have, so that it
/// replaces none of the game's rules.
pub fn find_contestant(lua: &Lua, bot: &str) -> Located {
    let (path, root) = match built_in_rule(lua, bot) {
        Some(path) => (path, None),
        None => (bot.to_owned(), Some(folder_of(bot).to_owned())),
    };
    Located { name: format!("arena/{}", stem(bot)), path, root }
}

/// The root and path of `file` in the first of `folders` that has it.
pub fn first_existing(lua: &Lua, folders: &[Rooted], file: &str) -> Option<Rooted> {
    let mut paths = folders.iter().map(|(root, folder)| (root.clone(), join(folder, file)));
    paths.find(|(_, path)| {
        lua.stack.charge(STEPS_PER_LOOKUP)
            && matches!(
                lua.sources.read(path),
                Entry::File(_) | Entry::Picture(_) | Entry::Unreadable(_)
            )
    })
}

/// Where to look for a file that the running one names: in the `subfolder` of its game, and
/// beside it. A built-in file looks in that subfolder of the user's folders.
pub fn search_folders(lua: &mut Lua, subfolder: &str) -> Result<Vec<Rooted>, Error> {
    let pass = lua.pass()?;
    let mut folders = Vec::new();
    if let Some(OpenFile { root: Some(root), path, .. }) = pass.open_files.last() {
        let near = [join(root, subfolder), folder_of(path).to_owned(), root.clone()];
        folders.extend(near.map(|folder| (root.clone(), folder)));
    }
    folders.extend(pass.folders.iter().map(|root| (root.clone(), join(root, subfolder))));
    Ok(folders)
}

/// The rule that a name stands for, as seen from the running file.
pub fn find_rule(lua: &mut Lua, name: &str) -> Result<Located, Error> {
    let name = paths::without_lua(name);
    let rule = paths::file_name(name);
    let folders = search_folders(lua, "bots")?;
    if let Some(path) = lua.pass()?.guess.own.get(rule).cloned() {
        let folder = folder_of(&path).to_owned();
        let root = lua.pass()?.folders.iter().find(|root| join(root, "bots") == folder).cloned();
        return Ok(Located::own(path, &root.unwrap_or(folder)));
    }
    if let Some((root, path)) = first_existing(lua, &folders, &format!("{name}.lua")) {
        let pass = lua.pass()?;
        let mut known = pass.guess.own.values();
        if let Some(known) = known.find(|known| paths::may_be_the_same(known, &path)) {
            return Ok(Located::own(known.clone(), &root));
        }
        pass.guess.own.insert(rule.to_owned(), path.clone());
        if pass.drafts.iter().chain(&pass.open_drafts).any(|draft| *draft.name == *rule) {
            return Err(pass.restart());
        }
        return Ok(Located::own(path, &root));
    }
    let Some(path) = built_in_rule(lua, name) else {
        let built_in = Shelf::OF_RULES.iter().flat_map(|shelf| shelf.contents());
        let names = lua.pass()?.guess.own.keys().cloned().chain(built_in.map(|file| file.name));
        bail!("there is no rule called `{name}`", help = choices(name, "rules", names));
    };
    Ok(Located { name: name.to_owned(), path, root: None })
}

/// Runs a rule, unless that has been done. Gives its index among the drafts.
pub fn load_rule(lua: &mut Lua, rule: &Located) -> Result<usize, Error> {
    let pass = lua.pass()?;
    if let Some(index) = pass.drafts.iter().position(|draft| *draft.name == rule.name) {
        return Ok(index);
    }
    if pass.drafts.len() + pass.open_drafts.len() >= RuleSet::CAPACITY {
        bail!("there are too many rules: a game can have {}", RuleSet::CAPACITY);
    }
    pass.open_drafts.push(RuleDraft {
        name: rule.name.as_str().into(),
        path: rule.path.clone(),
        ..RuleDraft::default()
    });
    let ran = run_file(lua, &rule.path, rule.root.clone(), true)
        .and_then(|file| note_globals(lua, &file));
    let pass = lua.pass()?;
    let draft = pass.open_drafts.pop();
    if let Err(mut error) = ran {
        error.rule.get_or_insert_with(|| rule.name.clone());
        return Err(error);
    }
    pass.drafts.extend(draft);
    Ok(pass.drafts.len() - 1)
}

/// A `think` makes the file a bot, unless the file has already given it to a player.
fn note_globals(lua: &mut Lua, file: &LoadedFile) -> Result<(), Error> {
    let stack = lua.stack;
    let top = lua.stack.top();
    let think = stack.get(stack.push_ref(file.globals), "think");
    let draft = lua.draft()?;
    let is_think = |value: &DeclaredValue| match value {
        DeclaredValue::Brain(Some(brain)) => stack.are_identical(think, stack.push_ref(*brain)),
        _ => false,
    };
    let is_given = draft.players.iter().any(|(_, keys)| keys.get("brain").is_some_and(is_think));
    draft.think = (stack.item(think) == Item::Function && !is_given).then(|| stack.make_ref(think));
    draft.globals = Some(file.globals);
    stack.truncate(top);
    Ok(())
}

/// `classic` is loaded only if no rule declares a variant, so finding one restarts the pass.
pub fn note_variant(lua: &mut Lua) -> Result<(), Error> {
    let name = lua.draft()?.name.clone();
    let pass = lua.pass()?;
    if *name != *DEFAULT_VARIANT && !std::mem::replace(&mut pass.guess.has_variant, true) {
        return Err(pass.restart());
    }
    Ok(())
}

pub fn source_text(sources: &Sources, path: &str) -> Result<Text, Error> {
    let problem = match sources.read(path) {
        Entry::File(text) => return Ok(text),
        Entry::Unreadable(reason) => format!("this file cannot be read: {reason}"),
        Entry::Picture(_) => format!("this file cannot be read: {PICTURE_IS_NOT_TEXT}"),
        Entry::Folder(_) => "this is a folder, where a file is needed".to_owned(),
        Entry::Missing => "there is no such file".to_owned(),
    };
    Err(Diagnostic::error(problem).in_file(path).into())
}

/// Runs a file's top level in globals of its own. No file runs twice in a load, so one that is
/// both a rule and a module has one set of variables.
pub fn run_file(
    lua: &mut Lua,
    path: &str,
    root: Option<String>,
    is_rule: bool,
) -> Result<LoadedFile, Error> {
    run_file_as(lua, path, root, is_rule, None)
}

/// The same, for a `module` too, by the name that it was required by.
pub fn run_file_as(
    lua: &mut Lua,
    path: &str,
    root: Option<String>,
    is_rule: bool,
    module: Option<&str>,
) -> Result<LoadedFile, Error> {
    let pass = lua.pass()?;
    if let Some(file) = pass.files.iter().find(|file| file.path == path) {
        return Ok(file.clone());
    }
    if let Some(first) = pass.open_files.iter().position(|open| open.path == path) {
        let circle: Vec<&str> =
            pass.open_files[first..].iter().map(|open| paths::file_name(&open.path)).collect();
        let help = "Take out one `use` or `require`. A file of yours replaces the built-in rule of the same name.";
        let chain = format!("{} → {}", circle.join(" → "), circle[0]);
        bail!("these files need each other in a cycle: {chain}", help = help);
    }
    if pass.files.len() >= MAX_FILES || pass.open_files.len() >= 40 {
        bail!("there are too many files, or too many that each need another");
    }
    let stream = Stream::new(pass.seed, &format!("load {}", stem(path)));
    let source = source_text(&lua.sources, path)?;
    if source.len() > MAX_SOURCE {
        let error = Diagnostic::error("this file is too large: a Lua file can have 4 MB");
        return Err(error.in_file(path).into());
    }
    let is_a_library = root.as_ref().is_some_and(|root| path.starts_with(&join(root, "lib/")));
    let globals = lua.call_prelude("environment", |lua| {
        lua.stack.push_text(path);
        lua.stack.push_boolean(is_a_library);
    })?;
    if built_in::owns(path) && !lua.semantics.has_newer_functions() {
        lend_newer_functions(lua, &source, globals);
    }
    make_way_for_own_names(lua, &source, globals);
    lua.pass()?.open_files.push(OpenFile { path: path.to_owned(), root, is_rule, stream });
    let returned = lua.run_source(path, &source, globals, module);
    lua.pass()?.open_files.pop();
    let file = LoadedFile {
        path: path.to_owned(),
        returned: lua.stack.make_ref(returned?),
        globals: lua.stack.make_ref(globals),
    };
    lua.stack.truncate(globals - 1);
    if source.trim().is_empty() && !built_in::owns(path) {
        let warning = Diagnostic::stub_warning("this file is empty, so it does nothing");
        lua.pass()?.warnings.push(warning.in_file(path).with_help("Has it been saved?"));
    }
    lua.pass()?.files.push(file.clone());
    Ok(file)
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

/// Notes a warning about the line that is running.
pub fn warn(lua: &mut Lua, warning: Diagnostic) -> Result<(), Error> {
    let warning = *locate(warning.into(), &lua.stack.frames(), &lua.sources);
    let warnings = &mut lua.pass()?.warnings;
    if !warnings.contains(&warning) && warnings.len() < 100 {
        warnings.push(warning);
    }
    Ok(())
}
