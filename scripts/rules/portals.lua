-- Go into one ring, and come out of the other ring of that colour.
local PAIRS = setting("pairs", 1, 0, 20)
local COLOURS = { "#58a6ff", "#f778ba", "#f0883e", "#39c5cf", "#f2cc60", "#a371f7" }
kind { name = "portal", colour = "#a371f7", shape = "ring", to = false } -- with no `to` it leads anywhere

-- A portal with room on every side, so that nobody comes out facing a wall.
local function new_portal(colour)
  for _ = 1, 50 do
    local cell, room = free_cell(3), 0
    if not cell then return end
    for _, way in ipairs(directions) do room = room + (is_free(step(cell, way)) and 1 or 0) end
    if room == 4 then return spawn("portal", cell, { colour = colour }) end
  end
end

function on_level()
  if #things("portal") > 0 then return end -- this level has its own
  for pair = 1, PAIRS do
    local colour = COLOURS[(pair - 1) % #COLOURS + 1]
    local a, b = new_portal(colour), new_portal(colour)
    if a and b then a.to, b.to = b.cell, a.cell elseif a or b then remove(a or b) end
  end
end

function on_move(_, to)
  local portal = thing_at(to, "portal")
  if not portal then return end
  sound("boing")
  return portal.to and not is_wall(portal.to) and portal.to or free_cell()
end
