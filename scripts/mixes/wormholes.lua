-- Every meal builds a wall, and the rings are your way out.
variant {
  title = "Wormholes",
  about = "Every meal builds a wall, and the rings are your way out.",
}
medal_scores { 15, 30, 55 } -- for bronze, silver and gold

use "classic"
use("portals", { pairs = 2 })
use "wall_per_meal"
