-- Eating swaps a snake's head and tail, so it sets off the other way.
every_snake.swapping = false

function on_eat(snake) snake.swapping = true end

local function swap(snake)
  local body, cells = snake.body, {}
  for i = #body, 1, -1 do
    if body[i] ~= cells[#cells] then table.insert(cells, body[i]) end
  end
  while #cells < #body do table.insert(cells, snake.head) end -- stacked segments belong at the tail
  place(snake, cells, cells[2] and direction_to(cells[2], cells[1]))
  if not is_safe(step(snake.head, snake.direction)) then
    snake.direction = safe_directions(snake)[1] or snake.direction
  end
end

function on_tick()
  for _, snake in ipairs(game.snakes) do
    if snake.swapping and snake.alive then swap(snake) end
    snake.swapping = false
  end
end
