-- The colours of the rainbow ripple along every snake.
local STRIPE = setting("stripe", 1, 1, 20) -- segments of each colour
local TICKS = setting("ticks", 2, 1, 50) -- from one ripple to the next
local COLOURS = { "tomato", "orange", "gold", "limegreen", "deepskyblue", "royalblue", "mediumorchid" }

function on_draw()
  for _, snake in ipairs(snakes()) do
    for segment = 2, snake.length do -- the head keeps its colour, so that you know which is yours
      local stripe = (segment - 2 - game.tick // TICKS) // STRIPE
      paint(snake, segment, COLOURS[stripe % #COLOURS + 1])
    end
  end
end
