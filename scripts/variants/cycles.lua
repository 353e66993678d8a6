-- Light cycles: box your rival in with your trail. First to three.
variant { title = "Light cycles", about = "Box your rival in with your trail. First to three." }
medal_scores { 1, 2, 3 } -- for bronze, silver and gold

use "no_reverse"

local GOAL = setting("goal", 3, 1, 20) -- the rounds that win the game
local RIVALS = setting("rivals", 1, 1, 3) -- the bots that join a rider who would be alone
local RIVAL_NAMES = { "Ember", "Volt", "Orchid" }
local RIVAL_COLOURS = { "#ff8c42", "#e3d341", "#d670d6" }

game.speed = setting("speed", 10, 1, 60) -- ticks a second
player { name = "Cyan", colour = "#22d3ee", keys = "arrows" }
every_snake.length = 2

levels {
  {
    map = [[
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ....>...........................
      ................................
      ................................
      ...........................<....
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
    ]],
  },
}

local news = nil -- how the last round ended

-- Room to ride in counts for most. After that, a rival likes to cut across your path.
local function worth_of(me, way)
  local cell = step(me.head, way)
  local worth = space_from(cell) + math.random() * 2.2 -- a little chance, so that rounds differ
  if way == me.direction then
    worth = worth + 2
  end
  if is_dangerous(cell) then
    worth = worth - 100
  end
  for _, other in ipairs(snakes()) do
    local ahead = step(other.head, other.direction)
    if other ~= me and cell == ahead then
      worth = worth - 50 -- both would crash
    elseif other ~= me and other.keys then
      worth = worth - distance(cell, step(step(ahead, other.direction), other.direction)) / 2
    end
  end
  return worth
end

local function ride(me)
  local best_way = nil
  local best_worth = -math.huge -- smaller than any number, so the first way beats it
  for _, way in ipairs(safe_directions(me)) do
    local worth = worth_of(me, way)
    if worth > best_worth then
      best_way = way
      best_worth = worth
    end
  end
  return best_way
end

function on_start()
  if #game.snakes == 1 then
    for number = 1, RIVALS do
      local colour = RIVAL_COLOURS[number]
      add_snake { name = RIVAL_NAMES[number], colour = colour, brain = ride }
    end
  end
end

function on_level()
  if news then
    wait_for_key(news)
  end
end

local function count_people(riders)
  local people = 0
  for _, rider in ipairs(riders) do
    if rider.keys then
      people = people + 1
    end
  end
  return people
end

local function riders_still_in()
  local found = {}
  for _, rider in ipairs(game.snakes) do
    if rider.alive or rider.respawning then
      table.insert(found, rider)
    end
  end
  return found
end

-- When a bot beats a person, the game counts as lost.
local function announce(winner)
  if winner.keys or count_people(game.snakes) == 0 then
    win(winner.name .. " wins")
  else
    lose(winner.name .. " wins")
  end
end

local function end_round(survivors)
  news = "A draw"
  for _, rider in ipairs(survivors) do
    rider.score = rider.score + 1
    news = rider.name .. " takes the round"
    if rider.score >= GOAL then
      announce(rider)
      return
    end
  end
  if #survivors > 1 then
    news = "The bots take the round"
  end
  for _, rider in ipairs(game.snakes) do
    respawn(rider)
  end
  restart_level()
end

function on_tick()
  for _, rider in ipairs(snakes()) do
    grow(rider) -- as fast as it moves, so its tail stays where it began
  end
  local survivors = riders_still_in()
  local people_are_out = count_people(game.snakes) > 0 and count_people(survivors) == 0
  if #survivors <= 1 or people_are_out then
    end_round(survivors)
  end
end

function on_draw()
  show("First to", GOAL)
  for _, rider in ipairs(snakes()) do
    paint(rider, 1, "white")
  end
end
