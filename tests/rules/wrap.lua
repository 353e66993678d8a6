test("the snake comes back on the other side", function()
  start { rules = { "wrap" }, board = [[
    .....
    F.oo>
    .....
  ]] }
  wait(1)
  expect_board [[
    .....
    >.ooo
    .....
  ]]
  expect(game.snakes[1].score, 1)
end)
