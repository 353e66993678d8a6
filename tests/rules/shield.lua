test("a shield holds off a crash for a moment, once", function()
  start { rules = { "shield" }, settings = { ["shield.ticks"] = 3 }, board = "oo>S#" }
  wait(1)
  expect(game.snakes[1].paints[1], "#cae8ff")
  wait(3)
  expect_board ".oo>#"
  wait(1)
  expect(game.snakes[1].cause, "wall")
end)

test("a second shield is left for later", function()
  start { rules = { "shield" }, board = "oo>SS." }
  wait(2)
  expect(#things("shield"), 1)
end)

test("a shield saves a snake from poison", function()
  start { rules = { "shield", "poison" }, board = "o>SP.." }
  wait(3)
  expect_board "...o>."
  expect(game.snakes[1].shielded, false)
end)

test("peaceful, put first, answers before a shield is spent", function()
  start { rules = { "peaceful", "shield" }, board = "oo>S#" }
  wait(3)
  expect(game.snakes[1].shielded)
end)
