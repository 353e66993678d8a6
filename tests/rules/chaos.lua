local KINDS = { dizzy = "mushroom", golden = "golden", lasers = "laser", poison = "poison", rocks = "rock" }
local STILL = "function on_move() return false end function on_crash() return 'stop' end"

test("the rule changes after ten seconds, and says so", function()
  start { rules = { "chaos" }, extra = STILL }
  local first = game.shown.Rule
  wait(seconds(10) - 1)
  expect(game.shown.Rule, first)
  expect(game.shown["Next in"], "1")
  wait(1)
  expect(game.shown.Rule ~= first)
  expect(#game.said, 2)
end)

test("each rule has a turn, and only its own things are on the board", function()
  start { rules = { "chaos" }, settings = { ["chaos.seconds"] = 1 }, extra = STILL }
  local seen = {}
  for _ = 1, 10 do
    local rule = game.shown.Rule
    expect(seen[rule], nil, rule)
    seen[rule] = true
    for owner, name in pairs(KINDS) do
      expect(#things(name) > 0, owner == rule, name)
    end
    wait(seconds(1))
  end
end)
