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
  local best_way = nil
  local lowest_cost = math.huge
  for _, way in ipairs(safe_directions(me)) do
    local cell = step(me.head, way)
    local cost = 0
    if food then
      cost = distance(cell, food.cell)
    end
    if room(cell) < me.length then
      cost = cost + 1000 -- more than any distance, so a dead end is the last choice
    end
    if cost < lowest_cost then
      best_way = way
      lowest_cost = cost
    end
  end
  return best_way
end

function on_draw()
  for _, snake in ipairs(snakes()) do
    for _, way in ipairs(safe_directions(snake)) do
      local cell = step(snake.head, way)
      label(cell, room(cell))
    end
  end
end
