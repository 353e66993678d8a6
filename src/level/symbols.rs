//! What each character of a map stands for.

use super::{Legend, Meaning};
use crate::grid::Direction;
use crate::world::Text;

#[derive(Clone, Copy, PartialEq)]
pub enum MapSymbol<'a> {
    /// A space or an empty cell: floor, unless it is only a margin.
    Blank,
    Floor,
    Wall,
    Start(Option<Direction>),
    Segment(Segment),
    Things(&'a [Text]),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Segment {
    Head,
    Body,
    Tail,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Digits {
    Unused,
    ZerosAndOnes,
    WithSnake,
}

#[derive(Clone, Copy)]
pub struct MapSymbols<'a> {
    pub legend: &'a Legend,
    pub digits: Digits,
}

impl<'a> MapSymbols<'a> {
    pub fn get(&self, character: char) -> Option<MapSymbol<'a>> {
        let character = if is_space(character) { ' ' } else { character };
        self.in_legend(character).or_else(|| self.built_in(character)).or_else(|| {
            let mut cases = character.to_lowercase().chain(character.to_uppercase());
            cases.find_map(|other| self.in_legend(other))
        })
    }

    /// Whether the character is one that rows are mostly made of, and words are not.
    pub fn is_scenery(&self, character: char) -> bool {
        matches!(
            self.get(character),
            Some(MapSymbol::Floor | MapSymbol::Wall | MapSymbol::Things(_))
        )
    }

    fn in_legend(&self, character: char) -> Option<MapSymbol<'a>> {
        Some(match self.legend.get(&character)? {
            Meaning::Wall => MapSymbol::Wall,
            Meaning::Floor if character == ' ' => MapSymbol::Blank,
            Meaning::Floor => MapSymbol::Floor,
            Meaning::Things(kinds) => MapSymbol::Things(kinds),
        })
    }

    fn built_in(&self, character: char) -> Option<MapSymbol<'a>> {
        Some(match character.to_ascii_lowercase() {
            ' ' => MapSymbol::Blank,
            '.' => MapSymbol::Floor,
            'x' | '#' => MapSymbol::Wall,
            'p' | '@' | 's' => MapSymbol::Start(None),
            '^' => MapSymbol::Start(Some(Direction::Up)),
            '>' => MapSymbol::Start(Some(Direction::Right)),
            'v' => MapSymbol::Start(Some(Direction::Down)),
            '<' => MapSymbol::Start(Some(Direction::Left)),
            _ if self.digits == Digits::Unused => return None,
            '0' => MapSymbol::Floor,
            '9' => MapSymbol::Wall,
            '1' if self.digits == Digits::ZerosAndOnes => MapSymbol::Wall,
            '1' => MapSymbol::Segment(Segment::Head),
            '2' => MapSymbol::Segment(Segment::Body),
            '3' => MapSymbol::Segment(Segment::Tail),
            _ => return None,
        })
    }

    /// What to tell someone who typed a character that means nothing.
    pub fn unknown_symbol_message(&self, character: char) -> String {
        let advice = match character {
            '\t' => return "a tab has no fixed width: use spaces or dots for floor".into(),
            '…' => "your editor joined three dots into one character, so type them again".into(),
            _ if self.digits != Digits::Unused => {
                "use 0 for floor, 9 for a wall, and 1, 2, 3 for the snake's head, body and tail"
                    .into()
            }
            _ => {
                let own: String = self.legend.keys().map(|key| format!(" {key}")).collect();
                let own = match own.is_empty() {
                    true if character.is_uppercase() => {
                        ". Things need a Lua level, with a `legend`".into()
                    }
                    true => own,
                    false => format!(" (the legend adds{own})"),
                };
                format!("use x or # for a wall, a dot or a space for floor, and p for a start{own}")
            }
        };
        format!("{} is not a map symbol: {advice}", quoted(character))
    }
}

/// Any kind of space, such as the no-break ones that web pages and word processors put in.
pub fn is_space(character: char) -> bool {
    character.is_whitespace() && !character.is_control()
}

/// The character for a message, by its code if it cannot be seen.
pub fn quoted(character: char) -> String {
    if character.is_ascii_graphic() || character.escape_debug().len() == 1 {
        format!("'{character}'")
    } else {
        format!("the invisible character U+{:04X}", u32::from(character))
    }
}
