//! What a Lua pattern will cost, found by a dry run that gives up at the budget.
//!
//! The stock matcher cannot be interrupted, and its worst case is so far above its usual one that
//! a formula would refuse ordinary use. This one makes the same choices, and only counts them. On
//! a malformed pattern it stops early and leaves the error to the stock function.

/// The stock matcher gives up at this depth too.
const MAX_DEPTH: usize = 200;

#[derive(Clone, Copy)]
pub struct Query {
    /// The index at which to start.
    pub from: usize,
    pub most_matches: u64,
    /// The pattern is plain text.
    pub is_plain: bool,
    /// False for `gmatch`, to which `^` is no anchor.
    pub may_anchor: bool,
    pub most_steps: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// More than `most_steps` if the run gave up.
    pub steps: u64,
    pub matches: u64,
}

/// Ends a dry run: the budget is spent, or the stock matcher would raise an error here.
struct Stop;

/// Where a match ends, or `None` if there is none.
type Matched = Result<Option<usize>, Stop>;

struct Matcher<'a> {
    text: &'a [u8],
    pattern: &'a [u8],
    /// Where each begins, and ends once it is closed.
    captures: Vec<(usize, Option<usize>)>,
    steps: u64,
    most_steps: u64,
}

pub fn cost(text: &[u8], pattern: &[u8], query: Query) -> Cost {
    let is_anchored = query.may_anchor && !query.is_plain && pattern.first() == Some(&b'^');
    let mut matcher =
        Matcher { text, pattern, captures: Vec::new(), steps: 0, most_steps: query.most_steps };
    let mut at = query.from;
    let mut last_end = None;
    let mut matches = 0;
    while at <= text.len() && matches < query.most_matches {
        matcher.captures.clear();
        let attempt = if query.is_plain {
            matcher.plain(at)
        } else {
            matcher.rest(at, usize::from(is_anchored), 0)
        };
        match attempt {
            Err(Stop) => break,
            Ok(Some(end)) if last_end != Some(end) => {
                at = end;
                last_end = Some(end);
                matches += 1;
            }
            Ok(_) => at += 1,
        }
        if is_anchored {
            break;
        }
    }
    Cost { steps: matcher.steps, matches }
}

fn is_in_class(byte: u8, class: u8) -> bool {
    let is_member = match class.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => byte.is_ascii_whitespace() || byte == 0x0b,
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return class == byte,
    };
    is_member != class.is_ascii_uppercase()
}

/// `set` is what stands between the brackets.
fn is_in_set(byte: u8, set: &[u8]) -> bool {
    let (is_negated, mut set) = set.strip_prefix(b"^").map_or((false, set), |rest| (true, rest));
    loop {
        let (is_member, rest) = match set {
            [] => return is_negated,
            [b'%', class, rest @ ..] => (is_in_class(byte, *class), rest),
            [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
            [single, rest @ ..] => (*single == byte, rest),
        };
        if is_member {
            return !is_negated;
        }
        set = rest;
    }
}

impl Matcher<'_> {
    fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps += steps as u64;
        if self.steps > self.most_steps { Err(Stop) } else { Ok(()) }
    }

    fn plain(&mut self, at: usize) -> Matched {
        let alike = self.text[at..].iter().zip(self.pattern).take_while(|(a, b)| a == b).count();
        self.spend(1 + alike / 4)?;
        Ok((alike == self.pattern.len()).then_some(at + alike))
    }

    /// Where the single-character item at `item` ends.
    fn item_end(&mut self, item: usize) -> Result<usize, Stop> {
        let byte = |index: usize| self.pattern.get(index).copied().ok_or(Stop);
        let end = match byte(item)? {
            b'%' => byte(item + 1).map(|_| item + 2)?,
            b'[' => {
                let mut index = item + 1 + usize::from(byte(item + 1)? == b'^');
                // The first character is a member even if it is a bracket.
                loop {
                    index += if byte(index)? == b'%' { 2 } else { 1 };
                    if byte(index)? == b']' {
                        break index + 1;
                    }
                }
            }
            _ => item + 1,
        };
        self.spend((end - item) / 4)?;
        Ok(end)
    }

    fn fits(&mut self, at: usize, item: usize, end: usize) -> Result<bool, Stop> {
        self.spend(1 + (end - item) / 4)?;
        Ok(self.text.get(at).is_some_and(|&byte| match self.pattern[item] {
            b'.' => true,
            b'%' => is_in_class(byte, self.pattern[item + 1]),
            b'[' => is_in_set(byte, &self.pattern[item + 1..end - 1]),
            single => single == byte,
        }))
    }

    /// Matches the pattern from `item` on against the text from `at` on, and gives the end.
    fn rest(&mut self, mut at: usize, mut item: usize, depth: usize) -> Matched {
        if depth > MAX_DEPTH {
            return Err(Stop);
        }
        loop {
            self.spend(1)?;
            let next = match self.pattern[item..] {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.text.len()).then_some(at)),
                [b'(' | b')', ..] => return self.capture(at, item, depth),
                [b'%', b'b', open, close, ..] => {
                    self.balanced(at, open, close)?.map(|end| (end, item + 4))
                }
                [b'%', b'f', b'[', ..] => self.frontier(at, item + 2)?.map(|end| (at, end)),
                [b'%', b'b' | b'f', ..] => return Err(Stop),
                [b'%', digit @ b'0'..=b'9', ..] => {
                    self.repeated_capture(at, digit)?.map(|end| (end, item + 2))
                }
                _ => {
                    let end = self.item_end(item)?;
                    match (self.pattern.get(end), self.fits(at, item, end)?) {
                        (Some(b'*' | b'?' | b'-'), false) => Some((at, end + 1)),
                        (_, false) => None,
                        (Some(b'?'), true) => match self.rest(at + 1, end + 1, depth + 1)? {
                            None => Some((at, end + 1)),
                            found => return Ok(found),
                        },
                        (Some(b'+'), true) => return self.longest(at + 1, item, end, depth),
                        (Some(b'*'), true) => return self.longest(at, item, end, depth),
                        (Some(b'-'), true) => return self.shortest(at, item, end, depth),
                        _ => Some((at + 1, end)),
                    }
                }
            };
            let Some(next) = next else { return Ok(None) };
            (at, item) = next;
        }
    }

    fn longest(&mut self, least: usize, item: usize, end: usize, depth: usize) -> Matched {
        let mut most = least;
        while self.fits(most, item, end)? {
            most += 1;
        }
        let match_rest = |at| self.rest(at, end + 1, depth + 1).transpose();
        (least..=most).rev().find_map(match_rest).transpose()
    }

    fn shortest(&mut self, mut at: usize, item: usize, end: usize, depth: usize) -> Matched {
        loop {
            let found = self.rest(at, end + 1, depth + 1)?;
            if found.is_some() || !self.fits(at, item, end)? {
                return Ok(found);
            }
            at += 1;
        }
    }

    fn capture(&mut self, at: usize, item: usize, depth: usize) -> Matched {
        if self.pattern[item] == b')' {
            let open = self.captures.iter().rposition(|capture| capture.1.is_none()).ok_or(Stop)?;
            self.captures[open].1 = Some(at);
            let found = self.rest(at, item + 1, depth + 1)?;
            self.captures[open].1 = found.and(Some(at));
            return Ok(found);
        }
        // `()` captures a position, which is stored as an end before its start.
        let is_position = self.pattern.get(item + 1) == Some(&b')');
        self.captures.push(if is_position { (1, Some(0)) } else { (at, None) });
        let found = self.rest(at, item + 1 + usize::from(is_position), depth + 1)?;
        self.captures.truncate(self.captures.len() - usize::from(found.is_none()));
        Ok(found)
    }

    fn repeated_capture(&mut self, at: usize, digit: u8) -> Matched {
        let &(start, end) = self.captures.get(usize::from(digit.wrapping_sub(b'1'))).ok_or(Stop)?;
        let Some(captured) = self.text.get(start..end.ok_or(Stop)?) else { return Ok(None) };
        self.spend(captured.len() / 8)?;
        Ok(self.text[at..].starts_with(captured).then_some(at + captured.len()))
    }

    fn balanced(&mut self, at: usize, open: u8, close: u8) -> Matched {
        if self.text.get(at) != Some(&open) {
            return Ok(None);
        }
        let mut depth = 1;
        let length = self.text[at + 1..].iter().position(|&byte| {
            depth += if byte == close { -1 } else { i64::from(byte == open) };
            depth == 0
        });
        self.spend(length.unwrap_or(self.text.len() - at) / 2)?;
        Ok(length.map(|length| at + length + 2))
    }

    /// Gives the end of the set, if the text crosses into it at `at`.
    fn frontier(&mut self, at: usize, set: usize) -> Matched {
        let end = self.item_end(set)?;
        let is_member = |index: usize| {
            is_in_set(self.text.get(index).copied().unwrap_or(0), &self.pattern[set + 1..end - 1])
        };
        Ok((!is_member(at.wrapping_sub(1)) && is_member(at)).then_some(end))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::TestGame;
    use crate::world::Stream;

    #[test]
    fn a_dry_run_finds_as_many_matches_as_lua_does() {
        let parts: Vec<&str> =
            "a b . %a %S %( [ab] [^a] []a] [a-c%d] * + - ? ( ) () %1 %b() %f[%w] ^ $ % ["
                .split(' ')
                .collect();
        let mut chance = Stream::new(1, "patterns");
        let mut made_of = |parts: &[&str], most| -> String {
            (0..chance.index(most)).map(|_| parts[chance.index(parts.len())]).collect()
        };
        let cases: Vec<_> = (0..5000)
            .map(|_| (made_of(&["a", "a", "b", "1", " ", "(", ")", "]"], 12), made_of(&parts, 7)))
            .collect();
        let line = |(text, pattern): &(String, String)| {
            format!("print(select(3, pcall(string.gsub, {text:?}, {pattern:?}, '')))\n")
        };
        let counts = TestGame::of(&cases.iter().map(line).collect::<String>()).printed();

        let query = Query {
            from: 0,
            most_matches: u64::MAX,
            is_plain: false,
            may_anchor: true,
            most_steps: u64::MAX,
        };
        let mut well_formed = 0;
        for ((text, pattern), count) in cases.iter().zip(counts) {
            let found = cost(text.as_bytes(), pattern.as_bytes(), query).matches;
            if let Ok(count) = count.parse::<u64>() {
                assert_eq!(found, count, "{pattern:?} in {text:?}");
                well_formed += 1;
            }
        }
        assert!(well_formed > 3000, "{well_formed}");
    }
}
