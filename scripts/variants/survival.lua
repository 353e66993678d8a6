-- The rules of Battlesnake: eat or starve, and be the last snake alive.
variant {
  title = "Survival",
  about = "Eat or starve. Head on, the longer snake lives. The last alive wins.",
}
medal_scores { 4, 8, 14 } -- for bronze, silver and gold

local FULL_HEALTH = 100
local DAMAGE = setting("damage", 14, 0, 100) -- the extra health that a move onto a hazard costs
local RIVALS = setting("rivals", 3, 0, 3) -- who join a snake that would otherwise be alone
local rival_brains = { bot "greedy", bot "careful", bot "greedy" }

levels { "duel" }

kind {
  name = "food",
  colour = "#f85149",
  shape = "apple",
  edible = true,
  count = setting("food", 3, 0, 100),
}

kind {
  name = "hazard",
  colour = "#a371f760",
  shape = "tile",
  count = setting("hazards", 0, 0, 60),
}

player { name = "Green", colour = "#3fb950", keys = "arrows" }

every_snake.health = FULL_HEALTH -- each move costs 1, and at 0 the snake starves

local reaching_for = {} -- the food that each snake's head is about to land on

function on_start()
  if #game.snakes > 1 then
    return
  end
  local names = { "Blue", "Orange", "Violet" }
  for number = 1, RIVALS do
    add_snake { name = names[number], brain = rival_brains[number] }
  end
end

-- A snake starts coiled up, with all its segments on one cell.
function on_spawn(snake)
  local cells = {}
  for number = 1, snake.length do
    cells[number] = snake.head
  end
  place(snake, cells)
  snake.health = FULL_HEALTH
end

-- `nearest` finds any edible thing, so this works for the food of other rules too.
local function food_at(cell)
  local food = nearest(cell)
  if food and food.cell == cell then
    return food
  end
  return nil
end

local function lose_health(snake, amount)
  snake.health = math.max(0, snake.health - amount)
end

local function starve_if_empty(snake, cause)
  if snake.health == 0 then
    kill(snake, cause)
  end
end

-- Hunger kills before crashes are judged, so a starved snake blocks nobody.
function on_move(snake, to)
  reaching_for[snake] = food_at(to)
  if reaching_for[snake] then
    lose_health(snake, 1) -- even at 0 it lives, because it is about to eat
  elseif thing_at(to, "hazard") then
    lose_health(snake, 1 + DAMAGE)
    starve_if_empty(snake, "hazard")
  else
    lose_health(snake, 1)
    starve_if_empty(snake, "out-of-health")
  end

  -- Turning back is fatal. A longer snake runs into its body anyway.
  if snake.length == 2 and to == snake.neck then
    hit(snake, "self")
  end
end

local function is_longer_than_all(snake, others)
  for _, other in ipairs(others) do
    if other.length >= snake.length then
      return false
    end
  end
  return true
end

function on_crash(snake, crash)
  if crash.cause == "head" and is_longer_than_all(snake, crash.others) then
    return "pass"
  end
end

function on_eat(snake)
  snake.health = FULL_HEALTH
  snake.score = snake.score + 1
  add_segment(snake, snake.tail)
end

-- Food is used up even if the snake dies as it gets there.
function on_die(snake)
  if reaching_for[snake] then
    remove(reaching_for[snake])
  end
end

local function snakes_still_in()
  local found = {}
  for _, snake in ipairs(game.snakes) do
    if snake.alive or snake.respawning then
      table.insert(found, snake)
    end
  end
  return found
end

local function are_all_bots()
  for _, snake in ipairs(game.snakes) do
    if snake.keys then
      return false
    end
  end
  return true
end

-- When a bot beats a person, the game counts as lost.
local function announce(winner)
  if winner.keys or are_all_bots() then
    win(winner.name .. " wins")
  else
    lose(winner.name .. " wins")
  end
end

function on_tick()
  if #game.snakes < 2 then
    return -- a snake that plays alone has nobody to beat
  end
  local still_in = snakes_still_in()
  if #still_in == 0 then
    lose("Nobody is left: a draw")
  elseif #still_in == 1 then
    announce(still_in[1])
  end
end

-- A person who plays alone is "You". Where several play, each goes by their name.
local function title_of(person)
  for _, other in ipairs(game.snakes) do
    if other.keys and other ~= person then
      return person.name
    end
  end
  return "You"
end

-- To one side of the head, where it hides neither the snake nor the way ahead.
local function label_cell(snake)
  local side = "up"
  if snake.direction == "up" or snake.direction == "down" then
    side = "right"
  end
  local cell = step(snake.head, side)
  if not inside(cell) or distance(cell, snake.head) > 1 then -- with `wrap`, it is far away
    return step(snake.head, opposite(side))
  end
  return cell
end

function on_draw()
  for _, snake in ipairs(game.snakes) do
    if snake.alive then
      bar(snake.name, snake.health, FULL_HEALTH, snake.colour)
    else
      bar(snake.name, 0, FULL_HEALTH, snake.colour)
    end
    if snake.keys and snake.alive then
      label(label_cell(snake), title_of(snake), snake.colour, 0.4)
    end
  end
end
