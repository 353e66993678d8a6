-- Food runs from a snake that comes near. Luckily it is slower than you.
local TICKS = setting("ticks", 3, 1, 100) -- between its steps
local SIGHT = setting("sight", 4, 1, 100)

local function flee(thing, head)
  local far = distance(thing.cell, head)
  if far > SIGHT then return end
  for _, way in ipairs(shuffle { "up", "right", "down", "left" }) do
    local cell = step(thing.cell, way)
    if is_free(cell) and distance(cell, head) > far then thing.cell = cell; return true end
  end
end

function on_tick()
  if not every(TICKS) then return end
  for _, thing in ipairs(things()) do
    for _, snake in ipairs(snakes()) do
      if not thing.edible or flee(thing, snake.head) then break end
    end
  end
end
