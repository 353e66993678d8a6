-- Apples grow in a shuffled order, and never twice in one place until it has gone round.
-- After the tutorial "Snake in MIT Scratch".
variant { title = "Orchard", about = "Every cell has its turn to grow an apple." }
medal_scores { 15, 35, 70 } -- for bronze, silver and gold

use "food"
use "no_reverse"

game.speed = setting("speed", 8, 1, 60) -- ticks a second
player { name = "Green", colour = "#3fb950", keys = "arrows" }

local order = {} -- every cell's number, counted along the rows from 0
local last = 0 -- the place in the order that was tried last

local function shuffle_cells()
  order = {}
  for number = 0, game.width * game.height - 1 do
    table.insert(order, number)
  end
  shuffle(order)
  last = 0
end

local function next_cell()
  last = last % #order + 1 -- after the last place comes the first again
  local number = order[last]
  return at(number % game.width, number // game.width)
end

-- The game asks this where the next thing should go.
function on_stock(kind)
  if kind ~= "food" then
    return
  end
  if #order ~= game.width * game.height then -- a new game, or another size of board
    shuffle_cells()
  end
  for _ = 1, #order do -- once round at most, so that no cell is tried twice
    local cell = next_cell()
    if is_free(cell) and is_reachable(cell) and not is_dead_end(cell) then
      return cell
    end
  end
end
