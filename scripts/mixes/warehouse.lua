-- Push the boxes onto the crosses, and eat the prizes.
variant {
  title = "Warehouse",
  about = "Push the boxes onto the crosses, and eat the prizes.",
}
medal_scores { 25, 60, 120 } -- for bronze, silver and gold

use "classic"
use("boxes", { count = 2 })
use "lives"
