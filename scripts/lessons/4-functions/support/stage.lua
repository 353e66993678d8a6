-- The board for this lesson.
use "wrap"

levels { { width = 14, height = 10 } }
game.speed = 4
