-- Eating makes a snake longer and scores points. Fill the board to win.
kind { name = "food", colour = "#f85149", shape = "apple", edible = true, count = setting("count", 1, 0, 400) }
every_thing.growth = 1
every_thing.points = 1

function on_eat(snake, thing)
  grow(snake, thing.growth)
  snake.score = snake.score + thing.points
end

function on_tick()
  if free_cell() then return end
  for _, snake in ipairs(snakes()) do
    if #safe_directions(snake) == 0 and not nearest(snake.head) then win("You filled the board!") end
  end
end
