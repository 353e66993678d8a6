-- Push the boxes onto the crosses, and eat the prizes.
variant {
  title = "Warehouse",
  about = "Push the boxes onto the crosses, and eat the prizes.",
}
medals { 25, 60, 120 } -- the scores for bronze, silver and gold

use "classic"
use("boxes", { count = 2 })
use "lives"
