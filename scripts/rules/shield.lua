-- Pick up a shield, and it takes your next crash.
local TICKS = setting("ticks", 12, 1, 200) -- how long you have to get away

kind {
  name = "shield",
  colour = "#79c0ff",
  shape = "shield",
  count = setting("count", 1, 0, 100),
}

every_snake.shielded = false -- true while this snake carries a shield
every_snake.safe_until = 0 -- before this tick, no crash hurts it

local function is_getting_away(snake)
  return game.tick < snake.safe_until
end

local function use_up_shield(snake)
  snake.shielded = false
  snake.safe_until = game.tick + TICKS
  sound("zap")
end

function on_touch(snake, thing)
  if thing.kind == "shield" and not snake.shielded then
    snake.shielded = true
    remove(thing)
    sound("coin")
  end
end

function on_crash(snake, crash)
  if not is_getting_away(snake) then
    if not snake.shielded then
      return -- no answer, so it is a crash as usual
    end
    use_up_shield(snake)
  end
  if crash.segment then
    return "pass" -- over a snake
  end
  return "stop" -- but not into a wall
end

function on_draw()
  for _, snake in ipairs(snakes()) do
    local is_blinking = is_getting_away(snake) and every(2)
    if snake.shielded or is_blinking then
      paint(snake, 1, "#cae8ff")
    end
  end
end
