-- Pick up a shield. It takes your next crash, and gives you a moment to get away.
local TICKS = setting("ticks", 12, 1, 200)
kind { name = "shield", colour = "#79c0ff", shape = "shield", count = setting("count", 1, 0, 100) }
every_snake.shielded = false
every_snake.safe_until = 0

function on_touch(snake, thing)
  if thing.kind == "shield" and not snake.shielded then snake.shielded = true; remove(thing); sound("coin") end
end

function on_crash(snake, crash)
  if game.tick >= snake.safe_until then
    if not snake.shielded then return end
    snake.shielded, snake.safe_until = false, game.tick + TICKS
    sound("zap")
  end
  return crash.segment and "pass" or "stop" -- over a snake, but not into a wall
end

function on_draw()
  for _, snake in ipairs(snakes()) do
    if snake.shielded or game.tick < snake.safe_until and every(2) then paint(snake, 1, "#cae8ff") end
  end
end
