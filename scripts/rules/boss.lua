-- A boss hunts you. Each meal hurts it, and stuns it for a moment.
local HEALTH = setting("health", 8, 1, 50) -- how many meals beat it
local PACE = setting("pace", 5, 2, 20) -- ticks between its steps
local STUN = setting("stun", 12, 0, 100) -- ticks that it stands still after a meal

local ARRIVAL = 16 -- ticks into the level
local POINTS = 20 -- for the meal that beats it

-- Two frames, shown in turn. A # takes the thing's colour, and a dot is see-through.
sprite {
  name = "boss",
  size = 3, -- cells across
  layer = 1, -- above the snakes
  frame_ticks = 3,
  colours = { w = "white", k = "#10141b", y = "gold" },
  pixels = {
    [[
      y..........y
      yy.######.yy
      .y########y.
      .#kk####kk#.
      ##wwk##kww##
      ##wkw##wkw##
      ############
      ##kwkwwkwk##
      ##kkkkkkkk##
      .#kkwkkwkk#.
      .##########.
      .##..##..##.
    ]],
    [[
      y..........y
      yy.######.yy
      .y########y.
      .#kk####kk#.
      ##wwk##kww##
      ##wkw##wkw##
      ############
      ############
      ##kwkwwkwk##
      .##########.
      .##########.
      ..##.##.##..
    ]],
  },
}

kind {
  name = "boss",
  colour = "#a371f7",
  shape = "boss",
  keep_away = 8,
  health = HEALTH,
  stunned = 0, -- ticks until it wakes
}

function on_level()
  after(ARRIVAL, function()
    if spawn("boss") then
      say("Here comes the boss. Eat to hurt it!")
      sound("alarm")
    end
  end)
end

function on_eat(snake)
  for _, boss in ipairs(things("boss")) do
    boss.health = boss.health - 1
    boss.stunned = STUN
    sound("zap")
    if boss.health <= 0 then
      remove(boss)
      snake.score = snake.score + POINTS
      win(snake.name .. " beat the boss!")
    end
  end
end

local function nearest_head(cell)
  local best = nil
  for _, snake in ipairs(snakes()) do
    if not best or distance(cell, snake.head) < distance(cell, best) then
      best = snake.head
    end
  end
  return best
end

-- It floats over walls and bodies, so the only escape is to keep moving.
local function chase(boss)
  local prey = nearest_head(boss.cell)
  if prey and prey ~= boss.cell then
    boss.cell = step(boss.cell, direction_to(boss.cell, prey))
  end
end

-- A thing is on one cell, however large it is drawn, so the rule works out what it covers.
local function covers(boss, cell)
  return math.abs(cell.x - boss.cell.x) <= 1 and math.abs(cell.y - boss.cell.y) <= 1
end

local function bite(boss)
  for _, snake in ipairs(snakes()) do
    if covers(boss, snake.head) then
      hit(snake, "the boss")
      boss.stunned = STUN -- so that a new life can get away
    end
  end
end

function on_tick()
  for _, boss in ipairs(things("boss")) do
    if boss.stunned > 0 then
      boss.stunned = boss.stunned - 1
    elseif boss.age > STUN then -- it is harmless as it arrives
      if every(PACE) then
        chase(boss)
      end
      bite(boss)
    end
  end
end

function on_draw()
  for _, boss in ipairs(things("boss")) do
    bar("Boss", boss.health, HEALTH, boss.colour)
    if boss.stunned > 0 or boss.age <= STUN then
      label(at(boss.cell.x, boss.cell.y - 2), "z z Z", "gold", 0.8)
    end
  end
end
