-- Hold Shift to go faster than the other snakes.
local TIMES = setting("times", 2, 2, 5) -- how many times faster you go

key_hint("shift", "boost")

game.boost = 1 -- how many times faster the clock now runs
every_snake.held_back = 1 -- how many times longer than usual this snake now waits between moves

local function hold_back(snake, times)
  local usual_wait = math.max(1, snake.move_every // snake.held_back)
  snake.move_every = usual_wait * times
  snake.held_back = times
end

-- Speeds up the clock, and makes all but the first snake wait that much longer between moves.
local function set_boost(times)
  local usual_speed = game.speed / game.boost
  game.speed = usual_speed * times
  game.boost = times
  for number, snake in ipairs(game.snakes) do
    if number == 1 then
      hold_back(snake, 1)
    else
      hold_back(snake, times)
    end
  end
end

local function end_boost()
  if game.boost > 1 then
    set_boost(1)
  end
end

-- During a tick the speeds are the usual ones, so that other rules can change them.
function on_move()
  end_boost()
end

function on_tick()
  end_boost()
  local top_speed = 1000 -- no game can go faster
  if held("shift") and game.speed * TIMES <= top_speed then
    set_boost(TIMES)
  end
end
