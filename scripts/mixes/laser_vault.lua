-- Snatch the stars from between the beams.
variant {
  title = "Laser vault",
  about = "Snatch the stars from between the beams.",
}
medal_scores { 15, 40, 80 } -- for bronze, silver and gold

use "classic"
use("golden", { count = 2 })
use "lasers"
use "shield"
