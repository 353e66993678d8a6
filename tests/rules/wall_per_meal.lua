test("a meal builds a wall more than three cells from the head", function()
  start { rules = { "wall_per_meal" }, board = "oo>F...." }
  wait(1)
  expect_board "ooo>...#"
end)

test("no wall cuts the board in two", function()
  start { rules = { "wall_per_meal" }, board = "oo>F......F" }
  wait(1)
  expect_board "ooo>......F"
end)

test("walls still come on a board that is already in parts", function()
  start { rules = { "wall_per_meal" }, board = "oo>F....#." }
  wait(1)
  expect_board "ooo>...##."
end)

test("the largest board takes twenty walls a meal", function()
  start { rules = { "wall_per_meal" }, settings = { ["wall_per_meal.count"] = 20 }, extra = [[
    levels { { width = 1000, height = 1000 } }
    function on_level() spawn("food", step(snakes()[1].head, "right")) end
  ]] }
  wait(1)
  expect(#game.walls, 20)
end)
