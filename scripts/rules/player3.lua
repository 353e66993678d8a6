-- A third snake, for one more friend.
player { name = "Player 3", colour = "#d2a8ff", keys = "ijkl" }
