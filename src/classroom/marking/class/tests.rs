use std::io::Cursor;

use super::*;
use crate::classroom::HandIn;
use crate::project::FileTree;

const LUA: &[u8] = b"game.speed = 4";
const STARTER: &[u8] = b"-- Write it here\n";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut tree = FileTree::default();
    files.iter().for_each(|(path, bytes)| tree.insert(path, bytes));
    tree.to_zip()
}

fn hand_in(pupil: &str, rule: &str) -> Vec<u8> {
    let mut work = FileTree::default();
    work.insert(rule, LUA);
    HandIn::new(pupil, "Off the edge").pack(&work, Some("gridcoil recording 1"))
}

fn lesson() -> Expected {
    let mut expected = Expected { support: vec!["stage.lua".to_owned()], ..Expected::default() };
    expected.starter.insert("edges.lua", STARTER);
    Expected { title: Some("Off the edge".to_owned()), ..expected }
}

fn class(name: &str, expected: &Expected, files: &[(&str, &[u8])]) -> Vec<Submission> {
    read_class(name, &mut ZipDelivery::open(Cursor::new(zip(files))).unwrap(), expected).unwrap()
}

/// Each row as `name: marked; passed over`.
fn rows(files: &[(&str, &[u8])]) -> Vec<String> {
    let row = |it: &Submission| {
        format!("{}: {}; {}", it.name, it.marked_in_brief(), it.passed_over_in_brief())
    };
    class("7b", &lesson(), files).iter().map(row).collect()
}

fn names(class_name: &str, expected: &Expected, paths: &[&str]) -> Vec<String> {
    let files = Vec::from_iter(paths.iter().map(|path| (*path, LUA)));
    class(class_name, expected, &files).into_iter().map(|it| it.name).collect()
}

/// A listing whose files are as large as they say, and hold only zeros.
struct Zeros {
    listing: Vec<Listed>,
    files_read: usize,
}

impl Zeros {
    fn of(files: impl IntoIterator<Item = (String, u64)>) -> Self {
        Self {
            listing: files.into_iter().map(|(path, size)| Listed { path, size }).collect(),
            files_read: 0,
        }
    }
}

impl Delivery for Zeros {
    fn listing(&self) -> &[Listed] {
        &self.listing
    }

    fn read(&mut self, _index: usize) -> Result<Vec<u8>, String> {
        self.files_read += 1;
        Ok(vec![0])
    }
}

#[test]
fn each_form_of_moodles_paths_gives_the_pupils_name() {
    let found = rows(&[
        ("Ann Lee_4105_assignsubmission_file/edges.lua", LUA),
        ("Ann Lee_4105_assignsubmission_onlinetext/onlinetext.html", b"<p>"),
        ("Bo_b_4106_assignsubmission_file_/edges.lua", LUA),
        ("Cy_4107_assignsubmission_file_my_edges.lua", LUA),
        ("Di_4108_assignsubmission_file.zip", &zip(&[("edges.lua", LUA)])),
        ("late.lua", LUA),
        ("Participant_77_assignsubmission_file/edges.lua", LUA),
    ]);
    let wanted = [
        "Ann Lee: edges.lua; onlinetext.html (a web page)",
        "Bo_b: edges.lua; ",
        "Cy: my_edges.lua; ",
        "Di: file.zip/edges.lua; ",
        "late.lua: late.lua; ",
        "Participant (77): edges.lua; ",
    ];
    assert_eq!(found, wanted);
}

#[test]
fn two_pupils_of_one_name_have_a_row_each() {
    let moodle = ["Ann_1_assignsubmission_file/a.lua", "Ann_2_assignsubmission_file/a.lua"];
    assert_eq!(names("7b", &lesson(), &moodle), ["Ann (1)", "Ann (2)"]);
    assert_eq!(
        names("7b", &lesson(), &["edges.lua", "edges (1).lua"]),
        ["edges (1).lua", "edges.lua"]
    );
}

#[test]
fn from_teams_the_highest_submitted_version_of_the_lessons_assignment_counts() {
    let found = rows(&[
        ("Student Work/Submitted files/Ann/Edges/Version 9/edges.lua", LUA),
        ("Student Work/Submitted files/Ann/Edges/Version 10/mine.lua", LUA),
        ("Student Work/Submitted files/Bob/Fair/Version 1/fair.lua", LUA),
        ("Student Work/Submitted files/Di/Edges/Version 1/edges.lua", LUA),
        ("Student Work/Submitted files/Di/Edges/Version 2/essay.docx", b"PK"),
        ("Student Work/Working files/Cy/Edges/edges.lua", LUA),
    ]);
    let wanted = [
        "Ann: Edges/Version 10/mine.lua; Edges/Version 9/edges.lua (an earlier version)",
        "Bob: ; Fair/Version 1/fair.lua (another assignment)",
        "Cy: ; Edges/edges.lua (a working file, not handed in)",
        "Di: ; Edges/Version 1/edges.lua (an earlier version), Edges/Version 2/essay.docx (a document)",
    ];
    assert_eq!(found, wanted);
}

#[test]
fn assignments_that_cannot_be_told_apart_have_a_row_each() {
    let paths = ["Submitted files/Ann/A/Version 1/a.lua", "Submitted files/Ann/B/Version 1/b.lua"];
    assert_eq!(names("7b", &lesson(), &paths), ["Ann (A)", "Ann (B)"]);
}

#[test]
fn a_folder_around_the_class_is_no_pupil_but_the_only_pupils_folder_is() {
    let flat = ["work/ann.lua", "work/bob.lua", "__MACOSX/work/._ann.lua", "README.txt"];
    assert_eq!(names("7b.zip", &lesson(), &flat), ["ann.lua", "bob.lua"]);
    assert_eq!(names("work", &lesson(), &flat), ["ann.lua", "bob.lua"]);
    assert_eq!(names("7b", &lesson(), &flat), ["work/"]);
    assert_eq!(names("7b", &lesson(), &["a/ann/x.lua", "a/bob/x.lua"]), ["ann/", "bob/"]);
    assert_eq!(names("7b.zip", &lesson(), &["ann/task.md", "ann/edges.lua"]), ["ann/"]);
}

#[test]
fn a_whole_lesson_folder_is_marked_by_its_rules_and_modules_alone() {
    let found = rows(&[
        ("ann/wrapping/edges.lua", LUA),
        ("ann/wrapping/lib/maths.lua", LUA),
        ("ann/wrapping/notes.txt", b"It was hard at first"),
        ("ann/wrapping/old/edges.lua", LUA),
        ("ann/wrapping/support/stage.lua", LUA),
        ("ann/wrapping/task.md", b"# Edges"),
        ("ann/wrapping/tests/edges.lua", LUA),
        ("bob/edges.lua", LUA),
        ("bob/stage.lua", LUA),
        ("cy/task.md", b"# Edges"),
        ("cy/tests/edges.lua", LUA),
    ]);
    let wanted = [
        "ann/: wrapping/edges.lua, wrapping/lib/maths.lua; wrapping/notes.txt (not Lua), \
         wrapping/old/edges.lua (not in the folder that counts)",
        "bob/: edges.lua; stage.lua (the lesson has its own)",
        "cy/: ; task.md (not Lua), tests/edges.lua (not in the folder that counts)",
    ];
    assert_eq!(found, wanted);
}

#[test]
fn of_several_places_with_work_one_counts_and_the_rest_are_named() {
    let (edges, other) = (hand_in("Ann", "edges.lua"), hand_in("Ann", "fair.lua"));
    let marked = |files: &[(&str, &[u8])]| {
        class("7b", &lesson(), &[files, &[("z.lua", LUA)]].concat()).remove(0).marked_in_brief()
    };
    assert_eq!(marked(&[("a/x.zip", &edges), ("a/x (1).zip", &edges)]), "x (1).zip/edges.lua");
    assert_eq!(marked(&[("a/x.zip", &edges), ("a/y.zip", &other)]), "x.zip/edges.lua");
    assert_eq!(marked(&[("a/x.zip", &edges), ("a/edges.lua", STARTER)]), "x.zip/edges.lua");
    assert_eq!(marked(&[("a/edges.lua", STARTER), ("a/edges.lua.txt", LUA)]), "edges.lua.txt");
    assert_eq!(marked(&[("a/edges.lua", LUA), ("a/edges (1).lua", b"")]), "edges.lua");
    assert_eq!(marked(&[("a/edges.lua", LUA), ("a/scraps.txt", LUA)]), "edges.lua");
    assert_eq!(
        rows(&[("a/x.zip", &edges), ("a/mine.lua", LUA)]),
        ["a/: mine.lua; x.zip/edges.lua (not in the folder that counts)"]
    );
}

#[test]
fn the_name_in_a_hand_in_file_counts_unless_the_teacher_or_a_platform_gave_one() {
    let file = hand_in("Ann Lee", "edges.lua");
    let files =
        ["1.zip", "bob/x.zip", "Cy_1_assignsubmission_file/x.zip"].map(|path| (path, &*file));
    let pupils = class("7b", &lesson(), &files).into_iter().map(|it| it.pupil);
    assert_eq!(Vec::from_iter(pupils), ["Ann Lee", "bob", "Cy"]);
}

#[test]
fn a_rule_replaces_a_built_in_one_only_when_that_is_meant() {
    let played = |expected: &Expected, files: &[(&str, &[u8])]| {
        Vec::from_iter(
            class("7b", expected, files).remove(0).work.into_iter().map(|it| it.played_as),
        )
    };
    let none = Expected::default();
    assert_eq!(played(&none, &[("food.lua", LUA)]), ["my_food.lua"]);
    assert_eq!(played(&lesson(), &[("stage.lua", LUA)]), ["edges.lua"]);
    assert_eq!(
        played(&none, &[("a/0.lua", b"use 'food'"), ("a/food.lua", LUA)]),
        ["0.lua", "food.lua"]
    );
    let spawning: [(_, &[u8]); 2] = [("a/0.lua", b"spawn 'food'"), ("a/food.lua", LUA)];
    assert_eq!(played(&none, &spawning), ["0.lua", "my_food.lua"]);
    let asking = Expected { named_by_tests: vec!["wrap".to_owned()], ..none };
    assert_eq!(played(&asking, &[("a/wrap (1).lua", LUA)]), ["wrap.lua"]);
}

#[test]
fn a_broken_or_deeply_nested_zip_costs_only_its_own_row() {
    let nested =
        |depth| (0..depth).fold(zip(&[("a.lua", LUA)]), |inner, _| zip(&[("z.zip", &inner)]));
    let found =
        rows(&[("ann.zip", &nested(2)), ("bob.zip", &nested(3)), ("cy.zip", &nested(0)[..40])]);
    let wanted = [
        "ann.zip: ann.zip/z.zip/z.zip/a.lua; ",
        "bob.zip: ; bob.zip/z.zip/z.zip/z.zip (more than 3 zips deep)",
        "cy.zip: ; cy.zip (it is not a zip, or is damaged or cut short)",
    ];
    assert_eq!(found, wanted);
}

#[test]
fn a_platforms_zip_inside_the_class_is_not_taken_for_one_pupils() {
    let paths = ["Ann_1_assignsubmission_file/a.lua", "Bob_2_assignsubmission_file/a.lua"];
    let found = rows(&[("all.zip", &zip(&paths.map(|path| (path, LUA))))]);
    assert_eq!(found, ["all.zip: ; all.zip (a whole class, to be given by its own name)"]);
}

#[test]
fn what_is_too_large_for_a_submission_is_never_read() {
    let many = (0..2001).map(|number| (format!("di/{number}.lua"), 1));
    let large = [("ann.mp4", 1), ("bob.lua", 5 << 20), ("cy.zip", u64::MAX)];
    let mut delivery = Zeros::of(many.chain(large.map(|(path, size)| (path.to_owned(), size))));
    let class = read_class("7b", &mut delivery, &lesson()).unwrap();
    let wanted = [
        "ann.mp4 (a video or sound)",
        "bob.lua (bigger than 4 MB)",
        "cy.zip (bigger than 32 MB)",
        "the folder (a submission can have 2000 files)",
    ];
    assert_eq!(Vec::from_iter(class.iter().map(Submission::passed_over_in_brief)), wanted);
    assert_eq!(delivery.files_read, 0);
}

#[test]
fn one_pupils_many_large_files_do_not_use_up_the_classs_limit() {
    let mut delivery = Zeros::of((0..200).map(|number| (format!("ann/{number}.txt"), 4 << 20)));
    assert!(read_class("7b", &mut delivery, &lesson()).is_ok());
    assert_eq!(delivery.files_read, 16);
}

#[test]
fn a_class_beyond_a_limit_is_refused_before_anything_is_read() {
    for (count, size, limit) in
        [(100_001, 1, "100000 files"), (2001, 1, "2000 submissions"), (129, 4 << 20, "512 MB")]
    {
        let mut delivery = Zeros::of((0..count).map(|number| (format!("{number}.lua"), size)));
        let error = read_class("7b", &mut delivery, &lesson()).unwrap_err();
        assert!(error.message.contains(limit), "{error}");
        assert_eq!(delivery.files_read, 0);
    }
}
