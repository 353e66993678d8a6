-- Biting yourself cuts you in two, and the back half slithers off as a snake of its own.
local MOST = setting("most", 8, 2, 30) -- with this many snakes, the back half is just lost
every_snake.cut_at = nil
every_snake.stray = false

local function wander(me)
  if not is_safe(step(me.head, me.direction)) or math.random(5) == 1 then return pick(safe_directions(me)) end
end

function on_crash(snake, crash)
  if crash.cause == "self" and crash.segment then snake.cut_at = crash.segment; return "pass" end
end

function on_tick()
  for _, snake in ipairs(game.snakes) do
    local cut, body, back = snake.cut_at, snake.body, {}
    snake.cut_at = nil
    if snake.stray and not snake.alive then remove(snake)
    elseif cut and snake.alive and body[cut] == snake.head then
      for i = #body, cut + 1, -1 do table.insert(back, body[i]) end
      shrink(snake, #back + 1)
      if #back > 0 and #game.snakes < MOST then add_snake { cells = back, brain = wander, stray = true } end
      sound("pop")
    end
  end
end
