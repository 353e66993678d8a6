test("eating sends the snake off from its tail", function()
  start { rules = { "twin" }, board = [[
    ........
    ...oo>F.
    ........
  ]] }
  wait(1)
  expect_board [[
    ........
    ...<ooo.
    ........
  ]]
  wait(1)
  expect_board [[
    ........
    ..<ooo..
    ........
  ]]
end)

test("the new head turns away from a wall", function()
  start { rules = { "twin" }, board = [[
    ......
    #oo>F.
    ......
  ]] }
  wait(2)
  expect(game.snakes[1].alive)
  expect(game.snakes[1].head, at(1, 0))
end)
