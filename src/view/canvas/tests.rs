use super::*;
use crate::view::text::{Align, Style};
use crate::view::theme::{BLACK, WHITE};
use crate::world::Stream;

/// `#` for a white pixel, `.` for a black one and `+` for any between.
fn ascii(canvas: &Canvas) -> String {
    let letter = |&pixel: &u32| match pixel {
        0 => '.',
        0xffffff => '#',
        _ => '+',
    };
    let rows = canvas.pixels().chunks(canvas.bounds().width as usize);
    rows.map(|row| row.iter().map(letter).collect()).collect::<Vec<String>>().join(" ")
}

fn written(text: &str, align: Align) -> Canvas {
    let mut canvas = Canvas::new(120, 30);
    canvas.text_in(text, canvas.bounds(), align, Style::regular(20, WHITE));
    canvas
}

#[test]
fn clips_nest_and_end() {
    let mut canvas = Canvas::new(4, 2);
    canvas.clipped(Rect::new(1, 0, 9, 1), |canvas| {
        canvas.clipped(Rect::new(0, 0, 3, 9), |canvas| canvas.fill(canvas.bounds(), WHITE));
    });
    canvas.fill(Rect::new(3, 1, 5, 5), WHITE.with_opacity(0.5));
    assert_eq!(ascii(&canvas), ".##. ...+");
    assert_eq!(canvas.pixel(3, 1), Colour::hex(0x808080));
}

#[test]
fn an_outline_lies_inside_its_area_and_corners_are_smooth() {
    let mut canvas = Canvas::new(5, 4);
    canvas.outline(canvas.bounds(), 0, 1, WHITE);
    assert_eq!(ascii(&canvas), "##### #...# #...# #####");
    canvas.fill(canvas.bounds(), BLACK);
    canvas.fill_rounded(canvas.bounds(), 1, WHITE);
    assert_eq!(ascii(&canvas), "+###+ ##### ##### +###+");
}

#[test]
fn a_png_holds_the_pixels() {
    let mut canvas = Canvas::new(2, 1);
    canvas.fill(Rect::new(1, 0, 1, 1), Colour::hex(0x102030));
    let file = std::io::Cursor::new(canvas.to_png().unwrap());
    let mut bytes = [9; 6];
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut bytes).unwrap();
    assert_eq!(bytes, [0, 0, 0, 0x10, 0x20, 0x30]);
}

#[test]
fn accented_greek_and_cyrillic_letters_have_glyphs_of_their_own() {
    let letters = ["e", "é", "ő", "Ω", "λ", "Ж", "я", " ", "\u{10ffff}"];
    let mut shown = letters.map(|letter| ascii(&written(letter, Align::Left))).to_vec();
    shown.sort();
    shown.dedup();
    assert_eq!(shown.len(), letters.len());
}

#[test]
fn text_is_aligned_within_its_area() {
    for (align, columns) in
        [(Align::Left, 0..20), (Align::Centre, 50..70), (Align::Right, 100..120)]
    {
        let canvas = written("H", align);
        let mut inked = (0..120).filter(|&x| canvas.pixel(x, 15) != BLACK).peekable();
        assert!(inked.peek().is_some() && inked.all(|x| columns.contains(&x)));
    }
}

#[test]
fn text_wraps_at_spaces_and_is_cut_short_with_an_ellipsis() {
    let style = Style::mono(20, WHITE);
    let width = style.width("1234567");
    let lines = style.wrap("one two three\n\n  four змеязмеязмея", width);
    assert_eq!(lines, ["one two", "three", "", "  four", "змеязме", "язмея"]);
    assert_eq!(style.ellipsis("one two", width), "one two");
    assert_eq!(style.ellipsis("one three", width + 1), "one th…");
}

#[test]
fn no_size_or_place_causes_a_panic_or_escapes_the_clip() {
    let mut chance = Stream::new(1, "canvas");
    for _ in 0..2000 {
        let mut canvas = Canvas::new(chance.index(20), chance.index(20));
        let [x, y, width, height, radius, thickness] = [(); 6].map(|()| match chance.index(8) {
            0 => i32::MAX,
            1 => i32::MIN,
            _ => chance.index(40) as i32 - 10,
        });
        let (area, style) = (Rect::new(x, y, width, height), Style::bold(radius.min(40), WHITE));
        let clip = Rect::new(2, 3, 9, 8);
        canvas.clipped(clip, |canvas| {
            canvas.fill_rounded(area, radius, WHITE);
            canvas.outline(area, radius, thickness, WHITE);
            canvas.line((x as f32, f32::NAN), area.centre(), thickness as f32, WHITE);
            canvas.circle(area.centre(), radius as f32, WHITE);
            canvas.copy(&Canvas::new(5, 5), x, y);
            canvas.haloed_text("jé", x, y, style, WHITE);
            canvas.paragraph("a longer\tline\n\u{301}Ж", area, Align::Right, style);
        });
        let columns = canvas.bounds().width;
        for (index, &pixel) in (0..).zip(canvas.pixels()) {
            assert!(pixel == 0 || clip.contains(index % columns, index / columns));
        }
    }
}
