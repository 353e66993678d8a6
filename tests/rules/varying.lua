test("the amount of food takes every value in its range and no other", function()
  start { rules = { "varying", "peaceful" },
    settings = { ["varying.least"] = 2, ["varying.most"] = 4, ["varying.ticks"] = 1 } }
  local seen = {}
  for _ = 1, 60 do
    wait(1)
    seen[#things("food")] = true
  end
  expect(seen, { [2] = true, [3] = true, [4] = true })
end)

test("it varies whatever kind the game feeds you", function()
  start { rules = { "varying" }, stock = true,
    settings = { ["food.count"] = 0, ["varying.least"] = 3, ["varying.most"] = 3, ["varying.ticks"] = 1 },
    extra = [[kind { name = "berry", edible = true }]], board = [[
    oo>...
    .....B
  ]] }
  wait(1)
  expect(#things("berry"), 3)
  expect(#things("food"), 0)
end)
