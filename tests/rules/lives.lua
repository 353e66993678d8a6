test("a person's crash holds the game until a key, and says what is left", function()
  start { rules = "lives", board = "oo>." }
  wait(2)
  expect({ game.waiting, game.snakes[1].alive }, { "2 lives left", true })
  wait_until(function() return game.snakes[1].lives == 1 end)
  expect(game.waiting, "Last life")
end)

test("among several snakes it says whose, and a bot's crash holds nobody up", function()
  start { rules = "lives greedy", extra = "function on_tick() kill(game.snakes[3 - game.tick]) end" }
  wait(1)
  expect({ game.snakes[2].lives, game.waiting }, { 2 })
  wait(1)
  expect(game.waiting, "Green: 2 lives left")
end)
