//! The shipped rules and levels, mistyped at random.

use super::{Trial, recipe};
use crate::script::Fault;
use crate::script::built_in::Shelf;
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

/// Plays a few ticks. One that fails must leave the picture as it was.
pub fn play_safely(trial: &mut Trial) -> Result<(), Fault> {
    for step in [".", "U", ".", "L", "D", "."] {
        let before = trial.picture().clone();
        trial
            .try_play(step)
            .inspect_err(|fault| assert_eq!(trial.picture(), &before, "{fault}"))?;
    }
    Ok(())
}

/// Whether `fault` is put in the user's terms, as a mistake in a script.
pub fn is_plain(fault: &Fault) -> bool {
    let ours = ["gridcoil itself", "userdata", "stack traceback", "[C]"];
    !ours.iter().any(|words| fault.message.contains(words))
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
    let places = |wanted: fn(&str) -> bool| -> Vec<usize> {
        (0..parts.len()).filter(|&place| wanted(parts[place])).collect()
    };
    let written = places(|part| !part.trim().is_empty() && !part.starts_with("--"));
    let numbers = places(|part| part.parse::<u32>().is_ok());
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
fn faults_of_mutant(rules: &str, files: &[(&str, &str)], seed: u64) -> Vec<Fault> {
    let (&(path, text), others) = files.split_last().unwrap();
    let mutant = mutate(text, &mut Stream::new(seed, path));
    let afresh = Trial::start(recipe(rules), &[others, &[(path, &mutant)]].concat(), seed);
    let afresh = afresh.and_then(|mut trial| play_safely(&mut trial));

    let mut trial = Trial::start(recipe(rules), files, seed).unwrap();
    let before = trial.wait(2).picture().clone();
    trial.files.write(path, &mutant);
    let saved = trial.reload().inspect_err(|fault| assert_eq!(trial.picture(), &before, "{fault}"));
    if saved.is_err() {
        trial.wait(1);
    }
    let saved = saved.and_then(|_| play_safely(&mut trial));
    [afresh, saved].into_iter().filter_map(Result::err).collect()
}

/// A rule that a mutant uses may be the one to stumble, so any file will do if it has a line.
fn assert_placed(faults: &[Fault]) {
    assert!(!faults.is_empty(), "no mutant was faulty");
    let vague = |fault: &&Fault| fault.file.is_none() || fault.line.is_none() || !is_plain(fault);
    assert_none(&faults.iter().filter(vague).map(Fault::to_string).collect::<Vec<_>>());
}

#[test]
fn a_mistyped_rule_plays_or_is_refused_with_its_line() {
    let mut faults = Vec::new();
    for rule in Shelf::OF_RULES.into_iter().flat_map(Shelf::contents) {
        let path = format!("{}.lua", rule.name);
        for seed in cases(4) {
            faults.extend(faults_of_mutant(&path, &[(&path, rule.text)], seed));
        }
    }
    assert_placed(&faults);
}

#[test]
fn a_mistyped_level_plays_or_is_refused_with_its_line() {
    let mut faults = Vec::new();
    for level in Shelf::Levels.contents() {
        let is_lua = level.text.lines().any(|line| line.starts_with("return"));
        let path = if is_lua { "levels/own.lua" } else { "levels/own.txt" };
        let files = [("mine.lua", "levels { 'own' }"), (path, level.text)];
        // Some levels need the kinds of their variant.
        if Trial::start(recipe("mine.lua"), &files, 0).is_ok() {
            faults.extend(cases(4).flat_map(|seed| faults_of_mutant("mine.lua", &files, seed)));
        }
    }
    assert_placed(&faults);
}
