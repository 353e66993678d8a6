-- Six levels, with five lives and twelve foods on each.
-- After Roman Martynyuk's article on Snake in MQL5, whose levels these are.
variant { title = "Campaign", about = "Six levels, with five lives and twelve foods on each." }
medal_scores { 24, 60, 120 } -- for bronze, silver and gold

use("food", { count = 3 })
use "no_reverse"
use "wrap"
local lives = use("lives", { count = 5, shown = false }) -- `use` returns that rule's settings

local GOAL = setting("goal", 12, 1, 400) -- the foods that open the next level
local LIFE_BONUS = 2 -- at the finish, for each life that was left at the end of a level
local CONFETTI = { "gold", "tomato", "deepskyblue", "orchid", "springgreen" }

game.speed = setting("speed", 10, 1, 60) -- ticks a second
every_snake.lives = lives.count -- lives left. Declared here too, in case `lives` is switched off
levels { "campaign/1", "campaign/2", "campaign/3", "campaign/4", "campaign/5", "campaign/6" }
player { name = "Green", colour = "#3fb950", keys = "arrows" }

-- It takes the place of the usual sound of that name.
tune { name = "win", notes = "C5 C5 C5 C5 - G#4 - A#4 - C5 . A#4 C5 - - -", speed = 9 }

local eaten = 0 -- foods since this level began, or began again
local reached = 0 -- the level that the lives were last handed out for
local began_at = 0 -- the tick on which this level began, or began again
local crashes = 0
local scores_before = {} -- each snake's score when this level first began
local lives_saved = {} -- each snake's lives at the ends of levels, added up
local offer = nil -- the level that an earlier game reached, while you can still go on from it
local resumed_at = nil -- that level, if you did
local is_finished = false

local function hand_out_lives()
  for _, snake in ipairs(game.snakes) do
    snake.lives = lives.count
    if snake.keys and not snake.alive then
      respawn(snake) -- a friend who was out joins in again
    end
  end
end

local function save_lives()
  for _, snake in ipairs(game.snakes) do
    lives_saved[snake] = (lives_saved[snake] or 0) + snake.lives
  end
end

local function withdraw_offer()
  offer = nil
  key_hint("c", false)
end

function on_start()
  local furthest = math.min(remember("level", 1), game.level_count)
  if furthest > 1 then
    offer = furthest
    key_hint("c", "continue at level " .. offer)
  end
end

function on_key(key)
  if key == "c" and offer then
    resumed_at = offer
    go_to_level(offer)
    withdraw_offer()
  end
end

local function begin_new_level()
  if reached > 0 then
    save_lives()
    withdraw_offer()
  end
  reached = game.level
  if reached > remember("level", 1) then
    keep("level", reached)
  end
  for _, snake in ipairs(game.snakes) do
    scores_before[snake] = snake.score
  end
  if offer then
    wait_for_key("Start afresh, or press C for level " .. offer)
  else
    wait_for_key("Level " .. game.level)
  end
  hand_out_lives()
end

-- The points of a failed try go too, or crashing would be a way to eat more.
local function begin_again()
  for _, snake in ipairs(game.snakes) do
    snake.score = scores_before[snake] or 0
  end
  wait_for_key("Try again")
end

function on_level()
  eaten = 0
  began_at = game.tick
  if game.level == reached then
    begin_again()
  else
    begin_new_level()
  end
end

-- Some levels start beside a wall, and the key that starts you must not send you into it.
function on_turn(snake, direction)
  if game.tick == began_at + 1 and is_wall(step(snake.head, direction)) then
    return false
  end
end

local function verdict()
  if resumed_at then
    return "Finished from level " .. resumed_at .. ". A whole run earns a bonus."
  elseif crashes == 0 then
    return "Every level, without a crash!"
  elseif crashes == 1 then
    return "Every level, with one crash"
  end
  return "Every level, with " .. crashes .. " crashes"
end

local function bonus_of(snake)
  if resumed_at then
    return 0
  end
  return (lives_saved[snake] or 0) * LIFE_BONUS
end

local function finish()
  is_finished = true
  save_lives()
  for _, snake in ipairs(game.snakes) do
    snake.score = snake.score + bonus_of(snake)
  end
  keep("level", nil) -- the next game has nothing left to continue
  win(verdict())
end

function on_eat(snake, thing)
  if snake.keys then
    withdraw_offer()
  end
  if thing.growth > 0 then
    eaten = eaten + 1
  end
  if eaten >= GOAL and game.level < game.level_count then
    next_level()
  elseif eaten >= GOAL and not is_finished then
    finish()
  end
end

-- `lives` has already taken one. A bot's crash does not cost the players their progress.
function on_die(snake)
  if snake.keys then
    crashes = crashes + 1
  end
  if snake.keys and snake.respawning and not is_finished then
    restart_level()
  end
end

local function draw_confetti()
  for _ = 1, 60 do
    local cell = at(math.random(game.width) - 1, math.random(game.height) - 1)
    if is_free(cell) then
      draw(cell, "star", pick(CONFETTI))
    end
  end
end

function on_draw()
  if is_finished then
    draw_confetti()
    show("Bonus for lives", bonus_of(game.snakes[1]))
  end
  show("Level", game.level .. " of " .. game.level_count)
  show("Food left", math.max(GOAL - eaten, 0))
  for _, snake in ipairs(game.snakes) do
    if snake.number == 1 then
      show("Lives", snake.lives)
    else
      show(snake.name .. " lives", snake.lives)
    end
  end
end
