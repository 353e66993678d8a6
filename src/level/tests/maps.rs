use super::{drawing, is_refused, read, reads_as};
use crate::grid::{Cell, Size};
use crate::level::{Legend, Meaning, checked_size, parse};

const ROOM: &str = "##.###/#.p..#/....#./##.###";
const TYPED: &str = "xx.xxx\nx.p..x\n....x.\nxx.xxx\n";
const HASHED: &str = "##.###\n#.@..#\n....#.\n##.###\n";
const SAVED: &str = "x,x,,x,x,x\nx,,p,,,x\n,,,,x,\nx,x,,x,x,x\n";

#[test]
fn a_map_reads_the_same_however_it_is_typed() {
    for text in [
        TYPED,
        HASHED,
        &TYPED.to_uppercase(),
        &TYPED.replace('p', "S"),
        &TYPED.replace('.', "\u{a0}"),
        &TYPED.replace('\n', "  \n"),
        &TYPED.replace('\n', "\t\n"),
        &TYPED.replace('\n', "\n\n"),
        &format!("```text\n{TYPED}```\n"),
        "## ###\n# @  #  \n    #\n## ###",
        "\"xx.xxx\"\n\"x.p..x\"\n\"....x.\"\n\"xx.xxx\"",
    ] {
        reads_as("room.txt", text, ROOM);
    }
}

#[test]
fn a_map_reads_the_same_however_a_spreadsheet_saves_it() {
    let quote = |row: &str| format!("\"{}\"\n", row.replace(',', "\",\""));
    for text in [
        SAVED,
        &SAVED.replace(',', ";"),
        &SAVED.replace(',', "\t"),
        &SAVED.replace(',', ", "),
        &SAVED.replace('x', "#"),
        &SAVED.replace('\n', ",,\n"),
        &SAVED.lines().map(quote).collect::<String>(),
        &SAVED.lines().map(|row| format!(",{row}\n")).collect::<String>(),
        &format!("sep=;\n{}", SAVED.replace(',', ";")),
        &format!("\"My room, at last\",,,,,\n,,,,,\n{SAVED},,,,,\n,,,,,\n"),
        &format!("# A note,,,,,\n{SAVED}"),
    ] {
        reads_as("room.CSV", text, ROOM);
    }
}

#[test]
fn empty_rows_are_floor_unless_they_are_a_margin() {
    reads_as("a.csv", ",,\n,p,\n,,\n", ".../.p./...");
    reads_as("a.csv", "x,x,x\n,,\nx,x,x\n", "###/.../###");
    reads_as("a.txt", "\nxxx\n\nxxx\n\n", "###/.../###");
    reads_as("a.txt", " p  \nx", ".p../#...");
    reads_as("a.csv", "9,0\n\n0,9\n", "#./.#");
}

#[test]
fn titles_and_comments_are_skipped() {
    for heading in [
        "My room\n\n",
        "Box\n",
        "Room 1\n======\nby me\n",
        "PvP\n\n",
        "12\n",
        "# Room\n#\n# ====\n",
        "#### Maze ####\n",
        "# 6 by 4\n",
    ] {
        reads_as("room.txt", &format!("{heading}{TYPED}"), ROOM);
        reads_as("room.txt", &format!("{heading}{HASHED}"), ROOM);
    }
    reads_as("a.txt", "####\nxxx\n# ...\nx.x\n  # the end", "###/#.#");
    reads_as("a.txt", "###\n# a note\n#.#", "###/#.#");
    reads_as("a.txt", "12\n#####\n#...#", "#####/#...#");
    reads_as("a.txt", "x#x\n#.#", "###/#.#");
}

#[test]
fn a_mistyped_row_is_never_taken_for_a_title_or_a_comment() {
    for (row, column) in
        [("xxcxxx", 3), ("oooooo", 1), ("+----+", 1), ("x %% x", 3), ("  %", 3), ("xHELLx", 2)]
    {
        is_refused("a.txt", &format!("{row}\n{TYPED}"), (1, column), "not a map symbol");
        is_refused("a.txt", &format!("Title\n{row}\n{TYPED}"), (2, column), "not a map symbol");
    }
    is_refused("a.txt", &format!("##3###\n{HASHED}"), (1, 3), "'3'");
    is_refused("a.txt", "######\n#.o..#\n######", (2, 3), "'o'");
    is_refused("a.txt", "######\n# oo #\n######", (2, 3), "'o'");
    is_refused("a.csv", &format!("x,xx,,x,x,x\n{SAVED}"), (1, 3), "one symbol");
    is_refused("a.csv", "0,one,0\n9,0,9", (1, 3), "one symbol");
    is_refused("a.txt", &format!("..and.\n{TYPED}"), (1, 3), "'a'");
    is_refused("a.csv", "9,8,9\n9,0,9", (1, 3), "9 for a wall");
}

#[test]
fn a_row_with_a_note_after_it_is_not_skipped() {
    is_refused("a.txt", &TYPED.replacen('\n', " the top\n", 1), (1, 8), "'t'");
    is_refused("a.txt", &HASHED.replace("#.@..#", "#.@..# begin here"), (2, 8), "'b'");
    is_refused("a.csv", &SAVED.replace('\n', ",note\n"), (1, 12), "'note'");
}

#[test]
fn errors_give_the_place_and_the_cause() {
    is_refused("a.txt", "# Note\n\nxxx\nxé%", (4, 2), "'é' is not a map symbol");
    is_refused("a.txt", "xxxx\nx\tx\nxxxx", (2, 2), "tab");
    is_refused("a.txt", "xxxx\nx.,x\nxxxx", (2, 3), "','");
    is_refused("a.txt", "xxxxx\nx…x", (2, 2), "three dots");
    is_refused("a.txt", "xxx\nx\u{200b}.x", (2, 2), "U+200B");
    is_refused("a.txt", "{0, 0},\n  {0, 7}", (2, 7), "'7'");
    is_refused("a.txt", "", (0, 0), "no map");
    is_refused("a.txt", "# Soon\n", (0, 0), "no map");
    is_refused("a.txt", "xx\nxx", (0, 0), "all wall");
}

#[test]
fn starts_come_in_reading_order_and_the_stem_names_the_level() {
    let level = read("levels/Two ways.TXT", ".V<\n^>p").unwrap();
    assert_eq!(drawing(&level), ".v</^>p");
    assert!(level.starts.is_sorted_by_key(|start| start.head));
    assert_eq!(&*level.name, "Two ways");
}

#[test]
fn digits_lay_out_walls_and_a_snake() {
    for text in [
        "9,0,0,0\n3,2,1,0",
        "9000\n3210",
        "9 0 0 0\n3 2 1 0",
        "9,0,0,0,\n3,2,1,0,",
        "int map[2][4] = {\n  {9, 0, 0, 0},\n  {3, 2, 1, 0}\n};",
        "[[9,0,0,0],\n [3,2,1,0]]",
        "# Level 1\n####\n9;;;\n3;2;1;",
    ] {
        reads_as("a.txt", text, "#.../oo>.");
    }
    reads_as("a.txt", "Level 2\n1,1,1\n1,0,0", "###/#..");
    reads_as("a.txt", "9,1,0", "#p.");
}

#[test]
fn a_coiled_body_is_followed_from_head_to_tail() {
    let level = read("a.txt", "122\n223\n000").unwrap();
    let behind = [(0, 1), (1, 1), (1, 0), (2, 0), (2, 1)].map(|(x, y)| Cell::new(x, y));
    assert_eq!(level.starts[0].behind, behind);
    assert_eq!(drawing(&level), "^oo/ooo/...");
}

#[test]
fn a_broken_snake_is_refused() {
    is_refused("a.txt", "0,0,0,0\n3,2,0,1", (2, 1), "does not join up");
    is_refused("a.txt", "1200\n0030", (2, 3), "does not join up");
    is_refused("a.txt", "1320", (1, 3), "does not join up");
    is_refused("a.txt", "0230", (1, 2), "no head");
    is_refused("a.txt", "1110\n0020", (1, 2), "second head");
    is_refused("a.txt", "3130", (1, 3), "second tail");
    let block = format!("1{}\n{}0000000000003", "2".repeat(11), "222222222222\n".repeat(11));
    assert!(read("a.txt", &block).unwrap_err().message.contains("does not join up"));
}

#[test]
fn a_legend_wins_and_its_own_case_comes_first() {
    let thing = |kind: &str| Meaning::Things(vec![kind.into()]);
    let legend = Legend::from([
        ('o', thing("rock")),
        ('a', thing("apple")),
        ('A', thing("banana")),
        ('s', thing("trap")),
        (',', Meaning::Floor),
        ('1', Meaning::Wall),
    ]);
    let level = parse("a.lua", "oOaA\ns,1S", &legend).unwrap();
    assert_eq!(drawing(&level), "RRAB/T.#p");
}

#[test]
fn a_map_in_lua_loses_the_indentation_of_the_code() {
    for indent in ["    ", "\t\t", "\t  "] {
        for map in [TYPED, &HASHED.replace('.', " "), SAVED, &format!("# ...\n{TYPED}")] {
            let text: String = map.lines().map(|row| format!("{indent}{row}\n")).collect();
            reads_as("rule.lua", &format!("{text}  "), ROOM);
        }
    }
    reads_as("rule.lua", "    p\n     x\n  ", "..p./...#");
    reads_as("a.txt", "  x.\n  .x", "..#./...#");
    is_refused("rule.lua", "\t\txxx\n\t\tx%x\n", (2, 4), "'%'");
}

#[test]
fn a_board_is_from_1_by_1_to_1000_by_1000() {
    assert_eq!(checked_size(1, 1000), Ok(Size::new(1, 1000)));
    assert!(checked_size(0, 5).unwrap_err().contains("at least 1 by 1"));
    assert!(checked_size(5, 1 << 32).unwrap_err().contains("at most 1,000 by 1,000"));
    let largest = format!("{}\n", ".".repeat(1000)).repeat(1000);
    assert_eq!(read("a.txt", &largest).unwrap().size, Size::new(1000, 1000));
    is_refused("a.txt", &".".repeat(1001), (1, 0), "1001 by 1 is too big");
    is_refused("a.gnl", &".\n".repeat(1001), (1, 0), "1 by 1001 is too big");
    is_refused("a.nsnake", &format!("start\n{}\nend", "#".repeat(1001)), (2, 0), "too big");
    assert!(read("a.txt", &largest.repeat(2)).unwrap_err().message.contains("too big"));
}

#[test]
fn a_stray_line_of_digits_gets_the_blame_and_not_the_map_above_it() {
    is_refused("a.txt", "xxxxx\nx...x\nxxxxx\n0 0\n", (4, 1), "'0'");
    is_refused("a.txt", "#####\n#   #\n#####\n0 0\n", (4, 1), "'0'");
}
