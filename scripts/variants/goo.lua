-- Eat the goo in the pit before it rots.
-- After chapter 6 of "Realm of Racket".
variant { title = "Goo", about = "Eat the goo in the pit before it rots." }
medal_scores { 20, 50, 100 } -- for bronze, silver and gold

local food = use("food", { count = 6 }) -- `use` returns that rule's settings
use("expire", { ticks = 150 })

game.speed = setting("speed", 10, 1, 60) -- ticks a second
levels { "pit" }
kind { name = "food", count = 0 } -- goo takes its place
kind { name = "goo", colour = "#a371f7", shape = "blob", edible = true, count = food.count }

local LENGTH = setting("length", 1, 1, 100)

player { name = "Green", colour = "#3fb950", keys = "arrows", length = LENGTH }
every_snake.length = LENGTH -- so that anyone who joins starts as long

-- Turning back is fatal. A longer snake hits its neck anyway, but the neck of a snake of two
-- segments is also its tail, which would move out of the way.
function on_move(snake, to)
  if snake.length == 2 and to == snake.neck then
    hit(snake, "self")
  end
end
