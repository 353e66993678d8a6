std = "lua54"
max_line_length = 120

stds.gridcoil = {
  read_globals = {
    "variant", "use", "bot", "setting", "kind", "player", "levels", "directions",
    "medal_scores", "clashes_with", "needs_rival",
    "at", "step", "direction_to", "opposite", "distance", "inside",
    "is_wall", "set_wall", "is_safe", "is_free", "is_reachable", "snake_at", "thing_at",
    "things_at", "is_dangerous", "mark_danger", "go_to_level", "seconds", "switch",
    "sprite", "draw", "face", "bar", "camera",
    "free_cell", "safe_directions", "nearest", "path", "space_from", "is_connected", "count_areas",
    "is_dead_end", "makes_dead_end",
    "spawn", "remove", "things", "set_count",
    "snakes", "segment", "grow", "add_segment", "shrink", "place", "hit", "kill", "respawn", "add_snake",
    "win", "lose", "next_level", "restart_level", "wait_for_key", "every", "after", "held", "today",
    "tune", "key_hint", "tick_on_key", "remember", "keep",
    "pick", "shuffle", "say", "sound", "show", "fill", "label", "paint", "fade",
  },
  globals = {
    "game", "every_snake", "every_thing", "think",
    "on_start", "on_level", "on_spawn", "on_key", "on_turn", "on_move", "on_crash", "on_touch", "on_eat", "on_die",
    "on_tick", "on_draw", "on_edge", "on_stock", "on_click",
  },
}
for _, folder in ipairs { "scripts", "levels", "tests", "benches" } do
  files[folder] = { std = "+gridcoil" }
end

-- Pupils read these files, often in half a screen beside the game.
files["scripts"].max_line_length = 100
files["levels"].max_line_length = 100

stds.tests = {
  read_globals = {
    "test", "start", "play", "wait", "wait_until", "press", "hold", "release", "expect", "expect_board",
    "drawing", "call", "variable", "hint", "forbid", "click", "next_game",
  },
}
for _, tests in ipairs { "tests/rules", "scripts/**/tests" } do
  files[tests] = { std = "+tests" }
end

-- The editor's stubs define the names above, as functions that do nothing.
files["scripts/editor"] = { std = "lua54", allow_defined_top = true, ignore = { "121", "131", "212", "631" } }

-- A starter leaves its functions for the pupil to fill, and the tests call some of an answer's.
files["scripts/lessons"] = { ignore = { "212" } }
