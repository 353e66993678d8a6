-- Your tail leaves walls, which crumble after a while.
local TICKS = setting("ticks", 30, 0, 1000) -- how long a wall stands. 0: for ever
local EVERY = setting("every", 1, 1, 50) -- ticks from one wall to the next

local function build_wall(cell)
  set_wall(cell, true)
  if TICKS > 0 then
    after(TICKS, function()
      set_wall(cell, false)
    end)
  end
end

function on_tick()
  if not every(EVERY) then
    return
  end
  for _, snake in ipairs(snakes()) do
    local cell = snake.vacated -- the cell that its tail has just left, if any
    if cell and is_free(cell) then
      build_wall(cell)
    end
  end
end
