use super::{is_refused, read, reads_as};
use crate::grid::Cell;

#[test]
fn an_nsnake_map_takes_its_first_width_and_its_last_start() {
    let text = "; A note\nname = Test\n\nstart\n  #####\n#@ x#\n\n# @ ###\n#\nend\n###";
    reads_as("a.NSnake", text, "#####/#...#/#.>.#/#....");
}

#[test]
fn an_nsnake_map_needs_its_start_and_end_lines() {
    is_refused("a.nsnake", "# #", (0, 0), "says start");
    is_refused("a.nsnake", "name=A\nstart\n# #", (2, 0), "says end");
    is_refused("a.nsnake", "start\nend", (1, 0), "no rows");
}

#[test]
fn nibbles_maps_read_in_both_alphabets() {
    reads_as("a.gnl", "┏━━━━┓\n┃▲◀▼▶┃\n┗.++.┛", "######/#^<v>#/#....#");
    reads_as("a.GNL", "fccccg\nbmnopb\ndaaaae", "######/#^<v>#/#....#");
}

fn exits(text: &str) -> Vec<Option<Cell>> {
    read("a.gnl", text).unwrap().things.iter().map(|thing| thing.to).collect()
}

#[test]
fn a_warp_leads_to_its_small_letter_and_q_leads_anywhere() {
    reads_as("a.gnl", "b...\n.R.r", "PP../PP..");
    assert_eq!(exits("....\n.R.r"), [Some(Cell::new(3, 1)); 4]);
    assert_eq!(exits("....\n.Q.Q"), [None; 8]);
}

#[test]
fn twin_warps_let_the_snake_out_on_the_far_side() {
    let (left, right) = (Some(Cell::new(2, 0)), Some(Cell::new(7, 0)));
    assert_eq!(exits("..........\n.S.......S")[..4], [right, right, left, left]);
    let exits = exits(".............\n....S....S...");
    assert_eq!(exits[..2], [Some(Cell::new(10, 0)), Some(Cell::new(7, 0))]);
}

#[test]
fn a_broken_nibbles_map_is_refused() {
    is_refused("a.gnl", "...\n.%.", (2, 2), "'%'");
    is_refused("a.gnl", "...\n..", (2, 3), "same length");
    is_refused("a.gnl", "...\nQ..", (2, 1), "no room");
    is_refused("a.gnl", "...\n.R.", (2, 2), "leads nowhere");
}
