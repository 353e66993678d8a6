-- Eating makes a snake longer and scores points. Fill the board to win.
kind {
  name = "food",
  colour = "#f85149",
  shape = "apple",
  edible = true,
  count = setting("count", 1, 0, 400),
}

every_thing.growth = 1 -- how many segments a snake gains by eating this thing
every_thing.points = 1 -- how much it scores

function on_eat(snake, thing)
  grow(snake, thing.growth)
  snake.score = snake.score + thing.points
end

function on_tick()
  if free_cell() then
    return -- the board is not full yet
  end
  for _, snake in ipairs(snakes()) do
    local is_stuck = #safe_directions(snake) == 0
    if is_stuck and not nearest(snake.head) then -- `nearest` finds nothing once all is eaten
      win("You filled the board!")
    end
  end
end
