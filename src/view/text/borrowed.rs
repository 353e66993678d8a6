//! Fonts that a host lends, for the letters that DejaVu lacks.

use std::cell::RefCell;
use std::collections::HashSet;

use ab_glyph::v2::GlyphImage;
use ab_glyph::{Font, FontRef, GlyphId, GlyphImageFormat};

/// A search opens every font, and a rule may show any number of letters that none has.
const MAX_SEARCHES: usize = 32;

pub struct FontFile {
    pub bytes: Vec<u8>,
    /// Which of the file's fonts.
    pub index: u32,
}

/// Finds a font for which the test holds, given its file's bytes and its index.
pub type FontFinder = fn(&dyn Fn(&[u8], u32) -> bool) -> Option<FontFile>;

#[derive(Default)]
struct Borrowed {
    finder: Option<FontFinder>,
    /// Kept for as long as the program runs, as the built-in ones are.
    fonts: Vec<&'static FontRef<'static>>,
    searched_for: HashSet<char>,
}

thread_local! {
    static BORROWED: RefCell<Borrowed> = RefCell::default();
}

/// For what this thread draws. Without it, a picture is the same on every computer.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub fn borrow_fonts_from(finder: FontFinder) {
    BORROWED.with_borrow_mut(|borrowed| borrowed.finder = Some(finder));
}

pub fn font(number: usize) -> &'static FontRef<'static> {
    BORROWED.with_borrow(|borrowed| borrowed.fonts[number])
}

/// The number of a font that has `letter`, and its glyph there.
pub fn glyph(letter: char) -> Option<(usize, GlyphId)> {
    BORROWED.with_borrow_mut(|Borrowed { finder, fonts, searched_for }| {
        let known =
            fonts.iter().map(|font| font.glyph_id(letter)).enumerate().find(|it| it.1.0 != 0);
        if known.is_some() || searched_for.len() >= MAX_SEARCHES || !searched_for.insert(letter) {
            return known;
        }
        let suits = |bytes: &[u8], index| {
            FontRef::try_from_slice_and_index(bytes, index)
                .is_ok_and(|font| can_draw(&font, letter))
        };
        let FontFile { bytes, index } = (*finder)?(&suits)?;
        let font = FontRef::try_from_slice_and_index(bytes.leak(), index).ok()?;
        let found = (fonts.len(), font.glyph_id(letter));
        fonts.push(Box::leak(Box::new(font)));
        Some(found)
    })
}

/// Some fonts have their emoji only as coloured pictures.
fn can_draw(font: &FontRef, letter: char) -> bool {
    let id = font.glyph_id(letter);
    let is_coloured = |image: GlyphImage| matches!(image.format, GlyphImageFormat::Png);
    id.0 != 0
        && !font.glyph_raster_image2(id, u16::MAX).is_some_and(is_coloured)
        && (letter.is_whitespace() || font.outline(id).is_some())
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    thread_local! {
        static SEARCHES: Cell<usize> = const { Cell::new(0) };
    }

    fn only_dejavu(suits: &dyn Fn(&[u8], u32) -> bool) -> Option<FontFile> {
        SEARCHES.set(SEARCHES.get() + 1);
        let bytes = dejavu::sans::regular();
        suits(bytes, 0).then(|| FontFile { bytes: bytes.to_vec(), index: 0 })
    }

    #[test]
    fn a_font_is_found_once_for_all_its_letters() {
        borrow_fonts_from(only_dejavu);
        let (first, second) = (glyph('α').unwrap(), glyph('β').unwrap());
        assert_eq!((first.0, second.0, SEARCHES.get()), (0, 0, 1));
        assert_eq!(font(0).glyph_id('β'), second.1);
    }

    #[test]
    fn letters_that_no_font_has_are_not_searched_for_without_end() {
        borrow_fonts_from(only_dejavu);
        assert_eq!((glyph('蛇'), glyph('蛇'), SEARCHES.get()), (None, None, 1));
        assert!(('一'..='亀').all(|letter| glyph(letter).is_none()));
        assert_eq!(SEARCHES.get(), MAX_SEARCHES);
    }
}
