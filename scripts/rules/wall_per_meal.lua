-- Every meal builds a wall somewhere, but never one that cuts the board in two.
local COUNT = setting("count", 1, 1, 20)

-- Walks round the cell. With one stretch of floor there, a wall leaves a way round.
local function has_way_round(cell)
  local here, changes = step(cell, "up"), 0
  for _, way in ipairs { "right", "down", "down", "left", "left", "up", "up", "right" } do
    local there = step(here, way)
    if (is_wall(here) or not inside(here)) ~= (is_wall(there) or not inside(there)) then changes = changes + 1 end
    here = there
  end
  return changes <= 2
end

function on_eat()
  local left = COUNT
  for _ = 1, 12 * COUNT do
    local cell = left > 0 and free_cell(3)
    if cell and has_way_round(cell) then set_wall(cell, true); left = left - 1 end
  end
end
