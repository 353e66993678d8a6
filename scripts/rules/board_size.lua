-- The board is empty, and of the size that you choose.
local WIDTH = setting("width", 14, 6, 200) -- in cells
local HEIGHT = setting("height", 14, 6, 200)

clashes_with("pantry", "that game needs its maze")
clashes_with("tumble", "that game needs its puzzles")

levels { { width = WIDTH, height = HEIGHT } }
