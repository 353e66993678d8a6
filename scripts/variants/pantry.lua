-- A mouse clears the pantry of crumbs, with three cats on its tail.
variant { title = "Pantry", about = "Eat every crumb. Cheese makes the cats run from you." }
medal_scores { 150, 350, 550 } -- for bronze, silver and gold

use "wrap"
use "lives"

local BRAVE_SECONDS = setting("brave", 6, 1, 60) -- how long a cheese lasts
local CAT_COLOURS = { "#f0883e", "#d2a8ff", "#e6edf3" }
local RESTS = { 3, 4, 6 } -- by level: a cat rests for one tick in this many

game.speed = setting("speed", 7, 1, 60) -- ticks a second

-- In `pixels`, a dot is see-through and # takes the colour of the snake or thing.
sprite {
  name = "mouse",
  size = 1.4, -- in cells
  colours = { p = "pink", k = "#161b22" },
  pixels = [[
    .##......##.
    #pp#....#pp#
    #pp######pp#
    .##########.
    ..########..
    ..#k####k#..
    ..########..
    p..######..p
    .pp######pp.
    p...#pp#...p
    .....pp.....
  ]],
}

sprite {
  name = "cat",
  layer = 1, -- above the crumbs
  colours = { p = "pink", g = "#3fb950", k = "#161b22" },
  pixels = [[
    .#........#.
    .##......##.
    .#p#....#p#.
    .##########.
    ############
    ##gk####kg##
    ##gk####kg##
    ############
    #####pp#####
    .###k##k###.
    ..###kk###..
  ]],
}

sprite {
  name = "wedge",
  colours = { h = "#b8860b" },
  pixels = [[
    ......##..
    ....#####.
    ..########
    ##########
    #hh####h##
    #hh#######
    #####hh###
    ##########
  ]],
}

sprite { name = "crumb", shape = "circle", size = 0.35 }

tune { name = "tiptoe", notes = "E4 . G4 . A4 Bb4 A4 G4 E4 . D4 E4 -", speed = 10 }
tune { name = "brave", notes = "D4 G4 B4 D5 - B4 D5 -", speed = 14 }

kind { name = "crumb", colour = "#d9b382", shape = "crumb", edible = true }
kind { name = "cheese", colour = "gold", shape = "wedge", edible = true }
kind {
  name = "cat",
  shape = "cat",
  number = 1,
  home = false, -- the cell where it starts
  came_from = false, -- the cell that it has just left
  asleep_until = 0, -- a tick
}

player { name = "Mouse", colour = "#a8b3bf", keys = "arrows" }
every_snake.length = 1
every_snake.wanted = false -- a turn to take as soon as there is a gap

local MAZE = {
  legend = { o = "crumb", H = "cheese", C = { "crumb", "cat" } },
  map = [[
    xxxxxxxxxxxxxxxxxxxxx
    xHooooooxoooooooooCox
    xoxxoxxoxoxxxoxoxxxox
    xooCooxooooCooxooooHx
    xxxoxoxxxoxxxoxxxoxox
    xoooxoooooooooooooxox
    xoxxxoxoxxoxxoxoxxxox
    ooooooxoxoHoxoxoooooo
    xoxxxoxoxxoxxoxoxxxox
    xoxoooooooooooooxooox
    xoxoxxxoxxxxxoxoxoxxx
    xHooooxooo>oooxooooox
    xoxxxoxoxoxxxoxxxoxox
    xoooooooxooooooooooHx
    xxxxxxxxxxxxxxxxxxxxx
  ]],
}
levels { MAZE, MAZE, MAZE }

local brave_ticks = 0 -- while this is above 0, the cats run away

local function send_home(cat, nap_seconds)
  if cat.home and not is_wall(cat.home) then -- another rule may have built a wall there
    cat.cell = cat.home
  end
  cat.asleep_until = game.tick + seconds(nap_seconds)
end

function on_level()
  brave_ticks = 0
  for number, cat in ipairs(things("cat")) do
    cat.number = number
    cat.home = cat.cell
    cat.colour = CAT_COLOURS[number] or "tan"
    send_home(cat, number - 1) -- they wake one by one
  end
  sound("tiptoe")
  wait_for_key("Level " .. game.level)
end

function on_die(mouse)
  for _, cat in ipairs(things("cat")) do
    send_home(cat, cat.number - 1)
  end
  mouse.wanted = false
  if mouse.keys and mouse.respawning then
    wait_for_key("Caught!")
  end
end

-- A key that is pressed too early is kept, so that corners are easy to take.
function on_turn(mouse, direction)
  if is_wall(step(mouse.head, direction)) then
    mouse.wanted = direction
    return false
  end
  mouse.wanted = false
end

function on_crash(_, crash)
  if crash.cause == "wall" then
    return "stop"
  elseif crash.cause == "self" or crash.cause == "snake" or crash.cause == "head" then
    return "pass"
  end
end

function on_eat(mouse, thing)
  mouse.score = mouse.score + 1
  if thing.kind == "cheese" then
    brave_ticks = seconds(BRAVE_SECONDS)
    sound("brave")
  end
end

local function is_awake(cat)
  return game.tick >= cat.asleep_until
end

local function meet(mouse, cat)
  if not is_awake(cat) then
    return
  end
  if brave_ticks > 0 then
    mouse.score = mouse.score + 20
    send_home(cat, 4)
    sound("pop")
  else
    hit(mouse, "cat")
  end
end

function on_touch(mouse, thing)
  if thing.kind == "cat" then
    meet(mouse, thing)
  end
end

-- The first cat follows you, the second heads you off, and the third wanders.
local function target_of(cat, mouse)
  if cat.number == 2 then
    return step(step(mouse.head, mouse.direction), mouse.direction)
  elseif cat.number == 3 then
    return at(math.random(0, game.width - 1), math.random(0, game.height - 1))
  end
  return mouse.head
end

-- A cat never turns back unless it must, so it can be led round a shelf.
local function next_cell(cat, target)
  local best_cell = cat.cell
  local lowest_cost = math.huge
  for _, way in ipairs(shuffle { "up", "right", "down", "left" }) do
    local cell = step(cat.cell, way)
    local cost = distance(cell, target)
    if brave_ticks > 0 then
      cost = -cost -- the farther the better
    end
    if cell == cat.came_from then
      cost = cost + 1000
    elseif thing_at(cell, "cat") then
      cost = cost + 500 -- or one cat would hide another
    end
    if inside(cell) and not is_wall(cell) and cost < lowest_cost then
      best_cell = cell
      lowest_cost = cost
    end
  end
  return best_cell
end

local function prowl(cat)
  local mice = snakes()
  local is_resting = every(RESTS[game.level] or 6) or (brave_ticks > 0 and every(2))
  if #mice == 0 or is_resting or not is_awake(cat) then
    return
  end
  local prey = mice[cat.number % #mice + 1] -- with several mice, the cats share them out
  local cell = next_cell(cat, target_of(cat, prey))
  cat.came_from = cat.cell
  cat.cell = cell
  for _, mouse in ipairs(mice) do
    if mouse.head == cell then
      meet(mouse, cat)
    end
  end
end

local function warn_bots(cat)
  mark_danger(cat.cell)
  for _, way in ipairs(directions) do
    mark_danger(step(cat.cell, way))
  end
end

local function colour_of(cat)
  local colour = CAT_COLOURS[cat.number] or "tan"
  local is_blinking = brave_ticks < seconds(1.5) and game.tick % 4 < 2 -- time is nearly up
  if not is_awake(cat) then
    return fade(colour, 0.3)
  elseif brave_ticks > 0 and not is_blinking then
    return "royalblue"
  end
  return colour
end

function on_tick()
  brave_ticks = math.max(brave_ticks - 1, 0)
  for _, mouse in ipairs(snakes()) do
    if mouse.wanted and not is_wall(step(mouse.head, mouse.wanted)) then
      mouse.direction = mouse.wanted
      mouse.wanted = false
    end
  end
  for _, cat in ipairs(things("cat")) do
    prowl(cat)
    cat.colour = colour_of(cat)
    if brave_ticks < 3 then
      warn_bots(cat)
    end
  end
  if #things("crumb") + #things("cheese") == 0 then
    next_level()
  end
end

function on_draw()
  for _, mouse in ipairs(snakes()) do
    face(mouse, "mouse")
  end
  if brave_ticks > 0 then
    bar("Brave", brave_ticks, seconds(BRAVE_SECONDS), "gold")
  end
end
