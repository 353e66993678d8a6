test("a snake crashes into a solid segment", function()
  start { rules = { "cheese" }, board = [[
    oooo>.
    ......
    ......
  ]] }
  play("DLU")
  expect(game.snakes[1].cause, "self")
end)

test("a snake crosses a hole in its body", function()
  start { rules = { "cheese" }, board = [[
    ......
    oooo>.
    ......
  ]] }
  play("DLUU")
  expect(game.snakes[1].alive)
  expect(game.snakes[1].head, at(3, 0))
end)

test("holes are drawn faded", function()
  start { rules = { "cheese" }, board = [[
    ......
    oooo>.
    ......
  ]] }
  expect(#game.snakes[1].paints[2], #"#rrggbbaa")
  expect(game.snakes[1].paints[3], nil)
end)
