-- The game runs faster or slower than usual.
local PERCENT = setting("percent", 150, 25, 400) -- 100 leaves the speed as it is

-- A game can only run at 1 to 1000 ticks a second.
local function within_limits(speed)
  return math.max(1, math.min(speed, 1000))
end

game.speed = within_limits(game.speed * PERCENT / 100) -- ticks a second
