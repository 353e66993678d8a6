test("biting yourself makes two snakes", function()
  start { rules = { "split" }, board = [[
    .........
    ooooooo>.
    .........
  ]] }
  play("DLU")
  expect_board [[
    .........
    ...<oo^o.
    ......oo.
  ]]
end)

test("a stray that dies leaves the game", function()
  start { rules = { "split" }, board = [[
    #########
    ooooooo>.
    ######...
  ]] }
  play("DLU")
  expect(#game.snakes, 2)
  for _ = 1, 2 do play("RDLU") end
  expect(#game.snakes, 1)
end)
