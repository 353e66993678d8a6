//! Tells what a file is from its name and its text.

use super::litter::is_readme;
use crate::project::paths;

/// Files that are known by their extensions to be no rules, and so are never read.
const NOT_RULES: [(&str, &str); 7] = [
    ("a document", "doc docx odt rtf pages pdf ppt pptx odp key xls xlsx ods numbers one"),
    ("a picture", "png jpg jpeg gif bmp webp heic tif tiff svg"),
    ("a video or sound", "mp4 mov avi mkv webm wmv m4v mp3 m4a wav ogg"),
    ("a web page", "html htm"),
    ("a link, not the file itself", "lnk url webloc gdoc"),
    ("a program", "exe dll msi dmg"),
    ("an archive that is not a zip", "rar 7z tar gz tgz xz"),
];

const STARTS_OF_CODE: [&str; 10] =
    ["function", "local", "if", "elseif", "else", "for", "while", "repeat", "return", "end"];

pub fn known_as_no_rule(path: &str) -> Option<&'static str> {
    let extension = paths::extension(path);
    let known = NOT_RULES.iter().find(|(_, all)| all.split(' ').any(|it| it == extension));
    known.map(|(what, _)| *what)
}

/// Whether the name says that it is Lua, whatever Notepad and copying have added.
pub fn is_named_as_lua(path: &str) -> bool {
    paths::is_lua(path)
        || paths::extension(path) == "txt" && paths::stem(path).to_lowercase().contains(".lua")
}

pub fn is_lua(path: &str, text: &str) -> bool {
    let is_plain_text = ["txt", ""].contains(&&*paths::extension(path)) && !is_readme(path);
    is_named_as_lua(path) || is_plain_text && is_mostly_code(text)
}

/// No parser is asked, since Lua with a mistake in it must be marked too.
fn is_mostly_code(text: &str) -> bool {
    let lines = text.lines().map(str::trim).filter(|line| !line.starts_with("--"));
    let (code, rest): (Vec<_>, Vec<_>) = lines.partition(|line| is_code(line));
    let prose = rest.iter().filter(|line| line.split_whitespace().count() > 2);
    code.len() > prose.filter(|line| line.starts_with(char::is_alphabetic)).count()
}

fn is_code(line: &str) -> bool {
    let rest = line.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || "_.".contains(it));
    let name = &line[..line.len() - rest.len()];
    let has_symbols = rest.is_empty() || rest.contains(['=', '(', '<', '>']);
    let is_a_call = rest.starts_with('(') || rest.trim_start().starts_with(['{', '"']);
    STARTS_OF_CODE.contains(&name) && has_symbols
        || name.starts_with(char::is_lowercase) && is_a_call
        || name.starts_with(char::is_alphabetic) && rest.trim_start().starts_with('=')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_file_is_lua_if_it_is_mostly_code_even_with_a_mistake() {
        for text in [
            "game.speed = 4",
            "use \"wrap\"",
            "-- my own work, by Ann\nfunction on_edge(cell)\n  return at(0, cell.y",
            "levels { { map = [[\n#####\n# > #\n#####\n]] } }",
        ] {
            assert!(is_lua("work.txt", text), "{text}");
        }
        for text in [
            "",
            "Sorry, I could not do it",
            "if it is late, sorry\nfor Mr Lee (7B)",
            "I changed this line:\ngame.speed = 4\nand then it was slower.",
            "#####\n#.>.#\n#####",
        ] {
            assert!(!is_lua("work.txt", text), "{text}");
        }
    }
}
