-- It is night, and you see only what is near a snake's head.
local RADIUS = setting("radius", 5, 1, 50)

function on_draw()
  local living = snakes()
  if #living == 0 then return end
  for y = 0, game.height - 1 do
    for x = 0, game.width - 1 do
      local gap = math.huge
      for _, snake in ipairs(living) do
        gap = math.min(gap, math.sqrt((x - snake.head.x) ^ 2 + (y - snake.head.y) ^ 2))
      end
      if gap > RADIUS - 1 then fill(at(x, y), fade("black", math.min(1, (gap - RADIUS + 1) / 2))) end
    end
  end
end
