test("the number eaten is still shown when the game is over", function()
  start { rules = { "tally" }, board = "oo>F.F" }
  expect(game.shown.Eaten, "0")
  wait(4)
  expect(game.status, "lost")
  expect(game.shown.Eaten, "2")
end)

test("each snake has its own count", function()
  start { rules = { "tally", "player2" }, board = [[
    oo>F.
    oo>FF
  ]] }
  wait(2)
  expect(game.shown["Green ate"], "1")
  expect(game.shown["Player 2 ate"], "2")
end)
