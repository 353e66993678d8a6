-- Food rots: it fades, and then it is gone.
local TICKS = setting("ticks", 50, 1, 1000) -- how long food lasts
local RANDOM = setting("random", false) -- true: each lasts from half as long to the whole time

every_thing.lifetime = nil -- how many ticks this thing lasts, if that was chosen at random

local function lifetime_of(thing)
  if not RANDOM then
    return TICKS
  end
  if not thing.lifetime then
    local shortest = (TICKS + 1) // 2
    thing.lifetime = math.random(shortest, TICKS)
  end
  return thing.lifetime
end

local function rot(thing)
  local freshness = 1 - thing.age / lifetime_of(thing) -- from 1 when new, down to 0
  if freshness <= 0 then
    remove(thing)
  elseif freshness < 0.5 then
    local opacity = 0.2 + 1.6 * freshness -- from 1 down to 0.2, so that you can see it to the end
    thing.colour = fade(thing.colour, opacity)
  end
end

function on_tick()
  for _, thing in ipairs(things()) do
    if thing.edible then
      rot(thing)
    end
  end
end
