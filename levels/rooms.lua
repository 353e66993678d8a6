-- Nine rooms, with the doors in new places each game.
local SIDE = 9 -- cells from one wall to the next
local DOOR = 3 -- cells across a door
local SIZE = 3 * SIDE + 1

local function build_closed_rooms()
  for y = 0, SIZE - 1 do
    for x = 0, SIZE - 1 do
      local is_between_rooms = x % SIDE == 0 or y % SIDE == 0
      set_wall(at(x, y), is_between_rooms)
    end
  end
end

-- Opens one door in the wall along row `wall`, and one in the wall down column `wall`.
-- Both are in the stretch of wall that starts at `corner`.
local function open_doors(wall, corner)
  local door_x = corner + math.random(SIDE - DOOR)
  local door_y = corner + math.random(SIDE - DOOR)
  for along = 0, DOOR - 1 do
    set_wall(at(door_x + along, wall), false)
    set_wall(at(wall, door_y + along), false)
  end
end

local function build()
  build_closed_rooms()
  for wall = 1, 2 do -- only the two inner walls have doors
    for room = 0, 2 do
      open_doors(wall * SIDE, room * SIDE)
    end
  end
end

return { width = SIZE, height = SIZE, build = build }
