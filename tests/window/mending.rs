//! Nothing that is saved costs the game in progress.

use std::fs;
use std::os::unix::fs::symlink;

use crate::harness::{ERROR, Window};

/// Each tick earns a point and a coin, and the snake goes round and round one row.
fn rule(word: &str, coins: u32, mistake: &str) -> String {
    format!(
        "use('wrap') use('food', {{ count = 0 }}) local coins = {coins}
         function on_tick()
           local me = game.snakes[1]
           coins, me.score = coins + 1, me.score + 1
           {mistake}
           print('{word} ' .. table.concat({{ game.tick, coins, me.score, me.head.x }}, ' '))
         end"
    )
}

fn play(path: &str) -> Option<Window> {
    let window = Window::open(&format!("play {path}"), &[(path, &rule("old", 0, ""))])?;
    window.keys("Right");
    window.wait_for_lines("old ", 2);
    Some(window)
}

fn assert_goes_on_with(window: &Window, word: &str) {
    let line = window.wait_for_lines(&format!("{word} "), 1).remove(0);
    let tick: usize = line.split(' ').next().unwrap().parse().unwrap();
    assert!(tick > 2, "the game began again: {line}");
    assert_eq!(line, format!("{tick} {tick} {tick} {}", (10 + tick) % 20));
}

#[test]
fn after_a_run_of_bad_saves_the_game_goes_on_as_if_they_had_never_been_made() {
    let Some(mut window) = play("mine.lua") else { return };
    let hoard = "local all = {} while true do all[#all + 1] = ('x'):rep(100000) end";
    let saves = [
        rule("bad", 0, "if then"),
        rule("bad", 0, "end gorw(1) do"),
        rule("bad", 0, "end while true do end do"),
        rule("bad", 500, "grow(me, 5) coins = coins + {}"),
        rule("bad", 0, hoard),
    ];
    let errors = |window: &Window| window.stderr().matches(": error: ").count();
    let (last, earlier) = saves.split_last().unwrap();
    for (done, save) in earlier.iter().enumerate() {
        window.save("mine.lua", save);
        window.wait_until("the next error", || errors(&window) > done);
    }
    // A failed tick pauses the game, and it takes a key to go on.
    let save_and_resume = |text: &str| {
        window.wait_until("the error on the screen", || window.count(ERROR) > 0);
        window.save("mine.lua", text);
        window.wait_until("the error to go", || window.count(ERROR) == 0);
        window.keys("space");
    };
    save_and_resume(last);
    window.wait_until("the last error", || errors(&window) == saves.len());
    save_and_resume(&rule("good", 0, "assert(me.length == 3)"));
    assert_goes_on_with(&window, "good");
    assert_eq!(window.lines("mine.lua:5: error").len(), saves.len(), "{}", window.stderr());
    assert!(window.close().success());
}

#[test]
fn saves_apply_after_the_folder_is_replaced_and_through_a_symlink() {
    let Some(window) = play("mod/mine.lua") else { return };
    window.save("real.lua", &rule("replaced", 0, ""));
    fs::create_dir(window.path("fresh")).unwrap();
    symlink(window.path("real.lua"), window.path("fresh/mine.lua")).unwrap();
    fs::rename(window.path("mod"), window.path("stale")).unwrap();
    fs::rename(window.path("fresh"), window.path("mod")).unwrap();
    assert_goes_on_with(&window, "replaced");
    window.save("real.lua", &rule("linked", 0, ""));
    assert_goes_on_with(&window, "linked");
}
