//! Scripts that would never end, or would take all the memory, and ordinary ones that look alike.

use super::Trial;

const LOOP: &str = "loop";
const MEMORY: &str = "memory";

/// Each is the body of an `on_tick`, with a word that its message must hold.
pub const RUNAWAYS: &[(&str, &str)] = &[
    ("while true do end", LOOP),
    ("repeat until false", LOOP),
    ("for _ = 1, math.huge do end", LOOP),
    ("::again:: goto again", LOOP),
    ("local function again() return again() end again()", LOOP),
    ("local t = {} setmetatable(t, { __pairs = pairs }) pairs(t)", LOOP),
    (
        "local t = setmetatable({}, { __index = function(t, n) return n < 90 and t[n + 1] == t[n + 1] end }) print(t[1])",
        LOOP,
    ),
    (
        "local gridcoil_wire_calls = 0 local function f() gridcoil_wire_calls = 9 return f() end f()",
        LOOP,
    ),
    ("local _ = [[ ]] --[==[ ' ]==] while '\\'' do end", LOOP),
    ("while true do pcall(function() while true do end end) end", LOOP),
    ("return pcall(function() while true do end end)", LOOP),
    ("xpcall(function() while true do end end, function() while true do end end)", LOOP),
    ("xpcall(error, function() while true do end end)", LOOP),
    (
        "local _ <close> = setmetatable({}, { __close = function() while true do end end }) while true do end",
        LOOP,
    ),
    ("table.sort({ 2, 1 }, function() while true do end end)", LOOP),
    ("print(setmetatable({}, { __index = function() while true do end end }).x)", LOOP),
    ("print(setmetatable({}, { __tostring = function() while true do end end }))", LOOP),
    ("print(('x'):gsub('.', function() while true do end end))", LOOP),
    ("add_snake { cells = { at(0, 0) }, brain = function() while true do end end }", LOOP),
    ("while true do space_from(at(0, 0)) end", LOOP),
    ("while true do path(at(0, 0), at(19, 19)) end", LOOP),
    ("while true do is_connected() end", LOOP),
    ("while true do free_cell(100) end", LOOP),
    ("while true do remove(spawn('food')) end", LOOP),
    ("local function again() after(0, again) end again()", LOOP),
    (
        "function on_crash(snake) hit(snake, 'again') return 'pass' end hit(snakes()[1], 'first')",
        LOOP,
    ),
    ("local function fib(n) return n < 2 and n or fib(n - 1) + fib(n - 2) end fib(60)", LOOP),
    ("local s = '' while true do s = s .. 'x' end", LOOP),
    ("local a, b = ('x'):rep(4e6), ('x'):rep(4e6) while a <= b do end", LOOP),
    ("local s = ('x'):rep(4e6) while true do s:upper() end", LOOP),
    ("local s = ('x'):rep(4e6) while true do utf8.len(s) end", LOOP),
    (
        "local function spin(...) while true do select('#', ...) end end spin(('x'):rep(3e5):byte(1, -1))",
        LOOP,
    ),
    ("local t = {} while true do table.insert(t, 1, 0) end", LOOP),
    ("table.move({}, 1, 1e15, 2)", LOOP),
    ("local t = {} for n = 60, 0, -1 do t[1 << n] = n end table.move(t, 1, 1 << 60, 2)", LOOP),
    ("local t = {} for n = 1, 5e4 do t[n] = n end while true do next(t) end", LOOP),
    ("print((''):rep(1e15))", LOOP),
    ("print(('a'):rep(60):find(('a*'):rep(20) .. 'b'))", "pattern"),
    ("print(('a'):rep(1e5):match('(.-)(.-)(.-)b'))", "pattern"),
    ("for _ in ('a'):rep(1e6):gmatch('a-b') do end", "pattern"),
    ("print(('('):rep(1e6):gsub('%b()', ''))", "pattern"),
    ("print(('a'):rep(2e6):find(('a'):rep(1e6) .. 'b', 1, true))", "pattern"),
    ("local each = ('a'):rep(2000):gmatch('a-b') while true do each() end", LOOP),
    ("local function down(n) return 1 + down(n + 1) end down(1)", "down"),
    ("local t = {} while true do t[#t + 1] = {} end", MEMORY),
    ("local t = {} while true do t[#t + 1] = #t end", MEMORY),
    ("local t = {} while true do t[#t + 1] = ('x'):rep(1e4) .. #t end", MEMORY),
    ("local s = 'x' while true do s = s .. s end", MEMORY),
    ("local s = 'x' while true do pcall(function() s = s .. s end) end", MEMORY),
    ("print(('x'):rep(1e12))", MEMORY),
    ("print(('x'):rep(1e5):gsub('.', ('y'):rep(1e5)))", MEMORY),
    (
        "local big = ('y'):rep(1e6) print(('x'):rep(1e5):gsub('.', function() return big end))",
        MEMORY,
    ),
    ("print(string.pack('c2000000000', ''))", MEMORY),
    (
        "local t, big = {}, ('y'):rep(1e6) for n = 1, 1e4 do t[n] = big end print(table.concat(t))",
        MEMORY,
    ),
    ("while true do spawn('food', at(0, 0)) end", "too many things"),
    (
        "while true do spawn('food', at(math.random(0, 19), math.random(0, 19))) end",
        "too many things",
    ),
    ("while true do grow(snakes()[1], 1000) end", "too long"),
    ("while true do add_snake {} end", "too many snakes"),
    ("while true do print('hello') end", "print"),
    ("while true do say('hello') end", "too many messages"),
    ("while true do after(5, print) end", "too many timers"),
];

pub fn in_a_tick(body: &str) -> String {
    format!("function on_tick() if game.tick == 3 then\n{body}\nend end")
}

#[test]
fn every_runaway_is_stopped_on_its_line_and_leaves_the_game_whole() {
    let judge = |&(body, word): &(&str, &str)| {
        let mut trial = Trial::of(&in_a_tick(body));
        trial.play("..");
        let before = trial.picture().clone();
        let Err(fault) = trial.try_play("..") else {
            return Some(format!("{body}: was not stopped"));
        };
        // On a busy computer the clock may stop it before the limit that it is heading for.
        let has_word = [word, LOOP]
            .iter()
            .any(|word| fault.to_string().split(" | ").next().unwrap().contains(word));
        let is_whole = trial.picture().tick <= 3
            && trial.picture().snakes[0].body.len() == before.snakes[0].body.len();
        trial.save("-- mended");
        trial.play(".");
        (!has_word || !is_whole || fault.place().as_deref() != Some("mine.lua:2"))
            .then(|| format!("{body}: {fault}"))
    };
    let wrong: Vec<String> = RUNAWAYS.iter().filter_map(judge).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn heavy_but_ordinary_work_is_allowed() {
    for body in [
        "for _ = 1, 200 do space_from(at(0, 0)) path(at(0, 0), at(19, 19)) end",
        "local t = {} for n = 1, 1e4 do t[n] = math.random() end table.sort(t)",
        "local t = {} for n = 1, 1e5 do table.insert(t, n) end assert(#table.concat(t, ',') > 5e5)",
        "local function down(n) return n == 0 and 0 or 1 + down(n - 1) end assert(down(1e4) == 1e4)",
        "local n = 0 for _ in ('some words '):rep(1e4):gmatch('%a+') do n = n + 1 end assert(n == 2e4)",
        "assert((' a b c '):rep(30):match('^%s*(.-)%s*(%a+)%s*(.-)%s*$'))",
        "local s, at = ('x,'):rep(5e4), 0 repeat at = s:find(',', at + 1, true) until not at",
        "local s = '' for _ = 1, 5000 do s = s .. 'x' end",
    ] {
        assert_eq!(Trial::of(&in_a_tick(body)).play("...").picture().tick, 3);
    }
}

#[test]
fn hundreds_of_snakes_find_places_on_the_largest_board() {
    let trial = Trial::of(
        "levels { { width = 1000, height = 1000 } } for n = 1, 300 do player { name = 'S' .. n } end",
    );
    assert!(trial.picture().snakes.iter().all(|snake| snake.alive));
}

#[test]
fn a_timer_that_fails_with_code_that_has_been_mended_does_not_hold_the_game_up() {
    let rule = |action| format!("function on_start() after(2, function() {action} end) end");
    let mut trial = Trial::of(&rule("error('oops')"));
    trial.try_play("..").unwrap_err();
    let notices = trial.save(&rule("print('fine')")).notices;
    assert!(notices.iter().any(|notice| notice.contains("has been dropped")), "{notices:?}");
    assert_eq!(trial.play("..").picture().tick, 3);
}

#[test]
fn a_line_left_unfinished_above_a_loop_is_still_a_mistake() {
    for unfinished in ["local total =", "local ready = false and", "game.", "return", "print(1,"] {
        for next in
            ["while true do end", "for _ = 1, 2 do end", "repeat until false", "goto a ::a::"]
        {
            let fault = Trial::fault_of(&format!("function on_tick()\n{unfinished}\n{next}\nend"));
            let said = fault.to_string();
            assert!(!said.contains("too long") && !said.contains("wire"), "{said}");
        }
    }
}

#[test]
fn a_table_that_is_its_own_way_of_being_called_is_stopped() {
    let deep = "local function down(n) return n > 0 and 1 + down(n - 1) or 0 end down(3000)";
    for (before, call) in [
        ("", "t()"),
        ("", "pcall(t)"),
        ("", "getmetatable(t).__add = t print(t + 1)"),
        (deep, "t()"),
    ] {
        let body = format!(
            "{before} local t = setmetatable({{}}, {{}}) getmetatable(t).__call = t {call}"
        );
        let fault = Trial::fault_of(&format!("function on_tick() {body} end"));
        assert_eq!(fault.place().as_deref(), Some("mine.lua:1"), "{fault}");
    }
}
