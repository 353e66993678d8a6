-- Your own Snake. Change something and save: the game changes while you play.
-- A line that starts with two dashes is a comment, which the game skips.
variant { title = "My game", about = "Plums are worth more than apples." }

use "classic" -- one snake, apples, and no turning back
use "wrap" -- one of the many built-in rules

levels { "garden" } -- the map in levels/garden.txt
game.speed = 6 -- moves a second

local PLUM_POINTS = 5

-- A new kind of thing. There are always `count` of them on the board.
kind {
  name = "plum",
  colour = "orchid",
  shape = "heart",
  edible = true,
  count = 1,
  points = PLUM_POINTS, -- what eating one scores
  growth = 1, -- how much longer it makes the snake
}

local plums = 0 -- how many have been eaten

-- The game calls this whenever a snake eats anything.
-- The lines with three dashes let your editor suggest fields when you type "snake." or "thing."
---@param snake Snake
---@param thing Thing
function on_eat(snake, thing)
  if thing.kind == "plum" then
    plums = plums + 1
    say(snake.name .. " ate a plum!")
  end
end

-- The game calls this when it draws the screen.
function on_draw()
  show("Plums", plums)
end
