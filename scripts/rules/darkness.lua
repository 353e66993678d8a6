-- It is night, and you see only what is near a snake's head.
local RADIUS = setting("radius", 5, 1, 30)

function on_draw()
  if #snakes() == 0 then return end
  local rows = {} -- rows[y][x] is how dark a cell near a head is, up to 1
  for _, snake in ipairs(snakes()) do
    for down = -RADIUS, RADIUS do
      local row = rows[snake.head.y + down] or {}
      rows[snake.head.y + down] = row
      for across = -RADIUS, RADIUS do
        local x, gap = snake.head.x + across, math.sqrt(across * across + down * down)
        row[x] = math.min(row[x] or 1, (gap - RADIUS + 1) / 2)
      end
    end
  end
  for y = 0, game.height - 1 do
    local from = 0 -- all is black from here to the next lit cell
    for x, dark in pairs(rows[y] or {}) do
      if x >= 0 and x < game.width then
        fill(at(from, y), "black", x - from)
        if dark > 0 then fill(at(x, y), fade("black", dark)) end
        from = x + 1
      end
    end
    fill(at(from, y), "black", game.width - from)
  end
end
