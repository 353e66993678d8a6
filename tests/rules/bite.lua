test("a bite takes the rest of the other's tail", function()
  start { rules = { "bite" }, board = [[
    ...o....
    ...o....
    ...v....
    ........
    ooooo>..
  ]] }
  wait(2)
  expect(game.snakes[1].length, 5)
  expect(game.snakes[1].score, 2)
  expect(game.snakes[2].length, 4)
  expect(game.snakes[2].alive)
end)

test("heads that meet still crash", function()
  start { rules = { "bite" }, board = [[
    oo>.<oo
  ]] }
  wait(1)
  expect(game.snakes[1].cause, "head")
end)
