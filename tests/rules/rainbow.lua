test("colours ripple from the head to the tail", function()
  start { rules = { "rainbow" }, board = [[
    ooo>....
  ]] }
  local before = game.snakes[1].paints
  expect(before[1], nil)
  expect(before[2] ~= before[3])
  wait(2)
  expect(game.snakes[1].paints[3], before[2])
end)
