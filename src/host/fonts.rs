//! The computer's own fonts, for the letters that the built-in ones lack.

use std::cmp::Reverse;
use std::sync::OnceLock;

use fontdb::{Database, FaceInfo, Style, Weight};

use crate::view::FontFile;

/// The plainest font that `suits`. The fonts are not listed until one is needed.
pub fn find(suits: &dyn Fn(&[u8], u32) -> bool) -> Option<FontFile> {
    static FONTS: OnceLock<Database> = OnceLock::new();
    let fonts = FONTS.get_or_init(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts
    });
    // A Mac's Last Resort has a box for every letter.
    let mut faces =
        Vec::from_iter(fonts.faces().filter(|it| !it.post_script_name.contains("LastResort")));
    faces.sort_by_key(|face| (Reverse(plainness(face)), &face.post_script_name));
    faces.into_iter().find_map(|face| {
        let copy = |bytes: &[u8], index| {
            suits(bytes, index).then(|| FontFile { bytes: bytes.to_vec(), index })
        };
        fonts.with_face_data(face.id, copy)?
    })
}

/// Upright, of ordinary weight and without serifs, as the built-in font is.
fn plainness(face: &FaceInfo) -> [bool; 3] {
    let names = ["Sans", "Segoe", "YaHei", "Gothic", "PingFang"];
    let is_sans = names.iter().any(|name| face.post_script_name.contains(name));
    [face.style == Style::Normal, face.weight == Weight::NORMAL, is_sans]
}
