-- The rules change every ten seconds. You have three lives.
variant {
  title = "Mayhem",
  about = "The rules change every ten seconds. You have three lives.",
}

use "classic"
use "wrap"
use("food", { count = 2 })
use "chaos"
use "lives"
