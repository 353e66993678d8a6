-- Every so often the rocks jump to new places.
use "rocks"

local TICKS = setting("ticks", 40, 1, 1000) -- from one jump to the next

function on_tick()
  if not every(TICKS) then
    return
  end
  for _, rock in ipairs(things("rock")) do
    local cell = free_cell(3) -- more than 3 cells from every head, so that there is time to turn
    if cell and not makes_dead_end(cell) then
      rock.cell = cell
    end
  end
  sound("pop")
end
