-- Pillars scattered at random, the same in each quarter of the board.
local SIZE = 24

local function build()
  for _ = 1, 5 do
    local x, y = 3 * math.random(3) - 1, 3 * math.random(3) - 1
    for _, cell in ipairs { at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1) } do
      for _, across in ipairs { cell.x, SIZE - 1 - cell.x } do
        set_wall(at(across, cell.y), true)
        set_wall(at(across, SIZE - 1 - cell.y), true)
      end
    end
  end
end

return { width = SIZE, height = SIZE, build = build }
