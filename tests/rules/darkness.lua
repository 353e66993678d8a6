test("only cells near the head are lit, and the light follows it", function()
  start { rules = { "darkness" }, settings = { ["darkness.radius"] = 2 }, board = [[
    oo>.......
  ]] }
  expect(game.fills[at(3, 0)], nil)
  expect(game.fills[at(6, 0)], "#000000")
  wait(3)
  expect(game.fills[at(6, 0)], nil)
  expect(game.fills[at(0, 0)], "#000000")
end)

test("the light comes on when the game is over", function()
  start { rules = { "darkness" }, board = [[
    .......oo>
  ]] }
  wait(1)
  expect(game.fills[at(0, 0)], nil)
end)

test("rows far from every head are dark from end to end", function()
  start { rules = { "darkness" }, extra = "levels { { width = 30, height = 30 } }" }
  for x = 0, 29 do expect(game.fills[at(x, 0)], "#000000") end
  expect(game.fills[game.snakes[1].head], nil)
end)
