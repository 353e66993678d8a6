-- Lesson 1: change a number, save this file, and look at the game.
-- A line that starts with two dashes is a note for people. The game skips it.

game.speed = 5 -- how many moves the snake makes in a second

kind {
  name = "food",
  count = 4, -- how many apples are on the board
  points = 10, -- what one apple scores
}

levels {
  { width = 16, height = 8 },
}
