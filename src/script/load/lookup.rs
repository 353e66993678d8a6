//! Which file a name stands for: the user's own, or a built-in one.

use crate::project::built_in::{self, Shelf};
use crate::project::paths::{self, folder_of, join, stem};
use crate::project::{Diagnostic, Entry, Error, choices};
use crate::script::model::OpenFile;
use crate::script::runtime::Lua;

/// Each path that is looked for is remembered, and watched.
const STEPS_PER_LOOKUP: u64 = 100;

/// The folder of a game, and a path inside it.
type Rooted = (String, String);

/// A rule that has been found, and not necessarily read.
pub struct Located {
    pub name: String,
    pub path: String,
    pub root: Option<String>,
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
    paths.find(|(_, path)| lua.stack.charge(STEPS_PER_LOOKUP) && is_file(lua, path))
}

/// Even one that cannot be read.
pub fn is_file(lua: &Lua, path: &str) -> bool {
    matches!(lua.sources.read(path), Entry::File(_) | Entry::Picture(_) | Entry::Unreadable(_))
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

pub fn not_a_rule(path: &str) -> Diagnostic {
    let help = match paths::is_lua_txt(path) {
        true => "Take the .txt off its name. In Notepad, choose \"All files\" when you save.",
        false => "To play a map, put --level before it.",
    };
    Diagnostic::error("this is not used as a rule, because its name does not end in .lua")
        .in_file(path)
        .with_help(help)
}
