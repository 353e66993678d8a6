test("a dead snake becomes food for another", function()
  start { rules = { "leftovers" }, board = [[
    .oo>#
    .....
    oo>..
  ]] }
  wait(1)
  expect(#things("scrap"), 3)
  play("", "UU")
  expect(game.snakes[2].score, 1)
  expect(game.snakes[2].length, 4)
end)
