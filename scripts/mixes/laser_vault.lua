-- Snatch the stars from between the beams.
variant {
  title = "Laser vault",
  about = "Snatch the stars from between the beams.",
}

use "classic"
use("golden", { count = 2 })
use "lasers"
use "shield"
