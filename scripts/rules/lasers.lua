-- Lasers take aim along their row and column, then fire. Keep your head out of the beam.
local TICKS = setting("ticks", 24, 4, 500) -- from taking aim to firing
kind { name = "laser", colour = "orangered", shape = "bolt", solid = true, keep_away = 3,
  count = setting("count", 2, 0, 20) }

local function along_beam(laser, action)
  for _, way in ipairs { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } } do
    local cell = laser.cell
    while inside(cell) and not is_wall(cell) do
      action(cell)
      cell = at(cell.x + way[1], cell.y + way[2])
    end
  end
end

local function burn(cell)
  local snake = snake_at(cell)
  if snake and snake.head == cell then hit(snake, "laser") end
end

function on_tick()
  for _, laser in ipairs(things("laser")) do
    if laser.age == TICKS then along_beam(laser, burn); sound("zap") end
    if laser.age > TICKS then remove(laser) end
  end
end

function on_draw()
  for _, laser in ipairs(things("laser")) do
    local glow = fade(laser.colour, laser.age >= TICKS and 0.9 or 0.05 + 0.35 * (laser.age / TICKS) ^ 2)
    along_beam(laser, function(cell) if cell ~= laser.cell then fill(cell, glow) end end)
  end
end
