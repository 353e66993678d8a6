-- Faster with every meal, and the food will not wait.
variant {
  title = "Speed demon",
  about = "Faster with every meal, and the food will not wait.",
}
medal_scores { 15, 30, 50 } -- for bronze, silver and gold

use "classic"
use "wrap"
use("food", { count = 2 })
use "speedup"
use "expire"
