-- Bite another snake and the rest of its tail is yours. Add player2 or a bot to have one to bite.
local POINTS = setting("points", 1, 0, 100) -- for each segment taken
every_snake.biting = nil

function on_crash(snake, crash)
  if crash.cause == "snake" and (crash.segment or 1) > 1 then snake.biting = crash.others[1]; return "pass" end
end

local function bite(snake, other)
  for segment, cell in ipairs(other.body) do
    if segment > 1 and cell == snake.head then
      local taken = other.length - segment + 1
      shrink(other, taken)
      grow(snake, taken)
      snake.score = snake.score + taken * POINTS
      return sound("pop")
    end
  end
end

function on_tick()
  for _, snake in ipairs(game.snakes) do
    local other = snake.biting
    snake.biting = nil
    if other and snake.alive and not other.removed and other.alive then bite(snake, other) end
  end
end
