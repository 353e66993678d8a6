-- There is no food and no hunger, and tails never move: squeeze the others out.
kind { name = "food", count = 0 }
every_snake.health = 100

-- A tail stays put for as long as two segments lie on it.
local function pin_tail(snake)
  local _, segment = snake_at(snake.tail)
  if segment == snake.length then add_segment(snake, snake.tail) end
end

on_spawn = pin_tail

function on_tick()
  for _, snake in ipairs(snakes()) do pin_tail(snake) snake.health = 100 end
  for _, thing in ipairs(things()) do
    if thing.edible then set_count(thing.kind, 0) remove(thing) end
  end
end
