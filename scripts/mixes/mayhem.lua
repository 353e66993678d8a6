-- The rules change every ten seconds. You have three lives.
variant {
  title = "Mayhem",
  about = "The rules change every ten seconds. You have three lives.",
}
medal_scores { 25, 60, 110 } -- for bronze, silver and gold

use "classic"
use "wrap"
use("food", { count = 2 })
use "chaos"
use "lives"
