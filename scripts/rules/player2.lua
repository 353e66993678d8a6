-- A second snake, for a friend on the same keyboard.
player { name = "Player 2", colour = "#f0883e", keys = "wasd" }
