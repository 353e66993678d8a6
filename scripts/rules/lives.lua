-- A crash costs one of your lives, and the score stays.
every_snake.lives = setting("count", 3, 1, 9) -- how many are left, counting the one being played

local SHOWN = setting("shown", true) -- false: another rule shows them its own way

function on_die(snake)
  snake.lives = snake.lives - 1
  if snake.lives > 0 then
    respawn(snake)
  end
end

function on_draw()
  if SHOWN then
    for _, snake in ipairs(game.snakes) do
      show(snake.name .. " lives", snake.lives)
    end
  end
end
