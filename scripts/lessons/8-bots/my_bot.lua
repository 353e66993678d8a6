-- Lesson 8: a snake that steers itself.

-- A flood fill: how many safe cells can be reached from `first`?
local function room(first)
  local found = { first }
  local seen = {} -- seen[cell] is true for each cell in `found`
  seen[first] = true
  for _, cell in ipairs(found) do -- the list grows while the loop goes through it
    for _, way in ipairs(directions) do
      local next_door = step(cell, way)
      if is_safe(next_door) and not seen[next_door] then
        seen[next_door] = true
        table.insert(found, next_door)
      end
    end
  end
  return #found
end

-- The game asks this which way the bot goes next.
function think(me)
  local food = nearest(me.head)
  if food then
    return direction_to(me.head, food.cell)
  end
end

function on_draw()
  for _, snake in ipairs(snakes()) do
    for _, way in ipairs(safe_directions(snake)) do
      local cell = step(snake.head, way)
      label(cell, room(cell))
    end
  end
end
