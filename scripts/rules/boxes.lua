-- Push a box onto a goal to get a prize to eat. A box that cannot move is smashed.
local COUNT = setting("count", 1, 1, 50)
local POINTS = setting("points", 5, 0, 100)
kind { name = "box", colour = "peru", shape = "crate", solid = true, count = COUNT, keep_away = 3 }
kind { name = "goal", colour = "khaki", shape = "cross", count = COUNT }
kind { name = "prize", colour = "hotpink", shape = "heart", edible = true }

function on_crash(snake, crash)
  local box = crash.thing
  if not box or box.kind ~= "box" then return end
  local beyond = step(box.cell, snake.direction)
  local goal = is_safe(beyond) and thing_at(beyond, "goal")
  if is_free(beyond) then box.cell = beyond else remove(box); sound(goal and "coin" or "pop") end
  if goal then remove(goal); spawn("prize", beyond) end
  return "pass"
end

function on_eat(snake, thing)
  if thing.kind == "prize" then snake.score = snake.score + POINTS end
end
