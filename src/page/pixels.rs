//! A frame in the form that a canvas takes.

use std::ops::Range;

use serde::Serialize;

/// The part of a frame that differs from the last.
#[derive(Debug, Serialize)]
pub struct Patch {
    /// Of the whole frame's RGBA bytes.
    address: usize,
    columns: Range<usize>,
    rows: Range<usize>,
}

#[derive(Default)]
pub struct Pixels {
    /// As the screen last drew them. Comparing is quicker than converting, and most stay the same.
    drawn: Vec<u32>,
    rgba: Vec<u32>,
    width: usize,
}

impl Pixels {
    /// Looks only at the `columns` and `rows` that have been drawn in.
    pub fn update(
        &mut self,
        frame: &[u32],
        width: usize,
        [columns, rows]: [Range<usize>; 2],
    ) -> Option<Patch> {
        if (self.width, self.drawn.len()) != (width, frame.len()) {
            // No pixel has its top byte set.
            *self = Self { drawn: vec![u32::MAX; frame.len()], rgba: vec![0; frame.len()], width };
        }
        let columns = columns.start..columns.end.min(width);
        let mut changed: Option<Range<usize>> = None;
        for y in rows.start..rows.end.min(frame.len() / width.max(1)) {
            let span = y * width + columns.start..y * width + columns.end;
            let (row, drawn) = (&frame[span.clone()], &mut self.drawn[span.clone()]);
            // This compiles to SIMD, where `==` calls a `memcmp` that goes a byte at a time.
            if row.iter().zip(&*drawn).fold(0, |bits, (new, old)| bits | (new ^ old)) != 0 {
                drawn.copy_from_slice(row);
                for (to, from) in self.rgba[span].iter_mut().zip(row) {
                    *to = 0xff00_0000 | (from & 0xff) << 16 | from & 0xff00 | from >> 16;
                }
                changed = Some(changed.map_or(y, |rows| rows.start)..y + 1);
            }
        }
        Some(Patch { address: self.rgba.as_ptr().expose_provenance(), columns, rows: changed? })
    }
}

#[test]
fn a_patch_has_the_rows_that_changed_as_rgba() {
    let mut pixels = Pixels::default();
    let mut rows = |frame: [u32; 4]| pixels.update(&frame, 1, [0..9, 0..9]).map(|it| it.rows);
    assert_eq!(
        [rows([0; 4]), rows([0; 4]), rows([0, 0x010203, 5, 0])],
        [Some(0..4), None, Some(1..3)]
    );
    assert_eq!(pixels.rgba[1].to_le_bytes(), [1, 2, 3, 255]);
}
