-- Your own Snake. Change something and save: the game changes while you play.
-- A line that starts with two dashes is a comment, which the game skips.
variant { title = "My game", about = "Plums are worth more than apples." }

use "classic" -- one snake, apples, and no turning back
use "wrap" -- `gridcoil list` names the other rules that you can use

levels { "garden" } -- the map in levels/garden.txt
game.speed = 6 -- moves a second

local PLUM_POINTS = 5

-- A new kind of thing. There are always `count` of them on the board.
-- Eating one scores its `points`, and makes the snake longer by its `growth`.
kind { name = "plum", colour = "orchid", shape = "heart", edible = true, count = 1, points = PLUM_POINTS, growth = 1 }

local plums = 0

-- The game calls this whenever a snake eats anything.
-- The two lines with three dashes let your editor suggest fields when you type "snake." or "thing."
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
