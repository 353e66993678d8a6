test("each meal adds speed, up to the fastest", function()
  start { rules = { "speedup" }, settings = { ["speedup.fastest"] = 9 }, board = "oo>FFF.." }
  wait(1)
  expect(game.shown.Speed, "8.5")
  wait(2)
  expect(game.speed, 9)
end)

test("a game that is already faster is not slowed", function()
  start { rules = { "speedup" }, extra = "game.speed = 30", board = "oo>F.." }
  wait(1)
  expect(game.speed, 30)
end)
