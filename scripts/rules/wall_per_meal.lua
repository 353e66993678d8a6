-- Every meal builds a wall, far from your head.
local COUNT = setting("count", 1, 1, 20) -- walls for each meal

local function is_blocked(cell)
  return is_wall(cell) or not inside(cell)
end

-- Walks round the cell, and counts the changes between floor and wall. Two changes or fewer mean
-- that the floor there is in one piece, so a snake could still get round a new wall.
local function has_way_round(cell)
  local walk = { "right", "down", "down", "left", "left", "up", "up", "right" }
  local here = step(cell, "up")
  local changes = 0
  for _, way in ipairs(walk) do
    local there = step(here, way)
    if is_blocked(here) ~= is_blocked(there) then
      changes = changes + 1
    end
    here = there
  end
  return changes <= 2
end

function on_eat()
  local tries = 12 * COUNT -- a crowded board may have no good place, so give up in the end
  local built = 0
  for _ = 1, tries do
    local cell = free_cell(3) -- more than 3 cells from every head, so that there is time to turn
    if cell and has_way_round(cell) and not makes_dead_end(cell) then
      set_wall(cell, true)
      built = built + 1
    end
    if built >= COUNT then
      return
    end
  end
end
