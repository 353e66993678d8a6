-- Pillars scattered at random, the same in each quarter of the board.
local SIZE = 24 -- cells along each side of the board

-- Builds a wall in the top left quarter, and its reflection in each of the other three.
local function build_four_walls(x, y)
  local far_x = SIZE - 1 - x
  local far_y = SIZE - 1 - y
  set_wall(at(x, y), true)
  set_wall(at(x, far_y), true)
  set_wall(at(far_x, y), true)
  set_wall(at(far_x, far_y), true)
end

-- A pillar is two cells wide and two high.
local function build_pillar(x, y)
  build_four_walls(x, y)
  build_four_walls(x + 1, y)
  build_four_walls(x, y + 1)
  build_four_walls(x + 1, y + 1)
end

-- Gives 2, 5 or 8. Those are three apart, so there is always a gap between two pillars.
local function random_position()
  return 3 * math.random(3) - 1
end

local function build()
  local pillars = 5 -- in each quarter, or fewer if two land on the same place
  for _ = 1, pillars do
    local x = random_position()
    local y = random_position()
    build_pillar(x, y)
  end
end

return { width = SIZE, height = SIZE, build = build }
