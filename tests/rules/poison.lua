test("poison shortens a snake, and kills one that is too short", function()
  start { rules = { "poison" }, board = "ooo>PP." }
  wait(1)
  expect_board "...o>P."
  expect(game.snakes[1].score, 0)
  wait(1)
  expect(game.snakes[1].cause, "poison")
end)

test("no poison appears within three cells of a head", function()
  start { rules = { "poison" }, settings = { ["food.count"] = 0 }, stock = true, board = "oo>....." }
  expect_board "oo>...PP"
end)
