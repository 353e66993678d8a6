-- Eat all you can before the walls close in.
variant {
  title = "The squeeze",
  about = "Eat all you can before the walls close in.",
}
medal_scores { 25, 50, 80 } -- for bronze, silver and gold

use "classic"
use("food", { count = 3 })
use "golden"
use("closing_walls", { ticks = 140 })
