-- Food rots: it fades, and then it is gone.
local TICKS = setting("ticks", 50, 1, 1000)
local RANDOM = setting("random", false) -- true: each lasts from half as long to the whole time
every_thing.lifetime = nil

function on_tick()
  for _, thing in ipairs(things()) do
    if thing.edible then
      if RANDOM and not thing.lifetime then thing.lifetime = math.random((TICKS + 1) // 2, TICKS) end
      local left = 1 - thing.age / (RANDOM and thing.lifetime or TICKS)
      if left <= 0 then remove(thing)
      elseif left < 0.5 then thing.colour = fade(thing.colour, 0.2 + 1.6 * left) end
    end
  end
end
