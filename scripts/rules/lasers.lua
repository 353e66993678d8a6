-- Lasers aim, and then they fire. Keep your head out of the beam.
local TICKS = setting("ticks", 24, 4, 500) -- from taking aim to firing
local WARNING = 2 -- the bots are warned this many ticks before a laser fires

kind {
  name = "laser",
  colour = "orangered",
  shape = "bolt",
  solid = true,
  keep_away = 3,
  count = setting("count", 2, 0, 20),
}

-- Adds the cells in a straight line, up to a wall or the edge. It does not use `step`, because
-- with `wrap` that would go round the board for ever.
local function add_line(cells, from, across, down)
  local cell = from
  while inside(cell) and not is_wall(cell) do
    table.insert(cells, cell)
    cell = at(cell.x + across, cell.y + down)
  end
end

local function beam_of(laser)
  local cells = {}
  add_line(cells, laser.cell, 0, -1) -- up
  add_line(cells, laser.cell, 1, 0) -- right
  add_line(cells, laser.cell, 0, 1) -- down
  add_line(cells, laser.cell, -1, 0) -- left
  return cells
end

local function fire(laser)
  for _, cell in ipairs(beam_of(laser)) do
    local snake = snake_at(cell)
    if snake and snake.head == cell then
      hit(snake, "laser")
    end
  end
  sound("zap")
end

-- Bots cannot see the glow, so they are told in time to get out of the way.
local function warn_bots(laser)
  for _, cell in ipairs(beam_of(laser)) do
    mark_danger(cell)
  end
end

function on_tick()
  for _, laser in ipairs(things("laser")) do
    if laser.age == TICKS then
      fire(laser)
    elseif laser.age > TICKS then
      remove(laser) -- its kind has a `count`, so a new one appears somewhere else
    elseif laser.age >= TICKS - WARNING then
      warn_bots(laser)
    end
  end
end

-- The beam glows more and more as a warning, and flashes when it fires.
local function brightness(laser)
  if laser.age >= TICKS then
    return 0.9
  end
  local charge = laser.age / TICKS -- from 0 up to 1
  return 0.05 + 0.35 * charge ^ 2
end

function on_draw()
  for _, laser in ipairs(things("laser")) do
    local glow = fade(laser.colour, brightness(laser))
    for _, cell in ipairs(beam_of(laser)) do
      if cell ~= laser.cell then
        fill(cell, glow)
      end
    end
  end
end
