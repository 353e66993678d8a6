test("food steps away from a near snake, until it is cornered", function()
  start { rules = { "fleeing_food" }, settings = { ["fleeing_food.ticks"] = 1 }, board = "oo>..F.#" }
  wait(1)
  expect_board ".oo>..F#"
  wait(3)
  expect_board "...ooo>#"
end)

test("far food and things that are not food stay", function()
  start { rules = { "fleeing_food", "rocks" }, settings = { ["fleeing_food.ticks"] = 1 }, board = "oo>..R...F." }
  wait(1)
  expect_board ".oo>.R...F."
end)

test("food does not flee into a dead end", function()
  start { rules = { "fleeing_food" }, settings = { ["fleeing_food.ticks"] = 1 }, board = [[
    ......#
    oo>..F.
    #######
  ]] }
  wait(1)
  expect(things()[1].cell, at(5, 0))
  wait(1)
  expect(things()[1].cell, at(5, 0))
end)
