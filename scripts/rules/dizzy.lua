-- A mushroom scores extra, but swaps left with right and up with down for a while.
local TICKS = setting("ticks", 40, 1, 1000)
local POINTS = setting("points", 3, 0, 100)
kind { name = "mushroom", colour = "orchid", shape = "mushroom", count = setting("count", 1, 0, 100) }
every_snake.dizzy_until = 0

function on_spawn(snake) snake.dizzy_until = 0 end

function on_touch(snake, thing)
  if thing.kind ~= "mushroom" then return end
  snake.dizzy_until, snake.score = game.tick + TICKS, snake.score + POINTS
  remove(thing)
  sound("boing")
end

function on_turn(snake, direction)
  if snake.keys and game.tick <= snake.dizzy_until then return opposite(direction) end
end

function on_draw()
  for _, snake in ipairs(snakes()) do
    if game.tick < snake.dizzy_until then
      paint(snake, 1, "orchid")
      show(snake.name .. " dizzy", snake.dizzy_until - game.tick)
    end
  end
end
