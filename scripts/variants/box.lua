-- A big empty box, where even the tip of your tail is fatal.
-- After chapter 13 of "Elm by Example", by Grzegorz Balcerek.
variant { title = "Box", about = "A big empty box, where even the tip of your tail is fatal." }
medal_scores { 15, 35, 70 } -- for bronze, silver and gold

use "food"
use "no_reverse"

game.speed = setting("speed", 10, 1, 60) -- ticks a second
levels { "box" }
kind { name = "food", colour = "#3fb950" }

local LENGTH = setting("length", 4, 1, 100)

player { name = "Cobalt", colour = "#3b6cff", keys = "arrows", length = LENGTH }
every_snake.length = LENGTH -- so that anyone who joins starts as long

-- In other games the tail gets out of the way in time.
function on_move(snake, to)
  if to ~= snake.tail then
    return
  end
  -- After a meal two segments lie on the tail's cell, and the game sees that crash by itself.
  if to ~= segment(snake, snake.length - 1) then
    hit(snake, "self")
  end
end
