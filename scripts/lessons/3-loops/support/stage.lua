-- The board for this lesson, with its columns and rows numbered.
use "wrap"

levels { { width = 15, height = 11 } }
game.speed = 4

function on_draw()
  for x = 0, game.width - 1 do
    label(at(x, 0), x)
  end
  for y = 1, game.height - 1 do
    label(at(0, y), y)
  end
end
