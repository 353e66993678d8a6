-- Makes one search 2,000 times in each tick, on 200 by 200 with 100 rocks and 2,000 apples.
-- The benchmarks put its name in place of "nothing".
local SEARCH = "nothing"

use("rocks", { count = 100 })
levels { { width = 200, height = 200 } }
kind { name = "food", count = 2000 }

local SEARCHES = {
  nothing = function() end,
  path = path,
  space_from = function(from) return space_from(from) end,
  count_areas = function() return count_areas() end,
  nearest = function(from) return nearest(from) end,
}

local function any_cell()
  return at(math.random(0, 199), math.random(0, 199))
end

function on_tick()
  for _ = 1, 2000 do
    SEARCHES[SEARCH](any_cell(), any_cell())
  end
end
