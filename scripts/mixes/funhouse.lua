-- Mushrooms swap your keys, and each meal turns you round.
variant {
  title = "Funhouse",
  about = "Mushrooms swap your keys, and each meal turns you round.",
}
medal_scores { 20, 50, 100 } -- for bronze, silver and gold

use "classic"
use "wrap"
use "twin"
use "dizzy"
use "rainbow"
use "lives"
