-- The board and the things for this lesson.
use "wrap"

levels { { width = 14, height = 10 } }
game.speed = 4

kind {
  name = "star",
  colour = "gold",
  shape = "star",
  edible = true,
  count = 2,
  points = 0, -- the pupil's rule gives the points
  growth = 0, -- and it leaves the length alone
}

kind {
  name = "toadstool",
  colour = "orchid",
  shape = "mushroom",
  edible = true,
  count = 3,
  points = 0, -- it scores nothing
  growth = 0, -- the pupil's rule changes the length
}
