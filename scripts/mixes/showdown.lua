-- Two of you, one keyboard, and the first to three rounds wins.
variant {
  title = "Showdown",
  about = "Two of you, one keyboard, and the first to three rounds wins.",
}

use "classic"
use("food", { count = 3 })
use "player2"
use "versus"
