-- Hold Shift to go faster, while the other snakes keep their pace.
local TIMES = setting("times", 2, 2, 5)
game.boost = 1 -- how many times faster the clock now runs
every_snake.held_back = 1

-- Speeds up the clock, and makes all but the first snake wait that much longer between moves.
local function set_boost(times)
  game.speed, game.boost = game.speed / game.boost * times, times
  for number, snake in ipairs(game.snakes) do
    local wait = number == 1 and 1 or times
    snake.move_every, snake.held_back = math.max(1, snake.move_every // snake.held_back) * wait, wait
  end
end

-- During a tick the speeds are the usual ones, so that other rules can change them.
function on_move()
  if game.boost > 1 then set_boost(1) end
end

function on_tick()
  if game.boost > 1 then set_boost(1) end
  if held("shift") and game.speed * TIMES <= 1000 then set_boost(TIMES) end -- 1000 is the top speed
end
