-- Go into one ring, and come out of the other of that colour.
local PAIRS = setting("pairs", 1, 0, 20)
local COLOURS = { "#58a6ff", "#f778ba", "#f0883e", "#39c5cf", "#f2cc60", "#a371f7" }

kind {
  name = "portal",
  colour = "#a371f7",
  shape = "ring",
  to = false, -- the cell where you come out. While it is false, the portal leads anywhere
}

local function has_room_all_round(cell)
  for _, way in ipairs(directions) do
    if not is_free(step(cell, way)) then
      return false
    end
  end
  return true
end

-- A portal with room on every side, so that nobody comes out facing a wall.
local function new_portal(colour)
  local tries = 50 -- a crowded board may have no good place, so give up in the end
  for _ = 1, tries do
    local cell = free_cell(3)
    if not cell then
      return nil
    end
    if has_room_all_round(cell) then
      return spawn("portal", cell, { colour = colour })
    end
  end
  return nil
end

-- If there is room for only one portal, it is taken away again.
local function add_pair(colour)
  local first = new_portal(colour)
  local second = new_portal(colour)
  if first and second then
    first.to = second.cell
    second.to = first.cell
  elseif first then
    remove(first)
  elseif second then
    remove(second)
  end
end

function on_level()
  if #things("portal") > 0 then
    return -- this level has its own
  end
  for pair = 1, PAIRS do
    local number = (pair - 1) % #COLOURS + 1 -- after the last colour comes the first again
    add_pair(COLOURS[number])
  end
end

-- The cell that this returns is where the head goes instead.
function on_move(_, to)
  local portal = thing_at(to, "portal")
  if not portal then
    return
  end
  sound("boing")
  if portal.to and not is_wall(portal.to) then
    return portal.to
  end
  return free_cell()
end
