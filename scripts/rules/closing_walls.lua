-- The walls close in. The next ring glows red first.
local TICKS = setting("ticks", 100, 1, 2000) -- from one ring to the next
local SMALLEST = setting("smallest", 8, 1, 100) -- this many cells across always stay open

local closed = 0 -- how many rings have closed
local age = 0 -- ticks since the last ring closed
local waiting = {} -- waiting[cell] is true for each cell that is still to become a wall

local function is_room_to_close()
  local shorter_side = math.min(game.width, game.height)
  local open_afterwards = shorter_side - 2 * (closed + 1)
  return open_afterwards >= SMALLEST
end

-- The cells are the keys of the table, so that each corner is in it only once.
local function next_ring()
  local right = game.width - 1 - closed
  local bottom = game.height - 1 - closed
  local ring = {}
  for x = closed, right do
    ring[at(x, closed)] = true
    ring[at(x, bottom)] = true
  end
  for y = closed, bottom do
    ring[at(closed, y)] = true
    ring[at(right, y)] = true
  end
  return ring
end

local function close_ring()
  for cell in pairs(next_ring()) do
    waiting[cell] = true
  end
  closed = closed + 1
  age = 0
  sound("alarm")
end

-- Food that the walls have left in a dead end goes, and new food comes somewhere else.
local function clear_dead_ends()
  for _, thing in ipairs(things()) do
    if thing.edible and is_dead_end(thing.cell) then
      remove(thing)
    end
  end
end

-- A wall is not built on top of a snake: it waits until the snake has left.
local function build_waiting_walls()
  local has_built = false
  for cell in pairs(waiting) do
    if inside(cell) and not snake_at(cell) then
      set_wall(cell, true)
      waiting[cell] = nil
      has_built = true
    end
  end
  if has_built then
    clear_dead_ends()
  end
end

function on_level()
  closed = 0
  age = 0
  waiting = {}
end

function on_tick()
  age = age + 1
  if age >= TICKS and is_room_to_close() then
    close_ring()
  end
  build_waiting_walls()
end

function on_draw()
  local warning_ticks = 3 * game.speed -- three seconds
  if TICKS - age <= warning_ticks and is_room_to_close() then
    for cell in pairs(next_ring()) do
      fill(cell, "#f8514950")
    end
  end
end
