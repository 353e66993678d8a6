test("a golden star grows you by two and an apple by one", function()
  start { rules = { "golden" }, board = "oo>GF..." }
  wait(1)
  expect({ game.snakes[1].length, game.snakes[1].score }, { 5, 2 })
  wait(1)
  expect({ game.snakes[1].length, game.snakes[1].score }, { 6, 3 })
end)
