-- Bite yourself, and your back half slithers off on its own.
local MOST = setting("most", 8, 2, 30) -- with this many snakes, the back half is just lost

every_snake.cut_at = nil -- the number of the segment that this snake has bitten during this tick
every_snake.stray = false -- true for a snake that was once the back half of another

-- A stray's brain. It turns when it must, and one time in five just for fun.
local function wander(me)
  local ahead = step(me.head, me.direction)
  if not is_safe(ahead) or math.random(5) == 1 then
    return pick(safe_directions(me))
  end
end

-- The snake has not moved yet, so only remember the bite. `on_tick` makes the cut.
function on_crash(snake, crash)
  if crash.cause == "self" and crash.segment then
    snake.cut_at = crash.segment
    return "pass"
  end
end

local function cut_in_two(snake, cut)
  local body = snake.body
  local back = {}
  for number = #body, cut + 1, -1 do -- backwards, because the old tail is the new head
    table.insert(back, body[number])
  end
  shrink(snake, #back + 1) -- the bitten segment goes too
  if #back > 0 and #game.snakes < MOST then
    add_snake { cells = back, brain = wander, stray = true }
  end
  sound("pop")
end

function on_tick()
  for _, snake in ipairs(game.snakes) do
    local cut = snake.cut_at
    snake.cut_at = nil
    if snake.stray and not snake.alive then
      remove(snake)
    elseif cut and snake.alive and snake.body[cut] == snake.head then
      cut_in_two(snake, cut)
    end
  end
end
