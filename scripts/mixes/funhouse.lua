-- Mushrooms swap your keys, and each meal turns you round.
variant {
  title = "Funhouse",
  about = "Mushrooms swap your keys, and each meal turns you round.",
}
medals { 20, 50, 100 } -- the scores for bronze, silver and gold

use "classic"
use "wrap"
use "twin"
use "dizzy"
use "rainbow"
use "lives"
