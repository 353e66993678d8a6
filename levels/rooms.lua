-- Nine rooms, with the doors in new places each game.
local SIDE, DOOR = 9, 3 -- cells from one wall to the next, and across a door
local SIZE = 3 * SIDE + 1

local function build()
  for y = 0, SIZE - 1 do
    for x = 0, SIZE - 1 do set_wall(at(x, y), x % SIDE == 0 or y % SIDE == 0) end
  end
  for wall = SIDE, 2 * SIDE, SIDE do
    for room = 0, 2 * SIDE, SIDE do
      local across, down = room + math.random(SIDE - DOOR), room + math.random(SIDE - DOOR)
      for n = 0, DOOR - 1 do
        set_wall(at(across + n, wall), false)
        set_wall(at(wall, down + n), false)
      end
    end
  end
end

return { width = SIZE, height = SIZE, build = build }
