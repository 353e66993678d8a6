test("a snake waits at an edge, a wall or a rock", function()
  for _, board in ipairs { ".oo>", "oo>#", "oo>R" } do
    start { rules = { "peaceful", "rocks" }, board = board }
    wait(3)
    expect_board(board)
  end
end)

test("a snake slides over itself", function()
  start { rules = { "peaceful" }, board = [[
    ......
    ooooo>
    ......
  ]] }
  play("ULDD")
  expect(game.snakes[1].head, at(4, 2))
  expect(game.status, "playing")
end)

test("two snakes slide through each other", function()
  start { rules = { "peaceful" }, board = "oo>.<oo" }
  wait(4)
  expect_board "<oo.oo>"
end)
