test("a box pushed onto a goal becomes a prize", function()
  start { rules = { "boxes" }, legend = { B = "box", G = "goal", P = "prize" }, board = [[
    oo>B.G..
  ]] }
  wait(1)
  expect_board [[
    .oo>BG..
  ]]
  wait(1)
  expect_board [[
    ..oo>P..
  ]]
  wait(1)
  expect(game.snakes[1].score, 6)
  expect(game.snakes[1].length, 4)
end)

test("a box that cannot move is smashed", function()
  start { rules = { "boxes" }, legend = { B = "box", G = "goal", P = "prize" }, board = [[
    oo>B#
  ]] }
  wait(1)
  expect_board [[
    .oo>#
  ]]
end)

test("a box is never pushed off the board", function()
  start { rules = { "boxes" }, legend = { B = "box", G = "goal", P = "prize" }, board = [[
    oo>B
  ]] }
  wait(1)
  expect_board [[
    .oo>
  ]]
  expect(#things(), 0)
end)
