-- The board is empty, and of the size that you choose.
local WIDTH = setting("width", 14, 6, 200) -- in cells
local HEIGHT = setting("height", 14, 6, 200)

levels { { width = WIDTH, height = HEIGHT } }
