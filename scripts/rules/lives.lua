-- Every snake has three lives. A crash costs one, and the score stays.
every_snake.lives = setting("count", 3, 1, 9)

function on_die(snake)
  snake.lives = snake.lives - 1
  if snake.lives > 0 then respawn(snake) end
end

function on_draw()
  for _, snake in ipairs(game.snakes) do show(snake.name .. " lives", snake.lives) end
end
