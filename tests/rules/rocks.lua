test("hitting a rock is fatal", function()
  start { rules = { "rocks" }, board = "oo>R." }
  wait(1)
  expect_board "ooxR."
  expect(game.snakes[1].cause, "thing")
end)

test("no rock appears within three cells of a head", function()
  start { rules = { "rocks" }, settings = { ["rocks.count"] = 400, ["food.count"] = 0 }, stock = true,
    board = "oo>......" }
  expect_board "oo>...RRR"
end)
