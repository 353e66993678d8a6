-- Shoot the rocks before they jump in your way.
variant {
  title = "Asteroids",
  about = "Shoot the rocks before they jump in your way.",
}
medal_scores { 25, 60, 120 } -- for bronze, silver and gold

use "classic"
use "wrap"
use("food", { count = 3 })
use("rocks", { count = 10 })
use("moving_rocks", { ticks = 80 })
use "shoot"
