local function me() return game.snakes[1] end

-- K crashes the player, B the second snake, and F puts a food on the player's next cell.
local CHEATS = [[
  function on_key(key)
    if key == "k" then kill(game.snakes[1]) end
    if key == "b" then kill(game.snakes[2]) end
    if key == "f" then spawn("food", step(game.snakes[1].head, game.snakes[1].direction)) end
    if key == "l" then next_level() end
  end
]]

local function begin(rules, settings)
  start { rules = rules or "campaign", settings = settings, extra = CHEATS }
end

local function tap(key, times)
  for _ = 1, times or 1 do
    press(key)
    wait(1)
  end
end

test("it starts with three foods, at 10 ticks a second, and shows three things", function()
  begin()
  expect({ #things("food"), game.speed }, { 3, 10 })
  expect(game.shown, { Level = "1 of 6", ["Food left"] = "12", Lives = "5" })
end)

test("each of the six levels is 20 by 20, and lays out the snake", function()
  local levels = {
    { 0, "right", { at(9, 9), at(8, 9), at(7, 9) } },
    { 14, "left", { at(7, 9), at(8, 9), at(8, 8) } },
    { 18, "up", { at(6, 3), at(6, 4), at(6, 5) } },
    { 17, "up", { at(12, 6), at(12, 7), at(12, 8) } },
    { 21, "left", { at(7, 5), at(8, 5), at(9, 5) } },
    { 30, "left", { at(1, 8), at(2, 8), at(3, 8) } },
  }
  begin()
  for _, level in ipairs(levels) do
    expect({ game.width, game.height }, { 20, 20 })
    expect({ #game.walls, me().direction, me().body }, level)
    tap "l"
  end
end)

test("the edges wrap, and reversing is ignored", function()
  begin()
  play "L.........."
  expect({ me().head, me().lives }, { at(0, 9), 5 })
end)

test("twelve foods open the next level, which waits for the player", function()
  begin("campaign", { ["food.count"] = 0 })
  tap("f", 11)
  expect({ game.level, me().length, game.shown["Food left"] }, { 1, 14, "1" })
  tap "f"
  expect(game.shown, { Level = "2 of 6", ["Food left"] = "12", Lives = "5" })
  expect({ me().length, me().score, game.waiting }, { 3, 12, "Level 2" })
end)

test("a crash costs a life, restarts the level and its count, and waits", function()
  begin()
  tap "l"
  tap("f", 2)
  tap "k"
  expect(game.shown, { Level = "2 of 6", ["Food left"] = "12", Lives = "4" })
  expect({ me().body, game.waiting }, { { at(7, 9), at(8, 9), at(8, 8) }, "Try again" })
end)

test("each level has five lives of its own", function()
  begin()
  tap("k", 3)
  tap "l"
  expect(me().lives, 5)
end)

test("the fifth crash ends the game", function()
  begin()
  tap("k", 4)
  expect(game.status, "playing")
  tap "k"
  expect({ game.status, game.shown.Lives }, { "lost", "0" })
end)

test("finishing the last level wins", function()
  begin("campaign", { ["campaign.goal"] = 1 })
  tap("l", 5)
  tap "f"
  expect({ game.status, game.shown["Food left"] }, { "won", "0" })
end)

test("naming lives as well does not make a crash cost two", function()
  begin("campaign lives", { ["lives.count"] = 2 })
  tap "k"
  expect(me().lives, 1)
  tap "l"
  expect(me().lives, 2)
end)

test("a bot's crash does not restart the level", function()
  begin("campaign greedy", { ["food.count"] = 0 })
  tap "f"
  tap "b"
  expect({ me().length, me().lives, game.snakes[2].lives }, { 4, 5, 4 })
end)

test("a second player who was out joins the next level", function()
  start { rules = "campaign", extra = CHEATS .. 'player { name = "Friend", keys = "wasd" }' }
  tap("b", 5)
  expect({ game.status, game.snakes[2].alive }, { "playing", false })
  tap "l"
  expect({ game.snakes[2].alive, game.snakes[2].lives }, { true, 5 })
end)

test("the autopilot finishes level 1", function()
  start { rules = "campaign", autopilot = true }
  wait_until(function() return game.level == 2 end)
  expect(me().score, 12)
end)

-- Clears a level, at one food a level.
local function clear(levels) tap("f", levels) end
local function begin_short() begin("campaign", { ["campaign.goal"] = 1, ["food.count"] = 0 }) end

test("a crash takes back the points of that try", function()
  begin("campaign", { ["campaign.goal"] = 3, ["food.count"] = 0 })
  tap("f", 5)
  expect(me().score, 5)
  tap "k"
  expect(me().score, 3)
end)

test("a clean win scores most, and says so", function()
  begin_short()
  clear(6)
  expect({ game.status, me().score, game.message }, { "won", 66, "Every level, without a crash!" })
  expect(game.shown["Bonus for lives"], "60")
  expect(next(drawing().shapes) ~= nil)
  begin_short()
  tap("k", 2)
  clear(5)
  tap "k"
  clear(1)
  expect({ game.status, me().score, game.message }, { "won", 60, "Every level, with 3 crashes" })
end)

test("C goes on from the furthest level reached, with no points and all lives", function()
  begin_short()
  expect(game.key_hints, {})
  clear(3)
  next_game()
  expect({ game.level, game.key_hints.c }, { 1, "continue at level 4" })
  tap "c"
  expect({ game.level, game.waiting, me().score, me().lives, game.key_hints }, { 4, "Level 4", 0, 5, {} })
end)

test("a meal starts afresh, and a shorter run does not lose the furthest level", function()
  begin("campaign", { ["campaign.goal"] = 2, ["food.count"] = 0 })
  tap("l", 3)
  next_game()
  tap "f"
  tap "c"
  expect({ game.level, game.key_hints }, { 1, {} })
  tap "f"
  next_game()
  expect(game.key_hints.c, "continue at level 4")
end)

test("the best resumed run scores less than the worst whole one, and a finish leaves nothing to resume", function()
  begin_short()
  clear(1)
  next_game()
  tap "c"
  clear(5)
  expect({ game.status, me().score }, { "won", 5 })
  next_game()
  expect(game.key_hints, {})
  for _ = 1, 6 do
    tap("k", 4)
    clear(1)
  end
  expect({ game.status, me().score }, { "won", 18 })
end)

test("the key that starts a try cannot turn you into the wall beside the start", function()
  begin()
  tap("l", 2)
  tap "k"
  play "L"
  expect({ me().lives, me().head }, { 4, at(6, 2) })
  play "L"
  expect(me().lives, 3)
end)
