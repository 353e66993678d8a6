-- `gridcoil test` plays these games with your rules, and tells you if they go another way.
-- On a board, oo> is a snake that is going right, a dot is floor, and P is a plum.

test("a plum makes the snake longer, and is counted", function()
  start { board = [[
    ......
    oo>P..
    ......
  ]] }
  play "RD" -- one key for each tick: right, then down
  expect_board [[
    ......
    .ooo..
    ...v..
  ]]
  expect(game.shown["Plums"], "1")
end)
