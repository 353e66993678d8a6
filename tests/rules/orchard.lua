local function me() return game.snakes[1] end

-- Where the first apples grow, while the snake stands still and each is taken away at once.
local function places(count, keys)
  keys.rules, keys.stock = "orchard", true
  keys.extra = [[
    function on_move()
      for _, apple in ipairs(things()) do remove(apple) end
      return false
    end
  ]]
  start(keys)
  local cells = {}
  for i = 1, count do
    cells[i] = things("food")[1].cell
    wait(1)
  end
  return cells
end

test("no place repeats until the order has gone round, and then it comes again", function()
  local free = 20 * 20 - 3
  local cells, seen = places(2 * free, {}), {}
  for i = 1, free do
    expect(not seen[cells[i]])
    seen[cells[i]] = true
    expect(cells[i + free], cells[i])
  end
  for _, cell in ipairs(me().body) do expect(not seen[cell]) end
end)

test("each game has its own order", function()
  expect(places(5, { seed = 1 }), places(5, { seed = 1 }))
  expect(places(1, { seed = 1 })[1] ~= places(1, { seed = 2 })[1])
end)

test("walls, snakes and walled-off floor are passed over", function()
  for _, cell in ipairs(places(12, { board = "oo>..#..." })) do
    expect(cell == at(3, 0) or cell == at(4, 0))
  end
end)

test("eating scores and grows, and the next apple appears at once", function()
  start { rules = "orchard", autopilot = true }
  wait_until(function() return me().score == 1 end)
  expect({ me().length, #things("food") }, { 4, 1 })
end)

test("a full board is a win", function()
  start { rules = "orchard", board = "oo>.", stock = true }
  wait(1)
  expect({ game.status, me().length }, { "won", 4 })
end)

test("food's count is the number of apples", function()
  start { rules = "orchard", settings = { ["food.count"] = 4 } }
  expect(#things("food"), 4)
end)

test("an apple that expires is replaced in the same tick, by the next in the order", function()
  local order = places(3, {})
  start { rules = "orchard expire", extra = "function on_move() return false end" }
  for i = 1, 3 do
    expect(things("food")[1].cell, order[i])
    wait(50)
  end
end)
