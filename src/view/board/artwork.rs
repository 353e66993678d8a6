//! What each shape looks like, as outlines on a square of side 100.

use tiny_skia::{Path, PathBuilder, Rect};

use crate::world::{Colour, Shape};

#[derive(Clone, Copy)]
pub enum Ink {
    /// The thing's colour, with a rim.
    Body,
    /// A colour of its own, with a rim.
    Part(Colour),
    /// Laid over the layers below, with no rim.
    Wash(Colour),
    /// A line of this width.
    Line(Colour, f32),
}

const fn white(alpha: u8) -> Colour {
    Colour { alpha, ..Colour::hex(0xffffff) }
}

const fn black(alpha: u8) -> Colour {
    Colour { alpha, ..Colour::hex(0) }
}

const BODY: Ink = Ink::Body;
const GLOSS: Ink = Ink::Line(white(150), 6.0);
const TRIM: Ink = Ink::Line(white(170), 4.5);
const LIT: Ink = Ink::Wash(white(80));
const SHADED: Ink = Ink::Wash(black(50));
const HOLE: Ink = Ink::Wash(black(215));
const GROOVE: Ink = Ink::Line(black(115), 4.0);
const SPOT: Ink = Ink::Wash(white(235));
const STALK: Ink = Ink::Line(Colour::hex(0x96642f), 6.0);
const LEAF: Ink = Ink::Part(Colour::hex(0x5cc94f));
const STEM: Ink = Ink::Part(Colour::hex(0xf3e6c8));

/// From the back to the front.
pub fn layers(shape: Shape) -> &'static [(Ink, &'static str)] {
    match shape {
        // A save may take away the sprite of a thing that is still there.
        Shape::Circle | Shape::Own(_) => {
            &[(BODY, "O 50 50 34 34"), (GLOSS, "M 28 46 Q 30 31 45 28")]
        }
        Shape::Diamond => &[
            (BODY, "M 50 8 L 86 50 50 92 14 50 Z"),
            (LIT, "M 50 8 L 50 50 14 50 Z"),
            (SHADED, "M 50 92 L 50 50 86 50 Z"),
            (LIT, "M 50 29 L 68 50 50 71 32 50 Z"),
        ],
        Shape::Star => &[
            (BODY, "M 50 10 L 63 36 91 40 71 60 76 88 50 75 24 88 29 60 9 40 37 36 Z"),
            (LIT, "M 50 53 L 50 10 37 36 Z M 50 53 L 9 40 29 60 Z M 50 53 L 91 40 63 36 Z"),
            (SHADED, "M 50 53 L 76 88 50 75 Z M 50 53 L 24 88 50 75 Z"),
        ],
        Shape::Triangle => &[
            (BODY, "M 50 14 L 89 83 11 83 Z"),
            (LIT, "M 50 14 L 50 60 11 83 Z"),
            (SHADED, "M 11 83 L 50 60 89 83 Z"),
        ],
        Shape::Heart => &[
            (
                BODY,
                "M 50 87 C 30 71 11 57 11 37 11 14 42 9 50 31 58 9 89 14 89 37 89 57 70 71 50 87 Z",
            ),
            (GLOSS, "M 22 39 Q 22 28 32 27"),
        ],
        Shape::Hexagon => &[
            (BODY, "M 30 15 L 70 15 90 50 70 85 30 85 10 50 Z"),
            (SHADED, "M 90 50 L 70 85 30 85 10 50 27 50 38 70 62 70 73 50 Z"),
            (LIT, "M 38 30 L 62 30 73 50 62 70 38 70 27 50 Z"),
        ],
        Shape::Cross => &[
            (BODY, "M 37 12 L 63 12 63 37 88 37 88 63 63 63 63 88 37 88 37 63 12 63 12 37 37 37 Z"),
            (GLOSS, "M 45 20 L 45 32 M 20 45 L 32 45"),
        ],
        Shape::Ring => &[(BODY, "O 50 50 40 40 O 50 50 24 24"), (GLOSS, "M 20 40 Q 25 25 40 20")],
        Shape::Square => &[
            (
                BODY,
                "M 26 17 L 74 17 Q 83 17 83 26 L 83 74 Q 83 83 74 83 L 26 83 Q 17 83 17 74 L 17 26 Q 17 17 26 17 Z",
            ),
            (GLOSS, "M 27 44 L 27 27 44 27"),
        ],
        Shape::Apple => &[
            (STALK, "M 50 34 Q 50 20 43 11"),
            (
                BODY,
                "M 50 32 C 68 19 87 31 86 54 85 76 69 95 50 88 31 95 15 76 14 54 13 31 32 19 50 32 Z",
            ),
            (LEAF, "M 54 21 Q 58 5 77 8 Q 73 24 54 21 Z"),
            (GLOSS, "M 25 54 Q 24 41 34 38"),
        ],
        Shape::Blob => &[
            (
                BODY,
                "M 46 17 C 62 10 62 32 74 32 92 32 94 52 81 58 72 63 84 80 68 85 56 89 54 76 44 80 26 92 15 78 22 65 26 57 8 54 11 40 14 28 28 35 33 29 37 24 39 20 46 17 Z",
            ),
            (BODY, "O 83 17 5 5"),
            (LIT, "O 41 46 9 8 O 63 62 6 6 O 62 44 3.5 3.5"),
        ],
        Shape::Bolt => &[
            (BODY, "M 44 8 L 72 8 58 39 80 39 34 93 44 55 22 55 Z"),
            (LIT, "M 44 8 L 56 8 37 47 25.7 47 Z"),
        ],
        Shape::Crate => &[
            (BODY, "M 10 10 L 90 10 90 90 10 90 Z"),
            (SHADED, "M 23 23 L 77 23 77 77 23 77 Z"),
            (LIT, "M 23 67 L 67 23 77 23 77 33 33 77 23 77 Z"),
            (GROOVE, "M 23 23 L 77 23 77 77 23 77 Z M 23 67 L 67 23 M 33 77 L 77 33"),
        ],
        Shape::Mushroom => &[
            (STEM, "M 39 52 L 61 52 65 81 Q 65 89 50 89 Q 35 89 35 81 Z"),
            (BODY, "M 10 51 C 10 1 90 1 90 51 Q 90 59 50 59 Q 10 59 10 51 Z"),
            (SPOT, "O 49 28 9 8 O 27 43 7 6.5 O 71 43 8 7"),
        ],
        Shape::Rock => &[
            (BODY, "M 9 70 L 18 36 40 17 69 22 88 47 91 73 76 85 23 85 Z"),
            (LIT, "M 18 36 L 40 17 69 22 60 44 35 50 Z"),
            (SHADED, "M 60 44 L 69 22 88 47 91 73 76 85 66 68 Z"),
            (SHADED, "M 9 70 L 33 73 66 68 91 73 76 85 23 85 Z"),
        ],
        Shape::Shield => &[
            (BODY, "M 50 10 Q 66 21 84 21 C 86 58 76 78 50 91 24 78 14 58 16 21 Q 34 21 50 10 Z"),
            (SHADED, "M 50 10 Q 66 21 84 21 C 86 58 76 78 50 91 Z"),
            (TRIM, "M 50 23 Q 61 29 73 31 C 73 55 66 69 50 78 34 69 27 55 27 31 Q 39 29 50 23 Z"),
        ],
        Shape::Skull => &[
            (
                BODY,
                "M 50 11 C 88 11 96 56 71 69 L 71 83 Q 71 89 65 89 L 35 89 Q 29 89 29 83 L 29 69 C 4 56 12 11 50 11 Z",
            ),
            (HOLE, "O 35 46 10 11 O 65 46 10 11 M 50 57 L 56 69 44 69 Z"),
            (GROOVE, "M 43 78 L 43 88 M 57 78 L 57 88"),
        ],
        // Tiles are plain fills.
        Shape::Tile => &[],
    }
}

/// Reads SVG's `M`, `L`, `Q`, `C` and `Z`, and `O x y across down` for an oval.
pub fn path(outline: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    let mut verb = "";
    let mut numbers = Vec::new();
    for word in outline.split_whitespace() {
        match word.parse::<f32>() {
            Ok(number) => numbers.push(number),
            Err(_) => verb = word,
        }
        match (verb, numbers.as_slice()) {
            ("M", &[x, y]) => path.move_to(x, y),
            ("L", &[x, y]) => path.line_to(x, y),
            ("Q", &[x1, y1, x, y]) => path.quad_to(x1, y1, x, y),
            ("C", &[x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
            ("O", &[x, y, rx, ry]) => {
                path.push_oval(Rect::from_ltrb(x - rx, y - ry, x + rx, y + ry)?)
            }
            ("Z", []) => path.close(),
            _ => continue,
        }
        numbers.clear();
    }
    path.finish()
}
