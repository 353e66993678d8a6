test("without Shift nothing changes", function()
  start { rules = { "boost" }, board = [[
    oo>.........
    ............
    oo>.........
  ]] }
  wait(3)
  expect(game.speed, 8)
  expect_board [[
    ...oo>......
    ............
    ...oo>......
  ]]
end)

test("Shift doubles your pace alone, until it is let go", function()
  start { rules = { "boost" }, board = [[
    oo>.........
    ............
    oo>.........
  ]] }
  hold("shift")
  wait(5)
  expect(game.speed, 16)
  expect_board [[
    .....oo>....
    ............
    ...oo>......
  ]]
  release("shift")
  wait(1)
  expect(game.speed, 8)
  expect(game.snakes[2].move_every, 1)
end)

test("another rule can change the speed meanwhile", function()
  start { rules = { "boost" }, extra = "function on_eat() game.speed = game.speed + 1 end", board = [[
    oo>.F.....
  ]] }
  hold("shift")
  wait(3)
  expect(game.speed, 18)
  release("shift")
  wait(1)
  expect(game.speed, 9)
end)
