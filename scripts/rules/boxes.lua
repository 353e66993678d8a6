-- Push a box onto a cross to get a prize. A stuck box is smashed.
local COUNT = setting("count", 1, 1, 50) -- boxes, and as many goals
local POINTS = setting("points", 5, 0, 100) -- for each prize

kind { name = "box", colour = "peru", shape = "crate", solid = true, count = COUNT, keep_away = 3 }
kind { name = "goal", colour = "khaki", shape = "cross", count = COUNT }
kind { name = "prize", colour = "hotpink", shape = "heart", edible = true }

local function turn_into_prize(box, cell)
  local goal = thing_at(cell, "goal")
  remove(box)
  remove(goal)
  spawn("prize", cell)
  sound("coin")
end

local function push(box, direction)
  local beyond = step(box.cell, direction)
  if is_free(beyond) then
    box.cell = beyond
  elseif is_safe(beyond) and thing_at(beyond, "goal") then
    turn_into_prize(box, beyond)
  else
    remove(box)
    sound("pop")
  end
end

-- A box is solid, so running into one counts as a crash. "pass" lets the snake go on.
function on_crash(snake, crash)
  if crash.thing and crash.thing.kind == "box" then
    push(crash.thing, snake.direction)
    return "pass"
  end
end

function on_eat(snake, thing)
  if thing.kind == "prize" then
    snake.score = snake.score + POINTS
  end
end
