local function me() return game.snakes[1] end

test("the board is 31 by 31 and empty, at 10 ticks a second", function()
  start { rules = "box" }
  expect({ game.width, game.height, #game.walls, game.speed }, { 31, 31, 0, 10 })
end)

test("a blue snake of 4 starts in the middle, heading up", function()
  start { rules = "box" }
  expect(me().body, { at(15, 15), at(15, 16), at(15, 17), at(15, 18) })
  expect({ me().direction, me().colour }, { "up", "#3b6cff" })
end)

test("leaving the box is fatal", function()
  start { rules = "box" }
  wait(15)
  expect(me().alive)
  wait(1)
  expect({ game.status, me().cause }, { "lost", "edge" })
end)

test("there is always one green food, and it is never on the snake", function()
  start { rules = "box", autopilot = true }
  for _ = 1, 300 do
    local food = things()
    expect({ #food, food[1].kind, food[1].colour }, { 1, "food", "#3fb950" })
    for _, cell in ipairs(me().body) do expect(cell ~= food[1].cell) end
    wait(1)
  end
  expect(me().score > 5)
end)

test("reversing is ignored", function()
  start { rules = "box" }
  play "D"
  expect({ me().alive, me().head }, { true, at(15, 14) })
end)

test("entering the cell that the tail is leaving is fatal", function()
  start { rules = "box" }
  play "RDL"
  expect({ game.status, me().cause, me().head }, { "lost", "self", at(16, 16) })
end)

test("entering the cell that the tail has left is safe", function()
  start { rules = "box", settings = { ["box.length"] = 3 } }
  play "RDL"
  expect(me().alive)
end)

test("a tail that is staying is one crash, not two", function()
  start { rules = "box", extra = [[
    function on_tick() if game.tick == 2 then add_segment(snakes()[1], snakes()[1].tail) end end
    function on_crash() print("crash") return "stop" end
  ]] }
  play "RDL"
  expect(#game.printed, 1)
end)

test("with lives, the tail costs one", function()
  start { rules = "box lives" }
  play "RDL"
  expect({ game.status, me().lives }, { "playing", 2 })
end)
