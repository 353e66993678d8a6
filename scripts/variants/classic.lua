-- Eat, grow, and don't crash.
variant { title = "Classic", about = "Eat, grow, and don't crash." }
medals { 15, 35, 70 } -- the scores for bronze, silver and gold

use "food"
use "no_reverse"

player { name = "Green", colour = "#3fb950", keys = "arrows" }
