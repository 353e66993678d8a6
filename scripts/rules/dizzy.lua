-- A mushroom scores extra, but swaps your keys for a while.
local TICKS = setting("ticks", 40, 1, 1000) -- how long you stay dizzy
local POINTS = setting("points", 3, 0, 100) -- for each mushroom

kind {
  name = "mushroom",
  colour = "orchid",
  shape = "mushroom",
  count = setting("count", 1, 0, 100),
}

every_snake.dizzy_until = 0 -- the last tick on which this snake's keys are swapped

function on_spawn(snake)
  snake.dizzy_until = 0
end

function on_touch(snake, thing)
  if thing.kind == "mushroom" then
    snake.dizzy_until = game.tick + TICKS
    snake.score = snake.score + POINTS
    remove(thing)
    sound("boing")
  end
end

-- A bot has no keys to swap, so it never gets dizzy.
function on_turn(snake, direction)
  if snake.keys and game.tick <= snake.dizzy_until then
    return opposite(direction)
  end
end

function on_draw()
  for _, snake in ipairs(snakes()) do
    if game.tick < snake.dizzy_until then
      paint(snake, 1, "orchid")
      show(snake.name .. " dizzy", snake.dizzy_until - game.tick)
    end
  end
end
