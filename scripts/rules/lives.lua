-- A crash costs one of your lives, and the score stays.
every_snake.lives = setting("count", 3, 1, 9) -- how many are left, counting the one being played

local SHOWN = setting("shown", true) -- false: another rule shows them its own way

local function news_of(snake)
  local news = snake.lives .. " lives left"
  if snake.lives == 1 then
    news = "Last life"
  end
  if #game.snakes > 1 then
    return snake.name .. ": " .. news
  end
  return news
end

function on_die(snake)
  snake.lives = math.max(snake.lives - 1, 0)
  if snake.lives > 0 then
    respawn(snake)
    if snake.keys then
      wait_for_key(news_of(snake)) -- a person needs a moment to find their snake again
    end
  end
end

function on_draw()
  if SHOWN then
    for _, snake in ipairs(game.snakes) do
      show(snake.name .. " lives", snake.lives)
    end
  end
end
