-- 1, 2 and 3 crash that snake, and F gives the first one four points.
local CHEATS = [[
  function on_key(key)
    if tonumber(key) then hit(game.snakes[tonumber(key)], "test") end
    if key == "f" then game.snakes[1].score = game.snakes[1].score + 4 end
  end
]]

local function begin(rules, settings)
  settings = settings or {}
  settings["food.count"] = 0
  start { rules = rules, settings = settings, extra = CHEATS }
end

local function tap(...)
  for _, key in ipairs { ... } do press(key) end
  wait(1)
end

local function middle() return game.labels[at(game.width // 2, game.height // 2)] end

local function wait_for_go()
  wait_until(function() return middle() == "1" end)
  wait_until(function() return middle() == nil end)
end

local function scores()
  local found = {}
  for number, snake in ipairs(game.snakes) do found[number] = snake.score end
  return found
end

test("nobody moves or is hurt until 3, 2 and 1 have been counted, but all may turn", function()
  begin "player2 versus"
  local head, counts = game.snakes[1].head, {}
  tap("down", "1")
  while middle() do
    if counts[#counts] ~= middle() then table.insert(counts, middle()) end
    wait(1)
  end
  expect({ counts, game.snakes[1].head }, { { "3", "2", "1" }, head })
  wait(1)
  expect(game.snakes[1].head, step(head, "down"))
end)

test("the last one left takes the round, and the next begins as the first did", function()
  begin "player2 player3 versus"
  local bodies = { game.snakes[1].body, game.snakes[2].body, game.snakes[3].body }
  wait_for_go()
  tap "1"
  expect(scores(), { 0, 0, 0 })
  tap "3"
  expect({ scores(), middle() }, { { 0, 1, 0 }, "Player 2 takes the round" })
  wait_until(function() return game.labels[at(10, 7)] == "Round 2" end)
  wait_for_go()
  expect({ game.snakes[1].body, game.snakes[2].body, game.snakes[3].body }, bodies)
end)

test("the first to the rounds wins, and the scores are rounds", function()
  begin("player2 versus", { ["versus.rounds"] = 2 })
  for _, loser in ipairs { "1", "2", "1" } do
    wait_for_go()
    tap("f", loser)
  end
  expect({ game.status, game.message, scores() }, { "won", "Player 2 wins", { 1, 2 } })
end)

test("snakes that crash together draw, stay to be looked at, and play again", function()
  begin "player2 player3 versus"
  wait_until(function() return middle() == "A draw" end)
  expect({ game.status, scores(), game.snakes[1].head }, { "playing", { 0, 0, 0 }, at(19, 5) })
  wait_for_go()
  expect(game.snakes[1].head, at(5, 5))
end)

test("ten points take a round too, unless that is switched off", function()
  for points, taken in pairs { [10] = 1, [0] = 0 } do
    begin("player2 versus", { ["versus.points"] = points })
    wait_for_go()
    tap("f", "f")
    expect(scores(), { 0, 0 })
    tap "f"
    expect(scores(), { taken, 0 })
  end
end)

test("a person alone gets a rival, whose win is a loss", function()
  begin("versus", { ["versus.rounds"] = 1 })
  expect({ game.snakes[2].name, game.key_hints }, { "Rival", { shift = "boost" } })
  wait_for_go()
  tap "1"
  expect({ game.status, game.message }, { "lost", "Rival wins" })
end)

test("once every person is out, the round ends without waiting for the bots", function()
  begin "greedy careful versus"
  wait_for_go()
  tap "1"
  expect({ game.status, scores() }, { "playing", { 0, 1, 0 } })
end)

test("each person is shown a boost key", function()
  begin "player2 versus"
  expect(game.key_hints, { shift = "Green boost", e = "Player 2 boost" })
  begin "player2 player3 versus"
  expect(game.key_hints.o, "Player 3 boost")
end)

test("a boost doubles one snake's pace for eight moves, and then has to recharge", function()
  for number, key in ipairs { "shift", "e", "o" } do
    begin "player2 player3 versus wrap"
    wait_for_go()
    local other = number % 3 + 1
    local from, other_from = game.snakes[number].head, game.snakes[other].head
    tap(key)
    expect(game.speed, 16)
    wait(7)
    expect({ distance(from, game.snakes[number].head), distance(other_from, game.snakes[other].head) }, { 8, 4 })
    tap(key)
    expect({ game.speed, game.snakes[other].move_every }, { 8, 1 })
  end
end)

test("a boost is ready again after four seconds", function()
  begin "player2 versus wrap"
  wait_for_go()
  tap "e"
  wait(33)
  expect(drawing().shapes[game.snakes[2].tail], nil)
  wait(3)
  expect(drawing().shapes[game.snakes[2].tail], "bolt")
  tap "e"
  expect(game.speed, 16)
end)

test("everyone starts as long as the first snake", function()
  start { rules = "player2 versus", extra = "player { name = 'Green', length = 6 }" }
  expect({ game.snakes[1].length, game.snakes[2].length }, { 6, 6 })
end)

test("bots play a whole game on each variant that suits it", function()
  for _, variant in ipairs { "classic", "box", "goo", "orchard", "daily", "constrictor", "split lives" } do
    start { rules = variant .. " greedy versus", date = "2027-03-01", autopilot = true,
      settings = { ["versus.rounds"] = 2, ["versus.points"] = 2 } }
    wait_until(function() return game.status ~= "playing" end, 2000)
    expect(math.max(table.unpack(scores())), 2, variant)
    expect(game.message:sub(-5), " wins", variant)
  end
end)
