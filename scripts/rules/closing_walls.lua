-- The walls close in, one ring at a time. The next ring glows red first.
local TICKS = setting("ticks", 100, 1, 2000)
local SMALLEST = setting("smallest", 8, 1, 100) -- this many cells across always stay open
local closed, age, waiting = 0, 0, {}

local function next_ring()
  local cells, right, bottom = {}, game.width - 1 - closed, game.height - 1 - closed
  if math.min(right, bottom) - closed - 1 < SMALLEST then return cells end
  for x = closed, right do cells[at(x, closed)], cells[at(x, bottom)] = true, true end
  for y = closed, bottom do cells[at(closed, y)], cells[at(right, y)] = true, true end
  return cells
end

function on_level() closed, age, waiting = 0, 0, {} end

function on_tick()
  age = age + 1
  if age >= TICKS and next(next_ring()) then
    for cell in pairs(next_ring()) do waiting[cell] = true end
    closed, age = closed + 1, 0
    sound("alarm")
  end
  for cell in pairs(waiting) do -- a wall waits for any snake to leave its cell
    if inside(cell) and not snake_at(cell) then set_wall(cell, true); waiting[cell] = nil end
  end
end

function on_draw()
  if TICKS - age > 3 * game.speed then return end
  for cell in pairs(next_ring()) do fill(cell, "#f8514950") end
end
