-- Eat the goo in the pit before it rots.
-- After chapter 6 of "Realm of Racket".
variant { title = "Goo", about = "Eat the goo in the pit before it rots." }

local food = use("food", { count = 6 })
use("expire", { ticks = 150 })

game.speed = setting("speed", 10, 1, 60)
levels { "pit" }
kind { name = "food", count = 0 } -- goo takes its place
kind { name = "goo", colour = "#a371f7", shape = "blob", edible = true, count = food.count }
player { name = "Green", colour = "#3fb950", keys = "arrows", length = setting("length", 1, 1, 100) }

-- A longer snake that reverses hits its neck anyway. This one's neck is its tail, which would move away.
function on_move(snake, to)
  if snake.length == 2 and to == snake.neck then hit(snake, "self") end
end
