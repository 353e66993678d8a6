//! What a rule is told when it gives a wrong value, or names a file that it may not have.

use crate::test_support::{TestGame, recipe};

#[test]
fn a_wrong_value_is_refused_with_what_was_expected_and_found() {
    let mistakes: &[(&str, &[&str])] = &[
        ("grow('me')", &["grow", "snake", "me"]),
        ("grow(me, 1.5)", &["grow", "whole number", "1.5"]),
        ("grow(me, 0/0)", &["grow", "number"]),
        ("at(1, nil)", &["at", "number", "nil"]),
        ("every(0)", &["every", "1", "0"]),
        ("after(-1, print)", &["after", "-1"]),
        ("after(1, 2)", &["after", "function"]),
        ("step(me.head, 'north')", &["direction", "north"]),
        ("spawn('food', at(20, 3))", &["board", "20"]),
        ("set_wall(at(-1, 0), true)", &["board", "-1"]),
        ("place(me, { at(0, 99) })", &["board", "99"]),
        ("set_count('food', -1)", &["set_count", "-1"]),
        ("me.score = 'ten'", &["score", "number", "ten"]),
        ("me.score = 0/0", &["score", "number"]),
        ("me.move_every = 0", &["move_every", "0"]),
        ("me.direction = 1", &["direction", "1"]),
        ("me.colour = 'gren'", &["gren", "green"]),
        ("me.head = at(0, 0)", &["head"]),
        ("game.speed = 0", &["speed", "0"]),
        ("game.speed = 0/0", &["speed", "number"]),
        ("food.cell = at(0, -1)", &["board", "-1"]),
        ("food.solid = 'yes'", &["solid", "true", "yes"]),
        ("remove(food) food.cell = at(0, 0)", &["removed"]),
    ];
    for (code, words) in mistakes {
        let start = "function on_tick() local me, food = game.snakes[1], things()[1]";
        let error = TestGame::error_of(&format!("{start}\n{code}\nend"));
        let said = format!("{} {}", error.message, error.help.as_deref().unwrap_or_default());
        assert_eq!(error.place().as_deref(), Some("mine.lua:2"), "{error}");
        assert!(words.iter().all(|word| said.contains(word)), "{words:?} are not in {error}");
    }
}

#[test]
fn no_name_leads_out_of_the_games_folder() {
    for call in ["require(NAME)", "use(NAME)", "bot(NAME)", "levels { NAME }"] {
        for name in ["../far", "lib/../../far", "/far", r"..\far", r"\far", r"C:\far", ".. /far"] {
            let source = call.replace("NAME", &format!("[[{name}]]"));
            let started = TestGame::start(recipe("mod/mine.lua"), &[("mod/mine.lua", &source)], 1);
            let error = started.err().expect(&source).to_string();
            assert!(error.starts_with("mod/mine.lua:1") && error.contains("outside"), "{error}");
        }
    }
}

#[test]
fn files_that_need_each_other_are_refused() {
    for verb in ["use", "require"] {
        let [first, second] = ["first", "second"].map(|name| format!("{verb}('{name}')"));
        let files = [("mine.lua", &*first), ("first.lua", &*second), ("second.lua", &*first)];
        let error = TestGame::start(recipe("mine.lua"), &files, 1).err().expect(verb);
        assert_eq!(error.place().as_deref(), Some("second.lua:1"), "{error}");
        assert!(error.message.contains("first"), "{error}");
    }
}
