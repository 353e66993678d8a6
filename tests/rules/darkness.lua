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
