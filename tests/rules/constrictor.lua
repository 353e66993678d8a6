test("the tail never moves", function()
  start { rules = { "constrictor" } }
  local tail = game.snakes[1].tail
  play "..U.."
  expect({ game.snakes[1].tail, game.snakes[1].length }, { tail, 9 })
end)

test("there is no food, and health stays full", function()
  start { rules = { "survival", "constrictor" } }
  expect(#things(), 0)
  wait(4)
  expect({ #things(), game.snakes[1].health }, { 0, 100 })
end)
