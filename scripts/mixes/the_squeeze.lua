-- Eat all you can before the walls close in.
variant {
  title = "The squeeze",
  about = "Eat all you can before the walls close in.",
}

use "classic"
use("food", { count = 3 })
use "golden"
use("closing_walls", { ticks = 140 })
