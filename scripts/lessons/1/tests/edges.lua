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
  start { board = "oo>FFFFFFF.." }
  wait(1)
  expect(game.snakes[1].score, 1, "the score at length 4")
  wait(1)
  expect(game.snakes[1].score, 12, "the score at length 5")
  wait(5)
  expect(game.snakes[1].score, 27, "the score at length 10")
end)
