-- A new maze each game, with wide corridors that loop.
local ROOMS = 6 -- rooms along each side
local SIDE = 4 -- cells from one wall to the next
local SIZE = ROOMS * SIDE + 1

-- A room has an x and a y, like a cell: at(0, 0) is the top left room, and at(1, 0) is the next.
local function is_room(room)
  local fits_across = room.x >= 0 and room.x < ROOMS
  local fits_down = room.y >= 0 and room.y < ROOMS
  return fits_across and fits_down
end

-- Takes out the wall between two rooms that touch. It starts at the top left corner of the one
-- that is lower or farther right.
local function join(a, b)
  local x = math.max(a.x, b.x) * SIDE
  local y = math.max(a.y, b.y) * SIDE
  for along = 1, SIDE - 1 do
    if a.x == b.x then
      set_wall(at(x + along, y), false) -- one room is above the other
    else
      set_wall(at(x, y + along), false) -- they are side by side
    end
  end
end

local function shuffled_neighbours(room)
  local around = {
    at(room.x - 1, room.y),
    at(room.x + 1, room.y),
    at(room.x, room.y - 1),
    at(room.x, room.y + 1),
  }
  local found = {}
  for _, other in ipairs(around) do
    if is_room(other) then
      table.insert(found, other)
    end
  end
  return shuffle(found)
end

-- Makes a door into each neighbour that has not been seen yet, and goes on from there.
local function carve(room, came_from, seen)
  seen[room] = true
  local doors = 0
  if came_from then
    doors = 1
  end
  for _, other in ipairs(shuffled_neighbours(room)) do
    if not seen[other] then
      join(room, other)
      carve(other, room, seen)
      doors = doors + 1
    end
  end
  -- A snake cannot back out of a dead end, so every room gets a second door.
  for _, other in ipairs(shuffled_neighbours(room)) do
    if doors < 2 and other ~= came_from then
      join(room, other)
      doors = doors + 1
    end
  end
end

local function build_closed_rooms()
  for y = 0, SIZE - 1 do
    for x = 0, SIZE - 1 do
      local is_between_rooms = x % SIDE == 0 or y % SIDE == 0
      set_wall(at(x, y), is_between_rooms)
    end
  end
end

local function build()
  build_closed_rooms()
  carve(at(0, 0), nil, {})
end

return { width = SIZE, height = SIZE, build = build }
