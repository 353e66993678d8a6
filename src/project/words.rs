//! Names and texts, made fit for a person to read.

/// Such as "Wall per meal" for `wall_per_meal`, and "Player 2" for `player2`.
pub fn name_in_words(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        let last = words.chars().next_back();
        if letter.is_ascii_digit() && last.is_some_and(char::is_alphabetic) {
            words.push(' ');
        }
        match letter {
            '_' | '/' => words.push(' '),
            _ if last.is_none() => words.extend(letter.to_uppercase()),
            _ => words.push(letter),
        }
    }
    words
}

/// At most `most` characters of `text`, for quoting in a message.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Such as "1 pupil" and "2 pupils".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[test]
fn a_name_reads_as_words() {
    let names = ["wall_per_meal", "player2", "campaign/3", "élan", "level10"].map(name_in_words);
    assert_eq!(names, ["Wall per meal", "Player 2", "Campaign 3", "Élan", "Level 10"]);
}
