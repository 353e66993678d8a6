-- Every meal builds a wall somewhere, but never one that cuts the board in two.
local COUNT = setting("count", 1, 1, 20)

function on_eat()
  local areas, left = count_areas(), COUNT
  for _ = 1, COUNT + 11 do
    local cell = free_cell(3)
    if not cell or left == 0 then return end
    set_wall(cell, true)
    if count_areas() > areas then set_wall(cell, false) else left = left - 1 end
  end
end
