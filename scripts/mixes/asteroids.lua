-- Shoot the rocks before they jump in your way.
variant {
  title = "Asteroids",
  about = "Shoot the rocks before they jump in your way.",
}
medals { 25, 60, 120 } -- the scores for bronze, silver and gold

use "classic"
use "wrap"
use("food", { count = 3 })
use("rocks", { count = 10 })
use("moving_rocks", { ticks = 80 })
use "shoot"
