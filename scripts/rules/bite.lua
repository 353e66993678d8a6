-- Bite another snake and the rest of its tail is yours.
needs_rival()

local POINTS = setting("points", 1, 0, 100) -- for each segment taken

every_snake.biting = nil -- the snake that this one has run into during this tick

-- Segment 1 is the head, which cannot be bitten off.
local function is_behind_the_head(crash)
  return crash.segment ~= nil and crash.segment > 1
end

-- The snakes have not moved yet, so only remember the bite. `on_tick` carries it out.
function on_crash(snake, crash)
  if crash.cause == "snake" and is_behind_the_head(crash) then
    snake.biting = crash.others[1]
    return "pass"
  end
end

local function bite(snake, other)
  for number, cell in ipairs(other.body) do
    if number > 1 and cell == snake.head then
      local taken = other.length - number + 1
      shrink(other, taken)
      grow(snake, taken)
      snake.score = snake.score + taken * POINTS
      sound("pop")
      return
    end
  end
end

function on_tick()
  for _, snake in ipairs(game.snakes) do
    local other = snake.biting
    snake.biting = nil
    if other and snake.alive and not other.removed and other.alive then
      bite(snake, other)
    end
  end
end
