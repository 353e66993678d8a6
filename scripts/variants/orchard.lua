-- Apples grow in a shuffled order, and never twice in one place until it has gone round.
-- After the tutorial "Snake in MIT Scratch".
variant { title = "Orchard", about = "Every cell has its turn to grow an apple." }

local food = use "food"
use "no_reverse"

game.speed = setting("speed", 8, 1, 60)
kind { name = "food", count = 0 } -- this file plants the apples itself
player { name = "Green", colour = "#3fb950", keys = "arrows" }

local order = {} -- every cell's number, counted along the rows from 0
local last = 0 -- the place in the order that was tried last

local function shuffle_cells()
  order, last = {}, 0
  for number = 1, game.width * game.height do order[number] = number - 1 end
  shuffle(order)
end

-- Goes round the order once at most, so that no cell is tried twice.
local function plant()
  for _ = 1, #order do
    last = last % #order + 1
    local cell = at(order[last] % game.width, order[last] // game.width)
    if is_free(cell) and is_reachable(cell) then return spawn("food", cell) end
  end
end

local function plant_missing()
  if #order ~= game.width * game.height then shuffle_cells() end -- a new game, or another size of board
  for _ = #things("food") + 1, food.count do
    if not free_cell() or not plant() then return end
  end
end

on_level = plant_missing
on_tick = plant_missing
