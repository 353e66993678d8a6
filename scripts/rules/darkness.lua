-- It is night, and you see only what is near a snake's head.
local RADIUS = setting("radius", 5, 1, 30) -- how many cells away you can see

-- How dark it is this far from a head: 0 or less is fully lit, and 1 is black.
local function darkness_at(across, down)
  local gap = math.sqrt(across * across + down * down)
  return math.min((gap - RADIUS + 1) / 2, 1)
end

-- Sets rows[y][x] to the darkness of each cell near a head. Where two lights meet, the
-- brighter one wins.
local function shine(rows, head)
  for down = -RADIUS, RADIUS do
    local y = head.y + down
    if not rows[y] then
      rows[y] = {}
    end
    local row = rows[y]
    for across = -RADIUS, RADIUS do
      local x = head.x + across
      local dark = darkness_at(across, down)
      if not row[x] or dark < row[x] then
        row[x] = dark
      end
    end
  end
end

-- Each stretch of black is one wide `fill`, because one for each cell is slow on a big board.
local function draw_row(row, y)
  local black_from = 0
  for x, dark in pairs(row) do -- in gridcoil, `pairs` goes from the lowest x to the highest
    if x >= 0 and x < game.width then
      fill(at(black_from, y), "black", x - black_from)
      if dark > 0 then
        fill(at(x, y), fade("black", dark))
      end
      black_from = x + 1
    end
  end
  fill(at(black_from, y), "black", game.width - black_from)
end

function on_draw()
  if #snakes() == 0 then
    return -- with nobody alive there is no light, so show the whole board
  end
  local rows = {}
  for _, snake in ipairs(snakes()) do
    shine(rows, snake.head)
  end
  for y = 0, game.height - 1 do
    if rows[y] then
      draw_row(rows[y], y)
    else
      fill(at(0, y), "black", game.width)
    end
  end
end
