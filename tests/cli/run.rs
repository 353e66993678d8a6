use serde_json::json;

use crate::folder::Folder;

const SMALL: &str = "use('food', { count = 0 }) levels { { width = 7, height = 3 } }";

#[test]
fn run_prints_the_board_after_the_last_move() {
    let output = Folder::with(&[("small.lua", SMALL)]).gridcoil("run small.lua --moves .U");
    assert_eq!(
        output.stdout,
        "....^..\n...oo..\n.......\ntick 2, playing\nGreen: score 0, length 3\n"
    );
}

#[test]
fn json_has_the_documented_shape_and_a_lost_game_is_no_failure() {
    let output = Folder::with(&[("small.lua", SMALL)])
        .gridcoil("run small.lua lives --set lives.count=1 --json");
    let snake = json!({ "name": "Green", "alive": false, "cause": "edge", "direction": "right", "score": 0,
        "body": [[6, 1], [5, 1], [4, 1]], "fields": { "lives": 0 } });
    let expected = json!({ "tick": 4, "status": "lost", "message": "", "level": 1, "width": 7, "height": 3,
        "speed": 8, "walls": [], "fields": {}, "shown": { "Green lives": "0" }, "things": [], "snakes": [snake] });
    assert_eq!((output.status, output.json()), (0, expected));
}

#[test]
fn the_same_seed_and_keys_give_the_same_trace_in_every_process() {
    let unruly = "local bag = {}
        for n = 1, 40 do bag['key' .. n] = n end
        game.order = ''
        function on_tick()
          local list = {}
          for name in pairs(bag) do list[#list + 1] = { name = name, rank = math.random(3) } end
          table.sort(list, function(a, b) return a.rank < b.rank end)
          game.order = list[1].name .. list[40].name .. next(bag) .. tostring(bag) .. ('%s'):format(print)
        end";
    let folder = Folder::with(&[("unruly.lua", unruly)]);
    let trace = |seed| {
        folder
            .gridcoil(&format!(
                "run wrap expire random unruly.lua --moves U..L..D --ticks 60 --trace --seed {seed}"
            ))
            .stdout
    };
    let first = trace(5);
    assert_eq!(first.lines().count(), 61);
    assert!((0..4).all(|_| trace(5) == first));
    assert_ne!(trace(6), first);
}

#[test]
fn after_a_fault_run_prints_the_last_good_state_and_exits_with_1() {
    let rule = "function on_tick()\n  grow(game.snakes[1])\n  if game.tick == 3 then error('oh no') end\nend";
    let output = Folder::with(&[("bad.lua", rule)]).gridcoil("run bad.lua --json");
    assert!(output.stderr.starts_with("bad.lua:3: error: oh no"), "{}", output.stderr);
    let state = output.json();
    assert_eq!(
        (output.status, &state["tick"], state["snakes"][0]["body"].as_array().unwrap().len()),
        (1, &json!(2), 5)
    );
}

#[test]
fn a_second_list_of_moves_steers_the_second_keyboard_player() {
    let folder = Folder::with(&[("two.lua", "player { name = 'Blue', keys = 'wasd' }")]);
    let snakes = &folder.gridcoil("run two.lua --moves U --moves .D --json").json()["snakes"];
    assert_eq!((&snakes[0]["direction"], &snakes[1]["direction"]), (&json!("up"), &json!("down")));
}

#[test]
fn print_goes_to_stderr_and_today_is_the_date_given() {
    let output = Folder::with(&[("day.lua", "print(today(), 1)")])
        .gridcoil("run day.lua --date 2028-02-29 --ticks 0");
    assert_eq!(output.stderr, "2028-02-29\t1\n");
}

#[test]
fn with_no_date_given_today_is_that_of_the_computer_s_time_zone() {
    let folder = Folder::with(&[("day.lua", "print(today())")]);
    let today_in = |zone| {
        let output = folder.command("run day.lua --ticks 0").env("TZ", zone).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    // These are 25 hours apart.
    assert!(today_in("Pacific/Pago_Pago") < today_in("Pacific/Kiritimati"));
}

#[test]
fn wrong_usage_exits_with_2_and_says_what_would_be_right() {
    for (line, words) in [
        ("run warp", "Did you mean `wrap`?"),
        ("run --moves UX", "use U, D, L, R"),
        ("run --moves U --moves D", "keys for only 1"),
        ("run --date 2027-02-30", "a real date"),
        ("run --set food.cont=2", "Did you mean `food.count`?"),
        ("play lives --set lives.count=1.5", "a whole number from 1 to 9"),
    ] {
        let output = Folder::with(&[]).gridcoil(line);
        assert!(output.status == 2 && output.stderr.contains(words), "{line}: {}", output.stderr);
    }
}

#[test]
fn a_missing_file_is_named_and_so_is_its_twin_with_txt_on_the_end() {
    let output = Folder::with(&[("slow.lua.txt", "game.speed = 2")]).gridcoil("run slow.lua");
    assert!(output.status == 1 && output.stderr.contains("slow.lua.txt"), "{}", output.stderr);
}

#[test]
fn png_saves_a_picture() {
    let folder = Folder::with(&[]);
    folder.succeed("run --ticks 3 --png last.png");
    assert!(std::fs::read(folder.path("last.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn list_describes_everything_that_is_built_in() {
    let listed = Folder::with(&[]).gridcoil("list").stdout;
    assert!(listed.contains("  wrap             Leaving one edge"));
    assert!(
        listed
            .lines()
            .filter(|line| line.starts_with(' '))
            .all(|line| line.split_whitespace().count() > 2)
    );
}
