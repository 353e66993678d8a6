test("a rock jumps when its time comes, but not near a head", function()
  start { rules = { "moving_rocks" }, settings = { ["moving_rocks.ticks"] = 2 }, board = "Roo>......" }
  wait(1)
  expect_board "R.oo>....."
  wait(1)
  expect(#things("rock"), 1)
  local cell = things("rock")[1].cell
  expect(cell == at(1, 0) or cell == at(9, 0))
end)

test("a rock with nowhere to go stays", function()
  start { rules = { "moving_rocks" }, settings = { ["moving_rocks.ticks"] = 1 }, board = "oo>..R" }
  wait(1)
  expect_board ".oo>.R"
end)
