-- The game starts faster or slower than the rules before this one ask.
local PERCENT = setting("percent", 150, 25, 400)

game.speed = math.max(1, math.min(game.speed * PERCENT / 100, 1000)) -- ticks a second
