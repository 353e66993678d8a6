local function me() return game.snakes[1] end
-- Keeps the snake where it is, while time passes.
local STILL = "function on_move() return false end"

test("the pit is 31 by 31 with walls all round, at 10 ticks a second", function()
  start { rules = "goo" }
  expect({ game.width, game.height, #game.walls, game.speed }, { 31, 31, 120, 10 })
  for i = 0, 30 do
    expect(is_wall(at(i, 0)) and is_wall(at(i, 30)) and is_wall(at(0, i)) and is_wall(at(30, i)))
  end
end)

test("a lone head starts in the corner, heading right", function()
  start { rules = "goo" }
  expect({ me().body, me().direction }, { { at(1, 1) }, "right" })
end)

test("the wall is fatal", function()
  start { rules = "goo" }
  play "U"
  expect({ game.status, me().cause }, { "lost", "wall" })
end)

test("there are always six pieces of goo, each on a free cell, and no food", function()
  start { rules = "goo", autopilot = true }
  for _ = 1, 320 do
    expect({ #things(), #things("goo") }, { 6, 6 })
    local taken = {}
    for _, cell in ipairs(me().body) do taken[cell] = true end
    for _, goo in ipairs(things()) do
      expect(not taken[goo.cell] and not is_wall(goo.cell))
      taken[goo.cell] = true
    end
    wait(1)
  end
  expect(me().score > 5)
end)

test("goo is eaten on arrival", function()
  start { rules = "goo", board = ">G.." }
  wait(1)
  expect_board "o>.."
  expect(me().score, 1)
end)

test("goo lasts 150 ticks and is then replaced", function()
  start { rules = "goo", extra = STILL }
  wait(149)
  for _, goo in ipairs(things()) do expect(goo.age, 149) end
  wait(1)
  expect(#things(), 6)
  for _, goo in ipairs(things()) do expect(goo.age, 0) end
end)

test("naming expire as well changes nothing, and its setting sets the lifetime", function()
  start { rules = "goo expire", extra = STILL }
  wait(149)
  expect(things()[1].age, 149)
  start { rules = "goo expire", settings = { ["expire.ticks"] = 20 }, extra = STILL }
  wait(20)
  expect(things()[1].age, 0)
end)

test("food's count is the amount of goo", function()
  start { rules = "goo", settings = { ["food.count"] = 9 } }
  expect({ #things(), #things("goo") }, { 9, 9 })
end)

test("a lone head may reverse", function()
  start { rules = "goo", board = "..>." }
  play "L"
  expect_board ".<.."
end)

test("a snake of two dies if it reverses", function()
  start { rules = "goo", board = ".o>." }
  play "L"
  expect({ game.status, me().cause }, { "lost", "self" })
end)

test("a longer snake dies if it reverses", function()
  start { rules = "goo", board = "oo>." }
  play "L"
  expect({ game.status, me().cause }, { "lost", "self" })
end)
