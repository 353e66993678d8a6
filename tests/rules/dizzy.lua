test("a mushroom swaps the keys for a while", function()
  start { rules = { "dizzy" }, settings = { ["dizzy.ticks"] = 2 }, board = [[
    ......
    oo>M..
    ......
    ......
    ......
  ]] }
  play(".U.")
  expect(game.snakes[1].head, at(3, 3))
  expect(game.snakes[1].score, 3)
  play("R")
  expect(game.snakes[1].head, at(4, 3))
end)
