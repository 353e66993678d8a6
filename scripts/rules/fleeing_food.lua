-- Food runs from you. Luckily it is slower than you.
local TICKS = setting("ticks", 3, 1, 100) -- between its steps
local SIGHT = setting("sight", 4, 1, 100) -- how many cells away it notices a head

-- A free cell next to the food that is farther from the head, or nil if it need not or cannot run.
local function escape_from(food, head)
  local gap = distance(food.cell, head)
  if gap > SIGHT then
    return nil
  end
  local ways = shuffle { "up", "right", "down", "left" } -- so that you cannot guess its way
  for _, way in ipairs(ways) do
    local cell = step(food.cell, way)
    local is_a_trap = is_dead_end(cell) and not is_dead_end(food.cell)
    if is_free(cell) and distance(cell, head) > gap and not is_a_trap then
      return cell
    end
  end
  return nil
end

local function flee(food)
  for _, snake in ipairs(snakes()) do
    local cell = escape_from(food, snake.head)
    if cell then
      food.cell = cell
      return -- only one step, however many snakes are near
    end
  end
end

function on_tick()
  if not every(TICKS) then
    return
  end
  for _, thing in ipairs(things()) do
    if thing.edible then
      flee(thing)
    end
  end
end
