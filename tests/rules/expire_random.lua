test("random lifetimes differ, and run from half the time to all of it", function()
  start { rules = { "expire", "peaceful" }, settings = { ["expire.ticks"] = 10, ["expire.random"] = true }, board = [[
    oo>#################
    FFFFFFFFFFFFFFFFFFFF
    FFFFFFFFFFFFFFFFFFFF
  ]] }
  wait(4)
  expect(#things("food"), 40)
  for _ = 5, 10 do
    local before = #things("food")
    wait(1)
    expect(#things("food") < before)
  end
  expect(#things("food"), 0)
end)
