-- Lesson 1: change a number, save this file, and look at the game.
-- A line that starts with two dashes is a note for people. The game skips it.

game.speed = 2 -- how many moves the snake makes in a second

kind {
  name = "food",
  count = 1, -- how many apples are on the board
  points = 1, -- what one apple scores
}

levels {
  { width = 10, height = 8 },
}
