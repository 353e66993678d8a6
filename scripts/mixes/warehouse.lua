-- Push the boxes onto the crosses, and eat the prizes.
variant {
  title = "Warehouse",
  about = "Push the boxes onto the crosses, and eat the prizes.",
}

use "classic"
use("boxes", { count = 2 })
use "lives"
