-- Bite the tails off two rivals, and eat what they leave.
variant {
  title = "Snake pit",
  about = "Bite the tails off two rivals, and eat what they leave.",
}
medal_scores { 40, 100, 200 } -- for bronze, silver and gold

use "classic"
use "wrap"
use("food", { count = 4 })
use "greedy"
use "careful"
use "bite"
use "leftovers"
use "lives"
