test("there are four walls, more than 5 from the start", function()
  for seed = 1, 20 do
    start { rules = "extra_walls", seed = seed }
    expect(#game.walls, 4)
    for _, wall in ipairs(game.walls) do expect(distance(wall, game.snakes[1].head) > 5) end
  end
end)

test("even very many walls never split the board", function()
  start { rules = "extra_walls", settings = { ["extra_walls.count"] = 200 },
    extra = "function on_level() print(count_areas()) end" }
  expect(#game.walls > 100)
  expect(game.printed, { "1" })
end)

test("a wall that would split the board is taken back, and given up in the end", function()
  start { rules = "extra_walls", board = "F........oo>........F" } -- the food keeps the two ends open
  expect(#game.walls, 0)
end)

test("a map that is already in two pieces still gets its walls", function()
  start { rules = "extra_walls", board = [[
    oo>...........#.
    ..............#.
    ..............#.
    ..............#.
  ]] }
  expect(#game.walls, 8)
end)

test("a board with no cell far enough away gets none", function()
  start { rules = "extra_walls", board = "oo>....." }
  expect(#game.walls, 0)
end)
