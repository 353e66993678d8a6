-- It is night, and you see only what is near a snake's head.
local RADIUS = setting("radius", 5, 1, 30)

function on_draw()
  local dark = {} -- from 0 to 1, for the cells near a head
  for _, snake in ipairs(snakes()) do
    for y = -RADIUS, RADIUS do
      for x = -RADIUS, RADIUS do
        local cell = at(snake.head.x + x, snake.head.y + y)
        dark[cell] = math.min(dark[cell] or 1, (math.sqrt(x * x + y * y) - RADIUS + 1) / 2)
      end
    end
  end
  if #snakes() == 0 then return end
  local at, fill = at, fill -- locals are quicker, which counts on the largest boards
  for y = 0, game.height - 1 do
    for x = 0, game.width - 1 do
      local cell = at(x, y)
      if not dark[cell] then fill(cell, "black") elseif dark[cell] > 0 then fill(cell, fade("black", dark[cell])) end
    end
  end
end
