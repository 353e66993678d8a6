-- A new maze each game, with wide corridors that loop.
local ROOMS, SIDE = 6, 4 -- rooms along each side, and cells from one wall to the next
local SIZE = ROOMS * SIDE + 1

-- Rooms are numbered like cells. This takes out the wall between two that touch.
local function join(a, b)
  for along = 1, SIDE - 1 do
    local x = a.x == b.x and a.x * SIDE + along or math.max(a.x, b.x) * SIDE
    local y = a.y == b.y and a.y * SIDE + along or math.max(a.y, b.y) * SIDE
    set_wall(at(x, y), false)
  end
end

local function neighbours(room)
  local found = {}
  local x, y = room.x, room.y
  for _, other in ipairs { at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1) } do
    if math.min(other.x, other.y) >= 0 and math.max(other.x, other.y) < ROOMS then table.insert(found, other) end
  end
  return shuffle(found)
end

-- Walks on into each new room. A room that leads to none gets a second door instead.
local function carve(room, came_from, seen)
  seen[room] = true
  local doors = came_from and 1 or 0
  for _, other in ipairs(neighbours(room)) do
    if not seen[other] then
      join(room, other)
      carve(other, room, seen)
      doors = doors + 1
    end
  end
  for _, other in ipairs(neighbours(room)) do
    if doors < 2 and other ~= came_from then join(room, other) doors = doors + 1 end
  end
end

local function build()
  for y = 0, SIZE - 1 do
    for x = 0, SIZE - 1 do set_wall(at(x, y), x % SIDE == 0 or y % SIDE == 0) end
  end
  carve(at(0, 0), nil, {})
end

return { width = SIZE, height = SIZE, build = build }
