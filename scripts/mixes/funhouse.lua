-- Mushrooms swap your keys, and each meal turns you round.
variant {
  title = "Funhouse",
  about = "Mushrooms swap your keys, and each meal turns you round.",
}

use "classic"
use "wrap"
use "twin"
use "dizzy"
use "rainbow"
use "lives"
