-- Eating swaps your head and tail, so you set off the other way.
every_snake.swapping = false -- true if this snake has eaten during this tick

-- The swap waits for `on_tick`, so that two meals at once do not swap the snake back again.
function on_eat(snake)
  snake.swapping = true
end

-- The snake's cells from tail to head. A snake that has just grown has several segments on one
-- cell, and those must end up at the new tail.
local function reversed_body(snake)
  local body = snake.body
  local cells = {}
  for number = #body, 1, -1 do
    if body[number] ~= cells[#cells] then
      table.insert(cells, body[number])
    end
  end
  while #cells < #body do
    table.insert(cells, snake.head)
  end
  return cells
end

-- The player has no time to react to a swap, so do not leave the snake facing a crash.
local function face_a_safe_way(snake)
  if is_safe(step(snake.head, snake.direction)) then
    return
  end
  local ways = safe_directions(snake)
  if #ways > 0 then
    snake.direction = ways[1]
  end
end

local function swap(snake)
  local cells = reversed_body(snake)
  if #cells > 1 then
    place(snake, cells, direction_to(cells[2], cells[1])) -- facing away from its new neck
  else
    place(snake, cells)
  end
  face_a_safe_way(snake)
end

function on_tick()
  for _, snake in ipairs(game.snakes) do
    if snake.swapping and snake.alive then
      swap(snake)
    end
    snake.swapping = false
  end
end
