-- Eat the right answers, and race the ghost of your best game.
variant {
  title = "Quick sums",
  about = "Eat the right answers, and race the ghost of your best game.",
}
medal_scores { 15, 45, 90 } -- for bronze, silver and gold

use "classic"
use "wrap"
use("food", { count = 0 })
use "times_tables"
use "ghost"
