-- A third snake, steered with I, J, K and L.
player { name = "Player 3", colour = "#d2a8ff", keys = "ijkl" }
