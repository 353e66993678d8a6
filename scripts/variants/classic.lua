-- Eat, grow, and don't crash.
variant { title = "Classic", about = "Eat, grow, and don't crash." }

use "food"
use "no_reverse"

player { name = "Green", colour = "#3fb950", keys = "arrows" }
