//! Hebrew and Arabic: the order in which letters are drawn, and the forms in which Arabic ones join.

use std::borrow::Cow;

use unicode_bidi::{Level, ParagraphBidiInfo};

/// Unicode has a run of drawn forms for each letter: alone, last, first and in the middle, or as
/// many of those as it has. Each row is the first of some letters, the first of their forms, and
/// how many forms each has.
const FORMS: [(char, u32, &[u32]); 8] = [
    (
        '\u{621}',
        0xFE80,
        &[1, 2, 2, 2, 2, 4, 2, 4, 2, 4, 4, 4, 4, 4, 2, 2, 2, 2, 4, 4, 4, 4, 4, 4, 4, 4],
    ),
    ('\u{641}', 0xFED1, &[4, 4, 4, 4, 4, 4, 4, 2, 2, 4]),
    // Those that Persian adds.
    ('\u{67E}', 0xFB56, &[4]),
    ('\u{686}', 0xFB7A, &[4]),
    ('\u{698}', 0xFB8A, &[2]),
    ('\u{6A9}', 0xFB8E, &[4]),
    ('\u{6AF}', 0xFB92, &[4]),
    ('\u{6CC}', 0xFBFC, &[4]),
];
const LAM: char = '\u{644}';
/// After a lam, each of these makes one shape with it, which has two forms.
const ALEFS: [char; 4] = ['\u{622}', '\u{623}', '\u{625}', '\u{627}'];
const FIRST_LAM_ALEF: u32 = 0xFEF5;
/// A stroke that joins on both sides.
const TATWEEL: char = '\u{640}';

/// One line as it is drawn, from the left. A line of code starts there whatever it begins with.
pub fn as_drawn(line: &str, is_code: bool) -> Cow<'_, str> {
    if !line.contains(|letter| ('\u{590}'..='\u{8FF}').contains(&letter)) {
        return line.into();
    }
    let line = joined(&line.replace(char::is_control, " "));
    let info = ParagraphBidiInfo::new(&line, is_code.then(Level::ltr));
    let (levels, runs) = info.visual_runs(0..line.len());
    let drawn = runs.into_iter().map(|run| match levels[run.start].is_rtl() {
        true => line[run].chars().rev().map(mirrored).collect(),
        false => line[run].to_owned(),
    });
    drawn.collect()
}

fn mirrored(letter: char) -> char {
    let pairs = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('«', '»')];
    let both_ways = pairs.into_iter().flat_map(|(left, right)| [(left, right), (right, left)]);
    both_ways.into_iter().find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
}

/// The first of a letter's forms, and how many it has.
fn forms_of(letter: char) -> Option<(u32, u32)> {
    FORMS.iter().find_map(|(first, form, counts)| {
        let index = u32::from(letter).checked_sub(u32::from(*first))? as usize;
        let count = *counts.get(index)?;
        Some((form + counts[..index].iter().sum::<u32>(), count))
    })
}

fn joined(text: &str) -> String {
    let is_vowel_mark = |letter: &char| ('\u{64B}'..='\u{65F}').contains(letter);
    let count = |letter| if letter == TATWEEL { 4 } else { forms_of(letter).map_or(0, |it| it.1) };
    let mut drawn = String::new();
    let mut letters = text.chars();
    let mut is_joined_before = false;
    while let Some(letter) = letters.next() {
        if is_vowel_mark(&letter) {
            drawn.push(letter);
            continue;
        }
        let alef =
            ALEFS.iter().position(|alef| letter == LAM && letters.as_str().starts_with(*alef));
        let (first, forms) = match alef {
            Some(alef) => {
                letters.next();
                (Some(FIRST_LAM_ALEF + 2 * alef as u32), 2)
            }
            None => (forms_of(letter).map(|it| it.0), count(letter)),
        };
        let next = letters.clone().find(|next| !is_vowel_mark(next));
        let is_joined_after = forms == 4 && next.is_some_and(|next| count(next) > 1);
        let form = u32::from(is_joined_before) + 2 * u32::from(is_joined_after);
        drawn.push(first.and_then(|first| char::from_u32(first + form)).unwrap_or(letter));
        is_joined_before = is_joined_after;
    }
    drawn
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hebrew_runs_from_the_right_and_its_numbers_and_brackets_stay_readable() {
        assert_eq!(as_drawn("\u{5d0}\u{5d1} (12)", false), "(12) \u{5d1}\u{5d0}");
        assert_eq!(as_drawn("say('\u{5d0}\u{5d1}')", true), "say('\u{5d1}\u{5d0}')");
    }

    #[test]
    fn arabic_letters_join() {
        // "Snake": first, in the middle, last, then two that join nothing after an alef.
        let snake = as_drawn("\u{62b}\u{639}\u{628}\u{627}\u{646}", false);
        assert_eq!(snake, "\u{fee5}\u{fe8e}\u{fe92}\u{fecc}\u{fe9b}");
        // "Peace", in which lam and alef are one shape.
        assert_eq!(as_drawn("\u{633}\u{644}\u{627}\u{645}", false), "\u{fee1}\u{fefc}\u{feb3}");
    }
}
