-- The colours of the rainbow ripple along every snake.
local SPREAD = setting("spread", 25, 0, 180) -- degrees round the colour wheel from one segment to the next
local RIPPLE = setting("ripple", 15, 0, 180) -- and from one tick to the next
local wheel = {}
for hue = 0, 359 do wheel[hue] = "hsl(" .. hue .. ", 90%, 60%)" end

function on_draw()
  for _, snake in ipairs(snakes()) do
    for segment = 2, snake.length do -- the head keeps its colour, so that you know which is yours
      paint(snake, segment, wheel[math.floor(segment * SPREAD - game.tick * RIPPLE) % 360])
    end
  end
end
