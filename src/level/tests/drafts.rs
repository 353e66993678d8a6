use crate::grid::{Cell, Direction, Size};
use crate::level::{Draft, Side, Tile};
use crate::project::built_in::Shelf;
use crate::world::Stream;

fn draft(text: &str) -> Draft {
    Draft::read("level.txt", text).unwrap().0
}

#[test]
fn the_title_and_comments_stay_where_they_were() {
    let mut yard = draft("My yard\n\n# top\nxxxx\n# the gate is next\nx..\nxxxx\n# by Zoë\n");
    yard.paint(Cell::new(1, 1), Tile::Start(Some(Direction::Right)));
    let wanted = "My yard\n\n# top\nxxxx\n# the gate is next\nx>..\nxxxx\n# by Zoë\n";
    assert_eq!(yard.to_text().unwrap(), wanted);
}

#[test]
fn walls_keep_the_symbol_that_the_file_used() {
    assert_eq!(draft("####\n#p.#\n####\n").to_text().unwrap(), "####\n#p.#\n####\n");
}

#[test]
fn a_comment_that_would_become_a_row_is_marked_as_one() {
    let mut yard = draft("#####\nx....\n.....\n");
    yard.paint(Cell::new(0, 0), Tile::Floor);
    assert_eq!(yard.to_text().unwrap(), "# Note: #####\n.....\n.....\n");
}

#[test]
fn a_wall_along_the_edge_moves_with_it() {
    let mut yard = draft("xxxx\nx>.x\nxxxx\n");
    yard.resize(Side::Width, true);
    yard.resize(Side::Height, true);
    assert_eq!(yard.to_text().unwrap(), "xxxxx\nx>..x\nx...x\nxxxxx\n");
    yard.resize(Side::Width, false);
    yard.resize(Side::Height, false);
    assert_eq!(yard.to_text().unwrap(), "xxxx\nx>.x\nxxxx\n");
}

#[test]
fn a_board_never_shrinks_to_nothing() {
    let mut dot = Draft::blank(Size::new(1, 1));
    dot.resize(Side::Width, false);
    assert_eq!(dot.size(), Size::new(1, 1));
}

#[test]
fn walls_cut_the_floor_into_areas() {
    let areas = draft(".x...\nxx.x.\n..x..\n").areas();
    assert_eq!(areas.iter().map(Vec::len).collect::<Vec<_>>(), [7, 2, 1]);
}

#[test]
fn another_format_or_a_drawn_snake_cannot_be_saved_in_place() {
    for (name, text) in [("a.csv", "x,x\n.,p\n"), ("a.txt", "0000\n3210\n")] {
        assert!(!Draft::read(name, text).unwrap().1, "{name}");
    }
}

#[test]
fn every_built_in_map_is_written_as_it_was_read_unless_it_draws_a_snake() {
    let maps = Shelf::Levels.contents().into_iter().filter(|level| !level.text.starts_with("--"));
    for map in maps {
        let (draft, is_ours) = Draft::read("level.txt", map.text).unwrap();
        assert_eq!(draft.to_text().unwrap() == map.text, is_ours, "{}", map.name);
    }
}

#[test]
fn whatever_is_painted_is_saved_with_every_note() {
    const FILES: [(&str, &[&str]); 4] = [
        ("Level 1\n#####\n#...#\n#####\n# x marks the spot\n", &["Level 1", "x marks the spot"]),
        ("#\n# Box\n#\nxxx\n# ...\nx.x\n", &["# Box", "# ..."]),
        ("Maze\n1,1,1\n1,0,1\n", &["Maze"]),
        ("Vs\nxxxxxx\nx....x\n########\n", &["########"]),
    ];
    let tiles = [Tile::Floor, Tile::Wall, Tile::Start(None), Tile::Start(Some(Direction::Down))];
    for seed in 0..400 {
        let (mut chance, (text, notes)) = (Stream::new(seed, "paint"), FILES[seed as usize % 4]);
        let mut map = draft(text);
        for _ in 0..30 {
            let cell = map.size().cell(chance.index(map.size().area()));
            match chance.index(8) {
                pick @ 0..4 => map.paint(cell, tiles[pick]),
                pick => map.resize([Side::Width, Side::Height][pick % 2], pick < 6),
            }
            let has_floor = !map.areas().is_empty();
            let saved = map.to_text();
            assert_eq!(saved.is_some(), has_floor, "{map:?}");
            assert!(saved.iter().all(|text| notes.iter().all(|note| text.contains(note))));
        }
    }
}
