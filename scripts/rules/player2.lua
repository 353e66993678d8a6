-- A second snake, steered with W, A, S and D.
player { name = "Player 2", colour = "#f0883e", keys = "wasd" }
