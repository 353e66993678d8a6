-- Eat the right answers, and race the ghost of your best game.
variant {
  title = "Quick sums",
  about = "Eat the right answers, and race the ghost of your best game.",
}

use "classic"
use "wrap"
use("food", { count = 0 })
use "times_tables"
use "ghost"
