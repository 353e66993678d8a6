test("a laser shows its aim, then hits a head in its beam", function()
  start { rules = { "lasers" }, settings = { ["lasers.ticks"] = 4 }, board = [[
    ......L...
    ..........
    oo>.......
  ]] }
  wait(3)
  expect(game.fills[at(6, 2)] ~= nil)
  expect(game.snakes[1].alive)
  wait(1)
  expect(game.snakes[1].cause, "laser")
end)

test("a wall gives shelter, and the laser goes once it has fired", function()
  start { rules = { "lasers" }, settings = { ["lasers.ticks"] = 4 }, board = [[
    ......L...
    ......#...
    oo>.......
  ]] }
  wait(5)
  expect_board [[
    ..........
    ......#...
    .....oo>..
  ]]
end)

test("the beam does not harm a body", function()
  start { rules = { "lasers" }, settings = { ["lasers.ticks"] = 4 }, board = [[
    .....L....
    ..........
    oo>.......
  ]] }
  wait(5)
  expect(game.snakes[1].alive)
end)

test("the bots are warned of a beam just before it fires", function()
  start { rules = { "lasers" }, settings = { ["lasers.ticks"] = 5 }, board = [[
    ........L.
    oo>.......
  ]] }
  wait(1)
  expect(is_dangerous(at(8, 1)), false)
  wait(3)
  expect(is_dangerous(at(8, 1)))
  expect(is_dangerous(at(7, 1)), false)
  wait(1)
  expect(is_dangerous(at(8, 1)), false)
end)

for _, name in ipairs { "careful", "greedy", "random" } do
  test(name .. " leaves a beam, though food lies along it", function()
    local extra = ("player { name = 'Green', brain = bot '%s' }"):format(name)
    start { rules = { "lasers" }, settings = { ["lasers.ticks"] = 4 }, extra = extra, board = [[
      ............
      ............
      ............
      oo>......F.L
      ............
      ............
      ............
    ]] }
    wait(4)
    expect(game.snakes[1].alive)
    expect(game.snakes[1].head.y ~= 3)
  end)
end
