-- A few more walls, far from the start, that never cut the board in two.
local COUNT = setting("count", 4, 0, 200)

local function add_wall(areas)
  for _ = 1, 12 do
    local cell = free_cell(5)
    if not cell then return end
    set_wall(cell, true)
    if count_areas() <= areas then return end
    set_wall(cell, false)
  end
end

function on_level()
  local areas = count_areas() -- a map may have several already
  for _ = 1, COUNT do add_wall(areas) end
end
