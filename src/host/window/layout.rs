//! What the keys that type something are called, in any keyboard layout.
//!
//! In a Latin layout a key is what is printed on it. Other keyboards have the US letters printed
//! beside their own, so there a key is what a US keyboard has in its place.

use crate::app::{Keystroke, SteeringPlaces};

/// The four rows of a US keyboard. A place is an index into this.
const US_KEYS: &[u8; 45] = b"1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./";

/// Some Latin layouts have a letter or two outside these rows, or lack them.
const MIN_LATIN_LETTERS: usize = 20;

/// A PC's scan code for each place.
#[cfg(any(not(target_os = "macos"), test))]
pub fn scan_codes() -> impl Iterator<Item = u32> {
    (2..=13).chain(16..=27).chain(30..=40).chain(44..=53)
}

#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
}

/// The layout that is in use at one moment.
pub struct KeyboardLayout<Symbol> {
    /// The system's number for the key at each place.
    pub codes: Vec<u32>,
    /// What the key of a number types, without Shift or with it. Only ASCII matters.
    pub symbol: Symbol,
}

impl<Symbol: Fn(u32, bool) -> Option<char>> KeyboardLayout<Symbol> {
    pub fn keystroke(&self, code: u32, modifiers: Modifiers) -> Option<Keystroke> {
        let place = self.codes.iter().position(|it| *it == code);
        let on_us_keyboard = place.map(|place| char::from(US_KEYS[place]));
        if !self.is_latin() {
            return named_after(on_us_keyboard?);
        }
        let [plain, shifted] = [false, true].map(|is_shifted| (self.symbol)(code, is_shifted));
        let name = match (plain, shifted) {
            // These share a key with a digit: - on French keyboards, and / on German ones.
            (Some(sign @ ('-' | '+')), _) if modifiers.ctrl => sign,
            (_, Some('/')) if modifiers.shift => '/',
            (Some(name), _) | (_, Some(name)) if name.is_ascii_alphanumeric() => name,
            (Some(sign @ ('-' | '+' | '=' | '/')), _) | (_, Some(sign @ '/')) => sign,
            _ => on_us_keyboard.filter(char::is_ascii_digit)?,
        };
        named_after(name)
    }

    pub fn steering_places(&self) -> SteeringPlaces {
        SteeringPlaces::new(|letter| {
            let place = US_KEYS.iter().position(|it| char::from(*it) == letter)?;
            self.keystroke(self.codes[place], Modifiers::default())
        })
    }

    fn is_latin(&self) -> bool {
        let symbols = self.codes.iter().filter_map(|code| (self.symbol)(*code, false));
        symbols.filter(char::is_ascii_alphabetic).count() >= MIN_LATIN_LETTERS
    }
}

fn named_after(symbol: char) -> Option<Keystroke> {
    match symbol {
        '+' | '=' => Some(Keystroke::Plus),
        '-' => Some(Keystroke::Minus),
        '/' => Some(Keystroke::Slash),
        _ => Keystroke::named(&symbol.to_ascii_lowercase().to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The four rows, without Shift and with it.
    type Rows = [&'static str; 2];

    const FRENCH: Rows = [
        "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmùwxcvbn,;:!",
        "1234567890°+AZERTYUIOP¨£QSDFGHJKLM%WXCVBN?./§",
    ];
    const GERMAN: Rows = [
        "1234567890ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-",
        "!\"§$%&/()=?`QWERTZUIOPÜ*ASDFGHJKLÖÄYXCVBNM;:_",
    ];
    const RUSSIAN: Rows = [
        "1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.",
        "!\"№;%:?*()_+ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ,",
    ];
    /// With Shift it types Latin capitals, and without it some signs where letters would be.
    const HEBREW: Rows = [
        "1234567890-=/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.",
        "!@#$%^&*)(_+QWERTYUIOP}{ASDFGHJKL:\"ZXCVBNM><?",
    ];

    fn layout(rows: Rows) -> KeyboardLayout<impl Fn(u32, bool) -> Option<char>> {
        let symbol = move |code, is_shifted| {
            rows[usize::from(is_shifted)].chars().nth(scan_codes().position(|it| it == code)?)
        };
        KeyboardLayout { codes: scan_codes().collect(), symbol }
    }

    /// The labels of the keys that are where a US keyboard has `places`, with `_` for no name.
    fn labels(rows: Rows, places: &str, modifiers: Modifiers) -> String {
        let code = |place| scan_codes().zip(US_KEYS).find(|it| *it.1 == place).unwrap().0;
        let keys = places.bytes().map(|place| layout(rows).keystroke(code(place), modifiers));
        keys.map(|key| key.map_or("_".to_owned(), Keystroke::label)).collect()
    }

    #[test]
    fn latin_keys_go_by_what_is_printed_and_the_french_top_row_is_digits() {
        let plain = Modifiers::default();
        assert_eq!(labels(FRENCH, "qwaz;m1260-=.", plain), "AZQWM_1260_+/");
        assert_eq!(labels(GERMAN, "yz7-=]/", plain), "ZY7__+-");
    }

    #[test]
    fn other_keys_go_by_their_places() {
        for rows in [RUSSIAN, HEBREW] {
            assert_eq!(labels(rows, "qwasdnm1-=/;", Modifiers::default()), "QWASDNM1-+/_");
        }
    }

    #[test]
    fn a_sign_that_shares_a_key_with_a_digit_can_still_be_had() {
        assert_eq!(labels(FRENCH, "6", Modifiers { ctrl: true, shift: false }), "-");
        assert_eq!(labels(GERMAN, "7", Modifiers { ctrl: false, shift: true }), "/");
    }

    #[test]
    fn only_a_latin_layout_that_moves_the_steering_letters_changes_their_places() {
        for rows in [GERMAN, RUSSIAN, HEBREW] {
            assert_eq!(layout(rows).steering_places(), SteeringPlaces::default());
        }
        assert_ne!(layout(FRENCH).steering_places(), SteeringPlaces::default());
    }
}
