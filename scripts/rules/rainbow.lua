-- The colours of the rainbow ripple along every snake.
local STRIPE = setting("stripe", 1, 1, 20) -- segments of each colour
local TICKS = setting("ticks", 2, 1, 50) -- from one ripple to the next
local COLOURS = {
  "tomato",
  "orange",
  "gold",
  "limegreen",
  "deepskyblue",
  "royalblue",
  "mediumorchid",
}

function on_draw()
  local ripples = game.tick // TICKS -- each one moves the colours a segment towards the tail
  for _, snake in ipairs(snakes()) do
    for number = 2, snake.length do -- the head keeps its colour, so that you know which is yours
      local stripe = (number - 2 - ripples) // STRIPE
      local colour = COLOURS[stripe % #COLOURS + 1] -- after the last comes the first again
      paint(snake, number, colour)
    end
  end
end
