test("a rider who is alone gets a rival, and trails never shorten", function()
  start { rules = { "cycles" } }
  expect(game.snakes[2].name, "Ember")
  wait(2)
  local tail = game.snakes[1].tail
  wait(5)
  expect(game.snakes[1].tail, tail)
end)

test("the last rider takes the round, and the next waits for a key", function()
  start { rules = { "cycles", "player2" } }
  expect(#game.snakes, 2)
  play("", "U")
  wait_until(function()
    return game.waiting
  end)
  expect(game.waiting, "Cyan takes the round")
  expect({ game.snakes[1].score, game.snakes[2].score }, { 1, 0 })
  expect(game.snakes[2].alive)
  expect(game.snakes[1].length, 2)
end)

test("crashing together is a draw", function()
  start { rules = { "cycles", "player2" } }
  wait(28)
  expect(game.waiting, "A draw")
  expect({ game.snakes[1].score, game.snakes[2].score }, { 0, 0 })
end)

test("three rounds win, and a bot's win is a loss", function()
  start { rules = { "cycles" } }
  wait(1000)
  expect(game.status, "lost")
  expect(game.message, "Ember wins")
  expect(game.snakes[2].score, 3)
end)
