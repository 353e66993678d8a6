-- `gridcoil test` plays this game with your rules, and tells you if it goes another way.

local function has_food()
  for _, thing in ipairs(things()) do
    if thing.edible then
      return true
    end
  end
  return false
end

test("the first meal is counted", function()
  start { autopilot = true }
  expect(game.shown["Meals"], "0")
  if has_food() then -- some games, such as light cycles, have none
    wait_until(function()
      return game.shown["Meals"] ~= "0"
    end)
  end
end)
