-- Spit your tail's tip at rocks and snakes.
-- A click shoots too.
use "rocks"

local POINTS = setting("points", 2, 0, 20) -- for each hit
local DAMAGE = setting("damage", 2, 1, 20) -- the segments that a snake loses when it is hit
local RANGE = setting("range", 12, 2, 100) -- how many cells a shot flies
local SHORTEST = 2 -- a snake this short has no tail to spare

key_hint("x", "shoot")
tune { name = "pew", notes = "E6 B5 E5", speed = 30 }
tune { name = "smash", notes = "G3 C3 G4", speed = 20 }
kind { name = "shot", colour = "gold", shape = "diamond", heading = "right", flown = 0 }

local function shoot()
  local snake = game.snakes[1]
  if not snake or not snake.alive then
    return
  end
  if snake.length <= SHORTEST then
    say("Eat to reload")
    return
  end
  shrink(snake)
  spawn("shot", snake.head, { heading = snake.direction })
  sound("pew")
end

function on_key(key)
  if key == "x" then
    shoot()
  end
end

function on_click()
  shoot()
end

-- Damages whatever is on the cell, and says whether there was anything.
local function strike(cell, shooter)
  local rock = thing_at(cell, "rock")
  local victim = snake_at(cell)
  if rock then
    remove(rock)
  elseif victim and victim ~= shooter then
    shrink(victim, math.min(DAMAGE, victim.length - 1))
  else
    return false
  end
  shooter.score = shooter.score + POINTS
  sound("smash")
  return true
end

local function fly(shot)
  local ahead = step(shot.cell, shot.heading)
  local is_spent = shot.flown >= RANGE or not inside(ahead) or is_wall(ahead)
  local shooter = game.snakes[1]
  if is_spent or not shooter or strike(ahead, shooter) then
    remove(shot)
  else
    shot.cell = ahead
    shot.flown = shot.flown + 1
  end
end

-- Shots fly before the snakes move, so that one can clear a rock that is right in front.
function on_move(snake)
  if snake.number ~= 1 then
    return
  end
  for _, shot in ipairs(things("shot")) do
    fly(shot)
  end
end

-- They fly again afterwards, which makes them twice as fast as a snake.
function on_tick()
  for _, shot in ipairs(things("shot")) do
    fly(shot)
  end
end
