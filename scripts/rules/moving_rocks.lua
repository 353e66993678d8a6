-- Every so often the rocks jump to new places.
use "rocks"
local TICKS = setting("ticks", 40, 1, 1000)

function on_tick()
  if not every(TICKS) then return end
  for _, rock in ipairs(things("rock")) do
    rock.cell = free_cell(3) or rock.cell
  end
  sound("pop")
end
