-- The rules of Battlesnake: eat or starve, and be the last snake alive.
variant { title = "Survival", about = "Eat or starve. The longer snake wins a head-on crash, and the last alive wins." }

local DAMAGE = setting("damage", 14, 0, 100)
local RIVALS = setting("rivals", 3, 0, 3) -- who join a snake that would otherwise be alone
local rival_brains = { bot "greedy", bot "careful", bot "greedy" }

levels { "duel" }
kind { name = "food", colour = "#f85149", shape = "apple", edible = true, count = setting("food", 3, 0, 100) }
kind { name = "hazard", colour = "#a371f760", shape = "tile", count = setting("hazards", 0, 0, 60) }
player { name = "Green", colour = "#3fb950", keys = "arrows" }
every_snake.health = 100

local reaching_for = {} -- the food that each snake's head is about to land on

function on_start()
  if #game.snakes > 1 then return end
  for n = 1, RIVALS do add_snake { name = ({ "Blue", "Orange", "Violet" })[n], brain = rival_brains[n] } end
end

function on_spawn(snake)
  local stack = {}
  for n = 1, snake.length do stack[n] = snake.head end
  place(snake, stack)
  snake.health = 100
end

-- Hunger kills before crashes are judged, so a starved snake blocks nobody.
function on_move(snake, to)
  local food = nearest(to)
  reaching_for[snake] = food and food.cell == to and food or nil
  local in_hazard = thing_at(to, "hazard") and not reaching_for[snake]
  snake.health = math.max(0, snake.health - 1 - (in_hazard and DAMAGE or 0))
  if snake.health == 0 and not reaching_for[snake] then kill(snake, in_hazard and "hazard" or "out-of-health") end
  -- A longer snake that reverses runs into its body anyway.
  if snake.length == 2 and to == snake.neck then hit(snake, "self") end
end

function on_crash(snake, crash)
  if crash.cause ~= "head" then return end
  for _, other in ipairs(crash.others) do
    if other.length >= snake.length then return end
  end
  return "pass"
end

function on_eat(snake)
  snake.health = 100
  snake.score = snake.score + 1
  add_segment(snake, snake.tail)
end

function on_die(snake)
  if reaching_for[snake] then remove(reaching_for[snake]) end
end

function on_tick()
  local left, anyone_steers = {}, false
  for _, snake in ipairs(game.snakes) do
    if snake.alive or snake.respawning then table.insert(left, snake) end
    if snake.keys then anyone_steers = true end
  end
  if #game.snakes < 2 or #left > 1 then return end
  if #left == 0 then lose("Nobody is left: a draw")
  elseif left[1].keys or not anyone_steers then win(left[1].name .. " wins")
  else lose(left[1].name .. " wins") end
end

function on_draw()
  for _, snake in ipairs(snakes()) do show(snake.name .. " health", snake.health) end
end
