use super::*;
use crate::grid::Cell;
use crate::level::{Draft, Side};

const YARD: &str = "# My yard\n.....\n.....\n.....\n";

impl TestApp {
    /// The editor, on this text as `yard.txt`.
    pub fn editing(text: &str) -> Self {
        let level = ("yard.txt".to_owned(), Draft::read("yard.txt", text).unwrap().0);
        let open = |files| Ok(App::edit(files, level, vec!["wrap".into()], next_seed_and_date()));
        Self::among(&[("yard.txt", text)], |files| open(files as Rc<dyn Files>)).unwrap()
    }

    pub fn stroke(&mut self, cells: &[(i32, i32)], erases: bool) {
        let mut cells = cells.iter().map(|&(x, y)| Cell::new(x, y));
        self.app.command(EditorCommand::Press { cell: cells.next().unwrap(), erases }.into());
        cells.for_each(|cell| self.app.command(EditorCommand::Drag(cell).into()));
        self.app.command(EditorCommand::Lift.into());
    }

    /// The file, once the host has done what it was asked.
    fn level_file(&mut self) -> String {
        for effect in self.app.take_effects() {
            let Effect::SaveLevel { path, text } = effect else { continue };
            self.files.write(&path, &text);
            self.reply(Reply::LevelSaved(Ok(text)));
        }
        let crate::project::Entry::File(text) = self.files.read("yard.txt") else {
            panic!("no file")
        };
        text.to_string()
    }
}

#[test]
fn a_stroke_is_saved_and_is_undone_and_redone_whole() {
    let mut app = TestApp::editing(YARD);
    app.stroke(&[(1, 0), (1, 1)], false);
    let painted = "# My yard\n.x...\n.x...\n.....\n";
    assert_eq!(app.level_file(), painted);
    app.press("ctrl");
    app.tap("z");
    assert_eq!(app.level_file(), YARD);
    app.tap("y");
    assert_eq!(app.level_file(), painted);
    app.stroke(&[(1, 1)], true);
    assert_eq!(app.level_file(), "# My yard\n.x...\n.....\n.....\n");
}

#[test]
fn looking_at_a_map_leaves_its_file_alone() {
    let mut app = TestApp::editing("X X\n   \nX X");
    app.stroke(&[(0, 0)], false);
    app.tap("2 backspace enter");
    assert_eq!(app.level_file(), "X X\n   \nX X");
}

#[test]
fn a_second_click_turns_a_start_and_arrows_resize() {
    let mut app = TestApp::editing(YARD);
    app.tap("3 left up");
    app.stroke(&[(1, 0), (2, 0)], false);
    app.stroke(&[(1, 0)], false);
    assert_eq!(app.level_file(), "# My yard\n.v..\n....\n");
}

#[test]
fn a_split_shows_before_the_stroke_has_ended() {
    let mut app = TestApp::editing("..x..\n.....\n");
    assert_eq!(app.app.editor().unwrap().areas().len(), 1);
    app.app.command(EditorCommand::Press { cell: Cell::new(2, 1), erases: false }.into());
    assert_eq!(app.app.editor().unwrap().areas().len(), 2);
    app.app.handle(AppEvent::Closing);
    assert_eq!(app.level_file(), "..x..\n..x..\n");
}

#[test]
fn enter_plays_the_map_with_its_rules_and_escape_comes_back() {
    let mut app = TestApp::editing(YARD);
    app.stroke(&[(0, 0)], false);
    app.tap("enter right");
    app.ticks(4);
    assert!(
        !app.app.editor().unwrap().is_open()
            && app.snapshot().walls[0]
            && app.snapshot().snakes[0].alive
    );
    app.tap("escape");
    assert!(app.app.editor().unwrap().is_open());
    assert!(app.app.session().is_none() && app.app.editor().unwrap().can_undo());
}

#[test]
fn a_save_from_a_text_editor_is_taken_in_and_can_be_undone() {
    let mut app = TestApp::editing(YARD);
    app.save("yard.txt", "# Typed\nxx.\n");
    app.app.command(EditorCommand::Resize { side: Side::Height, grows: true }.into());
    assert_eq!(app.level_file(), "# Typed\nxx.\n...\n");
    app.tap("backspace backspace");
    assert_eq!(app.level_file(), YARD);
}

#[test]
fn a_file_that_someone_is_in_the_middle_of_typing_is_not_written_over() {
    let mut app = TestApp::editing(YARD);
    app.save("yard.txt", "xx?x\n....\n");
    app.stroke(&[(0, 0)], false);
    assert_eq!(app.level_file(), "xx?x\n....\n");
    let (text, why) = app.app.editor().unwrap().unsaved_level().unwrap();
    assert!(text.contains("x....") && why.contains("line 1"), "{why}");
    app.save("yard.txt", "0000\n3210\n");
    app.stroke(&[(1, 0)], false);
    assert_eq!(app.level_file(), "0000\n3210\n");
}

#[test]
fn a_map_that_cannot_be_saved_says_so_and_still_plays() {
    let mut app = TestApp::editing(YARD);
    app.stroke(&[(0, 0)], false);
    app.reply(Reply::LevelSaved(Err("the disk is full".into())));
    assert_eq!(app.app.editor().unwrap().why_unsaved(), Some("the disk is full"));
    app.tap("enter");
    assert!(app.snapshot().walls[0] && app.app.editor().unwrap().unsaved_level().is_some());
}
