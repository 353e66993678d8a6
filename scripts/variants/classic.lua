-- Eat, grow, and don't crash.
variant { title = "Classic", about = "Eat, grow, and don't crash." }
medal_scores { 15, 35, 70 } -- for bronze, silver and gold

use "food"
use "no_reverse"

player { name = "Green", colour = "#3fb950", keys = "arrows" }
