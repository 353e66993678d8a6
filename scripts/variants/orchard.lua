-- Apples grow in a shuffled order, and never twice in one place until it has gone round.
-- After the tutorial "Snake in MIT Scratch".
variant { title = "Orchard", about = "Every cell has its turn to grow an apple." }

use "food"
use "no_reverse"

game.speed = setting("speed", 8, 1, 60)
player { name = "Green", colour = "#3fb950", keys = "arrows" }

local order = {} -- every cell's number, counted along the rows from 0
local last = 0 -- the place in the order that was tried last

local function shuffle_cells()
  order, last = {}, 0
  for number = 1, game.width * game.height do order[number] = number - 1 end
  shuffle(order)
end

function on_stock(kind)
  if kind ~= "food" then return end
  if #order ~= game.width * game.height then shuffle_cells() end -- a new game, or another size of board
  for _ = 1, #order do -- once round at most, so that no cell is tried twice
    last = last % #order + 1
    local cell = at(order[last] % game.width, order[last] // game.width)
    if is_free(cell) and is_reachable(cell) then return cell end
  end
end
