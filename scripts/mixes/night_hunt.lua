-- Find the food in the dark, before it runs away.
variant {
  title = "Night hunt",
  about = "Find the food in the dark, before it runs away.",
}
medal_scores { 20, 50, 100 } -- for bronze, silver and gold

use "classic"
use "wrap"
use("food", { count = 4 })
use "darkness"
use "fleeing_food"
