-- A few more walls, far from the start.
local COUNT = setting("count", 4, 0, 200) -- walls to add to each level

-- Where several snakes start, a wall in line with one of them would be unfair.
local function is_unfair(cell)
  local all = snakes()
  for _, snake in ipairs(all) do
    if #all > 1 and (cell.x == snake.head.x or cell.y == snake.head.y) then
      return true
    end
  end
  return false
end

-- Builds a wall, and takes it away again if the board now has more separate areas than before.
local function add_wall(areas_before)
  local tries = 12 -- a crowded board may have no good place, so give up in the end
  for _ = 1, tries do
    local cell = free_cell(5) -- more than 5 cells from every head
    if not cell then
      return
    end
    if not makes_dead_end(cell) and not is_unfair(cell) then
      set_wall(cell, true)
      if count_areas() <= areas_before then
        return
      end
      set_wall(cell, false)
    end
  end
end

function on_level()
  local areas = count_areas() -- a map may have several already
  for _ = 1, COUNT do
    add_wall(areas)
  end
end
