-- Lesson 6: numbers that the game remembers.
use "wrap"

kind {
  name = "goo",
  colour = "violet",
  shape = "blob",
  edible = true,
  count = 3,
  time_left = 30, -- a number of ticks
}

every_snake.lives = 3 -- how many lives this snake has

function on_tick()
  for _, goo in ipairs(things("goo")) do
    goo.time_left = goo.time_left - 1
    goo.text = goo.time_left
  end
end

function on_draw()
  show("Lives", game.snakes[1].lives)
end
