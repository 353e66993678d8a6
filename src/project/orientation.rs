//! Which way up a photograph is. A phone stores its pixels as they fell, with a note in the EXIF.

use crate::world::Bitmap;

const ORIENTATION_TAG: usize = 0x0112;
const ENTRY_BYTES: usize = 12;

/// `exif` begins at its TIFF header.
pub fn upright(bitmap: Bitmap, exif: &[u8]) -> Bitmap {
    let (swaps, flips_x, flips_y) = match orientation(exif) {
        Some(2) => (false, true, false),
        Some(3) => (false, true, true),
        Some(4) => (false, false, true),
        Some(5) => (true, false, false),
        Some(6) => (true, false, true),
        Some(7) => (true, true, true),
        Some(8) => (true, true, false),
        _ => return bitmap,
    };
    let swapped = |x, y| if swaps { (y, x) } else { (x, y) };
    let (width, height) = swapped(bitmap.width, bitmap.height);
    let pixel = |index: usize| {
        let (x, y) = swapped(index % width, index / width);
        let x = if flips_x { bitmap.width - 1 - x } else { x };
        let y = if flips_y { bitmap.height - 1 - y } else { y };
        bitmap.pixels[y * bitmap.width + x]
    };
    Bitmap { width, height, pixels: (0..width * height).map(pixel).collect() }
}

fn orientation(exif: &[u8]) -> Option<usize> {
    let number = |data: &[u8], at: usize, length: usize| {
        let bytes = data.get(at..at + length)?.iter();
        let add = |sum: usize, byte: &u8| sum << 8 | usize::from(*byte);
        Some(if exif.starts_with(b"II") { bytes.rfold(0, add) } else { bytes.fold(0, add) })
    };
    let directory = exif.get(number(exif, 4, 4)?..)?;
    let mut entries = directory.get(2..)?.chunks(ENTRY_BYTES).take(number(directory, 0, 2)?);
    number(entries.find(|entry| number(entry, 0, 2) == Some(ORIENTATION_TAG))?, 8, 2)
}

#[test]
fn a_photograph_on_its_side_is_turned_clockwise() {
    use crate::world::Colour;
    let bitmap = |width, height, order: [u32; 6]| Bitmap {
        width,
        height,
        pixels: order.map(|it| Some(Colour::hex(it))).into(),
    };
    let stored = || bitmap(3, 2, [1, 2, 3, 4, 5, 6]);
    let big_end = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0";
    let little_end = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0";
    for exif in [big_end, little_end] {
        assert_eq!(upright(stored(), exif), bitmap(2, 3, [4, 1, 5, 2, 6, 3]));
        assert_eq!(upright(stored(), &exif[..15]), stored());
    }
}
