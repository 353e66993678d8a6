-- Eat to hurt the boss, and keep out of its jaws.
variant {
  title = "Boss fight",
  about = "Eat to hurt the boss, and keep out of its jaws.",
}
medal_scores { 10, 25, 50 } -- for bronze, silver and gold

use "classic"
use "wrap"
use("food", { count = 2 })
use("boss", { health = 30 })
use "shield"
