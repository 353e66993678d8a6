-- `gridcoil test` plays this game with your rules, and tells you if it goes another way.

test("the first meal is counted", function()
  start { autopilot = true }
  expect(game.shown["Meals"], "0")
  wait_until(function()
    return game.shown["Meals"] ~= "0"
  end)
end)
