-- Six levels, with five lives and twelve foods on each.
-- After Roman Martynyuk's article on Snake in MQL5, whose levels these are.
variant {
  title = "Campaign",
  about = "Six levels, with five lives and twelve foods on each.",
  medals = { 24, 60, 120 }, -- the scores for bronze, silver and gold
}

use("food", { count = 3 })
use "no_reverse"
use "wrap"
local lives = use("lives", { count = 5, shown = false }) -- `use` returns that rule's settings

local GOAL = setting("goal", 12, 1, 400) -- the foods that open the next level

game.speed = setting("speed", 10, 1, 60) -- ticks a second
every_snake.lives = lives.count -- lives left. Declared here too, in case `lives` is switched off
levels { "campaign/1", "campaign/2", "campaign/3", "campaign/4", "campaign/5", "campaign/6" }
player { name = "Green", colour = "#3fb950", keys = "arrows" }

local eaten = 0 -- foods since this level began, or began again
local reached = 0 -- the level that the lives were last handed out for

local function hand_out_lives()
  for _, snake in ipairs(game.snakes) do
    snake.lives = lives.count
    if snake.keys and not snake.alive then
      respawn(snake) -- a friend who was out joins in again
    end
  end
end

function on_level()
  eaten = 0
  if game.level == reached then
    wait_for_key("Try again")
  else
    reached = game.level
    wait_for_key("Level " .. game.level)
    hand_out_lives()
  end
end

function on_eat(_, thing)
  if thing.growth > 0 then
    eaten = eaten + 1
  end
  if eaten >= GOAL then
    next_level()
  end
end

-- `lives` has already taken one. A bot's crash does not cost the players their progress.
function on_die(snake)
  if snake.keys and snake.respawning then
    restart_level()
  end
end

function on_draw()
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
