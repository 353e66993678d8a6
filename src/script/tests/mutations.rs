//! The shipped rules and levels, mistyped at random.

use crate::project::Error;
use crate::project::built_in::Shelf;
use crate::test_support::{TestGame, recipe};
use crate::world::Stream;

const NUMBERS: [&str; 9] = ["0", "1", "-1", "2", "0.5", "300", "1e9", "(0/0)", "math.maxinteger"];

/// `GRIDCOIL_ROUNDS=100` makes the search a hundred times as long.
pub fn cases(usual: u64) -> std::ops::Range<u64> {
    let rounds = std::env::var("GRIDCOIL_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    0..usual * rounds
}

pub fn choose<'a, T>(stream: &mut Stream, list: &'a [T]) -> &'a T {
    &list[stream.index(list.len())]
}

/// Plays a few ticks. One that fails must leave the snapshot as it was.
pub fn play_safely(game: &mut TestGame) -> Result<(), Error> {
    for step in [".", "U", ".", "L", "D", "."] {
        let before = game.snapshot().clone();
        game.try_play(step).inspect_err(|error| assert_eq!(game.snapshot(), &before, "{error}"))?;
    }
    Ok(())
}

/// Whether `error` is put in the user's terms, as a mistake in a script.
pub fn is_plain(error: &Error) -> bool {
    let ours = ["gridcoil itself", "userdata", "stack traceback", "[C]"];
    !ours.iter().any(|words| error.message.contains(words))
}

#[track_caller]
pub fn assert_none(complaints: &[String]) {
    assert!(complaints.is_empty(), "{} cases:\n{}", complaints.len(), complaints.join("\n"));
}

/// Words, and single characters of any other sort.
fn tokens(text: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut rest = text;
    std::iter::from_fn(|| {
        let first = rest.chars().next()?.len_utf8();
        let token;
        (token, rest) = rest.split_at(rest.find(|c| !is_word(c)).unwrap_or(rest.len()).max(first));
        Some(token)
    })
    .collect()
}

fn mutate(text: &str, stream: &mut Stream) -> String {
    let by_line = stream.index(2) == 0;
    let mut parts = if by_line { text.split_inclusive('\n').collect() } else { tokens(text) };
    let indices = |wanted: fn(&str) -> bool| -> Vec<usize> {
        (0..parts.len()).filter(|&index| wanted(parts[index])).collect()
    };
    let written = indices(|part| !part.trim().is_empty() && !part.starts_with("--"));
    let numbers = indices(|part| part.parse::<u32>().is_ok());
    let [one, other] = [(); 2].map(|()| *choose(stream, &written));
    match stream.index(5) {
        0 => parts[one] = "",
        1 => parts.insert(one, parts[one]),
        2 => parts.swap(one, other),
        _ if numbers.is_empty() => parts[one] = parts[other],
        _ => parts[*choose(stream, &numbers)] = *choose(stream, &NUMBERS),
    }
    parts.concat()
}

/// Starts a game with a mutant of the last of `files`, and saves it into a running one.
fn errors_of_mutant(rules: &str, files: &[(&str, &str)], seed: u64) -> Vec<Error> {
    let (&(path, text), others) = files.split_last().unwrap();
    let mutant = mutate(text, &mut Stream::new(seed, path));
    let afresh = TestGame::start(recipe(rules), &[others, &[(path, &mutant)]].concat(), seed);
    let afresh = afresh.and_then(|mut game| play_safely(&mut game));

    let mut game = TestGame::start(recipe(rules), files, seed).unwrap();
    let before = game.wait(2).snapshot().clone();
    game.files.write(path, &mutant);
    let saved = game.reload().inspect_err(|error| assert_eq!(game.snapshot(), &before, "{error}"));
    if saved.is_err() {
        game.wait(1);
    }
    let saved = saved.and_then(|_| play_safely(&mut game));
    [afresh, saved].into_iter().filter_map(Result::err).collect()
}

/// A rule that a mutant uses may be the one to stumble, so any file will do if it has a line.
fn assert_placed(errors: &[Error]) {
    assert!(!errors.is_empty(), "no mutant was faulty");
    let vague = |error: &&Error| error.file.is_none() || error.line.is_none() || !is_plain(error);
    assert_none(&errors.iter().filter(vague).map(Error::to_string).collect::<Vec<_>>());
}

#[test]
fn a_mistyped_rule_plays_or_is_refused_with_its_line() {
    let mut errors = Vec::new();
    for rule in Shelf::OF_RULES.into_iter().flat_map(Shelf::contents) {
        let path = format!("{}.lua", rule.name);
        for seed in cases(4) {
            errors.extend(errors_of_mutant(&path, &[(&path, rule.text)], seed));
        }
    }
    assert_placed(&errors);
}

#[test]
fn a_mistyped_level_plays_or_is_refused_with_its_line() {
    let mut errors = Vec::new();
    for level in Shelf::Levels.contents() {
        let is_lua = level.text.lines().any(|line| line.starts_with("return"));
        let path = if is_lua { "levels/own.lua" } else { "levels/own.txt" };
        let files = [("mine.lua", "levels { 'own' }"), (path, level.text)];
        // Some levels need the kinds of their variant.
        if TestGame::start(recipe("mine.lua"), &files, 0).is_ok() {
            errors.extend(cases(4).flat_map(|seed| errors_of_mutant("mine.lua", &files, seed)));
        }
    }
    assert_placed(&errors);
}
