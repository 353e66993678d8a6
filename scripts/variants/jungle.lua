-- A huge jungle, twenty rivals and three lives. Be the first to 100 points.
variant { title = "Jungle", about = "A huge jungle, twenty rivals and three lives." }
medal_scores { 25, 60, 100 } -- for bronze, silver and gold

local RIVALS = setting("rivals", 20, 0, 40)
local GOAL = setting("goal", 100, 5, 500) -- points
local VIEW = setting("view", 27, 9, 80) -- cells across
local SIZE = 80
local THICKETS = 45
local SAFE_SECONDS = 2 -- at the start of each life

use("food", { count = 70 })
use "no_reverse"
use "leftovers"

game.speed = setting("speed", 9, 1, 60) -- ticks a second
game.lives = setting("lives", 3, 1, 9)

sprite {
  name = "crown",
  layer = 1,
  colours = { y = "gold", r = "crimson" },
  pixels = [[
    y..y..y
    yy.y.yy
    yyyyyyy
    yryryry
    yyyyyyy
  ]],
}

-- Each thicket is a short, straight wall. They keep to a grid, so that none can close a gap.
local function plant_thickets()
  for _ = 1, THICKETS do
    local cell = at(math.random(0, 7) * 10 + 4, math.random(0, 7) * 10 + 4)
    local way = pick(directions)
    for _ = 1, 4 do
      set_wall(cell, true)
      cell = step(cell, way)
    end
  end
end

levels { { width = SIZE, height = SIZE, build = plant_thickets } }

player { name = "You", colour = "#3fb950", keys = "arrows" }

-- A rival sometimes dawdles, or nobody could keep up with it.
local greedy = bot "greedy"
local function rival(me)
  if math.random(3) == 1 and is_safe(step(me.head, me.direction)) then
    return me.direction
  end
  return greedy(me)
end

for number = 1, RIVALS do
  player { name = "Rival " .. number, brain = rival }
end

every_snake.sheltered_until = 0 -- before this tick, it slides through other snakes

function on_spawn(snake)
  if snake.keys then
    snake.sheltered_until = game.tick + seconds(SAFE_SECONDS)
  end
end

function on_crash(snake, crash)
  if game.tick < snake.sheltered_until and #crash.others > 0 then
    return "pass"
  end
end

-- A crash costs half your points. Rivals come back for ever.
function on_die(snake)
  snake.score = snake.score // 2
  if snake.keys then
    game.lives = game.lives - 1
  end
  if not snake.keys or game.lives > 0 then
    respawn(snake)
  end
  if snake.keys and snake.respawning then
    wait_for_key("Try again")
  end
end

local function leader()
  local best = game.snakes[1]
  for _, snake in ipairs(game.snakes) do
    if snake.score > best.score then
      best = snake
    end
  end
  return best
end

function on_tick()
  local best = leader()
  if best.score >= GOAL and best.keys then
    win("You rule the jungle!")
  elseif best.score >= GOAL then
    lose(best.name .. " rules the jungle.")
  end
end

function on_draw()
  local me = game.snakes[1]
  camera(me.head, VIEW, VIEW * 3 // 4)
  bar("Goal", me.score, GOAL)
  show("Lives", game.lives)
  if game.tick < me.sheltered_until and every(2) then
    paint(me, 1, "white")
  end

  local best = leader()
  if best.alive and best.score > 0 then
    draw(at(best.head.x, best.head.y - 1), "crown")
  end
end
