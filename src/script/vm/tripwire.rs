//! Makes a script wake the guard before it can run for long.
//!
//! Counting instructions takes a quarter of a plain tick, so a tick begins with the count off. Lua
//! can run for long only by looping or by calling, and so a wire is added to the source at both: a
//! loop wakes the guard as it begins, and calls do once there have been enough of them. What runs
//! uncounted is then a few passes through straight code. No line moves, so messages are unchanged.

/// The name under which a chunk takes the function that wakes the guard out of its globals.
pub const WAKER: &str = "gridcoil_wire_waker";
/// `baseline.lua` knows the wires' own variables by this.
const PREFIX: &str = "gridcoil_wire";
const WAKE: &str = "gridcoil_wire_wake";
const CALLS_LEFT: &str = "gridcoil_wire_calls";
const LEFT: &str = "gridcoil_wire_left";

/// A file may pass through this many bytes of its source uncounted, and so half as many instructions.
const UNCOUNTED_BYTES: usize = 1 << 18;

/// `None` for a script that could tamper with its wires, or is too long to run once uncounted.
pub fn wired(source: &str) -> Option<String> {
    let calls = (UNCOUNTED_BYTES / source.len().max(1)).checked_sub(1)?;
    // The semicolon keeps the wire from finishing a line that was left unfinished above it.
    let at_a_loop = format!(";{WAKE}() ");
    // The local saves one instruction of five.
    let at_a_call = format!(
        " do local {LEFT} = {CALLS_LEFT} - 1 {CALLS_LEFT} = {LEFT} \
         if {LEFT} < 0 then {CALLS_LEFT} = {calls} {WAKE}() end end "
    );
    let mut wired = format!("local {WAKE}, {CALLS_LEFT} = {WAKER}, {calls} {WAKER} = nil; ");
    let (mut rest, mut is_in_a_heading) = (source, false);
    while !rest.is_empty() {
        let piece;
        (piece, rest) = rest.split_at(piece_length(rest));
        match piece {
            "for" | "while" | "repeat" | "goto" => wired += &at_a_loop,
            "function" => is_in_a_heading = true,
            _ if piece.starts_with(PREFIX) => return None,
            _ => {}
        }
        wired += piece;
        if piece == ")" && std::mem::take(&mut is_in_a_heading) {
            wired += &at_a_call;
        }
    }
    Some(wired)
}

/// Of the comment, string, word or single sign that `rest` begins with. For source that compiles,
/// comments and strings end exactly where Lua ends them, so that no loop can hide in one.
fn piece_length(rest: &str) -> usize {
    let until = |stop: fn(char) -> bool| rest.find(stop).unwrap_or(rest.len());
    match rest.as_bytes() {
        [b'-', b'-', ..] => match long_text_length(&rest[2..]) {
            Some(length) => 2 + length,
            None => until(|letter| matches!(letter, '\n' | '\r')),
        },
        [b'[', ..] => long_text_length(rest).unwrap_or(1),
        [quote @ (b'"' | b'\''), inside @ ..] => {
            let mut is_escaped = false;
            let closes = |byte: &u8| {
                let was_escaped = is_escaped;
                is_escaped = !was_escaped && *byte == b'\\';
                byte == quote && !was_escaped
            };
            inside.iter().position(closes).map_or(rest.len(), |end| end + 2)
        }
        _ => until(|letter| !letter.is_ascii_alphanumeric() && letter != '_')
            .max(rest.ceil_char_boundary(1)),
    }
}

/// Of a `[[...]]` or `[=[...]=]` at the start of `rest`.
fn long_text_length(rest: &str) -> Option<usize> {
    let level = rest.strip_prefix('[')?.find(|sign| sign != '=')?;
    let inside = rest[1 + level..].strip_prefix('[')?;
    let close = format!("]{}]", "=".repeat(level));
    Some(inside.find(&close).map_or(rest.len(), |end| end + 2 * close.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wires(source: &str) -> usize {
        wired(source).unwrap().matches(&format!("{WAKE}()")).count()
    }

    #[test]
    fn every_loop_and_function_gets_a_wire() {
        assert_eq!(wires("for i=1,2 do end while(x)do end repeat until x ::a::goto a"), 4);
        assert_eq!(wires("function a.b:c(x --[[)]], y)end f(function()g()end)"), 2);
        assert_eq!(wires("before, for_each, x2while = 1, 2, 3"), 0);
    }

    #[test]
    fn strings_and_comments_end_where_lua_ends_them() {
        let hiding_places = [
            r#"x = "for \" for" "#,
            r#"x = 'for \\'"#,
            "x = 'for \\z\n for \\\n é'",
            "x = [[for]]",
            "x = [==[ ]] ]=] for ]==]",
            "x = t[ [[for]] ]",
            "--[[for\nfor]]",
            "--[=[ ]] for ]=]",
            "--[= for \"\n",
            "-- for '\r",
            "---[[ for\n",
        ];
        for text in hiding_places {
            assert_eq!(wires(&format!("{text} while true do end {text}")), 1, "{text}");
        }
    }

    #[test]
    fn a_script_that_names_a_wire_or_is_huge_gets_none() {
        assert_eq!(wired(&format!("{CALLS_LEFT} = 1e99")), None);
        assert_eq!(wired(&";".repeat(UNCOUNTED_BYTES + 1)), None);
    }
}
