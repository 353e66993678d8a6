//! A sprite's picture file goes wherever its game goes.

use std::fs;

use crate::folder::Folder;

const JPEG: &[u8] = include_bytes!("../samples/picture.jpg");
const RULE: &str = r#"
sprite { name = "cat", file = "cat.png", size = 4 }
sprite { name = "dog", file = "dog.JPG", size = 4 }
function on_draw()
  draw(at(3, 3), "cat")
  draw(at(16, 3), "dog")
end"#;
const TEST: &str = "test('it starts', function() start {} end)";

fn png(side: u32, colour: [u8; 3]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, 1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&colour.repeat(side as usize)).unwrap();
    file
}

fn game_in(place: &str) -> Folder {
    let folder = Folder::with(&[(&format!("{place}/pets.lua"), RULE), ("test.lua", TEST)]);
    folder.write(&format!("{place}/cat.png"), png(1, [1, 2, 250]));
    folder.write(&format!("{place}/pictures/dog.JPG"), JPEG);
    folder
}

#[track_caller]
fn expect_both_pets(folder: &Folder, line: &str) {
    folder.succeed(&format!("{line} --png shot.png"));
    let file = std::io::Cursor::new(fs::read(folder.path("shot.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    for colour in [[1, 2, 250], [0xe0, 0x70, 0x20]] {
        let is_alike = |pixel: &&[u8]| pixel.iter().zip(colour).all(|(a, b)| a.abs_diff(b) < 6);
        assert!(pixels.chunks(3).filter(is_alike).count() > 1000, "{colour:?}");
    }
}

#[test]
fn a_picture_is_in_a_copy_and_in_a_recording() {
    let folder = game_in("game");
    expect_both_pets(&folder, "run game --ticks 2 --record game.coil");
    folder.succeed("new copy --from game");
    fs::remove_dir_all(folder.path("game")).unwrap();
    expect_both_pets(&folder, "run copy --ticks 2");
    expect_both_pets(&folder, "replay game.coil");
}

#[test]
fn a_picture_is_in_a_copy_of_a_lesson() {
    let folder = game_in("lesson");
    folder.write("lesson/task.md", "# Pets");
    folder.succeed("new copy --from lesson");
    expect_both_pets(&folder, "run copy --ticks 2");
}

#[test]
fn work_is_marked_with_its_pictures() {
    let folder = game_in("class/ann");
    folder.succeed("run class/ann --ticks 2 --record class/bob.coil");
    folder.write("class/cy/pets.lua", RULE);
    folder.succeed("mark test.lua class --out out");
    let sheet = folder.read("out/marks.csv");
    let marks = sheet.lines().skip(1).map(|row| row.split(',').nth(1).unwrap());
    assert_eq!(Vec::from_iter(marks), ["1", "1", "0"], "{sheet}");
    assert!(!sheet.contains("(a picture)"), "{sheet}");
}

#[test]
fn a_picture_that_cannot_be_used_is_refused_with_its_line() {
    let small = png(9, [0; 3]);
    for (bytes, reason) in [
        (png(2049, [0; 3]), "it is 2049 by 1 pixels"),
        ([&small[..], &[0; 2 << 20]].concat(), "more than 2 MB"),
        (small[..small.len() - 24].to_vec(), "it is damaged"),
        (JPEG[..40].to_vec(), "it is damaged"),
        (b"GIF89a".to_vec(), "not really a PNG or a JPEG"),
        (Vec::new(), "not really a PNG or a JPEG"),
    ] {
        let folder = game_in("game");
        folder.write("game/cat.png", bytes);
        let said = folder.gridcoil("run game").stderr;
        assert!(said.contains(reason) && said.contains("pets.lua:2"), "{said}");
    }
}
