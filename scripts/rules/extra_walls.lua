-- A few more walls, far from the start, that never cut the board in two.
local COUNT = setting("count", 4, 0, 200) -- walls to add to each level

-- Builds a wall, and takes it away again if the board now has more separate areas than before.
local function add_wall(areas_before)
  local tries = 12 -- a crowded board may have no good place, so give up in the end
  for _ = 1, tries do
    local cell = free_cell(5) -- more than 5 cells from every head
    if not cell then
      return
    end
    set_wall(cell, true)
    if count_areas() <= areas_before then
      return
    end
    set_wall(cell, false)
  end
end

function on_level()
  local areas = count_areas() -- a map may have several already
  for _ = 1, COUNT do
    add_wall(areas)
  end
end
