//! Chance at the top of a file. A first load draws from the file's stream in order. A later one
//! gives each line the draws that it had before, so that a new draw does not shift those below it.

use std::rc::Rc;

use crate::project::Error;
use crate::script::explain::tokens;
use crate::script::model::{Draw, DrawsSoFar, FileDraws, Matching, Program};
use crate::script::runtime::{Lua, State};

/// Finding a draw's line is slow, so any further draws of a file follow on from the last of these.
const MAX_DRAWS: usize = 10_000;

/// Sets the stream of the file that is loading for the draw that is about to be made.
pub fn prepare_draw(lua: &mut Lua) {
    let stack = lua.stack;
    let is_seeding = lua.native.is_some_and(|native| native.name == "math.randomseed");
    let State { load_pass: Some(pass), program, sources, .. } = &mut **lua else { return };
    let Some(file) = pass.open_files.last_mut() else { return };
    let earlier = program.draws.get(&file.path);
    let so_far = pass.draws.entry(file.path.clone()).or_insert_with(|| {
        let text = sources.text(&file.path).unwrap_or_default();
        let earlier_lines = earlier.map(|it| earlier_lines(&it.text, &text)).unwrap_or_default();
        let spare = earlier.map_or_else(|| file.stream.clone().substream(), |it| it.spare.clone());
        let draws = FileDraws { text, spare, seeds: Vec::new(), by_line: Default::default() };
        DrawsSoFar { draws, earlier_lines, count: 0, is_newly_seeded: true }
    });
    if is_seeding || so_far.count == MAX_DRAWS {
        so_far.is_newly_seeded = true;
        return;
    }
    so_far.count += 1;
    let draws = &mut so_far.draws;
    if std::mem::take(&mut so_far.is_newly_seeded) {
        draws.seeds.push(Rc::new(file.stream.clone()));
    }
    let Some(seed) = draws.seeds.last().cloned() else { return };
    let frames = stack.frames();
    let line = frames.iter().find(|it| it.defined.0 == 0).map_or(1, |it| it.line) - 1;
    let on_line = draws.by_line.entry(line).or_default();
    // An edited seed is meant to change everything that follows it.
    if let Some(earlier) = earlier.filter(|earlier| earlier.seeds.contains(&seed)) {
        let earlier_line = so_far.earlier_lines.get(line).copied().flatten();
        let before = earlier_line.and_then(|line| earlier.by_line.get(&line)?.get(on_line.len()));
        file.stream = match before.filter(|before| before.seed == seed) {
            Some(before) => before.stream.clone(),
            None => draws.spare.substream(),
        };
    }
    on_line.push(Draw { seed, stream: file.stream.clone() });
}

/// Hands what has been drawn to the `program` that has just loaded.
pub fn store_draws(lua: &mut Lua, program: &mut Program) -> Result<(), Error> {
    program.draws = lua.program.draws.clone();
    let made = std::mem::take(&mut lua.pass()?.draws);
    program.draws.extend(made.into_iter().map(|(path, so_far)| (path, Rc::new(so_far.draws))));
    Ok(())
}

/// For each line of `after`, the line of `before` that it is, counted from 0.
fn earlier_lines(before: &str, after: &str) -> Vec<Option<usize>> {
    let [old, new] = [before, after].map(code_by_line);
    let mut matching = Matching::new(old.len(), new.len());
    matching.join_ends(&old, &new);
    matching.join_equal(&old, &new);
    matching.join_equal(&assigned_by_line(&old), &assigned_by_line(&new));
    // What is left was edited where it stands.
    let mut next = 0;
    for (line, code) in new.iter().enumerate() {
        while old.get(next) == Some(&None) {
            next += 1;
        }
        if code.is_some() {
            matching.join(next, line);
            next = matching.old_of[line].map_or(next, |was| was + 1);
        }
    }
    matching.old_of
}

type Code<'a> = Option<Vec<&'a str>>;

fn code_by_line(source: &str) -> Vec<Code<'_>> {
    let mut lines = Vec::<Code>::new();
    for token in tokens(source) {
        lines.resize(token.line, None);
        lines[token.line - 1].get_or_insert_default().push(token.text);
    }
    lines
}

/// What comes before each line's first `=`.
fn assigned_by_line<'a>(lines: &'a [Code<'a>]) -> Vec<Option<&'a [&'a str]>> {
    let assigned = |code: &'a Code| {
        let code = code.as_deref()?;
        let names = &code[..code.iter().position(|&word| word == "=")?];
        Some(names.strip_prefix(&["local"]).unwrap_or(names))
    };
    lines.iter().map(assigned).collect()
}
