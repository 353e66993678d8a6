local BOARD = [[
  oo>.FF......
  ............
  ............
  ............
  ...........B
]]

local function fight(settings)
  start { rules = { "boss" }, board = BOARD, legend = { B = "boss", F = "food" }, settings = settings }
end

test("the boss arrives after a while, far from the snake", function()
  start { rules = { "boss" }, autopilot = true }
  expect(drawing().bars.Boss, nil)
  wait_until(function() return drawing().bars.Boss ~= nil end, 20)
  local boss = game.things[#game.things]
  expect(boss.shape, "boss")
  expect(distance(boss.cell, game.snakes[1].head) > 8)
end)

test("each meal takes from its bar, and the last one wins", function()
  fight { ["boss.health"] = 2 }
  wait(2)
  expect({ drawing().bars.Boss.value, drawing().bars.Boss.most }, { 1, 2 })
  wait(1)
  expect(game.status, "won")
  expect(game.snakes[1].score, 22)
end)

test("it bites a head on any of its nine cells", function()
  start { rules = { "boss" }, settings = { ["boss.stun"] = 0 }, legend = { B = "boss" }, board = [[
    oo>.....
    .....B..
  ]] }
  wait(1)
  expect(game.snakes[1].alive)
  wait(1)
  expect(game.snakes[1].cause, "the boss")
end)

test("it steps towards the nearest head, unless it is stunned", function()
  for stun, cell in pairs { [0] = at(10, 4), [12] = at(11, 4) } do
    fight { ["boss.stun"] = stun, ["boss.pace"] = 2 }
    wait(2)
    expect(game.things[#game.things].cell, cell, "stun " .. stun)
  end
end)
