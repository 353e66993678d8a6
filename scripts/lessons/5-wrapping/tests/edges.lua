forbid "wrap"

test("leaving on the right comes back on the left", function()
  start { board = [[
    ......
    ...oo>
  ]] }
  wait(1)
  expect_board [[
    ......
    >...oo
  ]]
end)

test("leaving on the left comes back on the right", function()
  hint "Off the left edge, cell.x is -1. Return a cell in the last column."
  start { board = [[
    ......
    <oo...
  ]] }
  wait(1)
  expect_board [[
    ......
    oo...<
  ]]
end)

test("leaving at the bottom comes back at the top", function()
  hint "Rows wrap by game.height, and this board is not square."
  start { board = [[
    ...
    .o.
    .o.
    .v.
  ]] }
  wait(1)
  expect_board [[
    .v.
    ...
    .o.
    .o.
  ]]
end)

test("leaving at the top comes back at the bottom", function()
  hint "cell.y % game.height is always a row of the board."
  start { board = [[
    .^.
    .o.
    .o.
    ...
  ]] }
  wait(1)
  expect_board [[
    .o.
    .o.
    ...
    .^.
  ]]
end)

test("reaching a length of 5, 10 and so on scores 10 more", function()
  hint "In on_eat, ask whether snake.length % 5 == 0."
  start { board = "oo>FFFFFFF.." }
  wait(1)
  expect(game.snakes[1].score, 1, "the score at length 4")
  wait(1)
  expect(game.snakes[1].score, 12, "the score at length 5")
  wait(5)
  expect(game.snakes[1].score, 27, "the score at length 10")
end)
